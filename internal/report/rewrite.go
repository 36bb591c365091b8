package report

import (
	"cmp"

	"github.com/polyloop/polyloop/internal/pipeline"
)

type rewrite struct {
	Schema  int       `json:"schema"`
	IR      string    `json:"ir"`
	Threads bool      `json:"threads"`
	Nests   []outcome `json:"nests"`
}

type outcome struct {
	Function string `json:"function"`
	position
	Rewritten bool     `json:"rewritten"`
	Notes     []string `json:"notes"`
}

// Rewrite returns, as JSON, a rewritten module with what became of each nest.
func Rewrite(ir []byte, threads bool, outcomes []pipeline.Outcome) ([]byte, error) {
	var p page
	err := encodeJSON(&p, rewrite{schema, string(ir), threads, each(outcomes, func(o pipeline.Outcome) outcome {
		o.At.File = cmp.Or(o.At.File, o.Function.Module.Name)
		return outcome{o.Function.Name, position(o.At), o.Rewritten, append([]string{}, o.Notes...)}
	})})
	return p.Bytes(), err
}
