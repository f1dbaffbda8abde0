package kernel

import (
	"math/bits"
	"slices"
)

// A CandyRow is up to 64 candies side by side. Bit i of Low and bit i of High
// are the two bits of the color of cell i.
type CandyRow struct{ Low, High uint64 }

// Differs returns the cells whose color is not the same in both rows.
func (r CandyRow) Differs(other CandyRow) uint64 { return (r.Low ^ other.Low) | (r.High ^ other.High) }

// Shifted returns the row without its first n cells.
func (r CandyRow) Shifted(n uint) CandyRow { return CandyRow{r.Low >> n, r.High >> n} }

// MaxTileRows is the most rows that a tile has.
const MaxTileRows = 256

// A Tile is up to 64 columns of some rows of a board.
type Tile struct {
	Words        []CandyRow // from the one that holds the first cell
	Rows, Stride int        // Stride words lie between one row and the next
	Shift        uint       // where in its word a row starts
	Cells        uint64     // a bit for each column
}

// next returns 1 if a row goes on into another word, and otherwise 0.
func (t *Tile) next() int { return min(bits.Len64(t.Cells>>(64-t.Shift)), 1) }

func (t *Tile) row(y int) CandyRow {
	start := t.Words[y*t.Stride]
	if t.Shift == 0 {
		return start
	}
	start, rest := start.Shifted(t.Shift), t.Words[y*t.Stride+t.next()]
	return CandyRow{start.Low | rest.Low<<(64-t.Shift), start.High | rest.High<<(64-t.Shift)}
}

// LongestLine returns the length of the longest line of one color on a tile of candies,
// or best if that is more. A line may have one hole that a swap can fill, with a donor
// from the side or, if the hole is the line's end, from beyond it:
//
//	. . C . .
//	C C Y C C        C C C Y C
//
// Best is at least 1. The lines from all cells of a row grow together, and only past best is there a test.
func (k Kernel) LongestLine(t *Tile, best int) int {
	if t.Rows < fewestVectorRows {
		return longestLinePortable(t, best)
	}
	if t.Rows > MaxTileRows || best < 1 || (t.Rows-1)*t.Stride+t.next() >= len(t.Words) {
		panic("kernel: no such tile")
	}
	return k.longestLine(t, best)
}

const fewestVectorRows, wordSize = 8, 16

// A link compares cells with the next ones along their lines.
type link struct {
	same    uint64 // the next cell has this one's color
	ends    uint64 // it can be given that color, as the line's last cell
	bridges uint64 // it can, and the cell after it has that color
}

func newLink(same, skip, donor uint64) link { return link{same, skip | donor, skip & donor} }

// A line longer than the best has at least best-1 links that pass: each joins equal
// cells, or touches the hole. So many of the first and of the last rule out most starts.
const sieveLinks = 4

// lines follows up to 64 lines at once from their first cells.
type lines struct {
	whole   uint64 // those of one color so far
	mended  uint64 // those, and the ones with a filled hole before their last cell
	bridged uint64 // those whose last cell is a filled hole with more to come
}

func (s lines) grow(l link) lines {
	return lines{s.whole & l.same, s.mended&l.same | s.bridged, s.whole & l.bridges}
}

// canGrow reports whether a swap can make any of the lines one cell longer. Led
// has those with a hole that can be filled before their first cell.
func (s lines) canGrow(l link, led uint64) bool {
	return s.mended&l.same|s.bridged|s.whole&(led|l.ends) != 0
}

// A seam compares the cells of a row with those below them.
type seam struct {
	falling, rising uint64 // the diagonals \ and / of the 2×2 square at a cell
	same, skip      uint64 // one and two rows down
}

func (s *seam) link() link { return newLink(s.same, s.skip, s.falling|s.rising<<1) }

// Empty seams come before that of the first row, and after that of the last.
const seamsAbove, spareSeams = 2, 3

// longestLinePortable works in several short loops, since one long one runs out of registers.
func longestLinePortable(t *Tile, best int) int {
	rows := t.Words[:t.Rows]
	if t.Stride > 1 || t.Shift > 0 {
		rows = make([]CandyRow, 0, fewestVectorRows)
		for y := range t.Rows {
			rows = append(rows, t.row(y))
		}
	}
	var space [spareSeams + 64]seam
	seams := slices.Grow(space[:0], spareSeams+t.Rows)[:spareSeams+t.Rows]
	compareRows(seams[seamsAbove-1:], rows, t.Cells)
	return longestDown(seams, t.Cells, longestAcross(seams[seamsAbove-1:], rows, t.Cells, best))
}

// compareRows and longestAcross take the seams from the one above the first row on.
func compareRows(seams []seam, rows []CandyRow, cells uint64) {
	above, row := CandyRow{}, rows[0]
	for y, below := range rows[1:] {
		s := &seams[y+1]
		s.falling, s.rising = cells>>1&^row.Differs(below.Shifted(1)), cells>>1&^below.Differs(row.Shifted(1))
		s.same, seams[y].skip = cells&^row.Differs(below), cells&^above.Differs(below)
		above, row = row, below
	}
	seams[0].skip = 0
}

func longestAcross(seams []seam, rows []CandyRow, cells uint64, best int) int {
	for y, row := range rows {
		here, above, skip := &seams[y+1], &seams[y], cells>>2&^row.Differs(row.Shifted(2))
		l, starts := newLink(cells>>1&^row.Differs(row.Shifted(1)), skip, here.falling|above.rising), cells
		if best > sieveLinks {
			pass := l.same | l.bridges | l.bridges<<1
			pass &= pass >> 1
			pass &= pass >> 2
			if starts = pass & (pass >> ((best - sieveLinks - 1) & 63)); starts == 0 {
				continue
			}
		}
		led := (here.rising|above.falling)<<1 | skip<<2
		for s, length := (lines{starts, starts, 0}), 2; s.canGrow(l, led); length++ {
			s, l, best = s.grow(l), link{l.same >> 1, l.ends >> 1, l.bridges >> 1}, max(best, length)
		}
	}
	return best
}

func longestDown(seams []seam, cells uint64, best int) int {
	var space [64]uint64
	passed := space[:0] // by row, the columns whose last four links pass
	var bridges, oneAbove, twoAbove, threeAbove uint64
	for y := seamsAbove; y < len(seams)-1; y++ {
		l := seams[y].link()
		pass := l.same | l.bridges | bridges
		passed = append(passed, pass&oneAbove&twoAbove&threeAbove)
		bridges, oneAbove, twoAbove, threeAbove = l.bridges, pass, oneAbove, twoAbove
	}
	for y := 0; y+best <= len(passed); y++ {
		starts := cells
		if best > sieveLinks {
			if starts = passed[y+sieveLinks-1] & passed[y+best-2]; starts == 0 {
				continue
			}
		}
		led := seams[y+1].rising | seams[y+1].falling<<1 | seams[y].skip
		for s, length := (lines{starts, starts, 0}), 1; s.canGrow(seams[y+1+length].link(), led); length++ {
			s, best = s.grow(seams[y+1+length].link()), max(best, length+1)
		}
	}
	return best
}
