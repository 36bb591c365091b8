package report

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"github.com/polyloop/polyloop/internal/openmp"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// Races are the formats of [Format.Regions].
var Races = Formats{{Name: "text"}, {Name: "json"}}

// races is the document of the command of that name.
type races struct {
	Schema  int          `json:"schema"`
	Regions []raceRegion `json:"regions"`
}

type raceRegion struct {
	File       string         `json:"file"`
	Line       int            `json:"line"`
	Directive  string         `json:"directive"`
	Verdict    openmp.Verdict `json:"verdict"`
	Reason     string         `json:"reason"`
	Conditions []condition    `json:"conditions"`
	Witness    *raceWitness   `json:"witness"`
	Mending    string         `json:"mending,omitempty"`
}

type raceWitness struct {
	*witness
	Accesses []raceAccess `json:"accesses"`
}

type raceAccess struct {
	position
	Kind      scop.AccessKind `json:"kind"`
	Iteration string          `json:"iteration"`
}

func describeRace(r openmp.Region) raceRegion {
	d := r.Directive
	described := raceRegion{
		File: path.Clean(d.File), Line: d.Line, Directive: d.Text, Verdict: r.Verdict,
		Reason: raceDoubt(r.Doubt), Conditions: []condition{}, Mending: mending(r.Mending),
	}
	for _, c := range each(r.Conditions, describeCondition) {
		if !slices.Contains(described.Conditions, c) {
			described.Conditions = append(described.Conditions, c)
		}
	}
	if w := r.Witness; w != nil {
		described.Witness = &raceWitness{describeWitness(w, r.Parameters), each([]dependence.Instance{w.Source, w.Target}, func(in dependence.Instance) raceAccess {
			at := cmp.Or(in.Access.At, in.Statement.At)
			return raceAccess{position(at), in.Access.Kind, iteration(in)}
		})}
	}
	return described
}

var raceColours = map[openmp.Verdict]colour{openmp.RaceFree: green, openmp.Race: red, openmp.Unknown: magenta}

// Regions writes the verdicts on OpenMP's regions, in one of [Races].
func (f Format) Regions(regions []openmp.Region) ([]byte, error) {
	p, all := page{coloured: f.Colour}, each(regions, describeRace)
	if f.Name == "json" {
		err := encodeJSON(&p, races{schema, all})
		return p.Bytes(), err
	}
	counts := map[openmp.Verdict]int{}
	for _, r := range all {
		counts[r.Verdict]++
		p.region(r)
	}
	text, separator := plural(len(all), "region"), ": "
	for _, v := range []openmp.Verdict{openmp.RaceFree, openmp.Race, openmp.Unknown} {
		if counts[v] > 0 {
			text, separator = text+separator+strconv.Itoa(counts[v])+" "+string(v), ", "
		}
	}
	p.paragraph()
	p.line("%", text)
	return p.Bytes(), nil
}

func (p *page) region(r raceRegion) {
	c, qualifier := raceColours[r.Verdict], ""
	if len(r.Conditions) > 0 {
		c, qualifier = yellow, " under "+plural(len(r.Conditions), "condition")
	}
	p.line("%:%: %: "+p.paint(c, "%")+"%", r.File, strconv.Itoa(r.Line), r.Directive, string(r.Verdict), qualifier)
	p.indented(each(r.Conditions, func(c condition) string { return "if " + c.Text }))
	if r.Reason != "" {
		p.line("    %", r.Reason)
	}
	if r.Witness != nil {
		p.line("    %", r.Witness.Text)
		p.indented(each(r.Witness.Accesses, func(a raceAccess) string { return a.fileLine() + ": " + string(a.Kind) + " at " + a.Iteration }))
	}
	if r.Mending != "" {
		p.line("    "+p.paint(cyan, "hint:")+" %", r.Mending)
	}
}
