package gridtext

import "iter"

// maxSlots is the most cells, empty ones included, that an untidy row may have.
// A spreadsheet is 16,384 columns wide.
const maxSlots = 1 << 15

const oneRow = "put each row on a line of its own, or / between rows"

// A layout is how a spreadsheet's row was read. The rows of a board must agree
// on it, or its columns would not line up.
type layout struct {
	delimiter class // 0 if the cells were not read by position
	indent    int   // leading tabs that were taken for indentation
	slots     int   // the number of places, if one that counts was empty
	padded    bool  // empty places at the end were dropped
	bare      bool  // every place was empty
}

// A survey is a first look at an untidy row. A slot is what lies between two delimiters.
type survey struct {
	delimiter   class
	cells       int
	slots       int
	first, last int // the slots of the first and the last cell
	crowded     int // the offset of a cell that shares its slot, or 0
	apart       int // the offset of a cell that follows a separator and a cell, or 0
	joined      bool
	reopened    int // the offset of a cell after a closing bracket, or 0
}

func delimiterOf(classes class) class {
	for _, delimiter := range [...]class{comma, semicolon, tab} {
		if classes&delimiter != 0 {
			return delimiter
		}
	}
	return 0
}

func (l *lexer) survey(from, to int) survey {
	f := l.format
	s := survey{delimiter: delimiterOf(f.classesOf(l.text[from:to])), slots: 1}
	closed, previous := false, space
	for i := from; i < to; i++ {
		c := f.classes[l.text[i]]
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
			} else if s.apart == 0 {
				s.apart = i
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
func (l *lexer) lexRow(from, to int) error {
	t := &l.token
	t.kind, t.offset = rowToken, from
	l.offsets = l.offsets[:0]
	if l.clean {
		t.cells = l.text[from:to]
		return nil
	}
	s := l.survey(from, to)
	switch {
	case max(s.cells, s.slots) > maxSlots:
		return l.errorAt(from, "the row has over %d cells; %s", maxSlots, oneRow)
	case s.reopened != 0:
		return l.errorAt(s.reopened, "more cells after the end of a row; %s", oneRow)
	case s.joined && s.apart != 0:
		return l.errorAt(s.apart, "some cells of this row stand apart and some don't; %s", oneRow)
	case s.delimiter == 0, s.first == s.last && s.cells > 1:
		l.gather(from, to, 0)
		return nil
	case s.crowded != 0:
		return l.errorAt(s.crowded, "two cells with no delimiter between them; expected one letter a column")
	}
	l.gather(from, to, s.delimiter)
	return l.placeCells(s)
}

// gather collects the cells of text[from:to] in upper case. With a delimiter,
// it adds a zero for each slot that has no cell.
func (l *lexer) gather(from, to int, delimiter class) {
	cells, offsets := l.cells[:0], l.offsets[:0]
	filled, end := false, to
	for i := from; i < to; i++ {
		switch b := l.text[i]; l.format.classes[b] {
		case lowerCell:
			b -= 'a' - 'A'
			fallthrough
		case cell:
			cells, offsets = append(cells, b), append(offsets, int32(i))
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
	l.cells, l.offsets = cells, append(offsets, int32(end))
	l.token.cells = cells
	l.token.offset = int(l.offsets[0])
}

// placeCells decides which of a row's slots are its cells.
func (l *lexer) placeCells(s survey) error {
	t, f := &l.token, l.format
	t.layout.delimiter = s.delimiter
	// Leading tabs are indentation only if the row is whole without them.
	if s.delimiter == tab && s.last-s.first+1 == s.cells && (f.empty == 0 || s.cells == f.width) {
		t.layout.indent = s.first
	}
	end := min(max(s.last+1, t.layout.indent+f.width), s.slots)
	t.layout.padded = end < s.slots
	t.cells = t.cells[t.layout.indent:end]
	l.offsets = l.offsets[:copy(l.offsets, l.offsets[t.layout.indent:])]
	for i, c := range t.cells {
		if c != 0 {
			continue
		}
		if f.empty == 0 {
			return l.errorAt(l.cellOffset(i), "an empty cell; use %s", f.choices)
		}
		t.cells[i], t.layout.slots = f.empty, s.slots
	}
	return nil
}

// lexBare reads a line of nothing but separators.
func (l *lexer) lexBare(classes class) {
	t, f := &l.token, l.format
	s := l.survey(0, len(l.text))
	switch {
	case f.empty != 0 && s.slots >= f.width && s.slots <= maxSlots:
		t.kind = rowToken
		l.gather(0, len(l.text), s.delimiter)
		t.cells, t.layout = t.cells[:f.width], layout{delimiter: s.delimiter, bare: true}
		for i := range t.cells {
			t.cells[i] = f.empty
		}
	case classes&closer != 0, classes&quote != 0 && s.delimiter == 0:
		t.kind = fenceToken
	case s.delimiter != 0:
		t.hollow, t.hollowLine = s.delimiter, l.line
	}
}

// cellOffset returns where cell i of the current row stands, or would have stood.
func (l *lexer) cellOffset(i int) int {
	if len(l.offsets) == 0 {
		return l.token.offset + i
	}
	return int(l.offsets[i])
}

// words yields what lies between the separators of a folded text.
func (f *Format) words(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for {
			text = text[f.index(text, ^separator):]
			end := f.index(text, separator)
			if end == 0 || !yield(text[:end]) {
				return
			}
			text = text[end:]
		}
	}
}
