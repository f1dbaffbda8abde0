package kernel

// Letters holds the letter of each code.
const Letters = ".#RGBYPH"

// A Builder makes a field from rows of Letters, top row first.
// The zero value has no rows.
type Builder struct {
	// Each word gathers the three planes of one column, in its three low lanes.
	columns [Columns]uint64
	rows    int
}

// notACell is the bit of letterBits that marks any byte but a letter.
const notACell = 1 << 63

// letterBits has, for each letter, bit i of its code at the top of lane i.
var letterBits = func() (table [256]uint64) {
	for b := range table {
		table[b] = notACell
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
	f.setColumns(c[0], c[1], c[2], c[3], c[4], c[5])
	return f
}

// setColumns takes the words that a Builder gathers.
func (f *Field) setColumns(c0, c1, c2, c3, c4, c5 uint64) {
	for i := range f.planes {
		lane := func(column uint64) uint64 { return uint64(uint16(column >> (i * laneBits))) }
		f.planes[i] = Plane{
			lane(c0) | lane(c1)<<laneBits | lane(c2)<<(2*laneBits) | lane(c3)<<(3*laneBits),
			lane(c4) | lane(c5)<<laneBits,
		}
	}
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
		if seen&notACell != 0 {
			break
		}
		if row[Columns] != '/' {
			f.setColumns(c0, c1, c2, c3, c4, c5)
			return f, length + Columns
		}
	}
	return Field{}, 0
}
