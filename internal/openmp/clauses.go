package openmp

import (
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/internal/openmp/directive"
	"github.com/polyloop/polyloop/scop"
)

// A sharing is what the directives say of one variable.
type sharing int

const (
	shared sharing = iota
	local          // declared in the loop
	counter
	private
	firstPrivate
	reduced
	linear
)

// An attribute is a variable's sharing, with what its clause adds.
type attribute struct {
	sharing  sharing
	operator scop.Operator
	step     int64
	section  bool
}

// clauses are what a directive says of its loop.
type clauses struct {
	block    []directive.Token
	fortran  bool
	collapse int
	// window, unless 0, is the least distance between iterations that never run at once.
	window int64
	// chunk is the least distance between iterations that surely may.
	chunk      int64
	attributes map[string]attribute
	// together is empty, or names a clause under which any two iterations may have one thread.
	together string
	// targets says that a procedure of Fortran may keep the address of an argument.
	targets bool
}

var operators = map[string]scop.Operator{
	"+": scop.Sum, "-": scop.Sum, "*": scop.Product, "min": scop.Min, "max": scop.Max,
	"&": scop.And, "&&": scop.And, "iand": scop.And, ".and.": scop.And,
	"|": scop.Or, "||": scop.Or, "ior": scop.Or, ".or.": scop.Or, "^": scop.Xor, "ieor": scop.Xor, ".neqv.": scop.Xor,
}

// combined returns the name and the clauses of d, joined with those of a loop that is all of its block.
func combined(text *directive.Text, d *directive.Directive) (whole directive.Directive, inner []*directive.Directive) {
	for _, other := range text.Directives {
		for outer := other.Parent; outer != nil; outer = outer.Parent {
			if outer == d {
				inner = append(inner, other)
			}
		}
	}
	if d.Name == "parallel" && len(inner) > 0 && inner[0].Name == "for" {
		if extra := len(d.Block) - len(inner[0].Block); extra == 0 || extra == 2 && d.Block[0].Text == "{" {
			return directive.Directive{Name: "parallel for", Clauses: slices.Concat(d.Clauses, inner[0].Clauses), Block: inner[0].Block}, inner[1:]
		}
	}
	return *d, inner
}

func readClauses(text *directive.Text, d *directive.Directive) (clauses, Doubt) {
	whole, inner := combined(text, d)
	c := clauses{block: whole.Block, fortran: text.Form != directive.C, collapse: 1, attributes: map[string]attribute{}}
	c.targets = !c.fortran || mentions(text.Tokens, "target")
	if !slices.Contains([]string{"parallel for", "parallel for simd", "simd"}, whole.Name) {
		return c, Doubt{Kind: Construct, Name: whole.Name}
	}
	if at := slices.IndexFunc(inner, func(d *directive.Directive) bool { return !sharesAll(d) }); at >= 0 {
		return c, Doubt{Kind: Construct, Name: inner[at].Name}
	}
	// Lines tell what is declared inside, so the loop must have lines of its own.
	if len(c.block) == 0 || c.block[0].Line <= d.Line || c.block[0].File != d.File || c.block[len(c.block)-1].File != d.File {
		return c, Doubt{Kind: NoLoop}
	}
	for _, clause := range whole.Clauses {
		if !c.read(clause) {
			return c, Doubt{Kind: Clause, Name: clause.Name}
		}
	}
	if whole.Name != "simd" {
		c.window = 0
	}
	// A distance between counters is one between iterations only in a single loop with unit steps.
	if plain := c.collapse == 1 && c.stepsByOne(); !plain && c.window > 0 {
		c.window, c.together = 0, "safelen"
	} else if !plain && c.chunk > 1 {
		c.chunk, c.together = 0, "schedule"
	}
	c.addCounters()
	return c, Doubt{}
}

// sharesAll reports whether an inner directive leaves the variables from outside it as they are.
func sharesAll(d *directive.Directive) bool {
	const nameAt = 3 // in "for ( int i"
	return d.Name == "simd" && len(d.Block) > nameAt && d.Block[nameAt].Text != "=" && !slices.ContainsFunc(d.Clauses, func(c directive.Clause) bool {
		return !slices.Contains([]string{"safelen", "simdlen", "aligned", "reduction"}, c.Name)
	})
}

