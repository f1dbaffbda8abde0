// Package read reads the boards of an input, for every command and for the
// web page. docs/input.md describes what it accepts.
//
// Package gridtext gives it rows and other lines. A finder skips the lines that
// can't be part of a board, each game's reader makes boards of the rest, and a
// stream hands them over. It does so only once the next board is whole, the
// input has ended, or reading would block. So a board with a row too many is an
// error alone, not an answer and then an error.
//
// An error about the input is a [*message.Message] with the source's name and a
// position. Its id starts with read.limit- or link.limit- if something is too large.
package read

import (
	"errors"
	"io"
	"time"

	"github.com/tilefall/tilefall/internal/message"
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
