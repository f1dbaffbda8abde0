package gridtext

import (
	"cmp"
	"io"
)

// A Sink takes the rows of a board from the top. The letters are valid only during the call.
type Sink interface {
	AppendRow(letters []byte) error
}

// A Spacing is the fewest and the most blank lines between two rows of a board.
type Spacing struct{ Min, Max int }

// Bounds reports whether a board with this spacing can safely be taken to
// begin or end at a gap. If a gap inside it stands out more, that may be the
// real boundary.
func (s Spacing) Bounds(gap int) bool { return gap > s.Max || gap == s.Max && s.Min == s.Max }

// A Shape describes the text of a board that was read.
type Shape struct {
	Rows    int
	Inline  bool // it was on one line
	Spacing Spacing
	Bare    int // how many of the rows were a spreadsheet's empty ones
	BareLow int // the line of the first such row under a filled one, or 0

	// Doubt is about the title before the board, if that may have been a bad first row.
	Doubt error
}

// A board is the state of the one being read.
type board struct {
	Shape
	width    int
	layout   layout // of the rows read by position
	widest   int    // the line after the widest gap
	firstGap int
}

// Counted reads a board of a known height. One that ends early is not an error
// here: the caller, who knows where the height came from, can say more.
func (r *Reader) Counted(height int, sink Sink) (Shape, error) {
	return r.counted(height, r.format.width, sink)
}

func (r *Reader) counted(height, width int, sink Sink) (Shape, error) {
	r.board, r.form = board{width: width}, counted
	if err := r.readRows(height, sink); err != nil {
		return Shape{}, err
	}
	if r.board.Rows < height && r.peeked && r.token.kind == textToken && labelOf(string(r.decoded)) == noLabel {
		return Shape{}, r.cellError()
	}
	for r.board.Inline && r.piece > 0 {
		if _, err := r.peek(); err != nil {
			return Shape{}, err
		}
		r.take()
		r.board.Rows++
	}
	r.finish()
	return r.board.Shape, nil
}

func (r *Reader) finish() {
	b := &r.board
	// A title with more room under it than the rows have is no row.
	if r.previous.err != nil && r.previous.resembles(b.width) && (b.firstGap <= b.Spacing.Max || b.Rows == 1) {
		b.Doubt = r.previous.err
	}
	r.boards++
	r.reading = false
}

// readRows reads up to limit rows, for as long as they can be one board's.
func (r *Reader) readRows(limit int, sink Sink) error {
	b := &r.board
	for b.Rows < limit && !(b.Inline && r.piece == 0) {
		t, err := r.peek()
		if err != nil || t.kind != rowToken {
			return err
		}
		if b.Rows == 0 {
			b.Inline, b.firstGap, b.width = t.inline, t.gap, cmp.Or(b.width, len(t.cells))
		} else if joins, err := r.joins(t); !joins {
			return err
		}
		if err := r.checkRow(t); err != nil {
			return err
		}
		if err := sink.AppendRow(t.cells); err != nil {
			return r.errorAt(t.offset, "%v", err)
		}
		b.Rows++
		r.take()
	}
	return nil
}

// joins reports whether a row goes on with the board above it. Blank lines may
// stand between all the rows of a board, or between none.
func (r *Reader) joins(t *token) (bool, error) {
	b := &r.board
	switch {
	case t.inline != b.Inline:
		return false, nil
	case t.hollow != 0 && t.hollow == b.layout.delimiter:
		return false, Errorf(t.hollowLine, 1, "a row of empty cells inside a %s; expected %s", r.format.noun, Count(b.width, "cell"))
	case b.Rows == 1:
		b.Spacing, b.widest = Spacing{t.gap, t.gap}, t.line
	case b.Spacing.Max == 0:
		return t.gap == 0, nil
	case t.gap == 0 && b.Rows == 2:
		b.Rows = 1 // the second row was the first of another block
		return false, nil
	case t.gap == 0:
		return false, Errorf(t.line, 1, "no blank line before this row, unlike those above; put one between all the rows of a %s, or none", r.format.noun)
	case t.gap > b.Spacing.Max:
		b.Spacing.Max, b.widest = t.gap, t.line
	default:
		b.Spacing.Min = min(b.Spacing.Min, t.gap)
	}
	return true, nil
}

