package schedule

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// An expansion is a SCoP in which each private scalar is an array, with an
// element for every iteration of its scope. Only true dependences remain on those.
type expansion struct {
	e      *presburger.Engine
	s      *scop.Scop
	scopes map[*scop.Array]*scop.Loop
	// wide is the expanded model. Its statements and arrays stand for those of s.
	wide       *scop.Scop
	statements map[*scop.Statement]*scop.Statement // from wide to s
	arrays     map[*scop.Array]*scop.Array         // likewise
	edges      []dependence.Edge                   // of wide
	// commuting are the conflicts that may take either order. Only a relaxed expansion has any.
	commuting []dependence.Edge
	// loose is the answer of relaxed, once asked is set.
	loose *expansion
	asked bool
	// valid holds the parameter values for which the model is right.
	valid presburger.Set
}

func expand(e *presburger.Engine, s *scop.Scop) *expansion {
	wide := *s
	wide.Arrays, wide.Statements = nil, nil
	x := &expansion{
		e: e, s: s, scopes: dependence.Scopes(e, s), wide: &wide, valid: algebra.Both(e, s.Context, s.Assumed),
		statements: map[*scop.Statement]*scop.Statement{}, arrays: map[*scop.Array]*scop.Array{},
	}
	widened := map[*scop.Array]*scop.Array{}
	for _, a := range s.Arrays {
		widened[a] = a
		if scope := x.scopes[a]; scope != nil {
			widened[a] = &scop.Array{Name: a.Name, Sizes: make([]presburger.Expr, scope.Depth)}
		}
		wide.Arrays, x.arrays[widened[a]] = append(wide.Arrays, widened[a]), a
	}
	copies := map[*scop.Statement]*scop.Statement{}
	for _, st := range s.Statements {
		copied := *st
		copied.Accesses = slices.Clone(st.Accesses)
		for i, a := range st.Accesses {
			if scope := x.scopes[a.Array]; scope != nil {
				index := coords.Variables(0, scope.Depth+1)
				copied.Accesses[i] = &scop.Access{
					Kind: a.Kind, Array: widened[a.Array], At: a.At, Exact: a.Exact, Subscripts: index,
					Reduction: a.Reduction, Variant: a.Variant, AnyOrder: a.AnyOrder,
					Relation: presburger.Graph(st.Domain.Tuple(), widened[a.Array].Tuple(), index...),
				}
			}
		}
		wide.Statements, copies[st], x.statements[&copied] = append(wide.Statements, &copied), &copied, st
	}
	wide.Schedule = carry(s.Schedule, copies)
	x.edges = dependence.Dataflow(e, &wide).Edges
	return x
}

// carry returns the part of a tree that orders the keys of to, for their values.
// It returns nil if there is none.
func carry(t *scop.Tree, to map[*scop.Statement]*scop.Statement) *scop.Tree {
	c := &scop.Tree{Kind: t.Kind, Permutable: t.Permutable, Mark: t.Mark}
	for _, in := range t.Instances {
		if to[in.Statement] != nil {
			c.Instances = append(c.Instances, scop.Instances{Statement: to[in.Statement], Where: in.Where})
		}
	}
	if t.Kind == scop.FilterNode {
		if len(c.Instances) == 0 {
			return nil
		}
		passing := make(map[*scop.Statement]*scop.Statement, len(c.Instances))
		for _, in := range t.Instances {
			if to[in.Statement] != nil {
				passing[in.Statement] = to[in.Statement]
			}
		}
		to = passing
	}
	for _, m := range t.Members {
		values := make(map[*scop.Statement]affine.Func, len(to))
		for from, s := range to {
			values[s] = m.Value[from]
		}
		c.Members = append(c.Members, scop.Member{Value: values, Coincident: m.Coincident})
	}
	for _, child := range t.Children {
		if kept := carry(child, to); kept != nil {
			c.Children = append(c.Children, kept)
		}
	}
	return c
}

func depthOf(s *scop.Statement) int { return len(s.Domain.Tuple().Dims) }

// possible reports whether s has a point for which the model is right.
func (x *expansion) possible(s presburger.Set) bool {
	return !x.e.IsEmpty(s) && !x.e.IsEmpty(x.e.IntersectParams(s, x.valid))
}
