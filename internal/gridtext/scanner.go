package gridtext

import (
	"bytes"
	"io"
	"iter"

	"github.com/tilefall/tilefall/internal/message"
)

const (
	maxLine     = 8 << 20 // bytes, in a stream
	firstBuffer = 1 << 10
	fullBuffer  = 256 << 10
)

// A scanner cuts a stream into lines. Unlike bufio.Scanner it ends a line at a
// CR without waiting for what follows, and lends its buffer to fast paths.
type scanner struct {
	source  io.Reader
	raw     bool // take the bytes as they are: no decoding, and only LF ends a line
	maxLine int

	buf     []byte
	start   int // buf[start:] is unread
	noLF    int // buf[start:noLF] is known to have no LF
	noCR    int // and likewise no CR
	afterCR bool
	err     error

	line       int  // the number of the last line returned
	terminated bool // it had a line end
}

// next returns a line without its end, which stays valid until the next call.
func (s *scanner) next() ([]byte, error) {
	if s.buf == nil {
		s.sniff()
	}
	for {
		unread := s.unread()
		length := s.lineLength()
		s.terminated = length < len(unread)
		switch {
		case length > s.maxLine:
			return nil, s.longLine(unread[:s.maxLine])
		case s.terminated:
			s.afterCR = unread[length] == '\r'
			s.skip(length+1, 1)
			return unread[:length], nil
		case s.err == io.EOF && length > 0:
			s.skip(length, 1)
			return unread, nil
		case s.err != nil:
			return nil, s.err
		}
		s.fill()
	}
}

// unread returns the bytes at hand, from the start of the next line.
func (s *scanner) unread() []byte {
	if s.afterCR && s.start < len(s.buf) {
		s.afterCR = false
		if s.buf[s.start] == '\n' {
			s.start++
		}
	}
	return s.buf[s.start:]
}

func (s *scanner) skip(bytes, lines int) {
	s.start += bytes
	s.line += lines
}

// lineLength searches each byte only once, however the input arrives and
// whichever line end it lacks.
func (s *scanner) lineLength() int {
	s.noLF = indexFrom(s.buf, max(s.start, s.noLF), '\n')
	if s.raw {
		return s.noLF - s.start
	}
	s.noCR = max(s.start, s.noCR)
	if s.noCR < s.noLF {
		const lookAhead = 1 << 10 // one search serves many short lines
		s.noCR = indexFrom(s.buf[:min(len(s.buf), s.noLF+lookAhead)], s.noCR, '\r')
	}
	return min(s.noLF, s.noCR) - s.start
}

// indexFrom returns the index of the first b at or after from, or len(text).
func indexFrom(text []byte, from int, b byte) int {
	if i := bytes.IndexByte(text[from:], b); i >= 0 {
		return from + i
	}
	return len(text)
}

func (s *scanner) longLine(start []byte) error {
	if bytes.IndexByte(start, 0) >= 0 {
		return binaryError(s.line+1, start)
	}
	return message.New("read.limit-line", "mib", s.maxLine>>20).At("", s.line+1, 1)
}

// fill reads once.
func (s *scanner) fill() {
	if len(s.buf) == cap(s.buf) {
		s.makeRoom()
	}
	const patience = 100
	for range patience {
		n, err := s.source.Read(s.buf[len(s.buf):cap(s.buf)])
		s.buf, s.err = s.buf[:len(s.buf)+n], err
		if n > 0 || err != nil {
			return
		}
	}
	s.err = io.ErrNoProgress
}

func (s *scanner) makeRoom() {
	if cap(s.buf) >= fullBuffer && s.start > 0 {
		s.buf = s.buf[:copy(s.buf, s.buf[s.start:])]
		s.start, s.noLF, s.noCR = 0, s.noLF-s.start, s.noCR-s.start
	}
	switch size := cap(s.buf); {
	case size < fullBuffer:
		s.buf = append(make([]byte, 0, max(4*size, firstBuffer)), s.buf...)
	case len(s.buf) > size/2:
		s.buf = append(make([]byte, 0, 2*size), s.buf...)
	}
}

// Ahead yields the lines in the first limit bytes of the input, as [Plain] text,
// and leaves them all unread. Before each read it asks more, which is told
// whether part of a line has come.
func (s *scanner) Ahead(limit int, more func(partway bool) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		s.sniff()
		for start, end := 0, 0; end <= limit; {
			switch text := s.unread(); {
			case end < min(len(text), limit) && text[end] != '\n' && text[end] != '\r':
				end++
			case end < len(text), s.err == io.EOF && start < end:
				if !yield(Plain(string(toUTF8(text[start:end])))) {
					return
				}
				start, end = end+1, end+1
			case s.err != nil || !more(start < end):
				return
			default:
				s.fill()
			}
		}
	}
}

// Rest returns all that is unread, or as soon as it is known to be longer than limit, that much of it.
func (s *scanner) Rest(limit int) (string, error) {
	for len(s.unread()) <= limit && s.err == nil {
		s.fill()
	}
	if s.err != nil && s.err != io.EOF {
		return "", s.err
	}
	return string(s.unread()), nil
}
