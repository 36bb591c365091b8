package tune

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// tilesAsAsked tiles a perfect nest that has no other candidate, if a tile size is given.
func (t *tuner) tilesAsAsked(n *nest) []candidate {
	if !n.perfect || t.TileSize <= 1 || n.own <= 1 {
		return nil
	}
	return []candidate{{
		tree:    loops(t.tiles(n.axes[:n.own], everyAxis), loops(serial(n.axes...), n.below...)),
		changes: t.threadsAsItIs(n),
	}}
}

// everyAxis tiles each axis, for callers that know that [Options.TileSize] gives the extent.
func everyAxis(axis) int64 { return 1 }

// tiles returns the axes that number the tiles, of the given extents. An extent
// of 0 leaves an axis whole.
func (t *tuner) tiles(axes []axis, extent func(axis) int64) []axis {
	tiles := t.strips(axes, extent)
	if !t.Parallel || len(tiles) == 0 {
		return tiles
	}
	if at := slices.IndexFunc(tiles, func(a axis) bool { return a.parallel }); at >= 0 {
		return slices.Concat(tiles[at:at+1], serial(without(tiles, tiles[at])...))
	}
	if len(tiles) > 1 { // a wavefront
		second := tiles[1]
		tiles[0] = tiles[0].apply(func(st *scop.Statement, x presburger.Expr) presburger.Expr { return x.Add(second.value[st]) })
		tiles[1].parallel = true
	}
	return tiles
}

// strips is tiles without regard to threads.
func (t *tuner) strips(axes []axis, extent func(axis) int64) []axis {
	var tiles []axis
	for _, a := range axes {
		if size := extent(a); size > 0 && t.TileSize != 1 {
			tiles = append(tiles, a.strips(cmp.Or(t.TileSize, size)))
		}
	}
	return tiles
}
