package nazo

import "github.com/tilefall/tilefall/internal/kernel"

// A skyline is what the top four rows of a field mean for the pairs to come.
type skyline struct {
	top      uint64
	reach    kernel.Placements // of the next pair
	unbarred kernel.Placements // all that a later pair could reach, if nothing pops
	deadly   kernel.Placements // that leave the cell where pairs appear filled, if nothing pops
	brimming kernel.Placements // the columns on which a standing pair loses its second puyo
}

// skylines remembers the latest, since few moves change those rows.
type skylines [1 << skylineBits]skyline

const skylineBits = 7

// of returns a skyline that lasts until the next call.
func (c *skylines) of(f *kernel.Field) *skyline {
	filled := f.Filled()
	top := filled.TopRows() | 1 // so that an empty place matches nothing
	s := &c[top*0x9e3779b97f4a7c15>>(64-skylineBits)]
	if s.top != top {
		*s = skyline{top, kernel.Reach(filled), kernel.Unbarred(filled), deadly(filled), filled.Reaching(kernel.VisibleRows)}
	}
	return s
}

func deadly(filled kernel.Plane) kernel.Placements {
	if kernel.Dead(filled) {
		return kernel.AllPlacements
	}
	const third = 1 << (2 * kernel.Directions)
	standing, lying := filled.Reaching(kernel.VisibleRows-2)&third, filled.Reaching(kernel.VisibleRows-1)&third
	return standing | standing<<2 | kernel.Lying(lying, kernel.Ups) | kernel.Lying(kernel.Ups, lying)
}
