package kernel

// Insert puts a code in a cell, and raises by one row what was there and above
// it. The column must have room. It undoes a fall, for those who build a chain backward.
func (f *Field) Insert(x, y int, code Code) {
	raised := inColumn(x, (floorBit>>y<<1-1)&rowBits)
	for i, p := range f.planes {
		f.planes[i] = p.Without(raised).Or(p.And(raised).Up())
	}
	f.Fill(CellAt(x, y), code)
}
