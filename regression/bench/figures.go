package main

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
)

// lead is our speed over that of the faster rival.
func (r row) lead() float64 { return min(r.seconds[plain], r.seconds[polly]) / r.seconds[ours] }

// speedups gives, for each row, the speed of a build over that of another.
func speedups(rows []row, build, over int) []float64 {
	var all []float64
	for _, r := range rows {
		all = append(all, r.seconds[over]/r.seconds[build])
	}
	return all
}

// summary is a table of geometric means and worst cases for each group, and for all of several.
func summary(rows []row) string {
	var groups []string
	for _, r := range rows {
		if !slices.Contains(groups, r.group) {
			groups = append(groups, r.group)
		}
	}
	text := "| kernels | over clang | over Polly | over the faster of the two | worst against clang |\n|---|---|---|---|---|\n"
	for _, group := range groups {
		text += means("`"+group+"`", slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.group != group }))
	}
	if len(groups) > 1 {
		text += means("all", rows)
	}
	return text
}

// means has a line for the usual sizes, and another for all sizes if there are more.
func means(title string, rows []row) string {
	usual := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.size > 0 })
	text := line(fmt.Sprintf("%s, %d", title, len(usual)), usual)
	if len(usual) < len(rows) {
		text += line(fmt.Sprintf("%s, at all %d sizes", title, len(rows)), rows)
	}
	return text
}

func line(title string, rows []row) string {
	var leads []float64
	for _, r := range rows {
		leads = append(leads, r.lead())
	}
	overClang := speedups(rows, ours, plain)
	worst := slices.Index(overClang, slices.Min(overClang))
	return fmt.Sprintf("| %s | %.2f | %s | %.2f | %.2f, %s |\n", title, stat.GeometricMean(overClang, nil),
		figure("%.2f", stat.GeometricMean(speedups(rows, ours, polly), nil)), stat.GeometricMean(leads, nil), overClang[worst], rows[worst].name())
}

// figure formats a number, which is endless for a build that was left out.
func figure(format string, x float64) string {
	if math.IsInf(x, 0) {
		return "-"
	}
	return fmt.Sprintf(format, x)
}

// draw charts the speed of Polly and polyloop over clang's, the first kernel on top.
func draw(rows []row, file string) error {
	const bar = 8 // points
	rows = slices.Clone(rows)
	slices.Reverse(rows)
	p := plot.New()
	p.X.Label.Text = "speed over clang -O3"
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = nil, color.Gray{Y: 220}
	p.Add(grid)
	for _, series := range []struct {
		build  int
		offset vg.Length
		color  color.Color
	}{{ours, bar / 2, color.RGBA{G: 114, B: 178, A: 255}}, {polly, -bar / 2, color.RGBA{R: 230, G: 159, A: 255}}} {
		bars, err := plotter.NewBarChart(plotter.Values(speedups(rows, series.build, plain)), bar)
		if err != nil {
			return err
		}
		bars.Horizontal, bars.Offset, bars.Color, bars.LineStyle.Width = true, series.offset, series.color, 0
		p.Add(bars)
		p.Legend.Add(builds[series.build], bars)
	}
	top := float64(len(rows)) + 1 // with room for the legend
	even, err := plotter.NewLine(plotter.XYs{{X: 1, Y: -0.5}, {X: 1, Y: top}})
	if err != nil {
		return err
	}
	even.Dashes = []vg.Length{3, 3}
	p.Add(even)
	p.Legend.Add(builds[plain], even)
	p.Legend.Top = true
	var names []string
	for _, r := range rows {
		names = append(names, r.name())
	}
	p.NominalY(names...)
	return p.Save(8*vg.Inch, vg.Length(3*bar*top)+vg.Inch, file)
}
