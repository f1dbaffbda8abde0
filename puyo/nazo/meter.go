package nazo

import (
	"context"
	"math"
	"runtime"
)

// pollEvery is how many positions pass between two looks at the context: a millisecond or so.
const pollEvery = 1 << 15

// A meter counts one goroutine's positions, and says when it must stop.
type meter struct {
	ctx       context.Context
	positions int64
	budget    int64
	nextPoll  int64
	aside     func() // what else to do now and then; may be nil
	err       error  // why the search has stopped
}

func newMeter(ctx context.Context, budget int64) meter {
	if budget == 0 {
		budget = math.MaxInt64
	}
	return meter{ctx: ctx, budget: budget, nextPoll: min(pollEvery, budget)}
}

func (m *meter) stopped() bool {
	if m.positions >= m.nextPoll && m.err == nil {
		m.poll()
	}
	return m.err != nil
}

func (m *meter) poll() {
	// WebAssembly preempts no goroutine, so the context's timer runs only if the search steps aside.
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	if m.err = m.ctx.Err(); m.err == nil && m.positions >= m.budget {
		m.err = ErrBudget
	}
	if m.err == nil && m.aside != nil {
		m.aside()
	}
	m.nextPoll = min(m.positions+pollEvery, m.budget)
}
