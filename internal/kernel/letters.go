package kernel

// A Builder makes a field from rows of Letters, top row first.
// The zero value has no rows.
type Builder struct {
	// Each word gathers the three planes of one column, as in decodeField.
	columns [Columns]uint64
	rows    int
}

// letterBits has, for each letter, bit i of its code at the top of lane i.
var letterBits = func() (table [256]uint64) {
	for code, letter := range Letters {
		table[letter] = (uint64(code&1|code>>1&1<<laneBits) | uint64(code>>2)<<(2*laneBits)) << (laneBits - 1)
	}
	return table
}()

// AppendRow lifts the rows so far, and puts one on the floor. The caller has
// checked the letters. Rows past the height of a field are ignored.
func (b *Builder) AppendRow(letters []byte) error {
	if b.rows < Rows {
		b.rows++
		for x, letter := range letters[:Columns] {
			b.columns[x] = b.columns[x]>>1 | letterBits[letter]
		}
	}
	return nil
}

// Field returns the rows so far.
func (b *Builder) Field() (f Field) {
	c := &b.columns
	for i := range f.planes {
		lane := func(x int) uint64 { return uint64(uint16(c[x] >> (i * laneBits))) }
		f.planes[i] = Plane{
			lane(0) | lane(1)<<laneBits | lane(2)<<(2*laneBits) | lane(3)<<(3*laneBits),
			lane(4) | lane(5)<<laneBits,
		}
	}
	return f
}
