package grid

import (
	"bytes"
	"slices"

	"github.com/tilefall/tilefall/internal/message"
)

// maxSlots is the most places that an untidy row may have. A spreadsheet is 16,384 columns wide.
const maxSlots = 1 << 15

// A Row is the letters of one row of a board.
type Row struct {
	cells []byte
	at    int  // where it starts in the folded line
	apart bool // its cells are not side by side there

	// A spreadsheet's row is read by position. A slot is what lies between two delimiters.
	delimiter byte
	indent    int  // leading tabs that were taken for indentation
	slots     int  // their number, if one that counts was empty
	empty     bool // all were
	spare     bool // empty slots at the end were dropped
}

// widthFault returns the error for a row that has not a number of cells.
func (a *Alphabet) widthFault(l *Line, row Row, width int) *message.Message {
	fault := message.New("read.row-width", "cells", len(row.cells), "expected", width)
	if len(row.cells) < width && row.spare {
		fault = message.New("read.empty-cell", "choices", a.choices())
	}
	if row.apart {
		return l.At(row.at, fault)
	}
	return l.At(row.at+min(len(row.cells), width), fault)
}

// readRow adds a text of only cells and separators to the rows of a line.
func (a *Alphabet) readRow(l *Line, text []byte, at int) *message.Message {
	row := Row{cells: text, at: at + len(text) - len(bytes.TrimLeft(text, Separators))}
	if !a.isPlain(text) {
		if fault := a.tidy(&row); fault != nil {
			return l.At(at, fault)
		}
	}
	switch {
	case len(row.cells) > 0 && !a.Swaps && len(row.cells) != a.Columns:
		return a.widthFault(l, row, a.Columns)
	case len(row.cells) > 0:
		l.Rows = append(l.Rows, row)
	case row.delimiter != 0 && !bytes.ContainsAny(text, "]}"):
		l.Kind = emptyCells
	default:
		l.Kind = Fence
	}
	return nil
}

// tidy turns the text in a row's cells into its letters.
func (a *Alphabet) tidy(row *Row) *message.Message {
	text := row.cells
	if inner := bytes.TrimSpace(text); len(inner) > 1 && inner[0] == '|' && inner[len(inner)-1] == '|' {
		text = inner[1 : len(inner)-1]
	}
	if i := slices.IndexFunc([]byte("|,;\t"), func(b byte) bool { return bytes.IndexByte(text, b) >= 0 }); i >= 0 {
		row.delimiter = "|,;\t"[i]
	}
	cells, slotOf, slots, words, closed := make([]byte, 0, 16), make([]int, 0, 16), 1, 0, false
	for i, b := range text {
		switch {
		case max(len(cells), slots) > maxSlots:
			return message.New("read.limit-row", "cells", maxSlots)
		case b == row.delimiter:
			slots++
		case !a.IsCell(b):
			closed = closed || words > 0 && (b == ']' || b == '}' || b == ';')
		case closed:
			return message.New("read.after-row")
		default:
			if cells, slotOf = append(cells, a.letters[b]), append(slotOf, slots-1); i == 0 || !a.IsCell(text[i-1]) {
				words++
			}
		}
	}
	row.apart = words > 1
	switch n := len(cells); {
	case 1 < words && words < n:
		return message.New("read.uneven-cells")
	case n == 0 && (a.Swaps || slots < a.Columns):
		row.cells = nil
	case row.delimiter == 0, n > 1 && slotOf[0] == slotOf[n-1]:
		row.cells, row.delimiter = cells, 0
	case len(slices.Compact(slotOf)) < n:
		return message.New("read.crowded-cells")
	default:
		return a.place(row, cells, slotOf, slots)
	}
	return nil
}

// place puts each cell of a spreadsheet's row in its slot.
func (a *Alphabet) place(row *Row, cells []byte, slotOf []int, slots int) *message.Message {
	n, end := len(cells), 0
	if row.empty = n == 0; n > 0 {
		// Leading tabs are indentation only if the row is whole without them.
		if end = slotOf[n-1] + 1; row.delimiter == '\t' && end-slotOf[0] == n && (a.Swaps || n == a.Columns) {
			row.indent = slotOf[0]
		}
	}
	end = min(max(end, row.indent+a.Columns), slots)
	row.cells, row.spare = bytes.Repeat([]byte("."), end-row.indent), end < slots
	for i, slot := range slotOf {
		row.cells[slot-row.indent] = cells[i]
	}
	if n < len(row.cells) && a.Swaps {
		return message.New("read.empty-cell", "choices", a.choices())
	} else if 0 < n && n < len(row.cells) {
		row.slots = slots
	}
	return nil
}
