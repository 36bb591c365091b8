package driver

// A Stage is a part of a long run.
type Stage uint8

// The stages, with what each counts.
const (
	Compiling          Stage = iota // files
	Linking                         // files
	AnalysingFiles                  // files
	AnalysingFunctions              // functions
)

// A Progress is told of each stage and the number of its steps. Its result is called as
// each step is finished, from any goroutine.
type Progress func(stage Stage, steps int) (finished func())

func (p Progress) start(stage Stage, steps int) (finished func()) {
	if p == nil || steps == 0 {
		return func() {}
	}
	return p(stage, steps)
}
