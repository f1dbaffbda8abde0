package kernel

// JudgeFieldSize is the length of a field as the judge writes it: twelve rows,
// each with a line feed.
const JudgeFieldSize = VisibleRows * (Columns + 1)

// DecodeJudge reads fields that are written exactly as the judge writes them,
// and returns how many. It stops at the first that is not, or when either
// slice runs out.
func DecodeJudge(fields []Field, text []byte) int { return Active.decodeJudge(fields, text) }

// judgeBits is letterBits at the foot of each lane, and without garbage, which the judge never sends.
var judgeBits = func() [256]uint64 {
	table := letterBits
	for _, letter := range Letters {
		table[letter] >>= laneBits - 1
	}
	table[Letters[Garbage]], table[Letters[HardGarbage]] = notACell, notACell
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
	// Unlike a Builder, this goes from the floor up, where a cell takes one instruction less.
	var c0, c1, c2, c3, c4, c5, seen uint64
	for at := JudgeFieldSize - Columns - 1; at >= 0; at -= Columns + 1 {
		row := (*[Columns + 1]byte)(text[at:])
		b0, b1, b2 := judgeBits[row[0]], judgeBits[row[1]], judgeBits[row[2]]
		b3, b4, b5 := judgeBits[row[3]], judgeBits[row[4]], judgeBits[row[5]]
		seen |= b0 | b1 | b2 | b3 | b4 | b5 | -uint64(row[Columns]^'\n')
		c0, c1, c2, c3, c4, c5 = 2*c0+b0, 2*c1+b1, 2*c2+b2, 2*c3+b3, 2*c4+b4, 2*c5+b5
	}
	if seen&notACell != 0 {
		return false
	}
	const toFloor = laneBits - VisibleRows
	f.setColumns(c0<<toFloor, c1<<toFloor, c2<<toFloor, c3<<toFloor, c4<<toFloor, c5<<toFloor)
	return true
}
