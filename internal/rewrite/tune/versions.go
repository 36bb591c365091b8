package tune

import (
	"slices"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Where one loop is short, another order may be better than that for large sizes:
//
//	if (m <= 7) the order for a few rows; else the order for large sizes

// A version is an order for the sizes at which one extent is at most a limit.
type version struct {
	order
	program *cost.Program
	extent  int
	limit   int64
}

const (
	// mostVersions bounds the code of a nest, beside the order for large sizes.
	mostVersions = 2
	// versionGain is the least that a version must gain over what would run without it.
	versionGain = 1.5
)

// shortSizes are those at which the search is repeated, for each extent.
var shortSizes = []int64{15, 3}

// versions returns the orders that gain most where one loop is short, the best first.
func (s *search) versions(starts []order, main *cost.Program) []version {
	sizes, gains := s.model.Sizes, map[*scop.Tree]float64{}
	var found []version
	for i := range sizes.Extents {
		for _, size := range shortSizes {
			at := sizes.At(with(sizes.Usual, i, size))
			if size >= sizes.Usual[i] || at == nil {
				continue
			}
			rival := min(cycles(main, at), s.model.Source.Cycles(at))
			if rival < versionGain*s.model.Bound(at) {
				continue
			}
			o := s.cheapest(starts, at)
			v := version{o, s.whole(o.tree), i, size}
			if gain := rival / cycles(v.program, at); gain >= versionGain && len(o.gains) > 0 && gains[o.tree] == 0 {
				found, gains[o.tree] = append(found, s.widened(v, main)), gain
				break
			}
		}
	}
	slices.SortStableFunc(found, func(a, b version) int { return int(100 * (gains[b.tree] - gains[a.tree])) })
	return found[:min(len(found), mostVersions)]
}

// widened raises the limit of a version as long as it beats the order for large sizes.
func (s *search) widened(v version, main *cost.Program) version {
	sizes := s.model.Sizes
	for _, size := range ladder {
		if size <= v.limit {
			continue
		}
		at := sizes.At(with(sizes.Usual, v.extent, size))
		if size >= sizes.Usual[v.extent] || at == nil || v.program.Cycles(at) >= min(cycles(main, at), s.model.Source.Cycles(at)/clearly) {
			break
		}
		v.limit = size
	}
	return v
}

// choiceOf joins the order for large sizes, if it wins there, with those versions that its homes suit.
// It returns nil if nothing wins.
func (s *search) choiceOf(main order, versions []version) *Choice {
	sizes := s.model.Sizes
	choice := &Choice{Worthwhile: new(presburger.EmptySet(presburger.Tuple{}))}
	add := func(o order, top []int64, when ...presburger.Constraint) {
		tree, where := o.tree, presburger.NewSet(presburger.Tuple{}).Where(when...)
		if choice.Tree != nil {
			tree = s.either(where, tree, choice.Tree)
		}
		homes := s.checker.Homes(tree)
		if choice.Tree != nil && temporaries(homes) > temporaries(choice.Homes) {
			return
		}
		z := sizing{s.model, s.whole(o.tree).WithHomes(homes), top}
		wins := s.e.Intersect(z.worthwhile(s.e), where)
		if s.e.IsEmpty(wins) || !s.isLegal(o.tree) {
			return
		}
		if at := sizes.At(top); choice.Tree == nil {
			choice.Gains, choice.Speedup = o.gains, s.model.Source.Cycles(at)/z.program.Cycles(at)
			choice.Loops = z.program.Loops()
		} else {
			choice.Loops = []loopgen.Node{&loopgen.If{Conditions: when, Then: z.program.Loops(), Else: choice.Loops}}
			choice.Versions++
		}
		choice.Tree, choice.Homes = tree, homes
		*choice.Worthwhile = s.e.Coalesce(s.e.Subtract(*choice.Worthwhile, where).Union(wins))
	}
	add(main, sizes.Usual)
	for _, v := range slices.Backward(versions) { // the last to be added is tested first
		short := presburger.LE(sizes.Extents[v.extent], presburger.Const(v.limit))
		add(v.order, with(sizes.Usual, v.extent, v.limit), short)
	}
	if choice.Tree == nil {
		return nil
	}
	return choice
}

func temporaries(homes []schedule.Home) int {
	return len(slices.DeleteFunc(slices.Clone(homes), func(h schedule.Home) bool { return h.Kind != schedule.Expanded }))
}

// either returns the root that is one where a condition on the parameters holds, and another elsewhere.
func (s *search) either(where presburger.Set, then, otherwise *scop.Tree) *scop.Tree {
	under := func(params presburger.Set, root *scop.Tree) *scop.Tree {
		return filter(s.scop.Statements, func(st *scop.Statement) presburger.Set { return s.e.IntersectParams(st.All().Where, params) }, root.Children...)
	}
	root := *then
	root.Children = []*scop.Tree{sequence(under(where, then), under(s.e.Complement(where), otherwise))}
	return &root
}
