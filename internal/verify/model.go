package verify

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A comparison holds one trace against its region's model.
type comparison struct {
	*verifier
	*trace
	params map[string]presburger.Int
	// instances are the model's, in the order of its schedule.
	instances []*instance
	byName    map[string]*instance
	// footprints keeps the results of [comparison.footprint].
	footprints map[*scop.Array]map[int64]bool
	// gaps are the reasons for which something was not compared.
	gaps []Gap
}

// An instance is a point of a statement's domain.
type instance struct {
	statement   *scop.Statement
	point, date []presburger.Int
	// elements has the subscripts that each exact access or certain write gives it.
	elements map[*scop.Access][][]presburger.Int
	// ran is nil for a statement that only copies scalars on an edge.
	ran *execution
}

func key(s *scop.Statement, point []presburger.Int) string {
	var text strings.Builder
	text.WriteString(s.Name)
	for _, x := range point {
		text.WriteString(" " + x.String())
	}
	return text.String()
}

// ref names an instance in a [Mismatch].
func (in *instance) ref() dependence.Instance {
	return dependence.Instance{Statement: in.statement, Counters: in.point}
}

// skips notes a gap, if there is one.
func (c *comparison) skips(gap *Gap) bool {
	if gap != nil {
		c.gaps = append(c.gaps, *gap)
	}
	return gap != nil
}

// check compares the trace, which is part of a run that ended with stop, or nil.
// It returns the first difference.
func (c *comparison) check(stop *interp.Error) *Mismatch {
	if c.leftTo == nil {
		return nil // the run stopped inside, and its own reason is reported
	}
	if len(c.States) > 0 {
		c.skips(&Gap{Kind: LibraryState, Arrays: [2]*scop.Array{c.States[0]}})
		return nil
	}
	if c.skips(c.findParameters()) {
		return nil
	}
	if !c.holds(c.Scop.Context, nil) {
		return &Mismatch{Kind: OutsideContext, Scop: c.Scop}
	}
	whole := c.comparable && !c.skips(c.brokenAssumption())
	if stop != nil && c.leftTo != c.Exit {
		if whole && stop.Kind == interp.Aborted && c.Exit != nil && !slices.ContainsFunc(c.Scop.Assumptions, func(a scop.Assumption) bool { return !a.Condition.Testable() }) {
			return &Mismatch{Kind: UnforeseenAbort, Stop: stop}
		}
		return nil
	}
	if whole && !c.skips(c.checkDisjoint()) {
		if m := c.checkModel(); m != nil {
			return m
		}
	} else {
		c.attribute()
	}
	return c.checkVerdicts()
}

func (c *comparison) checkModel() *Mismatch {
	for _, step := range []func() *Mismatch{c.enumerate, c.checkAccesses, c.checkCounters, c.checkDependences} {
		if m := step(); m != nil {
			return m
		}
	}
	c.Instances += len(c.instances)
	c.Accesses += len(c.events)
	return nil
}

func (c *comparison) holds(s presburger.Set, point []presburger.Int) bool {
	return c.e.Contains(s, presburger.Point{Coordinates: point, Params: c.params})
}

func (c *comparison) findParameters() *Gap {
	c.params = map[string]presburger.Int{}
	for name := range c.Parameters {
		if value, ok := c.parameter(name); ok {
			c.params[name] = value
		}
	}
	for _, p := range c.Scop.Parameters {
		if _, ok := c.params[p.Name]; !ok {
			return &Gap{Kind: UnknownParameter, Parameter: p.Name}
		}
	}
	return nil
}

func (c *comparison) brokenAssumption() *Gap {
	if c.holds(c.Scop.Assumed, nil) {
		return nil
	}
	gap := &Gap{Kind: BrokenAssumption, Scop: c.Scop}
	if at := slices.IndexFunc(c.Scop.Assumptions, func(a scop.Assumption) bool { return !c.holds(a.Holds, nil) }); at >= 0 {
		gap.Assumption = &c.Scop.Assumptions[at]
	}
	return gap
}

// points returns those of s at the trace's parameters, and false if they exceed limit.
func (c *comparison) points(s presburger.Set, limit int) ([][]presburger.Int, bool) {
	var all [][]presburger.Int
	err := c.e.Points(c.e.FixParams(s, c.params), func(p presburger.Point) bool {
		all = append(all, p.Coordinates)
		return len(all) <= limit
	})
	return all, err == nil && len(all) <= limit
}

// enumerate lists the model's instances, with their dates and their elements.
func (c *comparison) enumerate() *Mismatch {
	const slack = 1000 // so that a domain which is a little too large gets a precise message
	c.byName = map[string]*instance{}
	for _, s := range c.Scop.Statements {
		points, ok := c.points(s.Domain, c.blocks+slack)
		if !ok {
			return &Mismatch{Kind: HugeDomain, First: dependence.Instance{Statement: s}}
		}
		for _, point := range points {
			in := &instance{statement: s, point: point, elements: map[*scop.Access][][]presburger.Int{}}
			if m := c.findDate(in); m != nil {
				return m
			}
			c.instances, c.byName[key(s, point)] = append(c.instances, in), in
		}
		for _, a := range s.Accesses {
			if len(points) > 0 && (a.Exact || a.Kind == scop.Write) {
				if m := c.enumerateAccess(s, a, len(points)+int(c.steps)); m != nil {
					return m
				}
			}
		}
	}
	slices.SortStableFunc(c.instances, compareDates)
	return nil
}

func compareDates(a, b *instance) int { return comparePoints(a.date, b.date) }

func comparePoints(a, b []presburger.Int) int { return slices.CompareFunc(a, b, presburger.Int.Cmp) }

func (c *comparison) evaluate(values []presburger.Expr, point []presburger.Int) []presburger.Int {
	out := make([]presburger.Int, len(values))
	for i, x := range values {
		out[i] = x.Eval(point, c.params)
	}
	return out
}

func (c *comparison) findDate(in *instance) *Mismatch {
	dates := 0
	for _, piece := range c.dates[in.statement] {
		if piece.Domain.IsObviouslyUniverse() || c.holds(piece.Domain, in.point) {
			in.date, dates = c.evaluate(piece.Values, in.point), dates+1
		}
	}
	if dates != 1 {
		return &Mismatch{Kind: NoSingleDate, First: in.ref(), Counts: [2]int{dates}}
	}
	return nil
}

func (c *comparison) enumerateAccess(s *scop.Statement, a *scop.Access, limit int) *Mismatch {
	pairs, ok := c.points(c.e.IntersectDomain(a.Relation, s.Domain).AsSet(), limit)
	if !ok {
		return &Mismatch{Kind: HugeAccess, First: dependence.Instance{Statement: s}, Access: Access{Array: a.Array}}
	}
	for _, pair := range pairs {
		in, element := c.byName[key(s, pair[:len(s.Loops)])], pair[len(s.Loops):]
		in.elements[a] = append(in.elements[a], element)
		if a.Exact && len(in.elements[a]) > 1 {
			return &Mismatch{Kind: SeveralElements, First: in.ref(), Access: Access{Array: a.Array}}
		}
		if a.Subscripts != nil && comparePoints(c.evaluate(a.Subscripts, in.point), element) != 0 {
			return &Mismatch{Kind: WrongSubscripts, First: in.ref(), Access: accessTo(a, element), Other: accessTo(a, c.evaluate(a.Subscripts, in.point))}
		}
	}
	return nil
}
