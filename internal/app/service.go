// Package app holds every operation that the command, the server
// and the browser's worker offer, with its options, checks, limits and result.
// A front end turns its request into one call here, and shows what comes back.
// Nothing here knows of HTTP, flags, processes, files or terminals.
package app

import (
	"time"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
)

// An Input is something to read boards from: the Source's Reader, unless Link is set.
type Input struct {
	read.Source
	Link   string // a link that was given by itself
	Limits Limits
}

// Limits bound what one operation may cost. Zero is no limit but the engines' own.
type Limits struct {
	CandySide int // rows, and columns
	Moves     int // in a puzzle or a game record

	Search    time.Duration
	Memory    int64 // of one search
	Solutions int
}

// tell passes on a notice about a line of the input, or with 0 about all of it.
func (in Input) tell(warning bool, line int, m *message.Message) {
	if in.Notify != nil {
		in.Notify(read.Notice{Message: m.At(in.Name, line, 0), Warning: warning})
	}
}
