package input

import (
	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// The fast paths take tidy boards that lie whole in the buffer, and leave all
// else to gridtext: the first board, every error, and every board that a read
// has cut in two. So an input that arrives a byte at a time never meets them,
// which is how the tests compare the two.

// maxBlanks is the most blank lines before a tidy board. It is less than a
// field's height, so a gap can't pass for a field.
const maxBlanks = 8

// lineEnd returns the length of the LF or CRLF that text starts with, or 0.
func lineEnd(text []byte) int {
	switch {
	case len(text) > 0 && text[0] == '\n':
		return 1
	case len(text) > 1 && text[0] == '\r' && text[1] == '\n':
		return 2
	}
	return 0
}

// skipBlanks returns the offset after the empty lines at an offset, and their number.
func skipBlanks(text []byte, at int) (next, blanks int) {
	for ; blanks < maxBlanks; blanks++ {
		end := lineEnd(text[at:])
		if end == 0 {
			break
		}
		at += end
	}
	return at, blanks
}

// cleanBoard reads a square board with a header.
func (r *candyReader) cleanBoard() (Candy, bool) {
	text := r.text.AfterCounted()
	at, blanks := skipBlanks(text, 0)
	side := 0
	for ; at < len(text) && side <= candy.MaxSide && text[at]-'0' <= 9; at++ {
		if side = 10*side + int(text[at]-'0'); side == 0 {
			return Candy{}, false
		}
	}
	end := lineEnd(text[at:])
	if end == 0 || r.options.Strict && blanks+end > 1 || r.options.checkSize(side, side) != nil || len(text)-at-end < side*(side+end) {
		return Candy{}, false
	}
	board, _ := candy.New(side, side) // the size is checked
	at += end
	for row := range side {
		if lineEnd(text[at+side:]) != end || board.SetRow(row, text[at:at+side]) != nil {
			return Candy{}, false
		}
		at += side + end
	}
	line := r.text.Line() + blanks + 1
	r.text.Skip(at, blanks+1+side, side, false)
	return Candy{line, board}, true
}

// cleanTsu reads a field that is on one line.
func (r *puyoReader) cleanTsu() (Puyo, bool) {
	text := r.text.AfterInline()
	at, blanks := skipBlanks(text, 0)
	field, length := kernel.DecodeSlashed(text[at:])
	end := lineEnd(text[at+length:])
	if length <= puyo.Columns || end == 0 {
		return Puyo{}, false
	}
	r.text.Skip(at+length+end, blanks+1, (length+1)/rowSize, true)
	return Puyo{Line: r.text.Line(), Field: puyo.Field(field)}, true
}
