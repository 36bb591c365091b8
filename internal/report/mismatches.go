package report

import (
	"fmt"
	"strings"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/internal/verify"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
)

// mismatchInWords gives the claim that is refuted, if there is one, and then what the code did.
func mismatchInWords(m *verify.Mismatch) string {
	switch c := m.Claim; {
	case c == nil:
		return differenceInWords(m)
	case c.Part == verify.Witness:
		return fmt.Sprintf("the witness of %s is wrong: %s", loopOnLine(c.Loop), differenceInWords(m))
	case c.Part == verify.ParallelWhen:
		return fmt.Sprintf("%s is called parallel when %s, and yet %s", loopOnLine(c.Loop), algebra.Spell(*c.Finding.ParallelWhen), differenceInWords(m))
	default:
		return fmt.Sprintf("%s is called %s, and yet %s", loopOnLine(c.Loop), c.Finding.Verdict, differenceInWords(m))
	}
}

func differenceInWords(m *verify.Mismatch) string {
	first, second, say := instanceOnLine(m.First), instanceOnLine(m.Second), fmt.Sprintf
	place, does := accessedPlace(m.Access), accessVerb(m.Access)+" "+accessedPlace(m.Access)
	switch m.Kind {
	case verify.OutsideContext:
		return "the region is entered outside its context, " + algebra.Spell(m.Scop.Context)
	case verify.UnforeseenAbort:
		return say("the model's assumptions hold, and yet %v", m.Stop)
	case verify.HugeDomain:
		return say("the model has far more instances of %s than the code runs", first)
	case verify.ExtraInstance:
		return say("the model has %s, and the code stops after %d of its instances", first, m.Counts[0])
	case verify.MissingInstances:
		return say("the code runs %s %d times, and the model has %d instances", first, m.Counts[0], m.Counts[1])
	case verify.NoSingleDate:
		return say("the schedule gives %s %d dates", first, m.Counts[0])
	case verify.WrongOrder:
		return say("the code runs %s before %s, and the schedule does not", first, second)
	case verify.WrongCounter:
		return say("%s is %s at %s, and the model says %s", names.Short(m.Instr), m.Values[0], first, m.Values[1])

	case verify.HugeAccess:
		return say("the model has %s touch far more of %s than the code does", first, place)
	case verify.SeveralElements:
		return say("an exact access gives %s several elements of %s", first, place)
	case verify.WrongSubscripts:
		return say("the model gives %s both %s and %s", first, place, accessedPlace(m.Other))
	case verify.UnmodelledAccess:
		return say("the code %s%s, and the model has no such access", does, lineIfKnown(convert.PositionOf(m.Instr).Line))
	case verify.WrongElement:
		return say("%s %s, and the model says that it %s %s", first, does, accessVerb(m.Other), accessedPlace(m.Other))
	case verify.UncoveredAccess:
		return say("%s %s, and the model has no access that covers it", first, does)
	case verify.ExtraAccess:
		return say("the model says that %s %s, and the code does not", first, does)
	case verify.WrongAccessOrder:
		return first + " makes its accesses in another order than the model says"

	case verify.ExtraDependence:
		return say("the model has %s, and the code does not", mismatchedDependence(m))
	case verify.MissingDependence:
		return "the model lacks " + mismatchedDependence(m)
	case verify.StrayDependences:
		return say("the model's %s dependences from %s to %s relate instances that do not run", m.Dependence, m.First.Statement.Name, m.Second.Statement.Name)

	case verify.OutsideSummary:
		return say("%s %s, and its summary has no such access", callOnLine(m.Instr), does)
	case verify.MissingWrite:
		return say("the summary says that %s surely %s, and it does not", callOnLine(m.Instr), does)

	case verify.Conflict:
		if len(m.First.Counters) == 0 {
			first, second = say("iteration %d", m.Counts[0]), say("iteration %d", m.Counts[1])
		}
		return say("%s %s, which %s %s", first, does, second, accessVerb(m.Other))
	case verify.CarriedValue:
		return say("iteration %d uses the %s of iteration %d", m.Counts[0], names.Short(m.Instr), m.Counts[1])
	case verify.NotPrivate:
		return say("%s %s, which is called private, from another iteration", first, does)
	case verify.ExposedRead:
		return say("%s %s, which is called private, before its iteration writes there", first, does)
	case verify.NeedsCopyOut:
		return say("%s %s, which is needed after the loop and has no copy out", first, does)
	case verify.WrongCopyOut:
		return say("iteration %d is the last that %s, and iteration %d is copied out", m.Counts[0], does, m.Counts[1])
	case verify.NoUpdate:
		return say("%s %s, which is no update of its old value by %s", first, does, m.Operations[0].Operator)
	case verify.NotCommuting:
		return say("the update of %s by %s (%s) does not commute with that by %s (%s)",
			place, first, updateOperation(m.Operations[0]), second, updateOperation(m.Operations[1]))
	case verify.PartialTotal:
		return say("%s leaves a partial total in %s", first, place)
	case verify.NotMonotone:
		return say("%s takes %s from %s to %s, which no %s does", first, place, m.Values[0], m.Values[1], m.Operations[0].Operator)
	case verify.ScalarNotMonotone:
		return say("iteration %d takes %s from %s to %s, which no %s does", m.Counts[0], names.Short(m.Instr), m.Values[0], m.Values[1], m.Operations[0].Operator)

	case verify.AbsentInstance:
		return first + " does not run"
	case verify.AbsentAccess:
		return first + " never " + does
	case verify.NoMeeting:
		return say("no two iterations have its %s dependence on %s", m.Dependence, place)
	case verify.NotCarried:
		return say("%s is in no earlier iteration than %s", first, second)
	case verify.SeparateLifetimes:
		return say("%s and %s each have their own %s, whose life ends between them", first, second, place)

	case verify.OtherResult:
		return say("it returns %s, and the original %s", m.Values[0], m.Values[1])
	case verify.OtherMemory:
		return say("it leaves %s at byte %d of %s, and the original %s", m.Values[0], m.Access.Offset, m.Access.Object, m.Values[1])
	case verify.OtherObjects:
		return "only one of it and the original leaves values in " + m.Access.Object
	case verify.Trap:
		return m.Stop.Error()
	}
	return string(m.Kind)
}