func (r *Reader) checkRow(t *token) error {
	b, n := &r.board, len(t.cells)
	if n < b.width && t.layout.padded {
		return r.errorAt(r.cellOffset(n), "an empty cell; use %s", r.format.choices)
	}
	if n != b.width {
		return r.errorAt(r.cellOffset(min(n, b.width)), "the row has %s; expected %d", Count(n, "cell"), b.width)
	}
	if r.form != counted {
		if err := r.options.CheckSize(b.Rows+1, n); err != nil {
			return r.errorAt(t.offset, "%v", err)
		}
	}
	switch l := t.layout; {
	case l.bare:
		if b.Bare++; b.Bare <= b.Rows && b.BareLow == 0 {
			b.BareLow = t.line
		}
	case l.delimiter == 0:
	case b.layout.delimiter == 0:
		b.layout = l
	case l.indent != b.layout.indent:
		return Errorf(t.line, 1, "the row starts in another column than those above; expected the same tabs before each")
	case l.slots != 0 && b.layout.slots != 0 && l.slots != b.layout.slots:
		return Errorf(t.line, 1, "the row has %d columns, and one above has %d; expected the same delimiters in each", l.slots, b.layout.slots)
	default:
		b.layout.slots = max(b.layout.slots, l.slots)
	}
	return nil
}

// Sized reads a board that has a size header, or else as Free does. If the
// first board has one, every board needs it.
func (r *Reader) Sized(sink Sink) error {
	header := r.token
	headed := r.boards > 0 && r.form == counted
	switch {
	case header.kind == headerToken && r.boards > 0 && !headed:
		return r.errorAt(header.offset, "a size header, although the first board has none; give one to every board")
	case header.kind != headerToken && headed:
		return r.errorAt(header.offset, "expected a size header or the end: the board above already has its %s", Count(r.board.Rows, "row"))
	case header.kind != headerToken && r.options.Strict:
		return r.errorAt(0, "a row with no header; the judge sends a line with N first")
	case header.kind != headerToken:
		return r.Free(sink)
	}
	if err := r.options.CheckSize(header.rows, header.columns); err != nil {
		return r.errorAt(header.offset, "%v", err)
	}
	r.take()
	shape, err := r.counted(header.rows, header.columns, sink)
	if err != nil || shape.Rows == header.rows {
		return err
	}
	if r.peeked && r.token.kind == headerToken && shape.Rows == 0 {
		return Errorf(header.line, 1, "a size header with another right under it; leave out any count of boards, and put ROWS COLUMNS on one line")
	}
	if r.peeked && r.token.kind == rowToken {
		return Errorf(header.line, 1, "the header says %s, but the block under it has %d", Count(header.rows, "row"), shape.Rows)
	}
	return Errorf(header.line, 1, "the header says %s, but the board has %d", Count(header.rows, "row"), shape.Rows)
}

// Free reads a board of unknown height: a line with slashes, or else all that
// the input holds.
func (r *Reader) Free(sink Sink) error {
	first := r.token
	if r.boards > 0 && (!first.inline || r.form == wrapped && first.gap == 0) {
		return r.secondBoard(first.line)
	}
	r.board, r.form = board{width: r.format.width}, freeform
	if err := r.readRows(Apart, sink); err != nil {
		return err
	}
	r.finish()
	switch b := r.board; {
	case b.Inline && r.token.wrapped:
		r.form = wrapped
	case b.Inline:
		r.form = inline
	case b.Doubt != nil:
		return b.Doubt
	case b.Spacing.Min != b.Spacing.Max:
		return r.secondBoard(b.widest)
	case r.token.kind == rowToken && !r.token.inline && r.token.gap == 0:
		return r.secondBoard(b.widest)
	default:
		return r.end()
	}
	return nil
}

// Only reads a text that must be exactly one board, from its start.
func (r *Reader) Only(sink Sink) error {
	if _, err := r.Begin(); err != nil {
		return err
	}
	if err := r.Sized(sink); err != nil {
		return err
	}
	return r.end()
}

// end checks that no board follows.
func (r *Reader) end() error {
	if r.peeked && r.token.kind == textToken {
		if next := r.title(); next.resembles(r.board.width) {
			return next.err
		}
	}
	next, err := r.Begin()
	switch {
	case err == io.EOF:
		return nil
	case err != nil:
		return err
	case r.board.Inline || r.form == counted:
		return Errorf(next.Line, 1, "expected the end of the text after one %s", r.format.noun)
	}
	return r.secondBoard(next.Line)
}

func (r *Reader) secondBoard(line int) error {
	if r.form == wrapped {
		return Errorf(line, 1, "the line above ends with /, so this may be the rest of it; keep each %s on one line", r.format.noun)
	}
	why := ""
	if r.form == freeform && (r.token.gap > 0 || r.board.Spacing.Max > 0) {
		why = ", going by the blank lines"
	}
	return Errorf(line, 1, "a second %s seems to start here%s; %s", r.format.noun, why, r.format.oneOnly)
}
