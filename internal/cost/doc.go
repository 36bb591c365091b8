// Package cost estimates how long a nest takes on a machine.
package cost
