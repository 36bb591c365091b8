package cost

import "math"

// neighbours returns the number of elements of a lane's row that package emit loads at once, to
// transpose them in registers. It returns 0 if the access is read in another way.
func (a *analysis) neighbours(u use) float64 {
	const shortestPiece = 16 // bytes
	r, own, stride := u.reference(), u.elements[u.access], u.across[u.access]
	most := min(u.lanes, a.machine.Line/max(1, r.array.ElementBytes))
	if !a.isNew || r.write || r.gathered || max(stride, -stride) < pitches[0]/2 {
		return 0
	}
	var count int64
	for _, other := range a.uses {
		switch e := other.elements[other.access]; {
		case e.array != own.array:
		case other.reference().write:
			return 0
		case max(e.number-own.number, own.number-e.number) < most:
			count++
		}
	}
	if count = min(count, most); count < 2 || count*r.array.ElementBytes < shortestPiece {
		return 0
	}
	return float64(count)
}

// transpose adds one column of a block whose rows have so many elements.
func (d *demand) transpose(lanes int64, columns float64) {
	pieces := float64(lanes) / columns
	d.loads, d.shuffles = d.loads+pieces, d.shuffles+math.Log2(columns)+(pieces-1)/2
}
