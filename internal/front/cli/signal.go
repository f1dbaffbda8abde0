package cli

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"time"
)

const (
	// Catching signals starts threads, which a run of a millisecond should not pay for.
	signalDelay = 10 * time.Millisecond
	// A command has this long to clean up before another Ctrl-C ends it at once.
	cleanupGrace = 2 * time.Second
	// After a signal, a reader of standard output may stall the exit for this long.
	readerGrace = time.Second
)

// signals decides what Ctrl-C does: exit, or cancel a command that has asked for that.
type signals struct {
	catch  func()     // nil unless the app is the whole process
	mu     sync.Mutex // holding it puts off the exit
	cancel context.CancelFunc
}

func (a *session) watchSignals() {
	ignoreClosedPipes()
	a.signals.catch = sync.OnceFunc(func() {
		caught := make(chan os.Signal, 1)
		for _, s := range stopSignals() {
			// Under nohup, or in the background, the signal is meant to stay ignored.
			if !signal.Ignored(s) {
				signal.Notify(caught, s)
			}
		}
		go a.handleSignals(caught)
	})
	time.AfterFunc(signalDelay, a.signals.catch)
}

func (a *session) handleSignals(caught <-chan os.Signal) {
	var canceled time.Time
	for range caught {
		a.signals.mu.Lock()
		if canceled.IsZero() {
			canceled = time.Now()
			go a.exitIfStalled()
		}
		if a.signals.cancel == nil || time.Since(canceled) > cleanupGrace {
			a.exitInterrupted()
		}
		a.signals.cancel()
		a.signals.mu.Unlock()
	}
}

// exitIfStalled ends a canceled command that can't return, because nobody takes its last results.
func (a *session) exitIfStalled() {
	for before := int64(0); ; time.Sleep(readerGrace) {
		now := a.stdout.writes.Load()
		if now == before && now%2 == 1 {
			a.signals.mu.Lock()
			a.exitInterrupted()
		}
		before = now
	}
}

func (a *session) exitInterrupted() {
	a.stderr.Close()
	os.Exit(int(exitInterrupted))
}

// hold puts off the exit until release, however early in the run the signal comes.
func (s *signals) hold() (release func()) {
	if s.catch != nil {
		s.catch()
	}
	s.mu.Lock()
	return s.mu.Unlock
}

// interruptible returns a context that Ctrl-C or SIGTERM cancels. From then on
// they no longer end the process, so the command must return by itself.
func (a *session) interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	a.signals.mu.Lock()
	defer a.signals.mu.Unlock()
	a.signals.cancel = cancel
	if a.signals.catch != nil {
		a.signals.catch()
		catchClosedPipes()
	}
	return ctx, cancel
}
