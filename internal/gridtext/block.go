package gridtext

import (
	"cmp"

	"github.com/tilefall/tilefall/internal/message"
)

// A Sink takes the rows of a board from the top. The letters are valid only during the call.
type Sink interface {
	AppendRow(letters []byte) error
}

// A Spacing is the fewest and the most blank lines between two rows of a block.
type Spacing struct{ Min, Max int }

// A Block describes rows that stand together: on one line, or on lines with
// blank ones between all of them or between none.
type Block struct {
	Rows, Width int
	Gap         int  // blank lines before it
	Inline      bool // it is on one line
	Wrapped     bool // which ends with a slash
	Spacing     Spacing
	SplitLine   int // where the blank lines suggest that another board starts, or 0

	// About a spreadsheet:
	EmptyRows   int  // those with nothing in any cell
	BuriedEmpty int  // the line of the first of them under a filled row, or 0
	Shiftable   bool // every row would fit as well without its first column

	layout layout // of the rows read by position
}

// Block reads the rows that stand together from the next token on, or no more
// than height lines of them if that is not 0. A width of 0 is the format's, or the first row's.
func (r *Reader) Block(height, width int, sink Sink) (b Block, err error) {
	b.Width, b.Shiftable = cmp.Or(width, r.format.Width), true
	head, widestGapLine := 0, 0 // an empty head of a Markdown table may be a row or not
	for b.Inline && r.piece > 0 || !b.Inline && (height == 0 || b.Rows < height+head) {
		t, err := r.Peek()
		if err != nil {
			return b, err
		}
		if t.Kind != Row || b.Rows > 0 && (t.Inline != b.Inline || t.Gap > 0 && b.Rows > 1 && b.Spacing.Max == 0 && !b.hasEmptyRowBefore(t)) {
			break
		}
		switch {
		case b.Rows == 0:
			b.Inline, b.Gap, b.Width = t.Inline, t.Gap, cmp.Or(b.Width, len(t.Cells))
		case b.hasEmptyRowBefore(t):
			return b, message.New("read.empty-row", "noun", r.format.Noun(), "cells", b.Width).At("", t.emptyLine, 1)
		case b.Rows == 1, t.Gap > b.Spacing.Max:
			b.Spacing, widestGapLine = Spacing{cmp.Or(b.Spacing.Min, t.Gap), t.Gap}, t.Line
		case t.Gap == 0 && b.Spacing.Max > 0 && b.Rows == 2: // the second row was the first of another block
			b.Rows, b.SplitLine = 1, widestGapLine
			return b, nil
		case t.Gap == 0 && b.Spacing.Max > 0:
			return b, message.New("read.uneven-gaps", "noun", r.format.Noun()).At("", t.Line, 1)
		default:
			b.Spacing.Min = min(b.Spacing.Min, t.Gap)
		}
		if b.Rows == 1 && b.EmptyRows == 1 && t.underRule {
			head = 1
		}
		if err := r.addRow(&b, t, sink); err != nil {
			return b, err
		}
		r.peeked, r.stretch = false, 0
	}
	if b.Rows > height && height > 0 {
		b.Rows -= head
	}
	if b.Spacing.Min != b.Spacing.Max {
		b.SplitLine = widestGapLine
	}
	b.Shiftable = b.Shiftable && b.EmptyRows < b.Rows
	return b, nil
}

func (b *Block) hasEmptyRowBefore(t *Token) bool {
	return t.emptyDelimiter != 0 && t.emptyDelimiter == b.layout.delimiter
}

func (r *Reader) addRow(b *Block, t *Token, sink Sink) error {
	switch n, l := len(t.Cells), t.layout; {
	case n < b.Width && l.padded:
		return r.errorAt(r.cellOffset(n), message.New("read.empty-cell", "choices", r.format.choices()))
	case n != b.Width:
		return r.errorAt(r.cellOffset(min(n, b.Width)), message.New("read.row-width", "cells", n, "expected", b.Width))
	case l.empty:
		if b.EmptyRows++; b.EmptyRows <= b.Rows && b.BuriedEmpty == 0 {
			b.BuriedEmpty = t.Line
		}
	case l.delimiter == 0:
	case b.layout.delimiter == 0:
		b.layout = l
	case l.indent != b.layout.indent:
		return message.New("read.uneven-indent").At("", t.Line, 1)
	case l.slots != 0 && b.layout.slots != 0 && l.slots != b.layout.slots:
		return message.New("read.uneven-columns", "columns", l.slots, "above", b.layout.slots).At("", t.Line, 1)
	default:
		b.layout.slots = max(b.layout.slots, l.slots)
	}
	b.Wrapped, b.Shiftable = t.wrapped, b.Shiftable && (t.layout.shiftable || t.layout.empty)
	if b.Rows++; b.Rows == 1 && t.layout.empty && t.layout.delimiter == bar {
		return nil // an empty top row adds nothing to a field, and this one may be a table's head
	}
	if err := sink.AppendRow(t.Cells); err != nil {
		return r.errorAt(t.offset, message.Of(err))
	}
	return nil
}

// Headed reads the board under a header that has been taken.
func (r *Reader) Headed(header Token, sink Sink) (Block, error) {
	b, err := r.Block(header.Rows, header.Columns, sink)
	if err != nil || b.Rows == header.Rows {
		return b, err
	}
	switch next := r.token.Kind; {
	case r.peeked && next == Text:
		return b, r.Fault()
	case r.peeked && next == Header && b.Rows == 0:
		return b, message.New("read.two-headers").At("", header.Line, 1)
	case r.peeked && next == Row:
		return b, message.New("read.header-block", "rows", header.Rows, "found", b.Rows).At("", header.Line, 1)
	}
	return b, message.New("read.header-rows", "rows", header.Rows, "found", b.Rows).At("", header.Line, 1)
}
