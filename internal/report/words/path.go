package words

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

const temporary = "a temporary"

// Array returns what the source calls an array or a scalar.
func Array(a *scop.Array) string {
	switch whole := a.Path.Whole(); {
	case !a.Path.Known():
		return Symbol(a.Name)
	case a.Path.Root.Unnamed():
		return temporary
	case a.Path.Header && a.Path.Fortran:
		return "the descriptor of " + whole.String()
	case a.Path.Header:
		return "the header of " + whole.String()
	default:
		return demangled(whole).String()
	}
}

// Table returns what the source calls the table that holds the rows of an array.
func Table(a *scop.Array) string {
	table := *a
	table.Path.Steps, table.Path.Header = a.Path.Steps[:a.Path.TableSteps], false
	return Array(&table)
}

// Parameter returns what the source calls a parameter.
func Parameter(name string, g scop.Glossary) string {
	switch x := g[name]; {
	case x.IsZero():
		return name
	case x.Unnamed():
		for len(x.Args) > 0 && x.Kind != names.Earlier {
			x = x.Args[0]
		}
		if x.Kind == names.Earlier {
			return "what line " + x.Text + " computes"
		}
		return "what the code before the loop computes"
	default:
		return demangled(x).String()
	}
}

// Set spells the constraints on parameters, as in "w <= grid->pitch".
func Set(s presburger.Set, g scop.Glossary) string { return inSource(algebra.Spell(s), g) }

// scaled matches an identifier of isl's notation, with its coefficient.
var scaled = regexp.MustCompile(`(\d*)([\pL_][\pL\d_]*'*)`)

// inSource puts the source's expressions for the identifiers in a text of isl's notation.
func inSource(text string, g scop.Glossary) string {
	return scaled.ReplaceAllStringFunc(text, func(match string) string {
		parts := scaled.FindStringSubmatch(match)
		x, spelled := g[parts[2]], Parameter(parts[2], g)
		if spelled == parts[2] {
			return match
		}
		if match != text && (x.Kind == names.Binary || x.Kind == names.Choice) && (x.Text != "*" && (x.Text != "/" || parts[1] != "") || strings.Contains(text, " mod ")) {
			spelled = "(" + spelled + ")"
		}
		if parts[1] != "" {
			return parts[1] + " * " + spelled
		}
		return spelled
	})
}

// Element spells the element of an array that has the model's subscripts. The glossary
// has the parameters and the counters, which dims lists. Values may fix the parameters.
func Element(a *scop.Array, subscripts []presburger.Expr, dims []string, g scop.Glossary, values map[string]presburger.Int) string {
	path := a.Path
	if !path.Known() {
		path = names.Path{Root: names.Named(a.Name), Steps: make([]names.Step, len(subscripts))}
	}
	if a.Scalar() || path.Root.Unnamed() || path.Header {
		return Array(a)
	}
	if slices.ContainsFunc(subscripts, func(x presburger.Expr) bool { return !named(fixed(x, values), dims, g) }) {
		return Elements(a)
	}
	literal := func(x presburger.Expr) names.Expr {
		return names.Expr{Kind: names.Literal, Text: inSource(fixed(x, values).Format(dims), g)}
	}
	if path.TableSteps > 0 {
		row, ok := rowOf(a, subscripts, literal)
		if !ok {
			return Elements(a)
		}
		return Element(row, subscripts[a.RowDims:], dims, g, values)
	}
	isMember := func(s names.Step) bool { return s.Member != "" }
	plain := !slices.ContainsFunc(path.Steps, isMember) && (path.Bytes == 0 || path.Bytes == a.ElementBytes)
	offset, constant := byteOffset(a, subscripts, values)
	constant = constant && !slices.ContainsFunc(path.Steps, func(s names.Step) bool { return !isMember(s) && s.Bytes == 0 })
	trailing := len(path.Steps) - len(subscripts)
	var from0 func(k int, s names.Step) presburger.Expr
	switch {
	case constant && (!plain || path.Fortran || len(path.Steps) == 0 && offset == 0 && path.Bytes > 0):
		from0 = func(_ int, s names.Step) presburger.Expr { return presburger.Const(s.At(path.Start + offset)) }
	case plain && !path.Fortran:
		path.Steps = make([]names.Step, len(subscripts))
		from0 = func(k int, _ names.Step) presburger.Expr { return subscripts[k] }
	case path.Bytes == a.ElementBytes && trailing >= 0 && !slices.ContainsFunc(path.Steps[trailing:], isMember) &&
		!slices.ContainsFunc(path.Steps[min(trailing, oneIf(path.Single)):trailing], func(s names.Step) bool { return !isMember(s) }):
		from0 = func(k int, _ names.Step) presburger.Expr { return subscripts[k-trailing] }
	default:
		return Elements(a)
	}
	complete := true
	x := path.With(func(k int, s names.Step) names.Expr {
		lower, ok := lowerBound(s, g)
		complete = complete && ok
		return literal(from0(k, s).Add(lower))
	})
	if !complete {
		return Elements(a)
	}
	return demangled(x).String()
}

