package check

import (
	"context"
	"slices"
	"time"
)

// A Trial tests edited copies of a program that failed its check.
type Trial struct {
	failed *session
	screen []string // boards that refute most edits, the failing one first
	passes string   // a board that the program passed, if there is one
	quick  Limits   // for a small board
}

// NewTrial starts from a report with a Failure.
func NewTrial(r *Report) *Trial {
	s := r.session
	passed, failed := s.split()
	floor := 40 * time.Millisecond
	if len(passed) == 0 {
		floor = s.Limits.Time / 10
	}
	t := &Trial{failed: s, quick: s.impatient(floor)}
	if len(passed) > 0 {
		t.passes = passed[len(passed)/2]
	}
	// An edit that breaks everything may still give the small answer of a shrunk board.
	t.screen = slices.Concat([]string{r.Failure.Board}, s.Game.samples, []string{r.Failure.Original})
	for i := range min(len(failed), 4) {
		t.screen = append(t.screen, failed[len(failed)-1-i*len(failed)/4])
	}
	t.screen = distinct(append(t.screen, s.Game.varied()...))
	t.largeLast()
	return t
}

// largeLast keeps a slow board for the few edits that pass the others.
func (t *Trial) largeLast() {
	cost := func(board string) int { return max(t.failed.Game.Size(board), t.failed.Game.slow) }
	slices.SortStableFunc(t.screen, func(a, b string) int { return cost(a) - cost(b) })
}

func (t *Trial) passesBoard(ctx context.Context, program Program, board string) (bool, error) {
	s, limits := t.failed, t.quick
	if s.Game.IsLarge(board) {
		limits = s.Limits
	}
	o, err := s.Game.try(ctx, program, board, s.files, limits)
	return err == nil && !o.failed(), err
}

// Screen reports whether a program is worth a whole check. Any number of goroutines may call it at once.
func (t *Trial) Screen(ctx context.Context, program Program) (bool, error) {
	for _, board := range t.screen {
		if passes, err := t.passesBoard(ctx, program, board); !passes {
			return false, err
		}
	}
	return true, nil
}

// Resembles reports whether the unedited program, built in some quicker way,
// still fails and still passes. If not, that way tells nothing about its edits.
func (t *Trial) Resembles(ctx context.Context, program Program) (bool, error) {
	if t.passes != "" {
		if passes, err := t.passesBoard(ctx, program, t.passes); !passes {
			return false, err
		}
	}
	passes, err := t.Screen(ctx, program)
	return !passes, err
}

// Confirm makes the whole check, with the user's boards too, and returns the
// number of cases if all pass, or else 0. A board that fails joins the screen.
func (t *Trial) Confirm(ctx context.Context, solution Solution) (cases int, err error) {
	s := newSession(solution, t.failed.Options)
	s.files, s.patient = t.failed.files, t.failed.patient
	boards := distinct(slices.Concat(s.Boards, s.Game.cases(s.Seed, s.Cases)))
	// The first check may have met a failure that is none of its cases.
	_, failed := t.failed.split()
	all := distinct(slices.Concat(failed[:min(len(failed), 40)], boards))
	s.enter(Confirming, len(all))
	i, err := s.first(ctx, all, outcome.failed)
	if err != nil {
		return 0, err
	}
	if i == len(all) {
		return len(boards), nil
	}
	t.screen = distinct(slices.Insert(t.screen, 1, all[i]))
	t.largeLast()
	return 0, nil
}
