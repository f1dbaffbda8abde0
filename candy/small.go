package candy

// A board of up to 64×64, as all of the judge's are, has one word a row. That
// allows a quicker search than strips, with nothing to transpose: compare each
// cell with those near it, sieve out the few places where a longer line could
// start, and measure only those.
//
// A line longer than the best so far has at least best-1 links between its
// cells, not counting one to a hole at its end. Each of them joins equal cells
// or touches the hole. The sieve checks that for the first and the last four.
const sieveLinks = 4

func (b *Board) isSmall() bool { return b.rows <= wordCells && b.columns <= wordCells }

// longestSmall is longestSegment with mending, for a small board.
func (b *Board) longestSmall() int {
	if b.rows == 0 {
		return 0
	}
	var s smallBoard
	s.rows, s.cells = b.words, firstCells(b.columns)
	s.compareDiagonally()
	s.compareDown()
	return s.longestDown(s.longestRight(1))
}

// A smallBoard says which cells of each row have the color of certain cells
// below them. Row r is at index r+topPadding, with zeros above and below.
type smallBoard struct {
	rows  []word
	cells uint64 // those of one row

	same, skip      rowMasks // one and two rows down
	falling, rising rowMasks // the diagonals \ and / of the 2×2 square at the cell
}

const topPadding = 2

type rowMasks [topPadding + wordCells]uint64

func (s *smallBoard) compareDiagonally() {
	w, cells := s.rows[0], s.cells>>1
	for row, below := range s.rows[1:] {
		s.falling[topPadding+row&63] = cells &^ w.differs(below.shifted(1))
		s.rising[topPadding+row&63] = cells &^ below.differs(w.shifted(1))
		w = below
	}
}

func (s *smallBoard) compareDown() {
	above, w, cells := word{}, s.rows[0], s.cells
	for row, below := range s.rows[1:] {
		s.same[topPadding+row&63] = cells &^ w.differs(below)
		s.skip[topPadding-1+row&63] = cells &^ above.differs(below)
		above, w = w, below
	}
	s.skip[topPadding-1] = 0
}

// A link compares cells with the next ones along their lines.
type link struct {
	same  uint64 // the next cell has this one's color
	skip  uint64 // the cell after next has
	donor uint64 // a cell beside the next one has
}

// bridges returns the cells whose next cell can be filled from the side, with
// the line going on behind it.
func (l link) bridges() uint64 { return l.skip & l.donor }

// longestRight returns the longest horizontal line, or best if that is more.
func (s *smallBoard) longestRight(best int) int {
	for row, w := range s.rows {
		i := topPadding + row&63
		l := link{
			same:  s.cells >> 1 &^ w.differs(w.shifted(1)),
			skip:  s.cells >> 2 &^ w.differs(w.shifted(2)),
			donor: s.falling[i] | s.rising[i-1],
		}
		starts := s.cells
		if last := best - 1 - sieveLinks; last >= 0 {
			starts = l.same | l.bridges() | l.bridges()<<1
			starts &= starts >> 1
			starts &= starts >> 2
			if starts &= starts >> (last & 63); starts == 0 {
				continue
			}
		}
		lines := newLines(starts, (s.rising[i]|s.falling[i-1])<<1|l.skip<<2)
		for length := 2; lines.canGrow(l); length++ {
			best = max(best, length)
			lines, l = lines.grow(l), link{l.same >> 1, l.skip >> 1, l.donor >> 1}
		}
	}
	return best
}

func (s *smallBoard) linkDown(i int) link {
	return link{s.same[i], s.skip[i], s.falling[i] | s.rising[i]<<1}
}

// longestDown returns the longest vertical line, or best if that is more.
func (s *smallBoard) longestDown(best int) int {
	var passed [wordCells]uint64 // the columns whose last four links down to a row pass the sieve
	var bridgesAbove, oneAbove, twoAbove, threeAbove uint64
	for row := range len(s.rows) - 1 {
		l := s.linkDown(topPadding + row&63)
		here := l.same | l.bridges() | bridgesAbove
		passed[row&63] = here & oneAbove & twoAbove & threeAbove
		bridgesAbove, oneAbove, twoAbove, threeAbove = l.bridges(), here, oneAbove, twoAbove
	}
	for row := 0; row+best <= len(s.rows); row++ {
		starts := s.cells
		if best > sieveLinks {
			if starts = passed[(row+sieveLinks-1)&63] & passed[(row+best-2)&63]; starts == 0 {
				continue
			}
		}
		best = max(best, s.measureDown(topPadding+row, starts))
	}
	return best
}

// measureDown returns the longest vertical line from one of these cells at an index.
func (s *smallBoard) measureDown(i int, starts uint64) int {
	lines := newLines(starts, s.rising[i-1]|s.falling[i-1]<<1|s.skip[i-2])
	length := 1
	for ; i < len(s.same) && lines.canGrow(s.linkDown(i)); i++ {
		lines = lines.grow(s.linkDown(i))
		length++
	}
	return length
}

// lines follows up to 64 lines at once from their first cells.
type lines struct {
	whole   uint64 // those of one color so far
	mended  uint64 // those, and the ones with a filled hole before their last cell
	bridged uint64 // those whose last cell is a filled hole with more to come
	led     uint64 // those with a hole that can be filled before their first cell
}

func newLines(starts, led uint64) lines { return lines{whole: starts, mended: starts, led: led} }

// canGrow reports whether a swap can make any of the lines one cell longer.
func (s lines) canGrow(l link) bool {
	return s.mended&l.same|s.bridged|s.whole&(s.led|l.donor|l.skip) != 0
}

func (s lines) grow(l link) lines {
	return lines{s.whole & l.same, s.mended&l.same | s.bridged, s.whole & l.bridges(), s.led}
}