func mentions(tokens []directive.Token, word string) bool {
	return slices.ContainsFunc(tokens, func(t directive.Token) bool { return t.Text == word })
}

// number returns a clause's item at an index as a positive number, or 0.
func number(c directive.Clause, at int) int64 {
	if at >= len(c.Items) {
		return 0
	}
	n, err := strconv.ParseInt(strings.Trim(c.Items[at], "()"), 0, 32)
	if err != nil {
		return 0
	}
	return max(n, 0)
}

// read reports whether the clause is modelled.
func (c *clauses) read(clause directive.Clause) bool {
	switch clause.Name {
	case "shared", "nowait", "proc_bind", "simdlen", "aligned", "nontemporal", "order":
	case "default":
		return slices.Equal(clause.Items, []string{"shared"}) || slices.Equal(clause.Items, []string{"none"})
	case "if":
		c.together = clause.Name
	case "num_threads":
		if number(clause, 0) == 1 {
			c.together = clause.Name
		}
	case "schedule":
		if c.chunk = number(clause, 1); len(clause.Items) > 1 && c.chunk == 0 {
			c.together = clause.Name
		}
	case "collapse":
		c.collapse = int(number(clause, 0))
		return c.collapse > 0
	case "safelen":
		c.window = number(clause, 0)
		return c.window > 0
	default:
		return c.readSharing(clause)
	}
	return true
}

func (c *clauses) readSharing(clause directive.Clause) bool {
	items := clause.Items
	var a attribute
	switch clause.Name {
	case "private", "lastprivate":
		a.sharing = private
	case "firstprivate":
		a.sharing = firstPrivate
	case "reduction":
		if a = (attribute{sharing: reduced, operator: operators[clause.Modifier]}); a.operator == "" {
			return false
		}
	case "linear":
		if a = (attribute{sharing: linear, step: 1}); clause.Modifier != "" {
			a.step, items = number(clause, 0), strings.Split(clause.Modifier, ",")
		}
	default:
		return false
	}
	for _, item := range items {
		name, bounds, section := strings.Cut(item, "[")
		if strings.ContainsAny(name, "(/:.%>") || section && (a.sharing != reduced || !strings.HasPrefix(strings.TrimPrefix(bounds, "0"), ":")) {
			return false
		}
		if a.section = section; a.sharing != private || c.attributes[name].sharing == shared {
			c.attributes[name] = a
		}
	}
	return true
}

// head returns the tokens of the first loop's head, within its brackets in C.
func head(tokens []directive.Token, fortran bool) []string {
	var words []string
	depth := 0
	for _, t := range tokens {
		depth += strings.Count(t.Text[:1], "(") - strings.Count(t.Text[:1], ")")
		if depth == 0 && (fortran && t.Text == ";" || !fortran && t.Text == ")") {
			break
		}
		if !fortran || depth == 0 {
			words = append(words, t.Text)
		}
	}
	return words
}

func (c *clauses) stepsByOne() bool {
	text := strings.Join(head(c.block, c.fortran), "")
	if c.fortran {
		return strings.Count(text, ",") == 1
	}
	step := text[strings.LastIndex(text, ";")+1:]
	return strings.Contains(text, ";") && (strings.Contains(step, "++") || strings.Contains(step, "--"))
}

// addCounters adds what OpenMP predetermines: the counters of the directive's loops are
// private, and in Fortran those of the loops inside too.
func (c *clauses) addCounters() {
	var names []string
	if c.fortran {
		names = directive.DoVariables(c.block)
	}
	for i, t := range c.block {
		if t.Text == "for" && !c.fortran && len(names) < c.collapse {
			words, name := head(c.block[i:], false), ""
			if len(words) > 3 && words[3] == "=" {
				name = words[2]
			}
			names = append(names, name)
		}
	}
	for i, name := range names {
		if i < c.collapse && name != "" {
			c.attributes[name] = attribute{sharing: counter}
		} else if name != "" && c.attributes[name].sharing == shared {
			c.attributes[name] = attribute{sharing: private}
		}
	}
}
