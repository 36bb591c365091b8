package cost

import "github.com/polyloop/polyloop/scop"

// Instances returns the number that the walk over the source counts.
func (m *Model) Instances(at *Shape, st *scop.Statement) float64 {
	return at.instancesOf(m, []*scop.Statement{st})
}
