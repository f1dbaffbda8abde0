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

// tooFewPass is a sieve for a row. A line longer than the best has at least best-1 links that
// pass: each joins equal cells, or touches the hole. This looks at the first and the last four.
func (l link) tooFewPass(best int) bool {
	pass := l.same | l.bridges | l.bridges<<1
	pass &= pass >> 1
	pass &= pass >> 2
	return best > 4 && pass&(pass>>((best-5)&63)) == 0
}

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

type linkDown struct {
	link
	led, pass uint64
}

func passDown(l []linkDown) uint64 { return l[3].pass & l[2].pass & l[1].pass & l[0].pass }

// A square compares the cells of a row with those in the row below.
type square struct{ falling, rising uint64 } // the diagonals \ and / of the 2×2 square at a cell

func longestLinePortable(t *Tile, best int) int {
	cells := t.Cells
	var space [64 + 1]linkDown
	down := slices.Grow(space[:0], t.Rows+1)[:t.Rows+1]
	var above square
	below, further := t.row(0), t.row(min(1, t.Rows-1))
	for y := range t.Rows {
		row, here := below, square{}
		if below = further; y+1 < t.Rows {
			var skip uint64
			if y+2 < t.Rows {
				further = t.row(y + 2)
				skip = cells &^ row.Differs(further)
			}
			here = square{cells >> 1 &^ row.Differs(below.Shifted(1)), cells >> 1 &^ below.Differs(row.Shifted(1))}
			down[y].link = newLink(cells&^row.Differs(below), skip, here.falling|here.rising<<1)
			down[y].pass |= down[y].same | down[y].bridges
			down[y+1].pass = down[y].bridges
			down[y+1].led |= here.rising | here.falling<<1
			down[y+2].led = skip
		}
		skip := cells >> 2 &^ row.Differs(row.Shifted(2))
		l := newLink(cells>>1&^row.Differs(row.Shifted(1)), skip, here.falling|above.rising)
		led := (here.rising|above.falling)<<1 | skip<<2
		if above = here; l.tooFewPass(best) {
			continue
		}
		for s, length := (lines{cells, cells, 0}), 1; length < best || s.canGrow(l, led); length++ {
			s, l, best = s.grow(l), link{l.same >> 1, l.ends >> 1, l.bridges >> 1}, max(best, length+1)
		}
	}
	for y := 0; y+best <= t.Rows; y++ {
		if best > 4 && passDown(down[y:])&passDown(down[y+best-5:]) == 0 {
			continue
		}
		s := lines{cells, cells, 0}
		for _, l := range down[y : y+best-1] {
			s = s.grow(l.link)
		}
		for ; s.canGrow(down[y+best-1].link, down[y].led); best++ {
			s = s.grow(down[y+best-1].link)
		}
	}
	return best
}
