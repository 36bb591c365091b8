package words

import (
	"fmt"
	"strings"

	"github.com/polyloop/polyloop/internal/rewrite/outcome"
	"github.com/polyloop/polyloop/internal/rewrite/tune"
	"github.com/polyloop/polyloop/scop"
)

const noGain = "no gain is predicted"

// gains has a sentence for each statement that gains, as in "S0: tiles in time, j innermost".
func gains(n outcome.Tuned) []string {
	all := n.Gains
	if len(all) == 0 {
		return []string{"rewritten as asked, though " + noGain}
	}
	sentences := make([]string, len(all))
	for i, gain := range all {
		changes := make([]string, len(gain.Changes))
		for j, c := range gain.Changes {
			changes[j] = tuning(gain.Statement, c)
		}
		sentences[i] = gain.Statement.Name + ": " + strings.Join(changes, ", ")
	}
	if n.Versions > 0 {
		sentences = append(sentences, "other orders where a loop is short")
	}
	if n.Speedup > 0 {
		sentences = append(sentences, fmt.Sprintf("predicted to be %.1f times as fast", n.Speedup))
	}
	return sentences
}

func tuning(st *scop.Statement, c tune.Change) string {
	loop := loopOver(st, c.Loop)
	switch c.Kind {
	case tune.RegisterBlock:
		return "cache tiles, and " + registerBlock(st, c)
	case tune.PackedRegisterBlock:
		return "packed cache tiles, and " + registerBlock(st, c)
	case tune.FinishedInBlocks:
		return "elements finished block by block, with " + registerBlock(st, c)
	case tune.Distributed:
		return fmt.Sprintf("a nest for each of %d sums", c.Count)
	case tune.OnePass:
		return fmt.Sprintf("one pass over the matrix for all its uses, %d iterations of %s side by side", c.Count, loop)
	case tune.SplitAtPivot:
		return loop + " split where it equals " + loopOver(st, c.Along)
	case tune.PivotStrips:
		return fmt.Sprintf("strips of %d %s that stay in the cache for %d steps of %s", c.Count, loop, c.Count, loopOver(st, c.Along))
	case tune.TimeTiles:
		return "tiles in time"
	case tune.TranspositionTiles:
		return "tiles for a transposition"
	case tune.TransposedBlocks:
		return "tiles for a transposition, with blocks that are turned in registers"
	case tune.RowsAsLanes:
		return fmt.Sprintf("the sums of %d iterations of %s as lanes, from blocks that are turned in registers", c.Count, loop)
	case tune.SlidingWindow:
		return "neighbouring iterations of " + loop + " share the rows that they read"
	case tune.Innermost:
		return loop + " innermost"
	case tune.UnrolledByPeriod:
		return fmt.Sprintf("%s unrolled by its period of %d", loop, c.Count)
	case tune.SplitAtWrap:
		return loop + " split where its subscripts wrap"
	case tune.EdgesApart:
		return "the edges of " + loop + " apart from its interior"
	case tune.FoldedTimeTiles:
		return "tiles in time, with " + loop + " folded in the middle"
	case tune.SharedStrips:
		return fmt.Sprintf("%d iterations of %s side by side, through several nests in turn", c.Count, loop)
	case tune.JammedRecurrence:
		return fmt.Sprintf("%d iterations of %s side by side, to hide the latency along %s", c.Count, loop, loopOver(st, c.Along))
	case tune.JammedSums:
		return fmt.Sprintf("%d iterations of %s side by side, to hide the latency of sums", c.Count, loop)
	case tune.InLanes:
		return fmt.Sprintf("%d iterations of %s in the lanes of vectors", c.Count, loop)
	case tune.SumInLanes:
		return "the sum along " + loop + " in the lanes of vectors"
	case tune.Rearranged:
		return "loops fused, distributed or reordered"
	case tune.VectorRoots:
		return "square roots in vectors"
	case tune.Threads:
		return "threads in " + loop
	}
	panic(fmt.Sprintf("words: no sentence for the change %d", c.Kind))
}

func registerBlock(st *scop.Statement, c tune.Change) string {
	sides := make([]string, len(c.Block))
	for i, side := range c.Block {
		sides[i] = fmt.Sprintf("%d %s", side.Count, loopOver(st, side.Loop))
	}
	return "a block of " + strings.Join(sides, " x ") + " in registers while " + loopOver(st, c.Loop) + " runs"
}

func decline(d tune.Decline) string {
	switch d.Kind {
	case tune.NoSchedule:
		return whyUnchanged(d.Unchanged)
	case tune.NoGain:
		return fmt.Sprintf("%s: the best other order would run at about %.1f times its speed", noGain, d.Speedup)
	case tune.AtItsBound:
		return noGain + ": it is as fast as its arithmetic, its recurrences and its memory allow"
	case tune.ShortLoops:
		return noGain + ": its loops are too short"
	}
	panic(fmt.Sprintf("words: no sentence for the decline %d", d.Kind))
}
