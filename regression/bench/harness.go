package main

import (
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/corpus"
)

//go:embed harness.c.in
var harnessText string

var (
	benchLine  = regexp.MustCompile(`(?m)^// bench:([^|\n]*)`)
	identifier = regexp.MustCompile(`\w+`)
)

// harness returns a C program that calls the kernel once at its timed size, and
// prints the seconds and a hash of all arrays.
func harness(k corpus.Kernel) (string, error) {
	signature := regexp.MustCompile(`(?s)void ` + regexp.QuoteMeta(k.Name) + `\((.*?)\)\s*\{`).FindStringSubmatch(k.Source)
	line := benchLine.FindStringSubmatch(k.Source)
	if signature == nil || line == nil {
		return "", errors.New("a kernel needs a bench line, and a void function named after its file")
	}
	sizes := map[string]string{"elements": "MARGIN"}
	for assignment := range strings.FieldsSeq(line[1]) {
		name, value, _ := strings.Cut(assignment, "=")
		sizes[name] = value
	}
	var types, values []string
	var arrays strings.Builder
	for i, declaration := range strings.Split(signature[1], ",") {
		head, _, _ := strings.Cut(declaration, "[")
		words := slices.DeleteFunc(identifier.FindAllString(head, -1), func(w string) bool { return w == "const" || w == "restrict" })
		if len(words) < 2 {
			return "", fmt.Errorf("%q is not a type and a name", declaration)
		}
		name, element := words[len(words)-1], strings.Join(words[:len(words)-1], " ")
		switch {
		case strings.ContainsAny(declaration, "*["):
			fmt.Fprintf(&arrays, "  ARRAY(%s, array%d, %d);\n", element, i, i+1)
			types, values = append(types, element+" *"), append(values, fmt.Sprintf("array%d + MARGIN", i))
		case element == "double" || element == "float":
			types, values = append(types, element), append(values, fmt.Sprint(0.25+float64(i+1)/32))
		case sizes[name] == "":
			return "", fmt.Errorf("the bench line gives no value for %s", name)
		default:
			types, values = append(types, element), append(values, sizes[name])
		}
	}
	return strings.NewReplacer("$NAME", k.Name, "$ELEMENTS", sizes["elements"], "$TYPES", strings.Join(types, ", "),
		"$ARRAYS\n", arrays.String(), "$VALUES", strings.Join(values, ", ")).Replace(harnessText), nil
}
