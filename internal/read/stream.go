package read

import (
	"errors"
	"io"
	"io/fs"
	"math"
	"time"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
)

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
	finder
	source   Source
	each     func(B) error
	patience time.Duration // before the source counts as blocked

	held      B
	heldLine  int
	holding   bool
	earlyLine int   // of the last board, if it was handed over because the input paused
	stopped   error // from each or Flush; it is passed on as it is
}

func (s *stream[B]) open(source Source, format *gridtext.Format, strict bool, each func(B) error) {
	s.source, s.each = source, each
	s.format, s.text = format, gridtext.NewReader(s, format, strict)
	s.notices = notices{name: source.Name, notify: source.Notify}
}

// Read lets go of everything before it waits for the source.
func (s *stream[B]) Read(p []byte) (int, error) {
	if !s.ready(s.patience) {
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

func (s *stream[B]) ready(wait time.Duration) bool {
	return s.source.Ready == nil || s.source.Ready(wait)
}

func (s *stream[B]) idle() error {
	if s.holding && (s.inBoard || len(s.text.Unread()) > 0) {
		if err := s.flush(); err != nil || s.ready(partwayGrace) {
			return err
		}
		if s.source.Typed {
			s.notices.warn(s.text.Line(), message.New("read.unfinished"))
		}
	}
	if s.holding {
		s.earlyLine = s.heldLine
		s.notices.send(math.MaxInt)
	}
	s.release()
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
	s.held, s.heldLine, s.holding = board, line, true
	s.boards, s.inBoard, s.earlyLine = s.boards+1, false, 0
	return err
}

func (s *stream[B]) release() error {
	if s.holding {
		var none B
		board := s.held
		s.held, s.holding = none, false
		s.stopped = s.each(board)
	}
	return s.stopped
}

// finish turns what ended the reading into the result of the whole.
func (s *stream[B]) finish(err error) error {
	switch {
	case s.stopped != nil:
		return s.stopped
	case err == io.EOF:
		s.notices.sumUp()
		return s.release()
	case s.earlyLine > 0 && s.source.Notify != nil:
		s.source.Notify(Notice{message.New("read.answered-early").At(s.source.Name, s.earlyLine, 0), true})
	}
	return s.fault(err)
}

// fault names the source in an error.
func (s *stream[B]) fault(err error) error {
	if m, ok := err.(*message.Message); ok {
		return m.At(s.source.Name, m.Line, m.Column)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return message.Wrap(err).At(s.source.Name, 0, 0)
}
