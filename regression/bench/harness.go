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
	benchLine  = regexp.MustCompile(`(?m)^// bench:(.*)`)
	identifier = regexp.MustCompile(`\w+`)
)

// sizesOf returns each setting of a kernel's bench line, such as "n=3 elements=9".
func sizesOf(k corpus.Kernel) []string {
	if line := benchLine.FindStringSubmatch(k.Source); line != nil {
		return strings.Split(line[1], "|")
	}
	return nil
}

// A parameter is one of a kernel, with the type of its elements if it is an array.
type parameter struct {
	name, element string
	array         bool
}

func parametersOf(k corpus.Kernel) (parameters []parameter, _ error) {
	signature := regexp.MustCompile(`(?s)void ` + regexp.QuoteMeta(k.Name) + `\((.*?)\)\s*\{`).FindStringSubmatch(k.Source)
	if signature == nil || sizesOf(k) == nil {
		return nil, errors.New("a kernel needs a bench line, and a void function named after its file")
	}
	for declaration := range strings.SplitSeq(signature[1], ",") {
		head, _, _ := strings.Cut(declaration, "[")
		words := slices.DeleteFunc(identifier.FindAllString(head, -1), func(w string) bool { return w == "const" || w == "restrict" })
		if len(words) < 2 {
			return nil, fmt.Errorf("%q is not a type and a name", declaration)
		}
		last := len(words) - 1
		parameters = append(parameters, parameter{words[last], strings.Join(words[:last], " "), strings.ContainsAny(declaration, "*[")})
	}
	return parameters, nil
}

// argumentsAt returns the arguments of the call at one size, and the length of each array.
func argumentsAt(size string, parameters []parameter) (arguments []string, elements string, _ error) {
	given := map[string]string{"elements": "MARGIN"}
	for assignment := range strings.FieldsSeq(size) {
		name, value, _ := strings.Cut(assignment, "=")
		given[name] = value
	}
	for i, p := range parameters {
		switch {
		case p.array:
			arguments = append(arguments, fmt.Sprintf("array%d + MARGIN", i))
		case p.element == "double" || p.element == "float":
			arguments = append(arguments, fmt.Sprint(0.25+float64(i+1)/32))
		case given[p.name] == "":
			return nil, "", fmt.Errorf("the bench line gives no value for %s", p.name)
		default:
			arguments = append(arguments, given[p.name])
		}
	}
	return arguments, given["elements"], nil
}

// harness returns a C program that calls the kernel once at one of its timed sizes,
// and prints the seconds and a hash of all arrays.
func harness(k corpus.Kernel) (string, error) {
	parameters, err := parametersOf(k)
	if err != nil {
		return "", err
	}
	var types, arrays, lengths, calls []string
	for i, p := range parameters {
		if types = append(types, p.element); p.array {
			types[i] += " *"
			arrays = append(arrays, fmt.Sprintf("  ARRAY(%s, array%d, %d);", p.element, i, i+1))
		}
	}
	for i, size := range sizesOf(k) {
		arguments, elements, err := argumentsAt(size, parameters)
		if err != nil {
			return "", err
		}
		lengths = append(lengths, elements)
		calls = append(calls, fmt.Sprintf("  case %d: %s(%s); break;", i, k.Name, strings.Join(arguments, ", ")))
	}
	return strings.NewReplacer("$NAME", k.Name, "$ELEMENTS", strings.Join(lengths, ", "), "$TYPES", strings.Join(types, ", "),
		"$ARRAYS", strings.Join(arrays, "\n"), "$CALLS", strings.Join(calls, "\n")).Replace(harnessText), nil
}
