package kernel

// Raise moves up by some rows the cells of column x from row y on, and returns
// the cells that this empties. The column must have room. It undoes a fall, for
// those who build a chain backward.
func (f *Field) Raise(x, y, rows int) Plane {
	lane := uint64(floorBit>>y<<1 - 1)
	raised := inColumn(x, lane)
	for i := range f.planes {
		p := &f.planes[i]
		p.Left = p.Left&^raised.Left | p.Left&raised.Left>>(rows&63)
		p.Right = p.Right&^raised.Right | p.Right&raised.Right>>(rows&63)
	}
	return inColumn(x, lane&^(lane>>(rows&63)))
}
