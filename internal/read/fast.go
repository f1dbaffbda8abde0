package read

import (
	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// The fast paths take boards that lie whole in the buffer, and are tidy or only
// loose: in lower case, padded or quoted. They leave all else to gridtext: the
// first board, every error, and every board that a read has cut in two. So an
// input that arrives a byte at a time never meets them, which is how the tests
// compare the two.

const (
	// maxBlanks is the most blank lines before a board. It is less than a
	// field's height, so a gap can't pass for a field.
	maxBlanks  = 8
	maxPadding = 64

	// The bytes that may stand before and after the cells of a loose row.
	spaces, opening, closing = 1, 2, 4
)

var paddings = [256]uint8{' ': spaces | opening | closing, '\t': opening | closing, '"': opening | closing, '\'': opening | closing, '[': opening, ']': closing, ',': closing, ';': closing}

// unreadAfter returns the bytes at hand if the last board had a form, which the next must share.
func (f *finder) unreadAfter(last form) []byte {
	if f.boards == 0 || f.last != last {
		return nil
	}
	return f.text.Unread()
}

// skipPadding returns the offset after the bytes of a kind of padding.
func skipPadding(text []byte, at int, kind uint8) int {
	for end := min(len(text), at+maxPadding); at < end && paddings[text[at]]&kind != 0; {
		at++
	}
	return at
}

// afterLineEnd returns the offset after the LF or CRLF at an offset, or 0.
func afterLineEnd(text []byte, at int) int {
	switch {
	case at < len(text) && text[at] == '\n':
		return at + 1
	case at+1 < len(text) && text[at] == '\r' && text[at+1] == '\n':
		return at + 2
	}
	return 0
}

// skipBlanks returns the offset after the blank lines at an offset, and their number.
func skipBlanks(text []byte, at int) (next, blanks int) {
	for ; blanks < maxBlanks && at < len(text) && text[at] <= ' '; blanks++ {
		if next = afterLineEnd(text, skipPadding(text, at, spaces)); next == 0 {
			break
		}
		at = next
	}
	return at, blanks
}

// tidyTsu reads a field that is on one line.
func (r *puyoReader) tidyTsu() (Puyo, bool) {
	text := r.unreadAfter(oneLine)
	at, blanks := skipBlanks(text, 0)
	field, length := kernel.DecodeSlashed(text[at:])
	end := afterLineEnd(text, skipPadding(text, at+length, closing))
	if length <= puyo.Columns || end == 0 {
		var tidied [puyo.Rows*rowSize + 1]byte
		var loose looseField
		if !loose.tidy(tidied[:], text[at:], puyo.Rows, '/') || loose.lines != 1 {
			return Puyo{}, false
		}
		size := loose.rows * rowSize
		tidied[size-1], end = '\n', at+loose.size
		if field, length = kernel.DecodeSlashed(tidied[:size]); length != size-1 {
			return Puyo{}, false
		}
	}
	r.text.Skip(end, blanks+1)
	return Puyo{Line: r.text.Line(), Field: puyo.Field(field)}, true
}

// tidyBoard reads a square board with a header.
func (r *candyReader) tidyBoard() bool {
	text, before, after := r.unreadAfter(sized), uint8(opening), uint8(closing)
	at, blanks := skipBlanks(text, 0)
	if r.options.Strict {
		at, blanks, before, after = 0, 0, 0, 0
	}
	side := 0
	for at = skipPadding(text, at, before); at < len(text) && side <= candy.MaxSide && text[at]-'0' <= 9; at++ {
		if side = 10*side + int(text[at]-'0'); side == 0 {
			return false
		}
	}
	endLine := func() bool {
		at = skipPadding(text, at, after)
		at = afterLineEnd(text, at)
		return at > 0 && !(r.options.Strict && at > 1 && text[at-2] == '\r')
	}
	if side == 0 || !endLine() || r.options.checkSize(side, side) != nil || len(text)-at < side*(side+1) {
		return false
	}
	board, _ := candy.New(side, side) // the size is checked
	for y := range side {
		start := skipPadding(text, at, before)
		if at = start + side; !endLine() {
			return false
		}
		row := text[start : start+side]
		if row[0] >= 'a' && !r.options.Strict {
			r.upper = append(r.upper[:0], row...)
			for i, letter := range r.upper {
				r.upper[i] = letter &^ (letter & 0x40 >> 1)
			}
			row = r.upper
		}
		if board.SetRow(y, row) != nil {
			return false
		}
	}
	r.board, r.lastInline = Candy{r.text.Line() + blanks + 1, board}, false
	r.text.Skip(at, blanks+1+side)
	return true
}
