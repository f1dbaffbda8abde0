package kernel

import "math/bits"

// The size of a field. The top row is hidden: nothing connects or pops there.
const (
	Columns     = 6
	Rows        = 13
	VisibleRows = 12
)

// A Plane is a set of cells. Each column is a 16-bit lane: columns 0 to 3 are
// in Left, and 4 and 5 in Right.
//
//	bit  15 ....... 4 |    3   | 2 1 0
//	y     0 ...... 11 |   12   |
//	       visible    | hidden | spare
//
// The floor is the high bit so that falling is a shift to the left, which an
// addition can do to part of a lane. The spare bits and the two spare lanes of
// a field are always zero.
type Plane struct{ Left, Right uint64 }

const (
	laneBits = 16
	eachLane = 0x0001_0001_0001_0001
	twoLanes = 0x0000_0000_ffff_ffff

	floorBit    = 0x8000
	visibleBits = 0xfff0
	rowBits     = 0xfff8
)

func everyColumn(lane uint64) Plane { return Plane{lane * eachLane, lane * eachLane & twoLanes} }

// Visible returns the cells below the hidden row.
func Visible() Plane { return everyColumn(visibleBits) }

// Everywhere returns every cell of a field.
func Everywhere() Plane { return everyColumn(rowBits) }

// Column returns the cells of column x.
func Column(x int) Plane { return inColumn(x, rowBits) }

// CellAt returns the set that holds only the given cell, which must be in the field.
func CellAt(x, y int) Plane { return inColumn(x, floorBit>>y) }

func inColumn(x int, lane uint64) Plane {
	if x < 4 {
		return Plane{Left: lane << (x * laneBits & 63)}
	}
	return Plane{Right: lane << (x * laneBits & 63)}
}

// Lane returns the bits of column x.
func (p Plane) Lane(x int) uint16 {
	if x < 4 {
		return uint16(p.Left >> (x * laneBits & 63))
	}
	return uint16(p.Right >> (x * laneBits & 63))
}

// And returns the cells in both p and q.
func (p Plane) And(q Plane) Plane { return Plane{p.Left & q.Left, p.Right & q.Right} }

// Or returns the cells in p or q.
func (p Plane) Or(q Plane) Plane { return Plane{p.Left | q.Left, p.Right | q.Right} }

// Xor returns the cells in exactly one of p and q.
func (p Plane) Xor(q Plane) Plane { return Plane{p.Left ^ q.Left, p.Right ^ q.Right} }

// Without returns the cells of p that are not in q.
func (p Plane) Without(q Plane) Plane { return Plane{p.Left &^ q.Left, p.Right &^ q.Right} }

// IsEmpty reports whether p has no cell.
func (p Plane) IsEmpty() bool { return p.Left|p.Right == 0 }

// Count returns the number of cells in p.
func (p Plane) Count() int { return bits.OnesCount64(p.Left) + bits.OnesCount64(p.Right) }

// Height returns the number of rows up to the highest cell of p in column x.
func (p Plane) Height(x int) int { return laneBits - bits.TrailingZeros16(p.Lane(x)) }

// The four shifts may carry a cell into a spare bit or lane, but never into
// another cell, so an And with any true set of cells cleans up after one.

// Up moves every cell one row up.
func (p Plane) Up() Plane { return Plane{p.Left >> 1, p.Right >> 1} }

// Down moves every cell one row down.
func (p Plane) Down() Plane { return Plane{p.Left << 1, p.Right << 1} }

// West moves every cell one column to the left.
func (p Plane) West() Plane {
	return Plane{p.Left>>laneBits | p.Right<<(64-laneBits), p.Right >> laneBits}
}

// East moves every cell one column to the right.
func (p Plane) East() Plane {
	return Plane{p.Left << laneBits, p.Right<<laneBits | p.Left>>(64-laneBits)}
}

// around returns the neighbors of the cells in p, spare bits included.
func (p Plane) around() Plane {
	return Plane{
		p.Left>>1 | p.Left<<1 | p.Left>>laneBits | p.Left<<laneBits | p.Right<<(64-laneBits),
		p.Right>>1 | p.Right<<1 | p.Right>>laneBits | p.Right<<laneBits | p.Left>>(64-laneBits),
	}
}

// FirstGroup returns one connected part of p, which must not be empty.
func (p Plane) FirstGroup() Plane {
	group := Plane{Left: p.Left & -p.Left}
	if p.Left == 0 {
		group.Right = p.Right & -p.Right
	}
	for {
		grown := group.Or(group.around()).And(p)
		// Adding a cell to its run flips all of the run below it at once.
		grown = grown.Or(Plane{p.Left &^ (p.Left + grown.Left), p.Right &^ (p.Right + grown.Right)})
		if grown == group {
			return group
		}
		group = grown
	}
}

// holes returns the cells outside p that have a cell of p somewhere above them.
func (p Plane) holes() Plane { return Plane{holes(p.Left), holes(p.Right)} }

// holes negates each lane. The carry out of an empty lane ends in the next one's spare bits.
func holes(filled uint64) uint64 { return (^filled + eachLane) &^ filled & (rowBits * eachLane) }
