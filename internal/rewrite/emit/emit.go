// Package emit turns generated loops back into LLVM IR.
//
// The new nest runs behind a test of all that its model rests on, and the old nest
// stays as the other branch, as in Grosser, Groesslinger and Lengauer, "Polly:
// performing polyhedral optimizations on a low-level intermediate representation"
// (2012). For a nest in f that copies b to a, the result is
//
//	polyloop.test:      |n| <= 2^32, n > 24, and a[0..n) lies apart from b[0..n)?
//	polyloop.call:      call @f.nest.0(n, a, b); go to the exit
//	polyloop.fallback:  the old nest; go to the exit
//
// The nest is a function of its own, so f keeps its size and its frame. Each instance
// computes what it did before, with the same operations and flags. Scalars and
// accumulators are stack slots, which LLVM's optimiser turns into registers.
//
// The parts, in the order in which [Region] uses them:
//
//	region       region.go     whether the code around the nest allows a second version
//	prover       proof.go      facts about elements, each on a small budget
//	rounding     rounding.go   which products LLVM fuses with sums
//	planner      plan.go       the loops after unrolling, with the elements of each instance
//	runtimeTest  test.go       the chain of tests before the nest
//	rowTest      rows.go       the test that rows from tables do not overlap
//	parameters   parameter.go  the values of the model's parameters, computed among the tests
//	evaluator    integer.go    affine expressions as instructions that cannot overflow
//	temporaries  temporary.go  the arrays of expanded scalars
//	arrays       array.go      addresses, and what LLVM is told about them
//	loopWriter   loop.go       loops and branches
//	copier       statement.go  the instructions of one instance
//	memory       memory.go     loads and stores, and the elements kept in registers
//	vector       lanes.go      the iterations of a loop as lanes; widen.go has their instructions
//	bypass       bypass.go     stores of whole lines past the caches
//	packer       pack.go       which operands get a panel (panel.go)
//	hoister      hoist.go      which arithmetic does
//	threads      thread.go     which loops run on threads, and their workers
//	errnoKeeper  errno.go      what calls such as sqrt leave in errno
//	outliner     outline.go    the new functions
//	library      library.go    calls of the C library and of OpenMP's
//	wiring       wire.go       the edges and values between the old code and the new
package emit

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
)

// Options are the settings of [Region].
type Options struct {
	// Parallel runs the outermost parallel loop of each nest on the threads of
	// LLVM's OpenMP runtime, unless it is innermost. Link with -fopenmp.
	Parallel bool
	// Worthwhile, if not nil, holds the parameter values that run the new nest.
	Worthwhile *presburger.Set
	// Called says that the module uses the function, so LLVM may learn its arguments.
	Called bool
}

// Region makes fn run loops in place of r, with scalars in their homes. After an
// error, or when the budget of e ends the call, fn is valid and behaves as before.
// Any error but a [*Refusal] is a bug.
//
// To rewrite several regions from models made beforehand, take the last region
// first: rewriting an earlier one redirects all uses of its results, also those
// in new code. Of two nested regions only one may be rewritten.
func Region(e *presburger.Engine, fn *ir.Function, r *detect.Region, loops []loopgen.Node, homes []schedule.Home, o Options) error {
	old, err := inspect(r)
	if err != nil {
		return err
	}
	proofs := newProver(e)
	if err := checkRunnable(proofs, old, o.Worthwhile); err != nil {
		return err
	}
	roundings, err := findRounding(proofs, old, o.Called)
	if err != nil {
		return err
	}
	nest, err := planNest(proofs, old, loops, homes)
	if err != nil {
		return err
	}
	old.allowWrapping()
	wires, functions, done := newWiring(fn, old), &outliner{fn: fn, unaligned: nest.updatesAStencil()}, false
	defer func() {
		if !done {
			functions.discard()
			wires.discard()
		}
	}()
	test, calls := newRuntimeTest(fn, old), &library{fn: fn}
	params := newParameters(e, old, test)
	if err := writeTests(params, o.Worthwhile); err != nil {
		return err
	}
	requireRowsApart(params, functions, calls, o.Worthwhile != nil)
	calls.errno = newErrnoKeeper(params, nest.instances, functions, calls)

	frame, c := functions.newFrame(test.cursor, "nest")
	temps := newTemporaries(params, nest.homes, frame)
	temps.addWork(params, frame, o.Worthwhile != nil)
	w := &loopWriter{
		at: params.at(c), frame: frame, prover: proofs,
		arrays:     newArrays(c, old, temps, calls),
		statements: &statements{region: old, prover: proofs, rounding: roundings, library: calls},
		packer:     packer{prover: proofs, region: old, hasHeap: calls.isPresent()},
	}
	if o.Parallel {
		w.threads = &threads{region: old, prover: proofs, library: calls, outliner: functions, instances: nest.instances}
	}
	w.start().steps(nest.steps)
	c.Loc = test.Loc
	w.arrays.copyBack(w.at, calls)
	if calls.errno != nil {
		calls.errno.finish(c, frame)
	}
	results := wires.writeResults(c, frame, nest.homes)
	c.Ret(nil)
	if c.err != nil {
		return c.err
	}

	call := fn.NewBlock("polyloop.call")
	c = test.cursorAt(call, test.Loc)
	heap, private := allocate(c, calls, temps, frame, test.fallback)
	functions.call(c, frame.fn, slices.Concat(results, private))
	if heap != nil {
		calls.keepErrno(c, func() { calls.call(c, "free", ir.Void, heap) })
	}
	wires.readResults(c)
	params.requireContext()
	test.Br(call)
	if c.err != nil {
		return c.err
	}
	if err := wires.connect(test, c, functions.symbols); err != nil {
		return err
	}
	calls.dropPromises()
	done = true
	return nil
}

// writeTests writes those that are known before the nest is: of its size, of the
// model's assumptions, and of overlaps. Writing the nest adds more.
func writeTests(p *parameters, worthwhile *presburger.Set) error {
	p.hoistAll()
	if worthwhile != nil {
		p.requireMember(*worthwhile)
	}
	p.requireMember(p.region.Scop.Assumed)
	requireDisjoint(p)
	return p.test.err
}
