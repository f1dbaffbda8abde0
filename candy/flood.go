package candy

import "math/bits"

// On a board like the judge's, few regions are large enough to matter, so it is quicker
// to fill those than to build a forest. Outside these limits it is not.
const (
	fewestCellsFilled = 400
	largestFilled     = 100
)

// A shape is some cells of a board of up to 64×64. Row r is at index r+1, between two empty ones.
type shape [wordCells + 2]uint64

// once, twice, thrice and around return the cells of a row that have at least so many neighbors in s.
func (s *shape) once(y int) uint64 { return s[y-1] | s[y+1] | s[y]<<1 | s[y]>>1 }

func (s *shape) twice(y int) uint64 {
	return s[y-1]&s[y+1] | s[y]<<1&(s[y]>>1) | (s[y-1]|s[y+1])&(s[y]<<1|s[y]>>1)
}

func (s *shape) thrice(y int) uint64 {
	return s[y-1]&s[y+1]&(s[y]<<1|s[y]>>1) | s[y]<<1&(s[y]>>1)&(s[y-1]|s[y+1])
}

func (s *shape) around(y int) uint64 { return s[y-1] & s[y+1] & (s[y] << 1) & (s[y] >> 1) }

// seeds returns a cell or more of each region that has over six, or if large, over eight.
// Of n cells at least n/2-1 have two neighbors, and those are joined.
func (s *shape) seeds(rows int, large bool) (seeds shape) {
	var core, deep shape
	for y := 1; y <= rows; y++ {
		core[y] = s[y] & s.twice(y)
	}
	for y := 1; y <= rows; y++ {
		deep[y] = core[y] & core.twice(y)
	}
	if !large {
		return deep
	}
	for y := 1; y <= rows; y++ {
		seeds[y] = deep[y] & (deep.once(y) | core.thrice(y))
	}
	return seeds
}

// A region is a shape that lies between two rows.
type region struct {
	shape
	top, bottom int
}

// fill makes r the part of within that is joined to a cell, and returns its size.
func (r *region) fill(within *shape, row int, cell uint64) (size int) {
	clear(r.shape[r.top : r.bottom+1])
	r.shape[row], r.top, r.bottom = cell, row, row
	for before := -1; size != before; {
		before, size = size, 0
		for y := max(r.top-1, 1); y <= min(r.bottom+1, wordCells); y++ {
			cells := (r.shape[y-1] | r.shape[y] | r.shape[y+1]) & within[y]
			cells |= cells >> 1 & within[y]
			if cells |= within[y] &^ (within[y] + cells); cells != 0 { // a carry runs to the end of a run
				r.shape[y], r.top, r.bottom = cells, min(r.top, y), max(r.bottom, y)
				size += bits.OnesCount64(cells)
			}
		}
	}
	return size
}

// bestRegionByFilling is BestRegion. It gives up unless the best swap joins pieces of middling size.
//
// A hole with four neighbors of one color may join three pieces, and all those are tried.
// Any other joins two at most, so one of them is at least half as large as the best.
func (b *Board) bestRegionByFilling() (best int, ok bool) {
	if b.rows > wordCells || b.columns > wordCells || b.rows*b.columns < fewestCellsFilled {
		return 0, false
	}
	const unproven, largeFrom = 2*6 + 1, 2*8 + 1 // what two regions without a seed can make
	best, largest, columns := unproven, 0, firstCells(b.columns)
	var found, joined region
	for code := range uint64(4) {
		var color shape
		count := 0
		for row, w := range b.words {
			color[row+1] = columns &^ w.Differs(word{Low: -(code & 1), High: -(code >> 1)})
			count += bits.OnesCount64(color[row+1])
		}
		if 5*count > 2*b.rows*b.columns {
			return 0, false // so common a color has large regions
		}
		try := func(y int, holes uint64) {
			for holes &= columns &^ color[y]; holes != 0; holes &= holes - 1 {
				best = joined.bestAt(&color, y, holes&-holes, best)
			}
		}
		for y := 1; y <= b.rows; y++ {
			if holes := color.around(y) &^ color[y]; holes != 0 {
				try(y, holes)
			}
		}
		seeds := color.seeds(b.rows, best >= largeFrom)
		for row := 1; row <= b.rows; row++ {
			for seeds[row] != 0 {
				size := found.fill(&color, row, seeds[row]&-seeds[row])
				if largest = max(largest, size); size > largestFilled {
					return 0, false
				}
				for y := found.top; y <= found.bottom; y++ {
					seeds[y] &^= found.shape[y]
				}
				for y := max(found.top-1, 1); y <= min(found.bottom+1, b.rows) && 2*size >= best; y++ {
					if size >= best {
						try(y, found.once(y)&color.twice(y))
					} else {
						try(y, found.once(y)&color.thrice(y))
					}
				}
			}
		}
	}
	return best, best > unproven && best >= largest
}

// bestAt returns the largest region that a hole gets from a neighbor's color, or best if that is more.
func (r *region) bestAt(color *shape, row int, hole uint64, best int) int {
	color[row] |= hole
	if r.fill(color, row, hole)-1 > best { // the donor is among those
		for _, donor := range [...]struct {
			row  int
			cell uint64
		}{{row - 1, hole}, {row + 1, hole}, {row, hole << 1}, {row, hole >> 1}} {
			if color[donor.row]&donor.cell != 0 {
				color[donor.row] &^= donor.cell
				best = max(best, r.fill(color, row, hole))
				color[donor.row] |= donor.cell
			}
		}
	}
	color[row] &^= hole
	return best
}
