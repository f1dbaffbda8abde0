package check

import (
	"context"
	"errors"
	"slices"
)

// A reduction proposes simpler boards, the boldest first. It need not check
// that they are valid or lighter.
type reduction func(board string) []string

// A shrinker holds the lightest board so far that fails as the original did.
type shrinker struct {
	*session
	whole context.Context // which outlasts the shrinking
	best  outcome
}

// shrink returns the lightest failure that it finds, and whether time ran out.
func (s *session) shrink(ctx context.Context, original outcome, untried []string) (best outcome, cutShort bool, err error) {
	s.enter(Shrinking, 0)
	budget, cancel := context.WithTimeout(ctx, s.ShrinkTime)
	defer cancel()
	k := shrinker{s, ctx, original}
	err = k.search(budget, untried)
	if cutShort = errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil; err != nil && !cutShort {
		return best, false, err
	}
	return k.best, cutShort, nil
}

func (k *shrinker) search(ctx context.Context, untried []string) error {
	if k.Boards != nil {
		return k.reduce(ctx) // the user asked about this board, not about one of ours
	}
	if err := k.jumpTo(ctx, k.Game.examples()); err != nil {
		return err
	}
	if err := k.reduce(ctx); err != nil || k.Game.IsSmall(k.best.board) {
		return err
	}
	// No part of this board fails, but a quite different one may.
	if err := k.jumpTo(ctx, untried); err != nil {
		return err
	}
	return k.reduce(ctx)
}

// jumpTo moves to the lightest of some unrelated boards that fails.
func (k *shrinker) jumpTo(ctx context.Context, boards []string) error {
	const most = 150
	lighter := k.Game.lightestFirst(k.usable(boards))
	_, err := k.try(ctx, lighter[:min(len(lighter), most)])
	return err
}

// reduce applies the game's reductions until none helps.
func (k *shrinker) reduce(ctx context.Context) error {
	for before := ""; before != k.best.board; {
		before = k.best.board
		for _, propose := range k.Game.reductions {
			// After a success, go on from the same place: what failed before it would mostly fail again.
			for from := 0; ; {
				boards := k.usable(propose(k.best.board))
				boards = boards[min(from, len(boards)):]
				i, err := k.try(ctx, boards)
				if err != nil {
					return err
				}
				if i == len(boards) {
					break
				}
				from += i
			}
		}
	}
	return nil
}

// usable returns the boards that the judge could send and that are lighter than the best.
func (k *shrinker) usable(boards []string) []string {
	limit := k.Game.weight(k.best.board)
	return slices.DeleteFunc(distinct(boards), func(board string) bool {
		return k.Game.Validate(board) != nil || k.Game.weight(board).compare(limit) >= 0
	})
}

// try takes the first board that fails in the same way, and returns its index or len(boards).
func (k *shrinker) try(ctx context.Context, boards []string) (int, error) {
	symptom := k.best.symptom()
	same := func(o outcome) bool { return o.symptom() == symptom }
	if symptom.verdict != TimeLimit {
		i, err := k.first(ctx, boards, same)
		if err == nil && i < len(boards) {
			k.best = k.seen[boards[i]]
		}
		return i, err
	}
	k.startRerun(k.whole, k.best) // most tries find nothing lighter
	for next := 0; next < len(boards); {
		some, err := k.batch(ctx, boards[next:])
		if err != nil {
			return 0, err
		}
		outcomes, err := k.runUntil(ctx, some, k.briefly(), same)
		if err != nil {
			return 0, err
		}
		if next += len(outcomes); same(outcomes[len(outcomes)-1]) {
			k.best = outcomes[len(outcomes)-1]
			return next - 1, nil
		}
	}
	return len(boards), nil
}
