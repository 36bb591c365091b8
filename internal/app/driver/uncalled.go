package driver

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/source/compiler"
	"github.com/polyloop/polyloop/internal/source/outline"
	"github.com/polyloop/polyloop/ir"
)

// clang makes no code for a static or inline function that nothing calls. It can be told
// to, but then does so for every header too, which may take ten times as long. So only a
// file with a loop that got no code is compiled again.

// withUncalled returns the module of u with the functions that nothing calls, if one
// of them may hold a loop. Otherwise it returns the module that it is given.
func (t *toolbox) withUncalled(ctx context.Context, l compiler.Language, u compiler.Unit, module *ir.Module) *ir.Module {
	if l.Program != "clang" {
		return module
	}
	path := u.File
	if !filepath.IsAbs(path) {
		path = filepath.Join(u.Directory, path)
	}
	if !lacksLoop(outlineOf(l, u.File, string(regularSource(path)), module)) {
		return module
	}
	u.Arguments = append(slices.Clip(u.Arguments), compiler.AllFunctions)
	whole, err := t.translate(ctx, l, u)
	if err != nil {
		// A header may hold functions that this target cannot compile.
		t.driver.Log.Info().Err(err).Str("file", u.File).Msg("functions that nothing calls are left out")
		return module
	}
	keepUsed(whole, func(fn *ir.Function) bool {
		return fn.Pos().IsValid() && filepath.Base(fn.Pos().File) == filepath.Base(u.File) || module.Function(fn.Name) != nil
	})
	return whole
}

// keepUsed leaves a body only to the wanted functions, and to those that they name.
func keepUsed(module *ir.Module, wanted func(*ir.Function) bool) {
	used := map[*ir.Function]bool{}
	pending := slices.DeleteFunc(module.Functions(), func(fn *ir.Function) bool { return !wanted(fn) })
	for ; len(pending) > 0; pending = pending[1:] {
		if fn := pending[0]; !used[fn] {
			used[fn] = true
			for in := range fn.Instrs() {
				for _, arg := range in.Args {
					if named, ok := arg.(*ir.Function); ok {
						pending = append(pending, named)
					}
				}
			}
		}
	}
	for _, fn := range module.Functions() {
		if !used[fn] {
			fn.RemoveBlocks(func(*ir.Block) bool { return true })
		}
	}
}

// lacksLoop reports whether a function that has no code holds a loop, or may instantiate
// a template that does. No flag gives code to a template itself.
func lacksLoop(o report.Outline) bool {
	absent := slices.DeleteFunc(slices.Clone(o.Functions), o.Compiled)
	return slices.ContainsFunc(absent, func(f outline.Function) bool {
		return !f.Generic && (len(f.Loops) > 0 || slices.ContainsFunc(absent, func(template outline.Function) bool {
			return len(template.Loops) > 0 && f.Mentions(template.Name[strings.LastIndexByte(template.Name, ':')+1:])
		}))
	})
}
