// Package read reads the boards of an input, for every command and for the
// page. docs/input.md describes what it accepts.
//
// Package grid says what each line is. Here the lines between boards are
// skipped or refused, and each game's reader makes boards of the rest.
//
// An error about the input is a [*message.Message] with the source's name and a
// position. Its id starts with read.limit- or link.limit- if something is too large.
package read

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
)

// A Source is one input. Only Reader is required.
type Source struct {
	Name   string // for errors and notices
	Reader io.Reader
	Notify func(Notice)

	Live  bool         // a pipe or a terminal, whose writer may be waiting for an answer
	Typed bool         // by a person, who can't be expected to end the input
	Flush func() error // is called before a live source is waited for
}

// A Notice is a note or a warning about an input that was read all the same.
// Its line is 0 if it is about the whole input.
type Notice struct {
	*message.Message
	Warning bool // the answer may not be the one expected
}

// noticesOfAKind is how many are given in full. The rest are only counted.
const noticesOfAKind = 3

// A reader is what both games share. It holds a board back while unread text
// follows it, so that a row too many is an error alone, with no answer before it.
type reader struct {
	*grid.Scanner
	source  Source
	matches bool // links to them are wanted

	boards, answers int        // so far
	last            grid.Block // of the last board
	lastLink        string     // if that was a link
	sized           bool       // if its height was known beforehand
	inBoard         bool       // one has begun, and is not whole

	handOver func() error // the board that is held
	holding  bool
	stopped  error // from handOver or Flush; it is passed on as it is

	pending []Notice // wait for the board that they are about
	counts  map[string]*tally
}

type tally struct {
	count   int
	warning bool
}

func (r *reader) open(source Source, set *rules.Rules, strict bool, handOver func() error) {
	*r = reader{Scanner: grid.NewScanner(r, set, strict), source: source, handOver: handOver, counts: map[string]*tally{}}
}

// Read answers all that has come, before it waits for more.
func (r *reader) Read(p []byte) (int, error) {
	if r.source.Live && !r.inBoard && r.Drained() {
		if r.release(math.MaxInt) == nil && r.source.Flush != nil {
			r.stopped = r.source.Flush()
		}
		if r.stopped != nil {
			return 0, r.stopped
		}
	}
	return r.source.Reader.Read(p)
}

// release hands over the board that is held, after the notices about what comes before a line.
func (r *reader) release(line int) error {
	if r.holding {
		r.send(line)
		r.holding, r.stopped = false, r.handOver()
	}
	return r.stopped
}

// hold makes room for a board that starts on a line. The caller then stores it for handOver.
func (r *reader) hold(line int) error {
	err := r.release(line)
	r.boards, r.holding, r.inBoard = r.boards+1, true, false
	return err
}

func (r *reader) tell(line int, m *message.Message, warning bool) {
	if r.counts[m.ID] == nil {
		r.counts[m.ID] = &tally{warning: warning}
	}
	if r.counts[m.ID].count++; r.counts[m.ID].count <= noticesOfAKind {
		r.pending = append(r.pending, Notice{m.At(r.source.Name, line, 0), warning})
	}
}

func (r *reader) send(line int) {
	for ; len(r.pending) > 0 && r.pending[0].Line < line; r.pending = r.pending[1:] {
		if r.source.Notify != nil {
			r.source.Notify(r.pending[0])
		}
	}
}

// finish turns what ended the reading into the result of the whole.
func (r *reader) finish(err error) error {
	if r.stopped != nil {
		return r.stopped
	} else if err != io.EOF {
		return r.named(err)
	}
	for _, id := range slices.Sorted(maps.Keys(r.counts)) {
		if kind := r.counts[id]; kind.count > noticesOfAKind {
			more := message.New("read.more-"+strings.TrimPrefix(id, "read."), "count", kind.count-noticesOfAKind)
			r.pending = append(r.pending, Notice{more.At(r.source.Name, 0, 0), kind.warning})
		}
	}
	r.send(math.MaxInt)
	return r.release(0)
}

// named puts the source's name in an error.
func (r *reader) named(err error) error {
	if m, ok := err.(*message.Message); ok {
		return m.At(r.source.Name, m.Line, m.Column)
	} else if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return message.Wrap(err).At(r.source.Name, 0, 0)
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
			source.Notify(Notice{message.New("read.only-first").At(source.Name, lineOf(b), 0), true})
		}
		return errEnough
	})
	if err == errEnough {
		err = nil
	}
	return board, err
}
