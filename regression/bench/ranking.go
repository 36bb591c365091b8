package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/rewrite/tune"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/presburger"
)

// rank prints the predicted and the measured gain over clang of each kernel's new order, and how well they agree.
func (b bench) rank(ctx context.Context, kernels []corpus.Kernel) error {
	fmt.Printf("%-32s %9s %9s\n", "gain over clang", "predicted", "measured")
	var predicted, measured []float64 // logarithms
	for _, k := range kernels {
		programs, err := b.build(ctx, k)
		if err != nil {
			return fmt.Errorf("%s: %w", k.Name, err)
		}
		gains, err := b.predict(ctx, k)
		if err != nil {
			return fmt.Errorf("%s: %w", k.Name, err)
		}
		for size, gain := range gains {
			if math.IsNaN(gain) {
				continue
			}
			r, err := b.measure(ctx, k, size, programs)
			if err != nil {
				return fmt.Errorf("%s: %w", r.name(), err)
			}
			fmt.Printf("%-32s %8.2fx %8.2fx\n", r.name(), gain, r.seconds[plain]/r.seconds[ours])
			predicted, measured = append(predicted, math.Log(gain)), append(measured, math.Log(r.seconds[plain]/r.seconds[ours]))
		}
	}
	if len(predicted) < 2 {
		return nil
	}
	errors := make([]float64, len(predicted))
	for i := range errors {
		errors[i] = math.Abs(predicted[i] - measured[i])
	}
	slices.Sort(errors)
	fmt.Printf("\n%d cases: Kendall's rank correlation is %.2f; the median prediction is off by a factor of %.2f, and the worst by %.1f\n",
		len(errors), stat.Kendall(predicted, measured, nil), math.Exp(errors[len(errors)/2]), math.Exp(errors[len(errors)-1]))
	return nil
}

// predict returns the gain at each size of the kernel that was built last. It is NaN where no
// nest has a new order whose parameters are the kernel's arguments.
func (b bench) predict(ctx context.Context, k corpus.Kernel) ([]float64, error) {
	raw := filepath.Join(b.scratch, "raw.ll")
	err := b.compile(ctx, slices.Concat([]string{"-O3", "-march=native", "-fno-math-errno", "-w", "-fno-discard-value-names"}, b.flags,
		[]string{"-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", filepath.Join(b.scratch, "kernel.c"), "-o", raw})...)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(raw)
	if err != nil {
		return nil, err
	}
	module, err := pipeline.Read(raw, text)
	if err != nil {
		return nil, err
	}
	functions, err := pipeline.Analyze(ctx, pipeline.Options{Functions: []string{k.Name}}, module)
	if err != nil {
		return nil, err
	}
	sizes := sizesOf(k)
	before, after := make([]float64, len(sizes)), make([]float64, len(sizes))
	for _, r := range functions[0].Regions {
		_ = presburger.Run(ctx, pipeline.DefaultBudget, func(e *presburger.Engine) { // a nest without a prediction adds nothing
			model, program := b.programOf(e, r)
			for i, size := range sizes {
				if values, ok := valuesAt(size, r); ok && program != nil {
					at := model.ShapeAt(values)
					before[i], after[i] = before[i]+model.Source.Cycles(at), after[i]+program.Cycles(at)
				}
			}
		})
	}
	for i := range before {
		before[i] /= after[i]
	}
	return before, nil
}

// programOf returns the model of a region and the program of its best order, or nil.
func (b bench) programOf(e *presburger.Engine, r *detect.Region) (*cost.Model, *cost.Program) {
	machine := cost.TargetOf(r.Entry.Func).Machine()
	choice, _, _ := tune.Choose(e, r, tune.Options{Always: true, Parallel: b.parallel, Machine: machine})
	model, err := cost.NewModel(e, r, machine)
	if choice == nil || err != nil {
		return nil, nil
	}
	nodes, err := loopgen.Generate(e, r.Scop, choice.Tree)
	if err != nil {
		return nil, nil
	}
	return model, model.Program(nodes, cost.Code{Homes: choice.Homes, Threads: b.parallel})
}

// valuesAt returns the values of a setting, and whether it has all that the region's bounds use.
func valuesAt(size string, r *detect.Region) (map[string]presburger.Int, bool) {
	values := map[string]presburger.Int{}
	for assignment := range strings.FieldsSeq(size) {
		name, text, _ := strings.Cut(assignment, "=")
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			values[name] = presburger.NewInt(n)
		}
	}
	for _, st := range r.Scop.Statements {
		for _, name := range st.Domain.Params() {
			if _, ok := values[name]; !ok {
				return nil, false
			}
		}
	}
	return values, true
}