func mismatchedDependence(m *verify.Mismatch) string {
	through := ""
	if m.Access.Array != nil {
		through = " through " + m.Access.Array.Name
	}
	return fmt.Sprintf("the %s dependence%s from %s to %s", m.Dependence, through, instanceOnLine(m.First), instanceOnLine(m.Second))
}

func updateOperation(o verify.Operation) string {
	return fmt.Sprintf("%s %s on %s", o.Arithmetic, o.Operator, o.Type)
}

func accessVerb(a verify.Access) string {
	if a.Write {
		return "writes"
	}
	return "reads"
}

func accessedPlace(a verify.Access) string {
	if a.Array == nil {
		return fmt.Sprintf("%d bytes from byte %d of %s", a.Bytes, a.Offset, a.Object)
	}
	text := a.Array.Name
	for _, x := range a.Subscripts {
		text += "[" + x.String() + "]"
	}
	return text
}

// instanceOnLine returns "S0 on line 5 (i=1, j=2)", or as much of that as is known.
func instanceOnLine(in dependence.Instance) string {
	if in.Statement == nil {
		return "the code"
	}
	name := in.Statement.Name + lineIfKnown(in.Statement.At.Line)
	if len(in.Counters) == 0 {
		return name
	}
	var counters []string
	for d, l := range in.Statement.Loops {
		counters = append(counters, l.Counter+"="+in.Counters[d].String())
	}
	return name + " (" + strings.Join(counters, ", ") + ")"
}

func callOnLine(call *ir.Instr) string {
	return "the call of " + call.CalledFunction().SourceName() + lineIfKnown(convert.PositionOf(call).Line)
}

func loopOnLine(l *detect.Loop) string {
	if l.Counter == "" {
		return "the loop" + lineIfKnown(l.At.Line)
	}
	return "the loop over " + l.Counter + lineIfKnown(l.At.Line)
}

func lineIfKnown(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprint(" on line ", line)
}
