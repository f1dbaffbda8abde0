package gridtext

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sniff reads the first bytes of the input, and arranges for the rest to arrive as UTF-8.
func (s *scanner) sniff() error {
	const needed = 4 // no board with a known end is shorter, so this never delays an answer
	for len(s.buf) < needed && s.err == nil {
		s.fill()
	}
	has := func(prefix string) bool { return bytes.HasPrefix(s.buf, []byte(prefix)) }
	if kind := fileKind(s.buf); kind != "" {
		return Errorf(1, 1, "this is %s; save the board as plain text or CSV", kind)
	}
	switch {
	case s.raw:
	case has("\xef\xbb\xbf"):
		s.start = len("\xef\xbb\xbf")
	case has("\xff\xfe"), len(s.buf) >= 2 && s.buf[1] == 0 && isPlain(s.buf[0]):
		s.decodeUTF16(utf16.LittleEndian)
	case has("\xfe\xff"), len(s.buf) >= 2 && s.buf[0] == 0 && isPlain(s.buf[1]):
		s.decodeUTF16(utf16.BigEndian)
	}
	return nil
}

func isPlain(b byte) bool { return ' ' <= b && b <= '~' || b == '\t' || b == '\r' || b == '\n' }

// fileKind names the files that people are likely to take for text.
func fileKind(start []byte) string {
	switch string(start[:min(len(start), 4)]) {
	case "PK\x03\x04":
		return "a zip file, such as an Excel workbook"
	case "\xd0\xcf\x11\xe0":
		return "a binary Office or Hangul document"
	case `{\rt`:
		return "rich text (RTF)"
	case "%PDF":
		return "a PDF document"
	case "\x89PNG", "GIF8", "\xff\xd8\xff\xe0", "\xff\xd8\xff\xe1":
		return "a picture, not text"
	case "\xff\xfe\x00\x00", "\x00\x00\xfe\xff":
		return "UTF-32, not UTF-8 or UTF-16"
	}
	return ""
}

func (s *scanner) decodeUTF16(order utf16.Endianness) {
	rest := s.source
	if s.err != nil {
		rest = failedReader{s.err}
	}
	decoder := utf16.UTF16(order, utf16.UseBOM).NewDecoder()
	s.source = transform.NewReader(io.MultiReader(bytes.NewReader(s.buf), rest), decoder)
	s.buf, s.err = make([]byte, 0, firstBuffer), nil
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

func binaryError(number int, line []byte) error {
	column := utf8.RuneCount(line[:bytes.IndexByte(line, 0)]) + 1
	return Errorf(number, column, "binary data (a NUL byte); expected text in UTF-8, UTF-16 or CP949")
}

// toUTF8 decodes a line that an editor saved in a Windows code page: Western if
// it holds nothing but that page's punctuation, or else Korean.
func toUTF8(line []byte) []byte {
	if utf8.Valid(line) {
		return line
	}
	western := make([]byte, 0, len(line))
	for _, b := range line {
		r := westernPunctuation(b)
		if r == utf8.RuneError {
			// The decoder marks bad bytes with U+FFFD, and never fails.
			decoded, _ := korean.EUCKR.NewDecoder().Bytes(line)
			return decoded
		}
		western = utf8.AppendRune(western, r)
	}
	return western
}

func westernPunctuation(b byte) rune {
	switch {
	case b < utf8.RuneSelf, b == 0xa0:
		return rune(b)
	case b == 0x85:
		return '…'
	case 0x91 <= b && b <= 0x94:
		return [...]rune{'‘', '’', '“', '”'}[b-0x91]
	}
	return utf8.RuneError
}

// A folded line has one byte for each character that shows. These two stand for
// the characters that have no ASCII twin.
const (
	otherSymbol = 0x80
	otherWord   = 0x81 // Hangul, kana or a Chinese character
)

// appendFolded appends the plain form of a UTF-8 line.
func appendFolded(folded, line []byte) []byte {
	for len(line) > 0 {
		if b := line[0]; isPlain(b) {
			folded, line = append(folded, b), line[1:]
			continue
		}
		r, size := utf8.DecodeRune(line)
		b, count := fold(r)
		for range count {
			folded = append(folded, b)
		}
		line = line[size:]
	}
	return folded
}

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
	case '가' <= r && r <= '힣', unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return otherWord, 1
	}
	return otherSymbol, 1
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

// Lines returns the lines of a text in another notation, decoded as a board's
// are, with full-width characters narrowed and invisible ones dropped.
func Lines(text string) ([]string, error) {
	s := scanner{source: strings.NewReader(text), maxLine: MaxLine}
	var lines []string
	for {
		line, err := s.next()
		if err == io.EOF {
			return lines, nil
		} else if err != nil {
			return nil, err
		}
		lines = append(lines, strings.Map(plainRune, string(toUTF8(line))))
	}
}
