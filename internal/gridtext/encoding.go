package gridtext

import (
	"bytes"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tilefall/tilefall/internal/message"
)

// sniff reads the first bytes of the input, and arranges for the rest to arrive as UTF-8.
func (s *scanner) sniff() {
	const needed = 4 // no board with a known end is shorter, so this never delays an answer
	for len(s.buf) < needed && s.err == nil {
		s.fill()
	}
	has := func(prefix string) bool { return bytes.HasPrefix(s.buf, []byte(prefix)) }
	switch kind := fileKind(s.buf); {
	case kind != "":
		s.buf, s.err = s.buf[:0], message.New("read.not-text", "kind", message.New("read.file-"+kind)).At("", 1, 1)
	case s.raw:
	case has("\xef\xbb\xbf"):
		s.start = len("\xef\xbb\xbf")
	case has("\xff\xfe"), len(s.buf) >= 2 && s.buf[1] == 0 && isPlain(s.buf[0]):
		s.decodeUTF16(utf16.LittleEndian)
	case has("\xfe\xff"), len(s.buf) >= 2 && s.buf[0] == 0 && isPlain(s.buf[1]):
		s.decodeUTF16(utf16.BigEndian)
	}
}

func isPlain(b byte) bool { return ' ' <= b && b <= '~' || b == '\t' || b == '\r' || b == '\n' }

// fileKind names the files that people are likely to take for text.
func fileKind(start []byte) string {
	switch string(start[:min(len(start), 4)]) {
	case "PK\x03\x04":
		return "zip"
	case "\xd0\xcf\x11\xe0":
		return "office"
	case `{\rt`:
		return "rtf"
	case "%PDF":
		return "pdf"
	case "\x89PNG", "GIF8", "\xff\xd8\xff\xe0", "\xff\xd8\xff\xe1":
		return "picture"
	case "\xff\xfe\x00\x00", "\x00\x00\xfe\xff":
		return "utf32"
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
	return message.New("read.binary").At("", number, column)
}

// toUTF8 decodes a line that an editor saved in a Windows code page: Western if
// it holds nothing but that page's punctuation, or else Korean or Japanese.
func toUTF8(line []byte) []byte {
	if bytes.Contains(line, []byte("\x1b$B")) { // Japanese mail shifts to kanji with this
		line, _ = japanese.ISO2022JP.NewDecoder().Bytes(line)
	}
	if utf8.Valid(line) {
		return line
	}
	western := make([]byte, 0, len(line))
	for _, b := range line {
		r := westernPunctuation(b)
		if r == utf8.RuneError {
			return fromDoubleBytes(line)
		}
		western = utf8.AppendRune(western, r)
	}
	return western
}

// fromDoubleBytes tells CP949 from Shift-JIS. Everyday Korean has no byte from
// 0x80 to 0xa0, while kana, common kanji and full-width letters start with one.
func fromDoubleBytes(line []byte) []byte {
	// The decoders mark bad bytes with U+FFFD, and never fail.
	asKorean, _ := korean.EUCKR.NewDecoder().Bytes(line)
	asJapanese, _ := japanese.ShiftJIS.NewDecoder().Bytes(line)
	unlikeKorean := bytes.ContainsRune(asKorean, utf8.RuneError) || slices.ContainsFunc(line, func(b byte) bool { return 0x80 <= b && b <= 0xa0 })
	if unlikeKorean && !bytes.ContainsRune(asJapanese, utf8.RuneError) {
		return asJapanese
	}
	return asKorean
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
