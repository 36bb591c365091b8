package ir

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Check returns the first fault in the body of fn, or nil. It checks the types of
// operands and results, terminators, phis against predecessors, use lists and
// dominance. It does not check attributes, metadata, the insides of constants, or
// the types in instructions that are only kept. The error names the instruction.
func Check(fn *Function) error {
	if err := checkBody(fn); err != nil {
		return fmt.Errorf("%s: %w", fn.Ident(), err)
	}
	return nil
}

func checkBody(fn *Function) error {
	if fn.IsDeclaration() {
		return nil
	}
	// Dominators can only be computed on a sound graph.
	if err := checkGraph(fn); err != nil {
		return err
	}
	dom := NewDomTree(fn)
	unlisted := map[Use]bool{}
	for in := range fn.Instrs() {
		if err := checkInstr(in, dom); err != nil {
			return faultAt(in, err)
		}
		for i, arg := range in.Args {
			if asLocal(arg) != nil {
				unlisted[Use{in, i}] = true
			}
		}
	}
	return checkUseLists(fn, unlisted)
}

func faultAt(in *Instr, cause error) error {
	name := in.Op.String()
	if in.Type() != Void {
		name = in.Ident() + " = " + name
	}
	return fmt.Errorf("%s, instruction %d of %s: %w", name, in.Index()+1, in.Block.Ident(), cause)
}

func checkGraph(fn *Function) error {
	preds := make([][]*Block, len(fn.Blocks))
	for i, b := range fn.Blocks {
		if b.Func != fn || b.Index != i || slices.ContainsFunc(b.Instrs, func(in *Instr) bool { return in.Block != b }) {
			return fmt.Errorf("block %s or one of its instructions belongs elsewhere", b.Ident())
		}
		last := b.Terminator()
		if last == nil {
			return fmt.Errorf("block %s has no terminator", b.Ident())
		}
		for _, to := range last.Targets {
			switch {
			case to == nil || to.Index < 0 || to.Index >= len(fn.Blocks) || fn.Blocks[to.Index] != to:
				return faultAt(last, errors.New("a target is not in the function"))
			case to.Index == 0:
				return faultAt(last, errors.New("it branches to the entry"))
			}
			preds[to.Index] = append(preds[to.Index], b)
		}
		if !sameEdges(b.Succs, last.Targets) {
			return faultAt(last, errors.New("its targets are not the block's successors"))
		}
	}
	for i, b := range fn.Blocks {
		if !sameEdges(b.Preds, preds[i]) {
			return fmt.Errorf("the predecessors of %s are not the blocks that branch to it", b.Ident())
		}
	}
	return nil
}

// sameEdges reports whether a and b hold each block equally often.
func sameEdges(a, b []*Block) bool {
	tally := func(blocks []*Block) map[*Block]int {
		counts := map[*Block]int{}
		for _, block := range blocks {
			counts[block]++
		}
		return counts
	}
	return slices.Equal(a, b) || maps.Equal(tally(a), tally(b))
}

func checkInstr(in *Instr, dom *DomTree) error {
	if in.Op.IsTerminator() && in != in.Block.Terminator() {
		return errors.New("a terminator must end its block")
	}
	for i, arg := range in.Args {
		if !visibleIn(in.Func(), arg) {
			return fmt.Errorf("operand %d is not in the function", i+1)
		}
	}
	if in.Op == OpPhi {
		if err := checkPhi(in); err != nil {
			return err
		}
	}
	if !wellTyped(in) {
		types := make([]*Type, len(in.Args))
		for i, arg := range in.Args {
			types[i] = arg.Type()
		}
		return fmt.Errorf("it cannot take %v and give %v", types, in.Type())
	}
	for i, arg := range in.Args {
		if !dom.ValidUse(in, i) {
			return fmt.Errorf("%s does not dominate this use", arg.Ident())
		}
	}
	return nil
}

func visibleIn(fn *Function, v Value) bool {
	switch v := v.(type) {
	case *Instr:
		return v != nil && v.Func() == fn
	case *Param:
		return v != nil && v.Func == fn
	}
	return v != nil
}

func checkPhi(phi *Instr) error {
	if i := phi.Index(); i > 0 && phi.Block.Instrs[i-1].Op != OpPhi {
		return errors.New("phis must start their block")
	}
	if len(phi.Args) != len(phi.Incoming) || !sameEdges(phi.Incoming, phi.Block.Preds) {
		return errors.New("its entries do not match the predecessors")
	}
	values := map[*Block]Value{}
	for i, pred := range phi.Incoming {
		if earlier, ok := values[pred]; ok && !Same(earlier, phi.Args[i]) {
			return fmt.Errorf("it has two values for %s", pred.Ident())
		}
		values[pred] = phi.Args[i]
	}
	return nil
}

// checkUseLists wants the use lists to hold each position of unlisted once, and no other.
func checkUseLists(fn *Function, unlisted map[Use]bool) error {
	strike := func(v Value, uses []Use) error {
		for _, use := range uses {
			if !unlisted[use] || use.User.Args[use.Index] != v {
				return fmt.Errorf("the use list of %s has a stale entry", v.Ident())
			}
			delete(unlisted, use)
		}
		return nil
	}
	for _, p := range fn.Params {
		if err := strike(p, p.Uses()); err != nil {
			return err
		}
	}
	for in := range fn.Instrs() {
		if err := strike(in, in.Uses()); err != nil {
			return err
		}
	}
	for in := range fn.Instrs() {
		for i, arg := range in.Args {
			if unlisted[Use{in, i}] {
				return faultAt(in, fmt.Errorf("it is missing from the use list of %s", arg.Ident()))
			}
		}
	}
	return nil
}
