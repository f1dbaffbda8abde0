package grid

import (
	"cmp"

	"github.com/tilefall/tilefall/internal/message"
)

// A Sink takes the rows of a board from the top. The letters are valid only during the call.
type Sink interface {
	AppendRow(letters []byte) error
}

// A Block describes rows that stand together: on one line, or on lines with
// blank ones between all of them or between none.
type Block struct {
	Rows, Width     int
	Gap             int // blank lines before it
	MinGap, MaxGap  int // and between its rows
	SplitLine       int // where a wider gap suggests that another board starts, or 0
	Inline, Wrapped bool

	// About a spreadsheet:
	EmptyRows int
	Buried    int  // the line of the first empty row under a filled one, or 0
	Shiftable bool // every row would fit as well without its first column
	layout    Row
}

// Block reads the rows that stand together from the next line on, or no more than
// height lines of them if that is not 0. A width of 0 is the first row's.
func (s *Scanner) Block(height, width int, sink Sink) (b Block, err error) {
	b.Width, b.Shiftable = cmp.Or(width, s.Columns), true
	head, widest := 0, 0 // the empty head of a Markdown table may be a row or not
	for !b.Inline && (height == 0 || b.Rows < height+head) {
		l, err := s.Peek()
		if err != nil {
			return b, err
		}
		if l.Kind != Rows || b.Rows > 0 && l.Inline {
			break
		} else if l.emptyAt != 0 && b.layout.delimiter != 0 {
			return b, message.New("read.empty-row", "noun", s.Noun(), "cells", b.Width).At("", l.emptyAt, 1)
		} else if l.Gap > 0 && b.Rows > 1 && b.MaxGap == 0 {
			break
		}
		switch {
		case b.Rows == 0:
			b.Inline, b.Wrapped, b.Gap, b.Width = l.Inline, l.Wrapped, l.Gap, cmp.Or(b.Width, len(l.Rows[0].cells))
		case b.Rows == 1, l.Gap > b.MaxGap:
			b.MinGap, b.MaxGap, widest = cmp.Or(b.MinGap, l.Gap), l.Gap, l.Number
		case l.Gap == 0 && b.MaxGap > 0 && b.Rows == 2: // the second row was the first of another block
			b.Rows, b.SplitLine = 1, widest
			return b, nil
		case l.Gap == 0 && b.MaxGap > 0:
			return b, message.New("read.uneven-gaps", "noun", s.Noun()).At("", l.Number, 1)
		default:
			b.MinGap = min(b.MinGap, l.Gap)
		}
		if b.Rows == 1 && b.EmptyRows == 1 && l.underRule {
			head = 1
		}
		for i := range l.Rows {
			if err := s.addRow(&b, l, &l.Rows[i], sink); err != nil {
				return b, err
			}
		}
		s.Skip(0, 0)
	}
	if b.Rows > height && height > 0 {
		b.Rows -= head
	}
	if b.MinGap != b.MaxGap {
		b.SplitLine = widest
	}
	b.Shiftable = b.Shiftable && b.EmptyRows < b.Rows
	return b, nil
}

func (s *Scanner) addRow(b *Block, l *Line, row *Row, sink Sink) error {
	switch first := &b.layout; {
	case len(row.cells) != b.Width:
		return s.widthFault(l, *row, b.Width)
	case row.empty:
		if b.EmptyRows++; b.EmptyRows <= b.Rows {
			b.Buried = cmp.Or(b.Buried, l.Number)
		}
	case row.delimiter == 0:
	case first.delimiter == 0:
		*first = *row
	case row.indent != first.indent:
		return message.New("read.uneven-indent").At("", l.Number, 1)
	case row.slots != 0 && first.slots != 0 && row.slots != first.slots:
		return message.New("read.uneven-columns", "columns", row.slots, "above", first.slots).At("", l.Number, 1)
	default:
		first.slots = max(first.slots, row.slots)
	}
	b.Shiftable = b.Shiftable && (row.empty || row.spare && row.slots > 0 && row.cells[0] == '.')
	if b.Rows++; b.Rows == 1 && row.empty && row.delimiter == '|' {
		return nil // an empty top row adds nothing to a field
	}
	if err := sink.AppendRow(row.cells); err != nil {
		return l.At(row.at, message.Of(err))
	}
	return nil
}

// Sized reads the board of a Size line, after a Take of it or with its rows on it.
func (s *Scanner) Sized(size Line, sink Sink) (Block, error) {
	if len(size.Rows) > 0 {
		s.line.Kind, s.peeked = Rows, true
	}
	b, err := s.Block(size.Height, size.Width, sink)
	switch next := s.line.Kind; {
	case err != nil || b.Rows == size.Height:
		return b, err
	case s.peeked && next == Other:
		return b, s.line.Fault
	case s.peeked && next == Size && b.Rows == 0:
		return b, message.New("read.two-headers").At("", size.Number, 1)
	case s.peeked && next == Rows:
		return b, message.New("read.header-block", "rows", size.Height, "found", b.Rows).At("", size.Number, 1)
	}
	return b, message.New("read.header-rows", "rows", size.Height, "found", b.Rows).At("", size.Number, 1)
}
