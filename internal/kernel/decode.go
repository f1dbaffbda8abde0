package kernel

// Letters holds the letter of each code.
const Letters = ".#RGBYP"

// JudgeFieldSize is the length of a field as the judge writes it: twelve rows,
// each with a line feed.
const JudgeFieldSize = VisibleRows * (Columns + 1)

// DecodeJudge reads fields that are written exactly as the judge writes them,
// and returns how many. It stops at the first that is not, or when either
// slice runs out.
func DecodeJudge(fields []Field, text []byte) int { return Active.decodeJudge(fields, text) }

// notACell is the bit of cellBits that marks a byte which the judge never sends as a cell.
const notACell = 1 << 63

// cellBits has, for each byte, bit i of its code at the foot of lane i.
var cellBits = func() (table [256]uint64) {
	for b := range table {
		table[b] = notACell
	}
	for code, letter := range Letters {
		if Code(code) != Garbage {
			table[letter] = uint64(code&1|code>>1&1<<laneBits) | uint64(code>>2)<<(2*laneBits)
		}
	}
	return table
}()

func decodePortable(fields []Field, text []byte) int {
	n := min(len(fields), len(text)/JudgeFieldSize)
	for i := range n {
		if !decodeField(&fields[i], (*[JudgeFieldSize]byte)(text[i*JudgeFieldSize:])) {
			return i
		}
	}
	return n
}

func decodeField(f *Field, text *[JudgeFieldSize]byte) bool {
	// Each word gathers the three planes of one column, from the floor up.
	var c0, c1, c2, c3, c4, c5, seen uint64
	for at := JudgeFieldSize - Columns - 1; at >= 0; at -= Columns + 1 {
		row := (*[Columns + 1]byte)(text[at:])
		b0, b1, b2 := cellBits[row[0]], cellBits[row[1]], cellBits[row[2]]
		b3, b4, b5 := cellBits[row[3]], cellBits[row[4]], cellBits[row[5]]
		seen |= b0 | b1 | b2 | b3 | b4 | b5 | -uint64(row[Columns]^'\n')
		c0, c1, c2, c3, c4, c5 = 2*c0+b0, 2*c1+b1, 2*c2+b2, 2*c3+b3, 2*c4+b4, 2*c5+b5
	}
	if seen&notACell != 0 {
		return false
	}
	for i := range f.planes {
		lane := func(column uint64) uint64 { return column >> (i * laneBits) << (laneBits - VisibleRows) & visibleBits }
		f.planes[i] = Plane{
			lane(c0) | lane(c1)<<laneBits | lane(c2)<<(2*laneBits) | lane(c3)<<(3*laneBits),
			lane(c4) | lane(c5)<<laneBits,
		}
	}
	return true
}
