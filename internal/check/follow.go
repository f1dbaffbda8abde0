package check

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tilefall/tilefall/internal/check/mistake"
	"github.com/tilefall/tilefall/internal/check/trace"
)

// trace follows the program on a failing board, and on others that show what is normal for it.
// It reports whether time ran out before they had all ended: then there may be a replay, but no blame.
func (s *session) trace(ctx context.Context, o outcome) (*trace.Trace, bool, error) {
	if s.Probe == nil || s.Game.IsLarge(o.board) || o.Excess == Asleep {
		return nil, false, nil
	}
	// Judging takes a few tenths of a second at most, and needs the end of the time.
	whole := cmp.Or(s.TraceTime, math.MaxInt64)
	running, stopRunning := context.WithTimeout(ctx, whole-whole/6)
	defer stopRunning()
	judging, stopJudging := context.WithTimeout(ctx, whole-whole/50)
	defer stopJudging()
	runs, late, err := s.runCopy(running, o)
	if running.Err() != nil && err != nil {
		late, err = true, ctx.Err()
	}
	if err != nil || len(runs) < 2 {
		return nil, late, err
	}
	judged := make(chan *trace.Trace, 1)
	go func() {
		// Programs can be stranger than any that were foreseen, and then the verdict must not be lost with the trace.
		defer func() { _ = recover(); close(judged) }()
		judged <- trace.Judge(s.Game.Name, s.Language.Syntax.Code(s.Text), runs, !late)
	}()
	select {
	case t := <-judged:
		return t, late, nil
	case <-judging.Done():
		return nil, true, ctx.Err()
	}
}

// runCopy returns the runs for [trace.Judge], up to the first that did not end in time.
func (s *session) runCopy(ctx context.Context, o outcome) (runs []trace.Run, late bool, err error) {
	followed, err := s.Probe(ctx)
	if followed == nil {
		return nil, false, err
	}
	boards := slices.Concat([]string{o.board, trace.Key(s.Game.Name)}, s.telling(false, 5))
	if o.answered() {
		boards = append(boards, slices.DeleteFunc(s.telling(true, 3), func(board string) bool { return board == o.board })...)
	}
	// These are far above what a copy needs, since it gives up by itself after so many lines.
	limits := Limits{Time: max(3*time.Second, cmp.Or(s.TraceTime, 20*time.Second)/2), Memory: 1 << 30, Output: 8 << 20}
	runs = make([]trace.Run, len(boards))
	var group errgroup.Group
	group.SetLimit(s.freeJobs())
	for i, board := range boards {
		group.Go(func() error {
			result, err := followed.Run(ctx, Input{s.Game.Input(board), s.files}, limits)
			if err == nil && result.Excess != TooSlow {
				runs[i] = trace.Run{Board: board, Expected: s.Game.answer(board), Records: result.Stdout, Crashed: result.Excess == WithinLimits && result.ExitCode != 0, Stopped: result.Excess != WithinLimits}
			}
			return err
		})
	}
	err = group.Wait()
	// A copy that ends otherwise, as after undefined behavior, tells nothing about its original.
	failing := &runs[0]
	failing.Endless = o.Excess != WithinLimits || o.Crash != "" || o.complains(outOfStack)
	if output, ended := trace.Output(*failing); failing.Board != "" && ended && (o.Excess != WithinLimits || failing.Crashed != (o.ExitCode != 0) || o.answered() && output != o.Stdout) {
		return nil, false, err
	}
	if i := slices.IndexFunc(runs, func(r trace.Run) bool { return r.Board == "" }); i >= 0 {
		return runs[:i], true, err
	}
	return runs, false, err
}

// telling returns some small boards that failed or passed, with as many different answers as there are.
func (s *session) telling(failed bool, most int) []string {
	boards, failing := s.split()
	if failed {
		boards = failing
	}
	boards = slices.DeleteFunc(boards, func(board string) bool {
		return s.Game.Size(board) > s.Game.followed || s.seen[board].Excess != WithinLimits || s.seen[board].expected > 5
	})
	// Within an answer, the lightest and the heaviest come first.
	rank, byAnswer := map[string]int{}, map[int][]string{}
	for _, board := range boards {
		byAnswer[s.seen[board].expected] = append(byAnswer[s.seen[board].expected], board)
	}
	for answer, same := range byAnswer {
		for i, board := range same {
			rank[board] = min(2*i+1, 2*(len(same)-1-i)) + 2*(1-min(answer, 1))
		}
	}
	slices.SortStableFunc(boards, func(a, b string) int { return cmp.Or(rank[a]-rank[b], s.seen[b].expected-s.seen[a].expected) })
	return boards[:min(len(boards), most)]
}

// reconcile names the mistake that the trace shows, and keeps the trace from blaming a line where a surer finding names another.
func (s *session) reconcile(f *Failure) {
	blamed := f.Blamed()
	switch {
	case blamed == nil:
	case f.Finding != nil && f.Finding.Line != blamed.Line:
		f.Trace.Fault = nil
	case f.Mistake != nil && f.Mistake.ID == "candy/touched-lines" && blamed.Explanation.ID != "trace.unmeasured":
		f.Trace.Fault = nil // the counting is right, for the lines that it is given
	case f.Mistake == nil:
		known := s.Game.mistakes()
		if i := slices.IndexFunc(known, func(m mistake.Mistake) bool { return m.ID == blamed.Mistake }); i >= 0 {
			f.Mistake, f.Seen = &known[i], true
		}
	}
}
