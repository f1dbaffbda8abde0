package kernel

import (
	"math/bits"
	"unsafe"
)

// A key is one to three puyos of one color that start a chain when they are
// dropped on one column. Only the fewest that do so count.
const (
	// Colors is the number of colors.
	Colors = int(LastColor-FirstColor) + 1
	// MaxKeys is the most keys that a field can have.
	MaxKeys = Colors * Columns
)

// A KeySet has a byte for each color, with a bit for each column.
type KeySet uint64

// AllKeys is every color in every column.
const AllKeys KeySet = 0x3f * eachColor

const eachColor = 0x01_01_01_01_01

// Next returns the color and the column of the first key in a set that is not empty.
func (s KeySet) Next() (color Code, x int) {
	i := bits.TrailingZeros64(uint64(s))
	return FirstColor + Code(i>>3), i & 7
}

// Count returns the number of keys in the set.
func (s KeySet) Count() int { return bits.OnesCount64(uint64(s)) }

// ReachableKeys returns every color in the columns that a pair can be steered to.
func ReachableKeys(filled Plane) KeySet {
	reach := Reach(filled)
	if reach == AllPlacements {
		return AllKeys
	}
	var columns KeySet
	for x := range Columns {
		columns |= KeySet(reach>>(x*Directions)&1) << x
	}
	return columns * eachColor
}

// KeyCells has, for each color, the cells that its keys fill. The assembly works
// on two colors at a time, so there is a plane to spare.
type KeyCells [Colors + 1]Plane

// Needs returns the number of puyos in a key.
func (c *KeyCells) Needs(color Code, x int) int {
	p := &c[color-FirstColor]
	half := p.Left
	if x >= 4 {
		half = p.Right
	}
	return bits.OnesCount16(uint16(half >> (x * laneBits & 63)))
}

// KeyFields returns the array that begins with a field, for a caller whose slice
// has a type of its own and room for it.
func KeyFields(first *Field) *[MaxKeys]Field { return (*[MaxKeys]Field)(unsafe.Pointer(first)) }

func placeKeysPortable(out *[MaxKeys]Field, cells *KeyCells, f *Field, among KeySet) KeySet {
	first := f.Surface().And(Visible())
	second := first.Up().And(Visible())
	third := second.Up().And(Visible())
	var keys KeySet
	for i := range Colors {
		one, two, three := f.joins(FirstColor + Code(i))
		// Each of these has the highest cell of a stack of so many, if that stack is enough.
		byOne := three.And(first)
		touching := one.And(first).Up()
		byTwo := two.And(first).Up().Or(two).Or(touching.And(one)).And(second).Or(byOne.Up())
		byThree := touching.Or(one.And(second)).Up().Or(one).And(third).Or(byTwo.Up())
		cells[i] = byThree.Without(byTwo.Up()).Or(byThree.Down().Without(byOne.Up())).Or(byThree.Down().Down())
		keys |= cells[i].columnBits() << (8 * i)
	}
	keys &= among
	for i, left := 0, keys; left != 0; i, left = i+1, left&(left-1) {
		color, x := left.Next()
		out[i] = *f
		out[i].Fill(cells[color-FirstColor].And(Column(x)), color)
	}
	return keys
}

// columnBits has bit x set if p has a cell in column x. See gatherColumns.
func (p Plane) columnBits() KeySet {
	const gather = 1<<48 | 1<<33 | 1<<18 | 1<<3
	return KeySet(anyInLane(p.Left)&eachLane*gather>>48 | anyInLane(p.Right)&eachLane*gather>>48<<4)
}

// Overflowing returns those of the reachable placements that lose a puyo over the top, and maybe others out of reach.
func Overflowing(filled Plane) Placements { return filled.inRow(VisibleRows - 1) }
