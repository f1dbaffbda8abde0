package web

import (
	"context"
	"time"
)

// A gate lets a few heavy jobs run at once, and keeps others in line for a while.
type gate struct {
	jobs     string        // what they are, for messages
	running  chan struct{} // holds a token for each running job
	admitted chan struct{} // and this one for each that runs or waits
	patience time.Duration
}

func newGate(jobs string, running, waiting int, patience time.Duration) *gate {
	return &gate{jobs, make(chan struct{}, running), make(chan struct{}, running+waiting), patience}
}

// run calls job when its turn comes, unless the line is too long or the context ends first.
func (g *gate) run(ctx context.Context, job func() error) error {
	select {
	case g.admitted <- struct{}{}:
		defer func() { <-g.admitted }()
	default:
		return busy.errorf("%d %s are running or waiting already; try again shortly", cap(g.admitted), g.jobs)
	}
	select {
	case g.running <- struct{}{}:
		defer func() { <-g.running }()
		return job()
	case <-time.After(g.patience):
		return busy.errorf("other %s kept the server busy for %v; try again shortly", g.jobs, g.patience)
	case <-ctx.Done():
		// If it was the client that left, nobody reads this.
		return busy.errorf("the server is shutting down")
	}
}
