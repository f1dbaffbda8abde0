// Package input reads the boards of an input, for every command and for the
// web page. docs/input.md describes what it accepts.
//
// A board is handed over only once the next one is whole, the input has ended,
// or reading would block. So a board with a row too many is an error alone,
// not an answer and then an error.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/tilefall/tilefall/internal/gridtext"
)

// A Source is one input. Only Reader is required.
type Source struct {
	Name   string // for errors and notices
	Reader io.Reader
	Notify func(Notice)

	// Ready reports whether a Read would return within wait. It is nil for a
	// Reader that never blocks, or that nobody is waiting on.
	Ready func(wait time.Duration) bool

	// Flush is called before a Read that would block.
	Flush func() error

	// Typed says that a person is typing, who can't be expected to end the input.
	Typed bool
}

// An Error is a fault in an input, or a failure to read it.
type Error struct {
	Name         string
	Line, Column int // 0 if it is about the whole input
	Err          error
}

func (e *Error) Error() string { return place(e.Name, e.Line, e.Column) + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// place returns "NAME:LINE:COLUMN: ", without the parts that are unknown.
func place(name string, line, column int) string {
	for _, n := range [...]int{line, column} {
		if n > 0 && name == "" {
			name = fmt.Sprint(n)
		} else if n > 0 {
			name = fmt.Sprintf("%s:%d", name, n)
		}
	}
	if name == "" {
		return ""
	}
	return name + ": "
}

const (
	// partwayGrace is how long a board waits for a next one that has begun. Most
	// often the writer is about to send the rest, or to close the pipe.
	partwayGrace = 500 * time.Millisecond

	// A writer that sends bulkSize at once gets bulkGrace to refill the pipe.
	// A flush waits for every core to finish, so one at each refill would idle them.
	bulkSize  = 4 << 10
	bulkGrace = 2 * time.Millisecond
)

// A stream is what the readers of both games share. It holds back one board of type B.
type stream[B any] struct {
	source  Source
	text    *gridtext.Reader
	notices notices
	each    func(B) error

	patience time.Duration // before the source counts as blocked

	// mayGoOn, if set, tells whether a first board must wait even for input that blocks.
	mayGoOn func(B) bool

	held     B
	holding  bool
	released bool  // some board has been handed over
	stopped  error // from each or Flush; it is passed on as it is
}

func (s *stream[B]) open(source Source, options gridtext.Options, each func(B) error) {
	s.source, s.each = source, each
	s.notices = notices{name: source.Name, notify: source.Notify}
	options.Skipped = s.notices.skipped
	s.text = gridtext.NewReader(s, options)
}

// Read lets go of everything before it waits for the source.
func (s *stream[B]) Read(p []byte) (int, error) {
	if s.source.Ready != nil && !s.source.Ready(s.patience) {
		if err := s.idle(); err != nil {
			return 0, err
		}
	}
	n, err := s.source.Reader.Read(p)
	if s.patience = 0; n >= bulkSize {
		s.patience = bulkGrace
	}
	return n, err
}

func (s *stream[B]) idle() error {
	if s.holding && !s.released && s.mayGoOn != nil && s.mayGoOn(s.held) {
		return s.flush()
	}
	if s.holding && s.text.Partway() {
		if err := s.flush(); err != nil || s.source.Ready(partwayGrace) {
			return err
		}
		if s.source.Typed {
			s.notices.add(unfinished, s.text.Line(), "these lines are not a whole board yet; the answer is for the board before them")
		}
	}
	if s.holding {
		s.notices.send(gridtext.Apart)
	}
	if err := s.release(); err != nil {
		return err
	}
	return s.flush()
}

func (s *stream[B]) flush() error {
	if s.source.Flush != nil && s.stopped == nil {
		s.stopped = s.source.Flush()
	}
	return s.stopped
}

// hold keeps a board that starts on a line, and hands over the one before it.
func (s *stream[B]) hold(board B, line int) error {
	if s.holding {
		s.notices.send(line)
	}
	err := s.release()
	s.held, s.holding = board, true
	return err
}

func (s *stream[B]) release() error {
	if s.holding {
		board := s.held
		s.drop()
		s.released = true
		s.stopped = s.each(board)
	}
	return s.stopped
}

func (s *stream[B]) drop() {
	var none B
	s.held, s.holding = none, false
}

// finish turns what ended the reading into the result of the whole.
func (s *stream[B]) finish(err error) error {
	if s.stopped != nil {
		return s.stopped
	}
	if err == io.EOF {
		s.notices.sumUp()
		return s.release()
	}
	if bad, ok := errors.AsType[*gridtext.Error](err); ok {
		return &Error{s.source.Name, bad.Line, bad.Column, errors.New(bad.Msg)}
	}
	if _, placed := errors.AsType[*Error](err); placed {
		return err
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return &Error{Name: s.source.Name, Err: err}
}

var errEnough = errors.New("no more boards are needed")

// first returns the first board that read finds, and warns if there is another.
func first[B any](source Source, lineOf func(B) int, read func(each func(B) error) error) (board B, err error) {
	found := false
	err = read(func(b B) error {
		if !found {
			if board, found = b, true; !source.Typed {
				return nil
			}
		} else if source.Notify != nil {
			source.Notify(Notice{source.Name, lineOf(b), true, "another board starts here; only the first is used"})
		}
		return errEnough
	})
	if err == errEnough {
		err = nil
	}
	return board, err
}
