package nazo

import (
	"cmp"
	"context"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
)

// A Measure is what makes one chain better than another.
type Measure string

// The measures.
const (
	ByChain Measure = "chain" // more steps
	ByScore Measure = "score" // more points
)

// scoreKind is the goal of a chain of N points or more. Only SolveBest asks for it.
const scoreKind = CountTotal + 1

// SolveBest finds the most that the puzzle's moves can do, whatever its goal: it is
// [Solve] for the sequences that end with the best chain that any sequence has.
// If nothing can pop, there is no solution. It ignores KeepPlaced and Shares.
//
// It must know the best before it can pass on any of them. If the context or the
// budget ends before that, it passes on one sequence, the best that it has seen.
func SolveBest(ctx context.Context, puzzle Puzzle, by Measure, options Options, found func(Solution) error) (Summary, error) {
	kind, known := map[Measure]Kind{ByChain: Chain, ByScore: scoreKind}[by]
	if !known {
		return Summary{}, message.New("nazo.unknown-measure", "text", string(by))
	}
	puzzle.Goal = Goal{Kind: Chain, N: 1, AtLeast: true}
	if err := cmp.Or(puzzle.solvable(), options.validate(), ctx.Err()); err != nil {
		return Summary{}, err
	}
	options.KeepPlaced, options.Share, options.Shares = false, 0, 0
	options, puzzle.Goal.Kind = options.withDefaults(), kind
	tell, told := options.Progress, 0.0
	options.Progress = func(done float64) { told = max(told, done/2); tell(told) }
	best, err := climb(ctx, puzzle, options)
	options.count(best.positions)

	summary := Summary{Complete: err == nil}
	if err == nil && best.solution != nil {
		puzzle.Goal.N, options.Progress = best.value, func(done float64) { tell(0.5 + done/2) }
		summary, err = puzzle.solve(ctx, options.after(best.positions), found)
	}
	if summary.Count == 0 && best.solution != nil {
		if summary.Count = 1; found != nil {
			err = cmp.Or(found(best.solution), err)
		}
	}
	return summary, err
}

// A record is the best sequence so far.
type record struct {
	solution  Solution
	value     int
	positions int64 // searched so far
}

// climb asks for any sequence that beats the record, until there is none. What is
// a dead end for one record is so for every higher one, so the table carries over.
func climb(ctx context.Context, puzzle Puzzle, options Options) (best record, err error) {
	p := newPlan(puzzle)
	defer p.release()
	options.AnyOrder = true
	for err = errLimit; err == errLimit; {
		p.aimAt(best.value + 1)
		var positions int64
		positions, err = p.search(ctx, options.after(best.positions), func(path []uint8) error {
			best.solution = puzzle.solution(path)
			return errLimit
		})
		if best.positions += positions; err == errLimit {
			best.value = puzzle.valueOf(best.solution)
		}
	}
	return best, err
}

// valueOf returns the length or the score of the chain that a solution ends with.
func (p Puzzle) valueOf(solution Solution) int {
	replay, _ := Puzzle{Field: p.Field, Moves: solution}.Replay() // the search has played it
	last := replay.Turns[len(replay.Turns)-1]
	if p.Goal.Kind == scoreKind {
		return last.Score
	}
	return len(last.Steps)
}

// after returns the options for what follows so many positions.
func (o Options) after(positions int64) Options {
	if o.Budget > 0 {
		o.Budget = max(o.Budget-positions, 1)
	}
	return o
}

// mostPoints bounds the score of a chain that has at most so many groups, colored puyos and
// hard garbage. Each step pops four puyos, and some extra ones. Its color and group bonuses
// come to at most two for each extra one, so its score is at most a product that grows
// with the step and, faster and faster, with its extras: all do best in the last step.
func mostPoints(groups, puyos, hard int) (most int) {
	const perPuyo, perHard = 10, 80
	const cells = kernel.Columns * kernel.Rows
	earlier, puyos, hard := 0, min(puyos, cells), min(hard, cells)
	for step := range min(groups, kernel.MaxSteps) {
		power, extra := kernel.ChainPower(step), puyos-groupSize*(step+1)
		most = max(most, earlier+(perPuyo*(groupSize+extra)+perHard*hard)*kernel.Multiplier(max(power, 1)+2*extra))
		earlier += perPuyo * groupSize * kernel.Multiplier(power)
	}
	return most
}
