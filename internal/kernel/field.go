package kernel

// A Code says what is in a cell. Colors are the codes from FirstColor to
// LastColor: those that have bit 1 or bit 2, but not all three bits.
type Code = uint8

// The codes that the kernels tell apart.
const (
	Empty       Code = 0
	Garbage     Code = 1
	FirstColor  Code = 2
	LastColor   Code = 6
	HardGarbage Code = 7
)

// MaxSteps is the longest chain that a field has the puyos for.
const MaxSteps = Columns * Rows / 4

// A Field holds bit i of every cell's code in plane i. The assembly relies on
// this layout: 48 bytes, one 128-bit register a plane.
type Field struct{ planes [3]Plane }

// At returns the code of a cell, which must be in the field.
func (f *Field) At(x, y int) Code {
	var code Code
	for i, p := range f.planes {
		code |= Code(p.Lane(x)<<y>>(laneBits-1)) << i
	}
	return code
}

// Fill gives a code to cells that are empty.
func (f *Field) Fill(cells Plane, code Code) {
	f.planes[0] = f.planes[0].Or(cells.And(spread(code, 0)))
	f.planes[1] = f.planes[1].Or(cells.And(spread(code, 1)))
	f.planes[2] = f.planes[2].Or(cells.And(spread(code, 2)))
}

// Clear empties cells.
func (f *Field) Clear(cells Plane) {
	f.planes[0] = f.planes[0].Without(cells)
	f.planes[1] = f.planes[1].Without(cells)
	f.planes[2] = f.planes[2].Without(cells)
}

// Filled returns the cells that are not empty.
func (f *Field) Filled() Plane {
	p := &f.planes
	return Plane{p[0].Left | p[1].Left | p[2].Left, p[0].Right | p[1].Right | p[2].Right}
}

// Colored returns the cells that hold a color.
func (f *Field) Colored() Plane {
	p := &f.planes
	return Plane{p[1].Left&^p[0].Left | (p[1].Left ^ p[2].Left), p[1].Right&^p[0].Right | (p[1].Right ^ p[2].Right)}
}

// AnyGarbage returns the cells that hold garbage, plain or hard.
func (f *Field) AnyGarbage() Plane {
	p := &f.planes
	return Plane{p[0].Left &^ (p[1].Left ^ p[2].Left), p[0].Right &^ (p[1].Right ^ p[2].Right)}
}

// Hard returns the cells that hold hard garbage.
func (f *Field) Hard() Plane {
	p := &f.planes
	return Plane{p[0].Left & p[1].Left & p[2].Left, p[0].Right & p[1].Right & p[2].Right}
}

// Cells returns the cells that hold a code other than Empty.
func (f *Field) Cells(code Code) Plane {
	a, b, c := -uint64(^code&1), -uint64(^code>>1&1), -uint64(^code>>2&1)
	p := &f.planes
	return Plane{
		(p[0].Left ^ a) & (p[1].Left ^ b) & (p[2].Left ^ c),
		(p[0].Right ^ a) & (p[1].Right ^ b) & (p[2].Right ^ c),
	}
}

// Pack writes the field's bits in five words. The high half of the last is zero.
func (f *Field) Pack(to *[5]uint64) {
	p := &f.planes
	to[0], to[1], to[2], to[3], to[4] = p[0].Left, p[1].Left, p[2].Left, p[0].Right|p[1].Right<<32, p[2].Right
}

// spread returns all ones if the code has the given bit, or else all zeros.
func spread(code Code, bit uint) Plane {
	all := -uint64(code >> bit & 1)
	return Plane{all, all}
}

// Settled reports whether nothing floats.
func (f *Field) Settled() bool { return f.Filled().holes().IsEmpty() }

// Floating returns the index of the first field that is not settled, or -1.
func Floating(fields []Field) int {
	for i := range fields {
		if !fields[i].Settled() {
			return i
		}
	}
	return -1
}
