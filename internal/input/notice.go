package input

import (
	"fmt"

	"github.com/tilefall/tilefall/internal/gridtext"
)

// A Notice is a note or a warning about an input that was read all the same.
type Notice struct {
	Name    string
	Line    int  // 0 if it is about the whole input
	Warning bool // the answer may not be the one expected
	Msg     string
}

func (n Notice) String() string { return place(n.Name, n.Line, 0) + n.Msg }

type noticeKind int

const (
	skippedTitle noticeKind = iota
	skippedOutput
	skippedRows
	skippedBare
	floatingKept
	floatingFell
	oneColor
	unfinished
)

var noticeKinds = [...]struct {
	warning    bool
	noun, rest string // of the sum, "5 more NOUNs REST"
}{
	skippedTitle:  {false, "title", "skipped"},
	skippedOutput: {false, "output section", "skipped"},
	skippedRows:   {true, "output section", "skipped, with what looks like a board"},
	skippedBare:   {false, "block", "of empty rows skipped"},
	floatingKept:  {true, "field", "with floating puyos"},
	floatingFell:  {true, "field", "with floating puyos, which fell first"},
	oneColor:      {true, "board", "of one color, with no swap"},
	unfinished:    {true, "answer", "given before the next board was whole"},
}

// noticesOfAKind is how many are given in full. The rest are only counted.
const noticesOfAKind = 3

// notices keeps each notice until the board that it is about is handed over.
type notices struct {
	name    string
	notify  func(Notice)
	counts  [len(noticeKinds)]int
	pending []Notice
}

func (n *notices) add(kind noticeKind, line int, msg string) {
	if n.counts[kind]++; n.counts[kind] <= noticesOfAKind {
		n.pending = append(n.pending, Notice{n.name, line, noticeKinds[kind].warning, msg})
	}
}

func (n *notices) skipped(skip gridtext.Skip) {
	switch {
	case skip.RowLine != 0:
		n.add(skippedRows, skip.Line, fmt.Sprintf("skipped the output section %.40q, although line %d looks like a board; to have it read, put \"Input:\" above it", skip.Text, skip.RowLine))
	case skip.Output:
		n.add(skippedOutput, skip.Line, fmt.Sprintf("skipped the output section %.40q", skip.Text))
	default:
		n.add(skippedTitle, skip.Line, fmt.Sprintf("skipped the title %.40q", skip.Text))
	}
}

// send passes on the notices about what comes before a line.
func (n *notices) send(line int) {
	for len(n.pending) > 0 && n.pending[0].Line < line {
		if n.notify != nil {
			n.notify(n.pending[0])
		}
		n.pending = n.pending[1:]
	}
}

// sumUp passes on all that is left, at the end of the input.
func (n *notices) sumUp() {
	for kind, count := range n.counts {
		if k := noticeKinds[kind]; count > noticesOfAKind {
			n.pending = append(n.pending, Notice{n.name, 0, k.warning, gridtext.Count(count-noticesOfAKind, "more "+k.noun) + " " + k.rest})
		}
	}
	n.send(gridtext.Apart)
}
