package report

import (
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// describeConditions lists what a finding rests on. All its pairs of arrays make one condition.
func describeConditions(f *dependence.Finding) []condition {
	conditions := each(f.Assumptions, func(a scop.Assumption) condition {
		return condition{a.Condition, a.Purpose, a.Hint, a.Testable}
	})
	if len(f.Disjoint) > 0 {
		conditions = append(conditions, condition{
			noOverlap(f.Disjoint), "the pointers may lead to the same memory", "declare them restrict if they never do", true,
		})
	}
	return conditions
}

// noOverlap words a condition that keeps each of the pairs apart. It asks for no
// more than that if one array is in all pairs, or if all pairs are present.
func noOverlap(pairs [][2]*scop.Array) string {
	var arrays []*scop.Array
	partners := map[*scop.Array]int{}
	for _, pair := range pairs {
		for _, a := range pair {
			if partners[a]++; partners[a] == 1 {
				arrays = append(arrays, a)
			}
		}
	}
	names := each(arrays, func(a *scop.Array) string { return a.Name })
	for i, a := range arrays {
		if len(pairs) > 1 && partners[a] == len(pairs) {
			return a.Name + " does not overlap " + series(append(names[:i:i], names[i+1:]...), "or")
		}
	}
	return series(names, "and") + " do not overlap"
}

// series joins two or more names of arrays, and only counts the end of a long list.
func series(names []string, conjunction string) string {
	const most = 6
	n := len(names) - 1
	last := names[n]
	if len(names) > most {
		n = most - 2
		last = strconv.Itoa(len(names)-n) + " more arrays"
	}
	return strings.Join(names[:n], ", ") + " " + conjunction + " " + last
}

// provided returns " if A, and B" for the given texts and the loop's conditions,
// or nothing if there are none.
func (l *loop) provided(texts ...string) string {
	for _, c := range l.Conditions {
		texts = append(texts, c.Text)
	}
	if len(texts) == 0 {
		return ""
	}
	return " if " + strings.Join(texts, ", and ")
}
