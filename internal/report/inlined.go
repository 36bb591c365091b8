package report

import (
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/ir"
)

// inlinedLoops returns the function that wrote each loop which LLVM has inlined from the same file.
func inlinedLoops(result *pipeline.Function) map[ir.Position]*origin {
	if len(result.Loops) == 0 {
		return nil
	}
	origins, own := map[ir.Position]*origin{}, result.IR.Meta("dbg")
	note := func(loc *ir.Metadata) {
		if loc.Kind() != "DILocation" || loc.Field("inlinedAt").Node == nil || !loc.Pos().IsValid() || origins[loc.Pos()] != nil {
			return
		}
		if sub := subprogramOf(loc); sub != nil && sub != own {
			name := sub.Field("name").Str()
			if symbol := sub.Field("linkageName").Str(); words.Symbol(symbol) != symbol {
				name = words.Symbol(symbol)
			}
			origins[loc.Pos()] = &origin{name, sub.Pos().File, sub.Pos().Line}
		}
	}
	for _, b := range result.IR.Blocks {
		if branch := b.Terminator(); branch != nil {
			note(branch.Loc())
			for _, field := range branch.Meta("llvm.loop").Fields() {
				note(field.Node)
			}
		}
	}
	return origins
}

func subprogramOf(scope *ir.Metadata) *ir.Metadata {
	const deepest = 1024 // bad input can make scopes cyclic
	for i := 0; scope != nil && i < deepest; i, scope = i+1, scope.Field("scope").Node {
		if scope.Kind() == "DISubprogram" {
			return scope
		}
	}
	return nil
}
