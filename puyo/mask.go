package puyo

import (
	"iter"
	"math/bits"

	"github.com/tilefall/tilefall/internal/kernel"
)

// A Mask is a set of a field's places, as a 16-byte value. The zero value is empty.
type Mask struct{ plane kernel.Plane }

// Mask returns the places that hold c, the hidden row included.
func (f Field) Mask(c Cell) Mask {
	if c == Empty {
		return Mask{kernel.Everywhere().Without(f.bits().Filled())}
	}
	return Mask{f.bits().Cells(c.code())}
}

// Has reports whether the place in column x and row y is in the set.
func (m Mask) Has(x, y int) bool {
	checkPos(x, y)
	return !m.plane.And(kernel.CellAt(x, y)).IsEmpty()
}

// Count returns the number of places in the set.
func (m Mask) Count() int { return m.plane.Count() }

// Column returns column x as a number, in which bit y stands for row y.
func (m Mask) Column(x int) uint16 {
	checkPos(x, 0)
	return bits.Reverse16(m.plane.Lane(x))
}

// And returns the places in both sets.
func (m Mask) And(other Mask) Mask { return Mask{m.plane.And(other.plane)} }

// Or returns the places in either set.
func (m Mask) Or(other Mask) Mask { return Mask{m.plane.Or(other.plane)} }

// Without returns the places of m that are not in the other set.
func (m Mask) Without(other Mask) Mask { return Mask{m.plane.Without(other.plane)} }

// Visible returns the places of m below the hidden row.
func (m Mask) Visible() Mask { return Mask{m.plane.And(kernel.Visible())} }

// Neighbors returns the places beside, above or below one of m.
func (m Mask) Neighbors() Mask {
	p := m.plane
	return Mask{p.Up().Or(p.Down()).Or(p.West()).Or(p.East()).And(kernel.Everywhere())}
}

// Groups yields the joined parts of the set. Those of f.Mask(color).Visible() are the color's groups.
func (m Mask) Groups() iter.Seq[Mask] {
	return func(yield func(Mask) bool) { m.eachGroup(yield) }
}

func (m Mask) eachGroup(yield func(Mask) bool) {
	for left := m.plane; !left.IsEmpty(); {
		group := left.FirstGroup()
		if !yield(Mask{group}) {
			return
		}
		left = left.Without(group)
	}
}

// String draws the set as [Field.String] does a field, with '#' for its places.
func (m Mask) String() string {
	var f Field
	f.bits().Fill(m.plane, kernel.Garbage)
	return f.String()
}

// MarshalText writes what [Mask.String] does.
func (m Mask) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a field's text, and takes the places that are not empty.
func (m *Mask) UnmarshalText(text []byte) error {
	var f Field
	if err := f.UnmarshalText(text); err != nil {
		return err
	}
	m.plane = f.bits().Filled()
	return nil
}

// Connections counts the groups of colored puyos that are too small to pop, by their size.
type Connections struct{ Ones, Twos, Threes int }

// Connections counts the field's groups. The hidden row has none.
func (f Field) Connections() Connections {
	f.bits().Clear(f.bits().Popping())
	var links kernel.Links
	links.Find(f.bits())
	twos, threes := links.Groups()
	return Connections{f.bits().Colored().And(kernel.Visible()).Count() - 2*twos - 3*threes, twos, threes}
}
