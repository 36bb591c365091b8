package report

import (
	"strings"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// places names the scalars that keep where the extreme of u was found.
func places(u dependence.Update, l *detect.Loop) []string {
	placed := u.Access.Variant.Placed
	if placed == nil {
		return nil
	}
	_, loop := l.Judged()
	return each(placed.Scalars[1:], func(scalar *scop.Array) string {
		if name, ok := loop.Carried[scalar]; ok {
			return name.String()
		}
		return words.Array(scalar)
	})
}

func withPlaces(r reduction) string {
	if len(r.Places) == 0 {
		return ""
	}
	return " with its place in " + strings.Join(r.Places, " and ")
}
