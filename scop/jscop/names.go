package jscop

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/polyloop/polyloop/presburger"
)

var (
	declaration = regexp.MustCompile(`^\s*\[([^\[\]{}]*)\]\s*->`)
	word        = regexp.MustCompile(`[A-Za-z_[:^ascii:]][\w[:^ascii:]]*'*`)
	lexeme      = regexp.MustCompile(`[A-Za-z_]\w*'*|\d+|\S`)
)

// declared returns the parameters that the text of a set or map lists.
func declared(text string) []string {
	names := word.FindAllString(declaration.FindString(text), -1)
	for i, name := range names {
		if utf8.RuneCountInString(name) < len(name) {
			names[i] = presburger.Identifier(name)
		}
	}
	return names
}

// withoutKeywords renames the parameters that are named like keywords of isl,
// as Polly prints them but nothing can read them: min becomes min_.
func withoutKeywords(text string) string {
	params := declared(text)
	if !slices.ContainsFunc(params, func(p string) bool { return presburger.Identifier(p) != p }) {
		return text
	}
	var out strings.Builder
	end, afterOperand := 0, false
	for _, at := range lexeme.FindAllStringIndex(text, -1) {
		token, infix := text[at[0]:at[1]], afterOperand && at[0] > end
		out.WriteString(text[end:at[0]])
		end = at[1]
		call := strings.HasPrefix(strings.TrimLeft(text[end:], " "), "(")
		if presburger.Identifier(token) != token && slices.Contains(params, token) && !infix && !call {
			for token += "_"; slices.Contains(params, token); {
				token += "_"
			}
		}
		afterOperand = token == ")" || token == "]" || '0' <= token[0] && token[0] <= '9' || presburger.Identifier(token) == token
		out.WriteString(token)
	}
	return out.String() + text[end:]
}

// A scope is the list of parameters that every set and map of a document
// declares, since Polly matches them by position.
type scope []string

// spell returns the text of a set or map with all the parameters declared.
func (params scope) spell(x fmt.Stringer) string {
	text := x.String()
	return params.prefix() + text[strings.IndexByte(text, '{'):]
}

func (params scope) prefix() string {
	if len(params) == 0 {
		return ""
	}
	return "[" + strings.Join(params, ", ") + "] -> "
}

// tuple names the dimensions of t so that none is taken for a parameter.
func (params scope) tuple(t presburger.Tuple, letter string) presburger.Tuple {
	dims := make([]string, len(t.Dims))
	for i, name := range t.Dims {
		if name == "" {
			name = fmt.Sprint(letter, i)
		}
		for dims[i] = presburger.Identifier(name); slices.Contains(params, dims[i]) || slices.Contains(dims[:i], dims[i]); {
			dims[i] += "'"
		}
	}
	return presburger.Tuple{Name: t.Name, Dims: dims}
}

func (params scope) relation(m presburger.Map, in, out presburger.Tuple) string {
	return params.spell(m.WithTuples(params.tuple(in, "i"), params.tuple(out, "o")))
}

// with returns the scope extended by the names that it lacks.
func (params scope) with(names ...string) scope {
	for _, name := range names {
		if !slices.Contains(params, name) {
			params = append(params, name)
		}
	}
	return params
}
