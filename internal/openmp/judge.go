package openmp

import (
	"cmp"
	"context"
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/openmp/directive"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

func unknown(doubt Doubt) Region { return Region{Verdict: Unknown, Doubt: doubt} }

// judge tests each of the collapsed loops: two iterations of the nest differ first in one of them.
func (l *loop) judge(ctx context.Context, budget int64, functions []*pipeline.Function) Region {
	at := slices.IndexFunc(functions, func(f *pipeline.Function) bool { return f.IR == l.fn })
	if at < 0 {
		l.doubt.raise(NoLoop, "")
	}
	if l.doubt.Kind != NoDoubt {
		return unknown(l.doubt)
	}
	f, whole := functions[at], Region{Verdict: RaceFree}
	for i, place := range l.places {
		found := slices.DeleteFunc(slices.Clone(f.Loops), func(x *detect.Loop) bool { return x.At != place })
		// Fortran has no columns, so the loops of a body on the same line follow.
		if len(found) == 0 || slices.ContainsFunc(found[1:], func(x *detect.Loop) bool { return x.Depth <= found[0].Depth }) || slices.Index(l.places, place) != i {
			return unknown(Doubt{Kind: NoLoop})
		}
		switch r := l.judgeLevel(ctx, budget, found[0], f.Findings[found[0]], i == 0); {
		case r.Verdict == Race && l.noRace.Kind != NoDoubt:
			return unknown(l.noRace)
		case r.Verdict != RaceFree:
			return r
		default:
			whole.Conditions = append(whole.Conditions, r.Conditions...)
		}
	}
	if l.noProof.Kind != NoDoubt {
		return unknown(l.noProof)
	}
	return whole
}

// A level is the model of one of the collapsed loops.
type level struct {
	*loop
	region *detect.Region
	model  *scop.Loop
	// inferred has the classes that the variables could have.
	inferred map[*scop.Array]dependence.Class
	accesses map[*scop.Array][]*scop.Access
}

func (l *loop) judgeLevel(ctx context.Context, budget int64, x *detect.Loop, serial *dependence.Finding, outermost bool) Region {
	v := &level{loop: l, region: x.Region, model: x.Model, inferred: map[*scop.Array]dependence.Class{}, accesses: map[*scop.Array][]*scop.Access{}}
	if x.Sketch != nil {
		v.region, v.model = x.Sketch.Region, x.Sketch.Loop
		l.noRace.raise(NoLoop, "") // a sketch has more instances than the loop
	}
	if v.region == nil || serial.Verdict == dependence.Unknown && len(serial.Classes.Variables) == 0 {
		return unknown(Doubt{Kind: Undecided, Reason: serial.Reason})
	}
	for _, class := range serial.Classes.Variables {
		v.inferred[class.Array] = class
	}
	for _, s := range v.region.Scop.Statements {
		for _, a := range s.Accesses {
			if s.In(v.model) {
				v.accesses[a.Array] = append(v.accesses[a.Array], a)
			}
		}
	}
	var classes dependence.Classes
	for _, a := range v.region.Scop.Arrays {
		if v.writes(a) {
			classes.Variables = append(classes.Variables, v.classOf(a))
		}
	}
	if outermost {
		v.account()
	}
	if l.doubt.Kind != NoDoubt {
		return unknown(l.doubt)
	}
	return v.test(ctx, budget, classes)
}

func (v *level) writes(a *scop.Array) bool {
	return slices.ContainsFunc(v.accesses[a], (*scop.Access).Writes)
}

// address returns what an array's memory starts from, or nil for a scalar or for rows.
func (v *level) address(a *scop.Array) ir.Value {
	if base := v.region.Memory[a].Base; base != nil && a.RowDims == 0 {
		return base.Value
	}
	return nil
}

func (v *level) nameOf(a *scop.Array) string {
	if name, ok := v.model.Carried[a]; ok {
		return name.String()
	}
	return a.Path.Root.String()
}

// classOf returns the class that the clauses give to an array that the loop writes.
func (v *level) classOf(a *scop.Array) dependence.Class {
	own, common := dependence.Class{Array: a, Sharing: dependence.Private}, dependence.Class{Array: a}
	address := v.address(a)
	_, shadowed := v.shadows[address]
	variable, life := v.variable(address), v.model.Lives[a]
	switch {
	case slices.Contains(v.region.States, a):
		v.doubt.raise(LibraryState, "")
	case v.inferred[a].Sharing == dependence.Reloaded:
		v.doubt.raise(Variable, "")
	case a.Scalar(): // the watch has seen its variable
		return own
	case shadowed:
	case variable != nil && variable.sharing == reduced:
		v.checkUpdates(a, variable.name, variable.operator)
		return own
	case variable != nil && variable.sharing != shared:
		return own
	case v.inSection(a):
		return own
	case variable != nil && variable.name != "":
	case life == scop.Fresh:
		return own
	case life == scop.MayBeFresh || a.Storage == scop.Temporary:
		return dependence.Class{Array: a, Sharing: dependence.Undecided, Doubt: dependence.MayBePrivate}
	}
	return common
}

// inSection reports whether a is what a reduction's pointer leads to.
func (v *level) inSection(a *scop.Array) bool {
	at := slices.IndexFunc(v.variables, func(x *variable) bool { return x.pointee.sharing == reduced && a.Path.Root.Equal(names.Named(x.name)) })
	if at < 0 {
		return false
	}
	x := v.variables[at]
	v.checkUpdates(a, x.name, x.pointee.operator)
	for _, access := range v.accesses[a] { // another pointer leads to the original
		if a.RowDims > 0 || !slices.ContainsFunc(v.block, func(t directive.Token) bool { return t.Line == access.At.Line && t.Text == x.name }) {
			v.doubt.raise(Variable, x.name)
		}
	}
	return true
}

func (v *level) checkUpdates(a *scop.Array, name string, operator scop.Operator) {
	if slices.ContainsFunc(v.accesses[a], func(access *scop.Access) bool { return access.Reduction != operator }) {
		v.doubt.raise(NoReduction, name)
	}
}

// operatorOf returns the operator with which a variable could be reduced, or "".
func (v *level) operatorOf(is func(*scop.Array) bool) scop.Operator {
	for _, a := range v.region.Scop.Arrays {
		if v.inferred[a].Sharing == dependence.Reduced && is(a) {
			if at := slices.IndexFunc(v.accesses[a], func(x *scop.Access) bool { return x.Reduction != "" }); at >= 0 {
				return v.accesses[a][at].Reduction
			}
		}
	}
	return ""
}

func (v *level) scalarOperator(name string) scop.Operator {
	return v.operatorOf(func(a *scop.Array) bool { return a.Scalar() && v.nameOf(a) == name })
}

// account doubts each variable that neither the watch nor the model shows as it should.
func (v *level) account() {
	for _, x := range v.variables {
		written := func(is func(*scop.Array) bool) bool {
			return slices.ContainsFunc(v.region.Scop.Arrays, func(a *scop.Array) bool { return v.writes(a) && is(a) })
		}
		seen := x.promoted || written(func(a *scop.Array) bool { return v.address(a) == x.address })
		operator := v.scalarOperator(x.name)
		switch {
		case x.pointee.sharing == reduced && !written(v.inSection):
			v.doubt.raise(Variable, x.name)
		case x.sharing == reduced && x.promoted && operator != x.operator && (operator != "" || x.feedsOthers), x.sharing == linear && !x.promoted:
			v.doubt.raise(NoReduction, x.name)
		case seen || x.sharing == local || x.sharing == counter || v.fortran && slices.Contains(directive.DoVariables(v.block), x.name):
		case x.sharing == shared && x.stored:
			v.noProof.raise(Variable, x.name)
		case x.sharing != shared && (x.sharing != firstPrivate || x.stored):
			v.doubt.raise(Variable, x.name)
		}
	}
}

func (v *level) test(ctx context.Context, budget int64, classes dependence.Classes) Region {
	var f *dependence.Finding
	var invalid error
	s := v.region.Scop
	if presburger.Run(ctx, cmp.Or(budget, pipeline.DefaultBudget), func(e *presburger.Engine) {
		ask := func(least, below int64) {
			f, invalid = dependence.Judge(e, s, dependence.Concurrency{Loop: v.model, Pairs: v.apart(least, below)}, classes)
		}
		// Two iterations of one chunk have one thread, so a witness must span more.
		if ask(0, v.window); invalid == nil && f.Witness != nil && v.chunk > 1 {
			if ask(v.chunk, 0); invalid == nil && f.Witness == nil {
				v.doubt.raise(MayBeOneThread, "schedule")
			}
		}
	}) != nil || invalid != nil {
		return unknown(Doubt{Kind: Undecided, Reason: dependence.Reason{Kind: dependence.RegionOverBudget}})
	}
	switch {
	case v.doubt.Kind != NoDoubt:
		return unknown(v.doubt)
	case f.Verdict == dependence.Parallel:
		return Region{Verdict: RaceFree, Conditions: f.Conditions()}
	case f.Witness == nil:
		f.Reason.Array = v.inSource(f.Reason.Array)
		return unknown(Doubt{Kind: Undecided, Reason: f.Reason})
	}
	r := Region{Verdict: Race, Witness: f.Witness, Parameters: s.Parameters, Mending: v.mending(f.Witness.Array)}
	if a := v.inSource(f.Witness.Array); a != f.Witness.Array {
		r.Witness.Array, r.Witness.Element = a, nil
	}
	return r
}

// inSource returns the variable for a shadow, and any other array as it is.
func (v *level) inSource(a *scop.Array) *scop.Array {
	if a == nil {
		return nil
	}
	if s, ok := v.shadows[v.address(a)]; ok {
		return &scop.Array{Name: s.name, Path: names.Path{Root: names.Named(s.name)}, Storage: scop.Register}
	}
	return a
}

// apart returns the pairs of instances whose distance in the loop is at least least and, unless
// that is 0, less than below. It returns nil for all pairs.
func (v *level) apart(least, below int64) *presburger.UnionMap {
	if least == 0 && below == 0 {
		return nil
	}
	var all []presburger.Map
	for _, a := range v.region.Scop.Statements {
		for _, b := range v.region.Scop.Statements {
			if !a.In(v.model) || !b.In(v.model) {
				continue
			}
			distance := presburger.Var(len(a.Loops) + v.model.Depth).Sub(presburger.Var(v.model.Depth))
			if v.model.Down {
				distance = distance.Neg()
			}
			bounds := []presburger.Constraint{presburger.GE(distance, presburger.Const(least))}
			if below > 0 {
				bounds = append(bounds, presburger.LE(distance, presburger.Const(below-1)))
			}
			all = append(all, presburger.NewMap(a.Domain.Tuple(), b.Domain.Tuple(), bounds...))
		}
	}
	return new(presburger.NewUnionMap(all...))
}

// mending returns the clause that the variable of a race lacks, if one would do.
func (v *level) mending(a *scop.Array) directive.Clause {
	reduction := func(operator scop.Operator, name string) directive.Clause {
		if operator == "" || v.fortran && slices.Contains([]scop.Operator{scop.And, scop.Or, scop.Xor}, operator) {
			return directive.Clause{}
		}
		return directive.Clause{Name: "reduction", Modifier: string(operator), Items: []string{name}}
	}
	s, shadowed := v.shadows[v.address(a)]
	x := cmp.Or(s.variable, v.variable(v.address(a)))
	switch {
	case x == nil || x.name == "" || !mentions(v.block, x.name) || !shadowed && v.declares(x.address):
		return directive.Clause{}
	case s.clause != "":
		return s.mending()
	case shadowed:
		return reduction(v.scalarOperator(x.name), x.name)
	case v.inferred[a].Sharing == dependence.Private:
		return directive.Clause{Name: "private", Items: []string{x.name}}
	case v.inferred[a].Sharing == dependence.LastPrivate:
		return directive.Clause{Name: "lastprivate", Items: []string{x.name}}
	}
	return reduction(v.operatorOf(func(b *scop.Array) bool { return a == b }), x.name)
}
