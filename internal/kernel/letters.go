package kernel

// A Builder makes a field from rows of Letters, top row first.
// The zero value has no rows.
type Builder struct {
	// Each word gathers the three planes of one column, as in decodeField.
	columns [Columns]uint64
	rows    int
}

// letterBits has, for each letter, bit i of its code at the top of lane i.
// Any other byte has bit 63.
var letterBits = func() (table [256]uint64) {
	for b := range table {
		table[b] = 1 << 63
	}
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

// DecodeSlashed reads the rows of Letters, joined by slashes, that text starts
// with. It returns their length, or 0 if they are not a field.
func DecodeSlashed(text []byte) (f Field, length int) {
	var c0, c1, c2, c3, c4, c5, seen uint64
	for ; length < Rows*(Columns+1) && len(text)-length > Columns; length += Columns + 1 {
		row := (*[Columns + 1]byte)(text[length:])
		b0, b1, b2 := letterBits[row[0]], letterBits[row[1]], letterBits[row[2]]
		b3, b4, b5 := letterBits[row[3]], letterBits[row[4]], letterBits[row[5]]
		seen |= b0 | b1 | b2 | b3 | b4 | b5
		c0, c1, c2, c3, c4, c5 = c0>>1|b0, c1>>1|b1, c2>>1|b2, c3>>1|b3, c4>>1|b4, c5>>1|b5
		if seen>>63 != 0 {
			break
		}
		if row[Columns] != '/' {
			b := Builder{columns: [...]uint64{c0, c1, c2, c3, c4, c5}}
			return b.Field(), length + Columns
		}
	}
	return Field{}, 0
}