// named reports whether the source has a name for each parameter and counter of x.
func named(x presburger.Expr, dims []string, g scop.Glossary) bool {
	for dim, name := range dims {
		if x.Uses(dim) && g[name].Unnamed() {
			return false
		}
	}
	return !slices.ContainsFunc(x.Params(), func(name string) bool { return g[name].Unnamed() })
}

// rowOf returns the row that the first subscripts pick from a table, as an array of its own.
// It fails unless the source has one subscript for each of them.
func rowOf(a *scop.Array, subscripts []presburger.Expr, literal func(presburger.Expr) names.Expr) (*scop.Array, bool) {
	table, row, used := a.Path, *a, 0
	table.Steps = table.Steps[:table.TableSteps]
	row.Path.Root = table.With(func(int, names.Step) names.Expr {
		used++
		return literal(subscripts[min(used, a.RowDims)-1])
	})
	row.Path.Steps, row.Path.TableSteps, row.Path.Single = a.Path.Steps[table.TableSteps:], 0, false
	row.RowDims, row.Sizes = 0, a.Sizes[a.RowDims:]
	return &row, used == a.RowDims && !table.Fortran && !table.Single
}

// Elements spells some elements of an array, whose subscripts are not known.
func Elements(a *scop.Array) string {
	if a.Path.Root.Unnamed() {
		return temporary
	}
	if a.Path.Fortran {
		return Array(a) + "(...)"
	}
	if whole := Array(a); strings.Contains(whole, "[]") {
		return strings.ReplaceAll(whole, "[]", "[...]")
	}
	return Array(a) + "[...]"
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

func lowerBound(s names.Step, g scop.Glossary) (presburger.Expr, bool) {
	if n, ok := s.Lower.Int(); ok || s.Lower.IsZero() {
		return presburger.Const(n), true
	}
	found := ""
	for name, x := range g {
		if x.Equal(s.Lower) {
			found = min(cmp.Or(found, name), name)
		}
	}
	return presburger.Param(cmp.Or(found, "unknown")), found != ""
}

func fixed(x presburger.Expr, values map[string]presburger.Int) presburger.Expr {
	constants := make(map[string]presburger.Expr, len(values))
	for name, v := range values {
		constants[name] = presburger.ConstInt(v)
	}
	return x.SubstituteParams(constants)
}

// byteOffset returns the distance of an element from element 0, if that is a constant.
func byteOffset(a *scop.Array, subscripts []presburger.Expr, values map[string]presburger.Int) (int64, bool) {
	var index presburger.Expr
	for k, subscript := range subscripts {
		if k > 0 {
			size, constant := fixed(a.Sizes[k-1], values).IsConstant()
			if !constant {
				return 0, false
			}
			index = index.Scale(size)
		}
		index = index.Add(fixed(subscript, values))
	}
	n, constant := index.IsConstant()
	offset, small := n.Mul(presburger.NewInt(a.ElementBytes)).Int64()
	return offset, small && constant
}

// sizesBelow words a limit on sizes. The words of one descriptor go by the name of its array.
func sizesBelow(c scop.Condition) string {
	var all, shaped []string
	for _, name := range c.Parameters {
		if array, ok := c.Glossary[name].Described(); !ok {
			all = appendNew(all, Parameter(name, c.Glossary))
		} else {
			shaped = appendNew(shaped, array.String())
		}
	}
	verb := " are"
	if len(shaped) > 0 {
		all = append(all, "the bounds of "+series(shaped, "and"))
	} else if len(all) == 1 {
		verb = " is"
	}
	last := len(all) - 1
	subject := all[last]
	if last > 0 {
		subject = strings.Join(all[:last], ", ") + " and " + subject
	}
	return subject + verb + " below 2^" + strconv.Itoa(c.Bits) + " in size"
}

func appendNew(all []string, s string) []string {
	if slices.Contains(all, s) {
		return all
	}
	return append(all, s)
}
