// Package grid turns text, as people save and paste it, into rows of cells.
//
// A [Scanner] says what each [Line] is, and gathers the rows that stand together
// as a [Block]. Which blocks are boards, and which lines may be skipped, is for
// package read to say. Every error about the text is a [*message.Message] with a position.
package grid

import (
	"bytes"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
)

const (
	maxLine    = 8 << 20 // bytes
	maxStretch = 1 << 20 // bytes that may pass without a board
	maxRead    = 64 << 10
)

// A Scanner reads no line before it is asked for it, since it may not have been typed yet.
type Scanner struct {
	*Alphabet
	Keep bool // all that is read, for Rewind and Whole

	source  io.Reader
	decoder transform.Transformer
	strict  bool
	maxLine int

	raw, text []byte // before and after decoding
	start     int    // text[start:] is unread
	afterCR   bool
	err       error

	line    Line
	peeked  bool
	broken  bool
	stretch int // bytes since the last board
}

// NewScanner returns a Scanner that buffers source. A strict one takes lines only as the judge writes them.
func NewScanner(source io.Reader, r *rules.Rules, strict bool) *Scanner {
	s := &Scanner{Alphabet: AlphabetOf(r), source: source, decoder: unicode.BOMOverride(transform.Nop), strict: strict, maxLine: maxLine}
	if strict {
		s.decoder = transform.Nop
	}
	return s
}

// Peek returns the next line that is not blank. It stays next, and valid, until Take.
func (s *Scanner) Peek() (*Line, error) {
	l := &s.line
	for gap, emptyAt, underRule := 0, 0, false; !s.peeked; {
		text, ended, err := s.next()
		*l = Line{Number: l.Number + 1, Gap: gap, Raw: text, Rows: l.Rows[:0], emptyAt: emptyAt, underRule: underRule}
		switch s.stretch += len(text) + 1; {
		case err == io.EOF:
			l.Kind = End
		case err != nil:
		case s.stretch-len(text) > maxStretch:
			err = message.New("read.limit-stretch", "noun", s.Noun(), "mib", maxStretch>>20, "expected", s.Expected()).At("", l.Number, 1)
		case s.strict:
			err = s.classifyStrictly(l, ended)
		default:
			err = s.classify(l)
		}
		if s.broken = err != nil && err != io.EOF; s.broken {
			return nil, err
		}
		switch l.Kind {
		case tableRule:
			underRule = true
		case emptyCells:
			gap, emptyAt = gap+1, l.Number
		case blank:
			gap++
		default:
			s.peeked = true
		}
	}
	return l, nil
}

// Take moves past the line that Peek gave.
func (s *Scanner) Take() { s.peeked = false }

// Broken reports whether Peek has failed, which ends the input.
func (s *Scanner) Broken() bool { return s.broken }

// Number returns the number of the last line that was looked at.
func (s *Scanner) Number() int { return s.line.Number }

// Unread returns the text at hand, for a fast path to read. There is none while a line is peeked.
func (s *Scanner) Unread() []byte {
	if s.afterCR && s.start < len(s.text) {
		if s.afterCR = false; s.text[s.start] == '\n' {
			s.start++
		}
	}
	if s.peeked {
		return nil
	}
	return s.text[s.start:]
}

// Drained reports whether all that has come is read, but for blank lines.
func (s *Scanner) Drained() bool { return len(s.raw)+len(bytes.TrimLeft(s.Unread(), " \r\n")) == 0 }

// Skip moves past a board that the caller has read itself.
func (s *Scanner) Skip(bytes, lines int) {
	s.start, s.line.Number, s.stretch, s.peeked = s.start+bytes, s.line.Number+lines, 0, false
}

// Kept returns how many bytes have been read under Keep.
func (s *Scanner) Kept() int { return s.start }

// Rewind ends Keep, and starts again under other rules.
func (s *Scanner) Rewind(r *rules.Rules) {
	s.Alphabet, s.Keep, s.start, s.afterCR, s.line, s.peeked, s.stretch = AlphabetOf(r), false, 0, false, Line{}, false, 0
}

// Whole returns the input that Keep has kept and all the rest, or a little over limit bytes of it.
func (s *Scanner) Whole(limit int) (string, error) {
	for len(s.text) <= limit && s.err == nil {
		s.fill()
	}
	if s.err == io.EOF {
		return string(s.text), nil
	}
	return string(s.text), s.err
}

// next returns a line without its end. A CR ends it at once, so that nothing waits for an LF.
func (s *Scanner) next() (line []byte, ended bool, err error) {
	for length := 0; ; s.fill() {
		text := s.Unread()
		end := index(text, length, '\n')
		if length = min(length, end); !s.strict {
			end = index(text[:end], length, '\r')
		}
		switch length = end; {
		case length > s.maxLine && bytes.IndexByte(text[:length], 0) < 0:
			return nil, false, message.New("read.limit-line", "mib", s.maxLine>>20).At("", s.line.Number+1, 1)
		case length < len(text):
			s.start, s.afterCR = s.start+length+1, text[length] == '\r'
			return text[:length], true, nil
		case length > s.maxLine, length > 0 && s.err == io.EOF:
			s.start += length
			return text, false, nil
		case s.err != nil:
			return nil, false, s.err
		}
	}
}

// index returns the offset of the first b at or after from, or len(text).
func index(text []byte, from int, b byte) int {
	if i := bytes.IndexByte(text[from:], b); i >= 0 {
		return from + i
	}
	return len(text)
}

// fill reads once. Bytes that are not UTF-8 stay as they are, and read as U+FFFD.
func (s *Scanner) fill() {
	if s.raw == nil {
		s.raw = make([]byte, 0, 256)
	}
	n, err := s.source.Read(s.raw[len(s.raw):cap(s.raw)])
	raw := s.raw[:len(s.raw)+n]
	if !s.Keep && s.start > 0 {
		s.text, s.start = s.text[:copy(s.text, s.text[s.start:])], 0
	}
	s.text = slices.Grow(s.text, 2*len(raw)+4)
	wrote, took, _ := s.decoder.Transform(s.text[len(s.text):cap(s.text)], raw, err != nil) // it fails only for want of more
	if len(raw) == cap(raw) && cap(raw) < maxRead {
		s.raw = make([]byte, 0, 16*cap(raw))
	}
	s.text, s.raw, s.err = s.text[:len(s.text)+wrote], append(s.raw[:0], raw[took:]...), err
}
