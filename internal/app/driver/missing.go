package driver

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/source/compiler"
	"github.com/polyloop/polyloop/internal/source/input"
	"github.com/polyloop/polyloop/internal/source/outline"
	"github.com/polyloop/polyloop/ir"
)

// compiledFunctions is [Driver.functions], except that a report of verdicts may ask for a function that has no code.
func (d Driver) compiledFunctions(ctx context.Context, units []unit, request Request, format report.Format) ([]*pipeline.Function, error) {
	if len(request.Functions) == 0 || !format.Verdicts {
		return d.functions(ctx, units, request, format)
	}
	request.Functions = slices.DeleteFunc(slices.Clone(request.Functions), func(name string) bool {
		if slices.ContainsFunc(units, func(u unit) bool { return u.module != nil && len(symbolsOf(name, []*ir.Module{u.module})) > 0 }) {
			return false
		}
		return slices.ContainsFunc(units, func(u unit) bool {
			o, _ := request.outline(u)
			return slices.ContainsFunc(o.Functions, func(f outline.Function) bool { return f.IsNamed(name) && !o.Compiled(f) })
		})
	})
	if len(request.Functions) == 0 {
		return nil, nil
	}
	return d.functions(ctx, units, request, format)
}

// addMissing adds the loops of the sources that have no code, once their units are analysed.
func (request Request) addMissing(a *analysis, units []unit, format report.Format) {
	if !format.Verdicts {
		return
	}
	for _, u := range units {
		if o, ok := request.outline(u); ok {
			var loops []report.LoopVerdict
			a.part, loops = format.WithMissing(a.part, o, request.Functions)
			a.loops = append(a.loops, loops...)
		}
	}
}

// outline fails unless u was compiled from one of the request's sources.
func (request Request) outline(u unit) (report.Outline, bool) {
	for _, in := range request.Inputs {
		if language, ok := in.language(); ok && in.Name == u.name && u.module != nil {
			text := in.Source
			if text == nil {
				text = regularSource(in.Name)
			}
			return outlineOf(language, in.Name, string(text), u.module), true
		}
	}
	return report.Outline{}, false
}

// outlineOf lists no function if the module's code has no places, as under -g0.
func outlineOf(l compiler.Language, file, text string, module *ir.Module) report.Outline {
	var places []outline.Place
	o, name := report.Outline{File: file, Text: text}, filepath.Base(file)
	for _, fn := range module.Functions() {
		if fn.IsDeclaration() || filepath.Base(fn.Pos().File) != name {
			continue
		}
		places = append(places, outline.Place{Line: fn.Pos().Line, Column: 1})
		for in := range fn.Instrs() {
			if at := in.UserPos(); at.IsValid() {
				places = append(places, outline.Place{Line: at.Line, Column: at.Column})
			}
		}
	}
	if o.Code = outline.Sorted(places); len(o.Code) > 0 && o.Code[len(o.Code)-1].Line == 0 {
		return o
	}
	switch l.Program {
	case compiler.C.Program:
		o.Functions = outline.C(text, o.Code)
	case compiler.Fortran.Program:
		o.Functions = outline.Fortran(text, o.Code)
	default:
		o.Functions = outline.Rust(text)
	}
	return o
}

// regularSource returns the text of a source file, or nil. A pipe has been read by the compiler.
func regularSource(name string) []byte {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	text, _ := input.Program.File(name)
	return text
}
