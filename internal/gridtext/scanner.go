package gridtext

import (
	"bytes"
	"io"
)

const (
	// MaxLine is the longest line, in bytes, that a stream may have.
	MaxLine = 8 << 20

	firstBuffer = 1 << 10
	// The buffer grows to this size before anything is dropped from it, so the
	// start of an input can be looked at again.
	fullBuffer = 256 << 10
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
	dropped bool // buf no longer begins where the input does
	err     error

	line       int  // the number of the last line returned
	terminated bool // it had a line end
}

// next returns a line without its end, which stays valid until the next call.
func (s *scanner) next() ([]byte, error) {
	if s.buf == nil {
		if err := s.sniff(); err != nil {
			return nil, err
		}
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
	return Errorf(s.line+1, 1, "the line is longer than %d MiB; put each row on a line of its own", s.maxLine>>20)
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
		s.dropped = true
	}
	switch size := cap(s.buf); {
	case size < fullBuffer:
		s.buf = append(make([]byte, 0, max(4*size, firstBuffer)), s.buf...)
	case len(s.buf) > size/2:
		s.buf = append(make([]byte, 0, 2*size), s.buf...)
	}
}

// head returns the first limit bytes of the input, or as many as arrive while
// more allows another read. It returns nil once the scanner is past them.
func (s *scanner) head(limit int, more func() bool) []byte {
	if s.dropped || s.start > limit {
		return nil
	}
	for len(s.buf) < limit && s.err == nil && more() {
		s.fill()
	}
	return s.buf[:min(len(s.buf), limit)]
}
