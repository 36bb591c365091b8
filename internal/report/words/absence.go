package words

// A NoCode says why a loop of the source is not in the IR. The values never change between releases.
type NoCode string

// The causes.
const (
	DeadCode        NoCode = "dead-code"
	NotInstantiated NoCode = "not-instantiated"
	NotCompiled     NoCode = "not-compiled"
)

// Absence says why such a loop has no verdict, and how to get one.
func Absence(cause NoCode) (reason, hint string) {
	switch cause {
	case NotInstantiated:
		return "the template is never instantiated, so the loop has no code", Instantiate.String()
	case NotCompiled:
		return "the compiler makes no code for the function", ""
	case DeadCode:
	}
	return "the loop is dead code, as this file is compiled", ""
}
