package gridtext

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A folded line has one byte for each character that shows. One that has no
// ASCII twin becomes other, plus its letter if it stands in for a cell.
const other = 0x80

// fold returns the byte that a character stands for, and how many of it.
func fold(r rune) (b byte, count int) {
	const endOfFile = 0x1a // which DOS and "copy a+b" append
	switch {
	case r == '\v', r == '\f':
		return ' ', 1
	case r == endOfFile:
		return 0, 0
	case r < utf8.RuneSelf:
		return byte(r), 1
	case '！' <= r && r <= '～':
		return byte(r - '！' + '!'), 1
	case r == '…', r == '⋯':
		return '.', 3
	case r == '‥':
		return '.', 2
	case '‘' <= r && r <= '‟', r == '«', r == '»':
		return '"', 1
	case unicode.Is(unicode.Zs, r):
		return ' ', 1
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return 0, 0
	}
	return other, 1
}

// appendFolded appends the plain form of a UTF-8 line.
func (f *Format) appendFolded(folded, line []byte) []byte {
	for _, r := range string(line) {
		b, count := byte(r), 1
		if r < ' ' || r > '~' {
			b, count = f.fold(r)
		}
		for range count {
			folded = append(folded, b)
		}
	}
	return folded
}

// unfold finds the character of a line that gave the folded byte at an offset.
// Past the last byte, it gives the column after the line.
func unfold(line []byte, offset int) (r rune, column int) {
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		_, count := fold(r)
		column++
		if offset -= count; offset < 0 {
			return r, column
		}
		line = line[size:]
	}
	return 0, column + 1
}

// Plain narrows the full-width characters of a text, and drops those that don't show.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch b, count := fold(r); {
		case count == 0:
			return -1
		case count == 1 && b != other:
			return rune(b)
		}
		return r
	}, text)
}

// Lines returns the lines of a text in another notation, decoded as a board's are.
func Lines(text string) (lines []string, err error) {
	s := scanner{source: strings.NewReader(text), maxLine: maxLine}
	for {
		line, err := s.next()
		if err == io.EOF {
			return lines, nil
		} else if err != nil {
			return nil, err
		}
		lines = append(lines, string(toUTF8(line)))
	}
}
