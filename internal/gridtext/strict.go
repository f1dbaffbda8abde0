package gridtext

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/message"
)

// lexStrict takes a line only as the judge writes it: cells or a plain number, and an LF.
func (r *Reader) lexStrict(line []byte) error {
	t, f := &r.token, r.format
	r.decoded, r.text, r.offsets = line, line, r.offsets[:0]
	t.Kind, t.Cells = Row, line
	end := len(line)
	if f.classesOf(line) != cell {
		end = f.index(line, ^cell)
	}
	if f.Width == 0 && end == 0 && len(line) > 0 && line[0] != '0' {
		end = len(line) - len(bytes.TrimLeft(line, "0123456789"))
		// A number that overflows comes back as the largest, which is as wrong.
		size, _ := strconv.Atoi(string(line[:end]))
		t.Kind, t.Rows, t.Columns = Header, size, size
	}
	switch {
	case end < len(line):
		return message.New("read.strict-character", "what", describe(line[end:]), "expected", f.Expected()).At("", r.line, end+1)
	case len(line) == 0:
		return message.New("read.strict-blank-line").At("", r.line, 1)
	case !r.terminated:
		return message.New("read.strict-no-line-feed").At("", r.line, end+1)
	}
	return nil
}

// describe names the first character of a text.
func describe(text []byte) *message.Message {
	switch r, size := utf8.DecodeRune(text); {
	case r == '\r':
		return message.New("read.a-carriage-return")
	case r == ' ':
		return message.New("read.a-space")
	case r == '\ufeff', bytes.HasPrefix(text, []byte("\xff\xfe")), bytes.HasPrefix(text, []byte("\xfe\xff")):
		return message.New("read.a-byte-order-mark")
	case r == utf8.RuneError && size == 1:
		return message.New("read.a-byte", "byte", fmt.Sprintf("%#x", text[0]))
	default:
		return message.Verbatim(strconv.QuoteRune(r))
	}
}
