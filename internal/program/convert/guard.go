package convert

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// The branches before a region limit its parameters. After
//
//	if (n <= 0 || m > n) return;
//
// the region may rely on 0 < n and m <= n. Each test makes every proof dearer, so it
// counts only from the first use of a parameter that it mentions.

// entryTests are what the code before a region has established.
type entryTests struct {
	tests []path
	// unlikely holds what calls of llvm.assume rule out unless their arithmetic wraps.
	unlikely []presburger.Set
}

// A Guard is what holds of the parameters when the region is entered.
type Guard struct {
	space
	entryTests
	params *Parameters

	used    map[*Parameter]bool
	applied map[int]bool // by index of tests
	// relied is the applied tests. known is one conjunction that holds them, with the
	// ranges of the used parameters.
	relied, known presburger.Set
	generation    int      // counts the changes of known
	validity      validity // of the applied tests
	condition     *presburger.Set
	algebras      map[string]datedAlgebra // by the key of a domain
}

func newGuard(params *Parameters, tests entryTests) *Guard {
	return &Guard{
		space: params.space, entryTests: tests, params: params,
		used: map[*Parameter]bool{}, applied: map[int]bool{}, relied: params.universe(), known: params.universe(),
		algebras: map[string]datedAlgebra{},
	}
}

// use adds what is known of p: its range, and the tests before the region
// that mention it.
func (g *Guard) use(p *Parameter) {
	if g.used[p] {
		return
	}
	g.used[p] = true
	g.generation++
	switch x := presburger.Param(p.Name); {
	case p.width < 64:
		g.known = within(g.known, x, p.min, p.max)
	case p.min.Sign() >= 0:
		g.known = g.e.Where(g.known, presburger.GE(x, presburger.ConstInt(p.min)))
	}
	for i, test := range g.tests {
		if g.applied[i] || !slices.Contains(test.where.Params(), p.Name) {
			continue
		}
		g.applied[i], g.validity = true, g.validity.and(validity{invalid: test.invalid})
		if guard := g.tidy(g.both(g.relied, test.where)); guard.NumConjuncts() <= mostGuardPieces {
			g.relied = guard
		}
		for _, name := range test.where.Params() {
			g.use(g.params.byName[name])
		}
		if narrowed := g.both(g.known, test.where); narrowed.NumConjuncts() == 1 {
			g.known = narrowed
		} else if !narrowed.IsObviouslyEmpty() {
			g.known = g.both(g.known, g.e.Hull(narrowed))
		}
		g.generation++
	}
}

// algebra returns the algebra over the known part of a domain, which many blocks share.
func (g *Guard) algebra(domain presburger.Set) datedAlgebra {
	key := domain.Key()
	a, ok := g.algebras[key]
	if !ok || a.generation != g.generation {
		a = datedAlgebra{algebra.On(g.e, g.both(domain, g.known)), g.generation}
		g.algebras[key] = a
	}
	return a
}

// simplify returns a short set that equals s for the known parameter values.
func (g *Guard) simplify(s presburger.Set) presburger.Set {
	return g.tidy(g.e.Gist(s, g.known))
}

// Condition returns the condition on the parameters under which branches lead to
// the region. It is a superset where that is very complex.
func (g *Guard) Condition() presburger.Set {
	if g.condition == nil {
		guard := g.universe()
		for _, test := range g.tests {
			if both := g.both(guard, test.where); both.NumConjuncts() <= mostGuardPieces {
				guard = g.tidy(both)
			}
		}
		g.condition = new(g.e.ParamsOf(guard))
	}
	return *g.condition
}

// Context returns the parameter values with which the region is entered: its
// [Guard.Condition], and the ranges of the parameters that it or the region uses.
func (g *Guard) Context() presburger.Set {
	context := g.Condition()
	tested := context.Params()
	for _, p := range g.params.all {
		if g.used[p] || slices.Contains(tested, p.Name) {
			context = within(context, presburger.Param(p.Name), p.min, p.max)
		}
	}
	return g.both(context, g.e.ParamsOf(g.relied))
}

// Known returns one conjunction that holds [Guard.Context], over the
// parameters that the region uses.
func (g *Guard) Known() presburger.Set {
	known := g.e.ParamsOf(g.known)
	for _, p := range g.params.all {
		if g.used[p] && p.width >= 64 {
			known = within(known, presburger.Param(p.Name), p.min, p.max)
		}
	}
	return known
}

// Excluded returns sets of points that the code before the region rules out, and
// [Guard.Condition] may still have.
func (g *Guard) Excluded() []presburger.Set {
	all := slices.Clone(g.unlikely)
	for _, test := range g.tests {
		if test.where.NumConjuncts() > 1 {
			all = append(all, g.e.Complement(test.where))
		}
	}
	return all
}

// findEntryTests reads the nearest branches that dominate the region.
func findEntryTests(v *scope) (found entryTests) {
	const mostBranches = 32
	level, node, start := v.level, v.Entry, v.e.Spent()
	found.addPromises(v, node)
	for seen := 0; seen < mostBranches; {
		fork := v.Graph.Fork(level, node)
		if fork == nil {
			if level == nil {
				break
			}
			level = level.Parent
			continue
		}
		if len(fork.Succs) > 1 {
			seen++
		}
		if v.Graph.Inner(level, fork) == nil {
			found.addPromises(v, fork)
		}
		budget := max(plainTestBudget, min(entryTestBudget, entryTestsBudget-(v.e.Spent()-start)))
		_ = v.e.Try(budget, func() { // without this test the guard is a superset
			if step := v.then(v.paths.step(level, node), v.paths.passedCheck(level, fork)); !step.where.IsObviouslyUniverse() {
				found.tests = append(found.tests, step)
			}
		})
		node = fork
	}
	return found
}

// addPromises takes what b, which dominates the region, promises for a test before it.
func (found *entryTests) addPromises(v *scope, b *ir.Block) {
	for _, p := range promises(v, b) {
		if !p.sure {
			found.unlikely = append(found.unlikely, p.False)
		} else if !p.True.IsObviouslyUniverse() {
			found.tests = append(found.tests, path{where: p.True})
		}
	}
}
