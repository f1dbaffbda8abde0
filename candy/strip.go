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
// line are one shift away. Strips overlap by one line, so that every line
// shares a strip with each of its neighbors.
type strip struct {
	vertical  bool   // the lines are columns
	firstLine int    // the row or column in lane 0
	lanes     uint64 // the lanes that hold a line
	cells     []word

	// What probe found around its anchor. Entry i is for the anchor and the
	// i cells next to it; past the last entry, no lane is left.
	before, after []reach
	holes         uint64 // the lanes whose hole is the anchor itself
}

// stripSpace is room for the strips of a board of up to 64×64, on the stack.
type stripSpace struct {
	cells         [wordCells]word
	before, after [wordCells]reach
}

// newStrip returns a strip that is ready for its first call of next.
func (b *Board) newStrip(space *stripSpace) strip {
	s := strip{cells: space.cells[:0], before: space.before[:0], after: space.after[:0]}
	if side := max(b.rows, b.columns); side > wordCells {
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
		s.firstLine += wordCells - 1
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
	for row := range s.cells {
		s.cells[row] = b.wordAt(row, s.firstLine)
	}
}

func (s *strip) loadRows(b *Board) {
	rows := min(b.rows-s.firstLine, wordCells)
	s.lanes = firstCells(rows)
	s.cells = s.cells[:b.columns]
	var low, high [wordCells]uint64
	for i := range b.stride {
		words := b.words[s.firstLine*b.stride+i:]
		for row := range rows {
			w := words[row*b.stride]
			low[row], high[row] = w.Low, w.High
		}
		transpose(&low, rows)
		transpose(&high, rows)
		cells := s.cells[i*wordCells:]
		for column := range min(len(cells), wordCells) {
			cells[column] = word{Low: low[column], High: high[column]}
		}
	}
}

// segment returns the cells of the board that a stretch of lane 0 stands for.
func (s *strip) segment(start, length int) segment {
	if s.vertical {
		return segment{Pos{start, s.firstLine}, length, true}
	}
	return segment{Pos{s.firstLine, start}, length, false}
}
