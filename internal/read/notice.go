package read

import (
	"math"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// A Notice is a note or a warning about an input that was read all the same.
// Its line is 0 if it is about the whole input.
type Notice struct {
	*message.Message
	Warning bool // the answer may not be the one expected
}

// noticesOfAKind is how many are given in full. The rest are only counted.
const noticesOfAKind = 3

// notices keeps each notice until the board that it is about is handed over.
type notices struct {
	name    string
	notify  func(Notice)
	kinds   []tally
	pending []Notice
}

type tally struct {
	id      string
	warning bool
	count   int
}

func (n *notices) note(line int, m *message.Message) { n.add(line, m, false) }
func (n *notices) warn(line int, m *message.Message) { n.add(line, m, true) }

func (n *notices) add(line int, m *message.Message, warning bool) {
	i := slices.IndexFunc(n.kinds, func(kind tally) bool { return kind.id == m.ID })
	if i < 0 {
		i, n.kinds = len(n.kinds), append(n.kinds, tally{m.ID, warning, 0})
	}
	if n.kinds[i].count++; n.kinds[i].count <= noticesOfAKind {
		n.pending = append(n.pending, Notice{m.At(n.name, line, 0), warning})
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
	for _, kind := range n.kinds {
		if more := kind.count - noticesOfAKind; more > 0 {
			n.pending = append(n.pending, Notice{message.New("read.more-"+strings.TrimPrefix(kind.id, "read."), "count", more).At(n.name, 0, 0), kind.warning})
		}
	}
	n.send(math.MaxInt)
}
