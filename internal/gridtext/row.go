package gridtext

import (
	"bytes"

	"github.com/tilefall/tilefall/internal/message"
)

// maxSlots is the most cells, empty ones included, that an untidy row may have.
// A spreadsheet is 16,384 columns wide.
const maxSlots = 1 << 15

// A layout is how a spreadsheet's row was read. The rows of a board must agree
// on it, or its columns would not line up.
type layout struct {
	delimiter class // 0 if the cells were not read by position
	indent    int   // leading tabs that were taken for indentation
	slots     int   // the number of places, if one that counts was empty
	padded    bool  // empty places at the end were dropped
	empty     bool  // every place was empty
	shiftable bool  // its cells would fit as well without the first place
}

// A survey is a first look at an untidy row. A slot is what lies between two delimiters.
type survey struct {
	delimiter   class
	cells       int
	slots       int
	first, last int // the slots of the first and the last cell
	crowded     int // the offset of a cell that shares its slot, or 0
	spaced      int // the offset of a cell that follows a separator and a cell, or 0
	joined      bool
	reopened    int // the offset of a cell after a closing bracket, or 0
}

func delimiterOf(classes class) class {
	for _, delimiter := range [...]class{bar, comma, semicolon, tab} {
		if classes&delimiter != 0 {
			return delimiter
		}
	}
	return 0
}

func (r *Reader) survey(from, to int) survey {
	f := r.format
	s := survey{delimiter: delimiterOf(f.classesOf(r.text[from:to])), slots: 1}
	closed, previous := false, space
	for i := from; i < to; i++ {
		c := f.classes[r.text[i]]
		switch {
		case c == s.delimiter:
			s.slots++
		case c&anyCell == 0:
			closed = closed || s.cells > 0 && c&(closer|semicolon) != 0
		case s.cells == 0:
			s.cells, s.first, s.last = 1, s.slots-1, s.slots-1
		default:
			if s.last == s.slots-1 && s.crowded == 0 {
				s.crowded = i
			}
			if previous&anyCell != 0 {
				s.joined = true
			} else if s.spaced == 0 {
				s.spaced = i
			}
			if closed && s.reopened == 0 {
				s.reopened = i
			}
			s.cells, s.last = s.cells+1, s.slots-1
		}
		previous = c
	}
	return s
}

// lexRow reads text[from:to], which has cells and may have separators.
func (r *Reader) lexRow(from, to int) error {
	t := &r.token
	t.Kind, t.offset = Row, from
	r.offsets = r.offsets[:0]
	if r.classes&^slash == cell {
		t.Cells = r.text[from:to]
		return nil
	}
	if r.classes&^slash == cell|space {
		if row := bytes.Trim(r.text[from:to], " "); bytes.IndexByte(row, ' ') < 0 {
			t.Cells, t.offset = row, from+r.format.index(r.text[from:to], cell)
			return nil
		}
	}
	from, to = r.insideBars(from, to)
	s := r.survey(from, to)
	switch {
	case max(s.cells, s.slots) > maxSlots:
		return r.errorAt(from, message.New("read.limit-row", "cells", maxSlots))
	case s.reopened != 0:
		return r.errorAt(s.reopened, message.New("read.after-row"))
	case s.joined && s.spaced != 0:
		return r.errorAt(s.spaced, message.New("read.uneven-cells"))
	case s.delimiter == 0, s.first == s.last && s.cells > 1:
		r.gather(from, to, 0)
		return nil
	case s.crowded != 0:
		return r.errorAt(s.crowded, message.New("read.crowded-cells"))
	}
	r.gather(from, to, s.delimiter)
	return r.placeCells(s)
}

// insideBars leaves out the two outer bars of a Markdown table's row.
func (r *Reader) insideBars(from, to int) (int, int) {
	if r.classes&bar == 0 {
		return from, to
	}
	text := r.text[from:to]
	if row := bytes.TrimSpace(text); len(row) > 1 && row[0] == '|' && row[len(row)-1] == '|' {
		return from + bytes.IndexByte(text, '|') + 1, from + bytes.LastIndexByte(text, '|')
	}
	return from, to
}

// gather collects the cells of text[from:to] as letters. With a delimiter,
// it adds a zero for each slot that has no cell.
func (r *Reader) gather(from, to int, delimiter class) {
	cells, offsets := r.cells[:0], r.offsets[:0]
	filled, end := false, to
	for i := from; i < to; i++ {
		switch b := r.text[i]; r.format.classes[b] {
		case cell, lowerCell, standIn:
			cells, offsets = append(cells, r.format.letter[b]), append(offsets, int32(i))
			filled, end = true, i+1
		case delimiter:
			if !filled {
				cells, offsets = append(cells, 0), append(offsets, int32(i))
			}
			filled, end = false, to
		}
	}
	if delimiter != 0 && !filled {
		cells, offsets = append(cells, 0), append(offsets, int32(to))
	}
	r.cells, r.offsets = cells, append(offsets, int32(end))
	r.token.Cells = cells
	r.token.offset = int(r.offsets[0])
}

// placeCells decides which of a row's slots are its cells.
func (r *Reader) placeCells(s survey) error {
	t, f := &r.token, r.format
	t.layout.delimiter = s.delimiter
	// Leading tabs are indentation only if the row is whole without them.
	if s.delimiter == tab && s.last-s.first+1 == s.cells && (f.empty == 0 || s.cells == f.Width) {
		t.layout.indent = s.first
	}
	end := min(max(s.last+1, t.layout.indent+f.Width), s.slots)
	t.layout.padded = end < s.slots
	t.layout.shiftable = t.layout.padded && s.first > t.layout.indent
	t.Cells = t.Cells[t.layout.indent:end]
	r.offsets = r.offsets[:copy(r.offsets, r.offsets[t.layout.indent:])]
	for i, c := range t.Cells {
		if c != 0 {
			continue
		}
		if f.empty == 0 {
			return r.errorAt(r.cellOffset(i), message.New("read.empty-cell", "choices", f.choices()))
		}
		t.Cells[i], t.layout.slots = f.empty, s.slots
	}
	return nil
}

// lexEmpty reads a line of nothing but separators.
func (r *Reader) lexEmpty(classes class) {
	t, f := &r.token, r.format
	from, to := r.insideBars(0, len(r.text))
	s := r.survey(from, to)
	switch {
	case f.empty != 0 && s.slots >= f.Width && s.slots <= maxSlots:
		t.Kind = Row
		r.gather(from, to, s.delimiter)
		t.Cells, t.layout = t.Cells[:f.Width], layout{delimiter: s.delimiter, empty: true, shiftable: s.slots > f.Width}
		for i := range t.Cells {
			t.Cells[i] = f.empty
		}
	case classes&closer != 0, classes&quote != 0 && s.delimiter == 0:
		t.Kind = Fence
	case s.delimiter != 0:
		t.emptyDelimiter, t.emptyLine = s.delimiter, r.line
	}
}

// cellOffset returns where cell i of the current row stands, or would have stood.
func (r *Reader) cellOffset(i int) int {
	if len(r.offsets) == 0 {
		return r.token.offset + i
	}
	return int(r.offsets[i])
}
