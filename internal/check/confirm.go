package check

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
)

// errHasty says that a failure did not repeat, so that the search must start again.
var errHasty = errors.New("a hasty failure did not repeat")

// confirm explains a hasty failure as it ends in a process of its own, with the whole limit.
func (s *session) confirm(ctx context.Context, report *Report, o, original outcome) error {
	s.startRerun(ctx, o)
	rerun := s.rerun.wait
	// A timeout takes long to repeat and nearly always does, so its cause is sought meanwhile.
	if o.Excess == TooSlow && s.Jobs > 1 {
		blank, failure, seen := *report, *report.Failure, maps.Clone(s.seen)
		meanwhile, cancel := context.WithCancel(ctx)
		defer cancel()
		go func() {
			if again, _ := rerun(); again.Excess != TooSlow {
				cancel()
			}
		}()
		err := s.findCause(meanwhile, report, o)
		if again, _ := rerun(); again.Excess == TooSlow {
			s.seen[o.board] = again
			report.Failure.describe(again, s.Game)
			return err
		}
		*report, *report.Failure, s.seen = blank, failure, seen
	}
	switch again, err := rerun(); {
	case err != nil:
		return err
	// With more time, an endless search runs out of memory or of stack.
	case again.symptom() == o.symptom(), o.verdict == TimeLimit && !again.Succeeded():
		return s.findCause(ctx, report, again)
	case original.hasty:
		return errHasty
	}
	return s.findCause(ctx, report, original)
}

// A rerun is the run that confirms a hasty failure. Given a second core, it goes on beside other work.
type rerun struct {
	board  string
	wait   func() (outcome, error)
	cancel context.CancelFunc
	ended  atomic.Bool
}

// startRerun replaces the rerun of any other board.
func (s *session) startRerun(ctx context.Context, o outcome) {
	if !o.hasty || s.rerun != nil && s.rerun.board == o.board {
		return
	}
	s.stopRerun()
	r := &rerun{board: o.board}
	ctx, r.cancel = context.WithCancel(ctx)
	r.wait = sync.OnceValues(func() (outcome, error) {
		defer r.ended.Store(true)
		return s.run(ctx, o.board, s.Limits)
	})
	if s.rerun = r; s.Jobs > 1 {
		go r.wait()
	}
}

func (s *session) stopRerun() {
	if r := s.rerun; r != nil {
		r.cancel()
		if s.rerun = nil; s.Jobs > 1 {
			r.wait()
		}
	}
}

// freeJobs leaves a core to the rerun.
func (s *session) freeJobs() int {
	if s.rerun != nil && !s.rerun.ended.Load() {
		return max(s.Jobs-1, 1)
	}
	return s.Jobs
}
