package check

import (
	"context"
	"slices"

	"github.com/tilefall/tilefall/internal/message"
)

// inspect looks for a step that breaks the language's rules. If that is the cause, its hint replaces those that could only guess.
func (s *session) inspect(ctx context.Context, report *Report, o outcome) error {
	if s.Inspect == nil || o.Excess == Asleep {
		return nil
	}
	found, err := s.inspectBoard(ctx, o.board)
	if found == nil {
		return err
	}
	// What also happens on a board that passes may well be harmless. Only a crash on a small board speaks for itself.
	if large := s.Game.IsLarge(o.board); !found.Recursion && (large || o.Crash == "") {
		passed := s.telling(false, 12)
		if twin := report.Failure.Passing; twin != nil {
			passed = append(passed, twin.Board)
		}
		for _, board := range passed {
			if also, err := s.inspectBoard(ctx, board); err != nil || also != nil && also.Line == found.Line {
				report.warnOf(found, "undefined-behavior.beside")
				return err
			}
		}
		// Nor is it the cause if the program fails without it.
		for _, board := range s.telling(true, 6) {
			if also, err := s.inspectBoard(ctx, board); err != nil || also == nil && !large && s.seen[board].symptom() == o.symptom() {
				report.warnOf(found, "undefined-behavior.beside")
				return err
			}
		}
	}
	report.Failure.Finding = found
	if !slices.ContainsFunc(report.Hints, func(m *message.Message) bool { return NoteID(m) == "missing-return" }) {
		report.Hints = []*message.Message{findingHint(found, s.Game.IsLarge(o.board))}
	}
	return nil
}

// inspectPass looks for undefined behavior that did no harm here, on the first boards and on the last, which are the extremes.
func (s *session) inspectPass(ctx context.Context, report *Report, boards []string) error {
	if !s.Unchecked || s.Inspect == nil {
		return nil
	}
	const first, last = 4, 7
	some := slices.Concat(boards[:min(len(boards), first)], boards[max(len(boards)-last, 0):])
	for i := 0; i < len(boards); i += 1 + len(boards)/20 {
		some = append(some, boards[i])
	}
	s.enter(Diagnosing, 0)
	for _, board := range distinct(some) {
		if found, err := s.inspectBoard(ctx, board); err != nil {
			return err
		} else if found != nil {
			report.warnOf(found, "undefined-behavior")
			break
		}
	}
	return nil
}

func (s *session) inspectBoard(ctx context.Context, board string) (*Finding, error) {
	limits := s.Limits
	if s.seen[board].verdict == TimeLimit && !s.Game.IsLarge(board) {
		limits.Time /= Patience // what starts an endless loop comes early
	}
	found, err := s.Inspect(ctx, Input{s.Game.Input(board), s.files}, limits)
	if found != nil {
		found.Code = excerpt(found.Code, 1, 0)
	}
	return found, err
}

func (r *Report) warnOf(found *Finding, id string) {
	r.Undefined = found
	r.Warnings = append(r.Warnings, message.New("check.warning."+id, "line", found.Line, "problem", found.Problem))
}
