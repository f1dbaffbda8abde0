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

	// Until a hasty failure has not repeated, small boards run in batches and get less than the time limit.
	patient bool
	batched map[string]outcome
	rerun   *rerun // of the best hasty failure so far, or nil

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

// briefly is the least time for boards that are likely to hang. It is short once some board has shown how long the program takes.
func (s *session) briefly() time.Duration {
	for _, o := range s.seen {
		if o.Excess == WithinLimits && !o.hasty {
			return s.Limits.Time / 50
		}
	}
	return s.Limits.Time / 20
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
	floor := s.Limits.Time / 5
	if s.stage == Searching && !s.Language.SlowStart { // whose failure runs again anyway
		floor = min(floor, 250*time.Millisecond)
	}
	for next := 0; next < len(boards); {
		some, err := s.batch(ctx, boards[next:])
		if err != nil {
			return 0, err
		}
		outcomes, err := s.runUntil(ctx, some, floor, func(o outcome) bool { return o.verdict == TimeLimit || wanted(o) })
		if err != nil {
			return 0, err
		}
		next += len(outcomes)
		last := &outcomes[len(outcomes)-1]
		if _, known := s.seen[last.board]; last.verdict == TimeLimit && !known && !last.hasty && !s.Untimed {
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

// batch returns the boards to run next, and has some of their outcomes ready if the program can answer many at once.
// The first board, the last and the large ones are left out: they show how it fares in a process of its own.
func (s *session) batch(ctx context.Context, boards []string) ([]string, error) {
	switch {
	case s.Batch == nil || s.patient:
		return boards, nil
	case len(s.seen) == 0:
		return boards[:1], nil
	case s.stage == Shrinking: // which mostly wants an early one
		boards = boards[:min(len(boards), 40)]
	default:
		boards = boards[:min(len(boards), DefaultCases)]
	}
	var small []string
	var inputs []Input
	for _, board := range boards[:len(boards)-1] {
		if s.seen[board].board == "" && !s.batched[board].hasty && !s.Game.IsLarge(board) {
			small, inputs = append(small, board), append(inputs, Input{s.Game.Input(board), s.files})
		}
	}
	if len(small) < 3 {
		return boards, nil
	}
	outputs, err := s.Batch(ctx, inputs, s.Limits)
	for i, output := range outputs {
		o := s.Game.outcome(small[i], Result{Stdout: output})
		o.hasty = true
		s.batched[o.board] = o
	}
	return boards, err
}

// runUntil runs boards on all cores, and returns their outcomes in order up to
// and including the first that stops it. A small board may get as little time as floor.
func (s *session) runUntil(ctx context.Context, boards []string, floor time.Duration, stops func(outcome) bool) ([]outcome, error) {
	limits := s.impatient(floor)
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
	for range min(s.freeJobs(), len(boards)) {
		group.Go(work)
	}
	err := group.Wait()
	return outcomes[:q.end], err
}

func (s *session) runOnce(ctx context.Context, board string, limits Limits) (outcome, error) {
	if o, known := s.seen[board]; known {
		return o, nil
	}
	if o, known := s.batched[board]; known {
		return o, nil
	}
	if s.patient && s.stage != Shrinking || s.Untimed || s.Game.IsLarge(board) {
		limits = s.Limits
	}
	o, err := s.run(ctx, board, limits)
	o.hasty = o.verdict == TimeLimit && limits.Time < s.Limits.Time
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
