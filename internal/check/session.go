package check

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// A session is one check in progress.
type session struct {
	Options
	Solution
	files []string // that get the input too

	// seen holds the runs that one core would have made, by board. Those that
	// other cores began ahead of their turn are dropped, so that nothing that
	// follows can depend on how many cores there are.
	seen map[string]outcome

	stage Stage
	done  atomic.Int64
	total int
}

func (s *session) run(ctx context.Context, board string, limits Limits) (outcome, error) {
	return s.Game.try(ctx, s.Program, board, s.files, limits)
}

// impatient returns the limits with less time, but no less than floor. An endless
// loop shows long before the limit, if well after any run that ended.
func (s *session) impatient(floor time.Duration) Limits {
	limits := s.Limits
	limits.Time = floor
	for _, o := range s.seen {
		if o.Excess == WithinLimits && !s.Game.IsLarge(o.board) {
			limits.Time = max(limits.Time, 3*o.Time)
		}
	}
	limits.Time = min(limits.Time, s.Limits.Time)
	return limits
}

// unjudged reports whether a run only shows that this machine is slow.
func (s *session) unjudged(o outcome) bool {
	return s.Untimed && o.verdict == TimeLimit && s.Game.IsLarge(o.board)
}

func (s *session) enter(stage Stage, total int) {
	s.stage, s.total = stage, total
	s.done.Store(0)
	s.Progress(stage, 0, total)
}

// first returns the index of the first board whose outcome is wanted, or
// len(boards). The outcomes up to that one are then in s.seen.
func (s *session) first(ctx context.Context, boards []string, wanted func(outcome) bool) (int, error) {
	for next := 0; next < len(boards); {
		outcomes, err := s.runUntil(ctx, boards[next:], s.Limits, func(o outcome) bool {
			return o.verdict == TimeLimit || wanted(o)
		})
		if err != nil {
			return 0, err
		}
		next += len(outcomes)
		last := &outcomes[len(outcomes)-1]
		if _, known := s.seen[last.board]; last.verdict == TimeLimit && !known && !s.Untimed {
			// A cold start or a shared core costs CPU time too, so a timeout must repeat alone.
			if *last, err = s.run(ctx, last.board, s.Limits); err != nil {
				return 0, err
			}
		}
		for _, o := range outcomes {
			s.seen[o.board] = o
		}
		if wanted(*last) {
			return next - 1, nil
		}
	}
	return len(boards), nil
}

// runUntil runs boards on all cores, and returns their outcomes in order up to
// and including the first that stops it.
func (s *session) runUntil(ctx context.Context, boards []string, limits Limits, stops func(outcome) bool) ([]outcome, error) {
	outcomes := make([]outcome, len(boards))
	q := queue{end: len(boards), running: map[int]context.CancelFunc{}}
	group, ctx := errgroup.WithContext(ctx)
	work := func() error {
		for {
			i, runCtx, ok := q.take(ctx)
			if !ok {
				return nil
			}
			o, err := s.runOnce(runCtx, boards[i], limits)
			if !q.finish(i, err == nil && stops(o)) {
				continue
			}
			if err != nil {
				return err
			}
			outcomes[i] = o
			s.Progress(s.stage, int(s.done.Add(1)), s.total)
		}
	}
	for range min(s.Jobs, len(boards)) {
		group.Go(work)
	}
	err := group.Wait()
	return outcomes[:q.end], err
}

func (s *session) runOnce(ctx context.Context, board string, limits Limits) (outcome, error) {
	if o, known := s.seen[board]; known {
		return o, nil
	}
	o, err := s.run(ctx, board, limits)
	if !o.failed() {
		o.Stderr = "" // it may be long, and is never shown
	}
	return o, err
}

// A queue hands out the indexes before its end, which moves up to the first that stops it.
type queue struct {
	sync.Mutex
	next, end int
	running   map[int]context.CancelFunc
}

func (q *queue) take(ctx context.Context) (int, context.Context, bool) {
	q.Lock()
	defer q.Unlock()
	if q.next >= q.end {
		return 0, nil, false
	}
	i := q.next
	q.next++
	ctx, q.running[i] = context.WithCancel(ctx)
	return i, ctx, true
}

// finish reports whether an index is still before the end.
func (q *queue) finish(i int, stop bool) bool {
	q.Lock()
	defer q.Unlock()
	q.running[i]()
	delete(q.running, i)
	if stop && i < q.end {
		q.end = i + 1
		for later, cancel := range q.running {
			if later > i {
				cancel()
			}
		}
	}
	return i < q.end
}
