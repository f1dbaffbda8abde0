package candy

// A strip is up to 64 neighboring lines of a board, all columns or all rows,
// turned so that each line is one bit, its lane, of every word:
//
//	           lane 0  1  2 ...
//	cells[0]        C  P  Y
//	cells[1]        C  C  Z      the lines run this way ↓
//	cells[2]        Y  C  C
//
// Walking along the cells thus walks 64 lines at once, and the cells beside a
// line are one shift away. The outer lanes lack a neighbor, so strips overlap
// by two lines. A missing neighbor can hide a swap, but never invents one.
type strip struct {
	vertical  bool   // the lines are columns
	firstLine int    // the row or column in lane 0
	lanes     uint64 // the lanes that hold a line
	cells     []word

	// What probe found on either side of its anchor. Entry i is for the
	// i cells next to the anchor; the last entry is the last with any lane.
	before, after []reach
}

// A reach says which lanes have the anchor's color all along a stretch.
type reach struct {
	whole  uint64 // as the board stands
	mended uint64 // as it stands, or after a swap that fills the one hole
}

// stripSpace is room for the strips of a board of up to 64×64, on the stack.
type stripSpace struct {
	cells         [wordCells]word
	before, after [wordCells]reach
}

// newStrip returns a strip that is ready for its first call of next.
func (b *Board) newStrip(space *stripSpace) strip {
	s := strip{cells: space.cells[:0], before: space.before[:0], after: space.after[:0]}
	if side := wordsFor(max(b.rows, b.columns)) * wordCells; side > wordCells {
		s.cells = make([]word, 0, side)
		s.before, s.after = make([]reach, 0, side), make([]reach, 0, side)
	}
	return s
}

// next loads the next strip of a board, rows first, and reports whether there was one.
func (s *strip) next(b *Board) bool {
	lines := b.rows
	if s.vertical {
		lines = b.columns
	}
	switch {
	case b.rows == 0:
		return false
	case s.lanes == 0:
	case s.firstLine+wordCells < lines:
		s.firstLine += wordCells - 2
	case s.vertical:
		return false
	default:
		s.vertical, s.firstLine = true, 0
	}
	if s.vertical {
		s.loadColumns(b)
	} else {
		s.loadRows(b)
	}
	return true
}

func (s *strip) loadColumns(b *Board) {
	s.lanes = firstCells(b.columns - s.firstLine)
	s.cells = s.cells[:b.rows]
	if b.stride == 1 {
		copy(s.cells, b.words)
		return
	}
	for row := range s.cells {
		s.cells[row] = b.wordAt(row, s.firstLine)
	}
}

func (s *strip) loadRows(b *Board) {
	rows := min(b.rows-s.firstLine, wordCells)
	s.lanes = firstCells(rows)
	s.cells = s.cells[:b.columns]
	for i := range b.stride {
		tile := (*[wordCells]word)(s.cells[i*wordCells : (i+1)*wordCells])
		words := b.words[s.firstLine*b.stride+i:]
		for row := range rows {
			tile[row] = words[row*b.stride]
		}
		transpose(tile)
	}
}

// segment returns the cells of the board that a stretch of one lane stands for.
func (s *strip) segment(lane, start, length int) segment {
	if s.vertical {
		return segment{Pos{start, s.firstLine + lane}, length, true}
	}
	return segment{Pos{s.firstLine + lane, start}, length, false}
}

// probe finds how far the color at an anchor reaches in each lane, both ways.
func (s *strip) probe(anchor int) {
	s.before = s.before[:s.walk(s.before[:cap(s.before)], anchor, -1)]
	s.after = s.after[:s.walk(s.after[:cap(s.after)], anchor, 1)]
}

// walk fills reaches from an anchor on, until no lane is left, and returns their number.
func (s *strip) walk(reaches []reach, anchor, step int) int {
	cells, lanes := s.cells, s.lanes
	color := cells[anchor]
	// Each lane's color, moved to the lanes on either side of it.
	lower, higher := word{color.low >> 1, color.high >> 1}, word{color.low << 1, color.high << 1}
	whole, mended := lanes, lanes
	var broken uint64 // lanes whose hole is the cell just passed
	reaches[0] = reach{whole, mended}
	n := 1
	for i := anchor + step; uint(i) < uint(len(cells)); i += step {
		match := lanes &^ cells[i].differs(color)
		// A candy beyond the hole can slide into it, which ends the line there.
		reaches[n-1].mended |= broken & match
		if mended == 0 {
			break
		}
		broken = whole &^ match
		donors := (lanes&^cells[i].differs(lower))<<1 | (lanes&^cells[i].differs(higher))>>1
		mended = mended&match | whole&donors
		whole &= match
		reaches[n] = reach{whole, mended}
		n++
		if mended|broken == 0 {
			break
		}
	}
	return n
}

// anchors picks the places to probe in a strip, so that every stretch of the
// length sought holds two. One of them may be its hole, but the other has its
// color. Longer lines thus need fewer probes, which pays for their longer walks.
type anchors struct{ older, newer int }

func newAnchors() anchors { return anchors{-2, -1} }

// next returns the next anchor. The length is at least 2, and never shrinks.
func (a *anchors) next(length int) int {
	a.older, a.newer = a.newer, a.older+length
	return a.newer
}
