package words

import (
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

func TestOverlapsAreWordedBriefly(t *testing.T) {
	for pairs, want := range map[string]string{
		"ab":                      "a and b do not overlap",
		"ac bc":                   "c does not overlap a or b",
		"ab ac bc":                "a, b and c do not overlap",
		"ab ac ad ae af ag ah ai": "a does not overlap b, c, d, e, f, g, h or i",
	} {
		arrays, c := map[byte]*scop.Array{}, scop.Condition{Kind: scop.NoOverlap}
		for name := byte('a'); name <= 'i'; name++ {
			arrays[name] = &scop.Array{Name: string(name)}
		}
		for p := range strings.FieldsSeq(pairs) {
			c.Pairs = append(c.Pairs, [2]*scop.Array{arrays[p[0]], arrays[p[1]]})
		}
		if got := Condition(c); got != want {
			t.Errorf("%s: got %q, want %q", pairs, got, want)
		}
	}
}

// isTested reports whether a hint is absent or that of a remedy, for which regression/hints must have a case.
func isTested(hint string) bool {
	return hint == "" || slices.ContainsFunc(hints[:], func(text string) bool {
		start, _, varies := strings.Cut(text, "%s")
		return hint == text || varies && strings.HasPrefix(hint, start)
	})
}

func TestEachCauseHasACodeAndAMessage(t *testing.T) {
	for cause := range convert.Bug + 1 {
		r := &convert.Refusal{Cause: cause, Operands: make([]names.Expr, 2)}
		if r.Code() == "" || Refusal(r) == "" || !isTested(RefusalHint(r)) {
			t.Errorf("cause %d has the code %q, the message %q and the hint %q", cause, r.Code(), Refusal(r), RefusalHint(r))
		}
	}
}

func TestEachKindHasWords(t *testing.T) {
	a, refusal := &scop.Array{Name: "a"}, &convert.Refusal{}
	c := scop.Condition{Parameters: []string{"n"}, Pairs: [][2]*scop.Array{{a, {Name: "b"}}}, Array: a}
	for c.Kind = range scop.QuotedCondition {
		if q := condition(c); q.Condition == "" || q.Purpose == "" || !isTested(q.Hint) {
			t.Errorf("the condition of kind %d is %+v", c.Kind, q)
		}
	}
	for kind := scop.NoDoubt + 1; kind < scop.QuotedDoubt; kind++ {
		if Doubt(scop.Doubt{Kind: kind, Refusal: refusal}) == "" {
			t.Errorf("the doubt of kind %d has no words", kind)
		}
	}
	r := dependence.Reason{Array: a, Access: &scop.Access{Array: a}, Other: &scop.Access{}, Refusal: refusal, Condition: &c}
	for r.Kind = dependence.NoReason + 1; r.Kind <= dependence.NeedsConformance; r.Kind++ {
		if Reason(r) == "" {
			t.Errorf("the reason of kind %d has no words", r.Kind)
		}
	}
}

func TestAGuardKeepsItsDivisorWhole(t *testing.T) {
	sum := names.Expr{Kind: names.Binary, Text: "+", Args: []names.Expr{names.Named("_ZN4grid4rowsE"), names.Named("m")}}
	r := &convert.Refusal{Cause: convert.UnboundedQuotient, Operands: []names.Expr{names.Named("i"), sum}}
	if got, want := RefusalHint(r), "0 <= i && i < 2 * (grid::rows + m)"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end in %q", got, want)
	}
}
