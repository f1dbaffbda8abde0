package gridtext

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf8"
)

// lexStrict takes a line only as the judge writes it: cells or a plain number, and an LF.
func (l *lexer) lexStrict(line []byte) error {
	t, f := &l.token, l.format
	l.decoded, l.text, l.clean, l.offsets = line, line, true, l.offsets[:0]
	t.kind, t.cells = rowToken, line
	end := len(line)
	if f.classesOf(line) != cell {
		end = f.index(line, ^cell)
	}
	if f.width == 0 && end == 0 && len(line) > 0 && line[0] != '0' {
		end = len(line) - len(bytes.TrimLeft(line, "0123456789"))
		// A number that overflows comes back as the largest, which is as wrong.
		size, _ := strconv.Atoi(string(line[:end]))
		t.kind, t.rows, t.columns = headerToken, size, size
	}
	switch {
	case end < len(line):
		return Errorf(l.line, end+1, "%s, which the judge never sends here; expected %s", describe(line[end:]), f.expected)
	case len(line) == 0:
		return Errorf(l.line, 1, "a blank line, which the judge never sends")
	case !l.terminated:
		return Errorf(l.line, end+1, "no line feed after the last line; the judge ends every line with one")
	}
	return nil
}

// describe names the first character of a text.
func describe(text []byte) string {
	switch r, size := utf8.DecodeRune(text); {
	case r == '\r':
		return "a carriage return (CR)"
	case r == ' ':
		return "a space"
	case r == '\ufeff', bytes.HasPrefix(text, []byte("\xff\xfe")), bytes.HasPrefix(text, []byte("\xfe\xff")):
		return "a byte order mark"
	case r == utf8.RuneError && size == 1:
		return fmt.Sprintf("the byte %#x", text[0])
	default:
		return fmt.Sprintf("%q", r)
	}
}
