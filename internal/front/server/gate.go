package server

import (
	"context"
	"time"

	"github.com/tilefall/tilefall/internal/message"
)

// A gate lets a few heavy jobs run at once, and keeps others in line for a while.
type gate struct {
	running  chan struct{} // holds a token for each running job
	admitted chan struct{} // and this one for each that runs or waits
	patience time.Duration
}

func newGate(running, waiting int, patience time.Duration) *gate {
	return &gate{make(chan struct{}, running), make(chan struct{}, running+waiting), patience}
}

// run calls job when its turn comes, unless the line is too long or the context
// ends first. Until then it calls waiting every second.
func (g *gate) run(ctx context.Context, waiting func(), job func() error) error {
	select {
	case g.admitted <- struct{}{}:
		defer func() { <-g.admitted }()
	default:
		return message.New("http.busy-full", "jobs", cap(g.admitted))
	}
	for timeUp := time.After(g.patience); ; waiting() {
		select {
		case g.running <- struct{}{}:
			defer func() { <-g.running }()
			return job()
		case <-timeUp:
			return message.New("http.busy-waited", "time", g.patience)
		case <-ctx.Done():
			return message.New("http.busy-closing") // if it was the client that left, nobody reads this
		case <-time.After(time.Second):
		}
	}
}
