package maker

import (
	"fmt"
	"math"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A Difficulty says how hard a person will find a puzzle. It is an estimate,
// and may change between releases.
type Difficulty struct {
	// Score compares any two puzzles. It has one decimal, and runs from about 1
	// for a single move to about 10 for six.
	Score float64
	// Level compares the puzzle with others of as many moves and puyos.
	Level Level
}

// A Level is a difficulty for a puzzle's size.
type Level uint8

// The levels.
const (
	AnyLevel Level = iota // in Options: take a puzzle whatever its level
	Easy
	Normal
	Hard
)

var levelNames = [...]string{"any", "easy", "normal", "hard"}

// String returns the level's name, such as "easy".
func (l Level) String() string {
	if l > Hard {
		return fmt.Sprintf("Level(%d)", uint8(l))
	}
	return levelNames[l]
}

// Rate returns the difficulty of finding a solution to a puzzle. It fails if the
// moves are no solution.
func Rate(puzzle nazo.Puzzle, solution nazo.Solution) (Difficulty, error) {
	played := puzzle.With(solution)
	replay, err := played.Replay()
	if err != nil {
		return Difficulty{}, err
	}
	if replay.SolvedAt == 0 || !slices.Equal(nazo.Puzzle{Moves: solution}.With(solution).Moves, played.Moves[:min(len(solution), len(played.Moves))]) {
		return Difficulty{}, message.New("make.no-solution")
	}
	g := newGauge(puzzle.Goal)
	return g.rate(kernel.Field(replay.Start), played.Moves[:replay.SolvedAt]), nil
}

// obstacles are what stands between a person and a solution.
type obstacles struct {
	pairs      int
	choiceBits float64 // the logarithm of the number of ways to place the pairs
	puyos      int     // on the field
	nearMisses int     // one pair placed otherwise, and still half of the steps pop
	decoys     int     // wrong placements that pop something before the last move
	earlyPops  int     // right ones that do, which looks like waste
}

// The weights were fitted to a published series of graded puzzles; see docs/puzzles.md.
func (o obstacles) difficulty() Difficulty {
	cunning := 0.28*o.choiceBits + 0.08*math.Log2(float64((1+o.nearMisses)*(1+o.decoys))) + 0.15*float64(o.earlyPops)
	d := Difficulty{Score: math.Round(10*(cunning+0.03*float64(o.puyos))) / 10, Level: Normal}
	// The limits cut generated puzzles of each size into about equal thirds.
	switch typical, margin := 1.345*float64(o.pairs)+0.03, 0.035*float64(o.pairs+1); {
	case cunning < typical-margin:
		d.Level = Easy
	case cunning > typical+margin:
		d.Level = Hard
	}
	return d
}

// rate tries every other placement of each move of a solution, with the later moves as they are.
func (g *gauge) rate(field kernel.Field, solution nazo.Solution) Difficulty {
	o := obstacles{puyos: field.Filled().Count()}
	now, steps := reading{field: field}, 0 // steps counts those of the moves so far
	allSteps := g.playOn(now, solution)
	var expansion kernel.Expansion
	for i, m := range solution {
		before, isLast := now, i == len(solution)-1
		place(&now.field, m)
		right := now.field
		if g.fire(&now); now.steps > 0 && !isLast {
			o.earlyPops++
		}
		if !m.IsDrop() {
			pair := moveOf(m).pair()
			choices := expansion.Expand(&before.field, pair, pair.Choices(&before.field))
			o.pairs++
			o.choiceBits += math.Log2(float64(max(len(choices), 1)))
			for _, choice := range choices {
				if choice == right {
					continue
				}
				wrong := reading{field: choice}
				if g.fire(&wrong); wrong.steps > 0 && !isLast {
					o.decoys++
				}
				if popped := steps + wrong.steps + g.playOn(wrong, solution[i+1:]); popped > 0 && 2*popped >= allSteps {
					o.nearMisses++
				}
			}
		}
		steps += now.steps
	}
	return o.difficulty()
}

// playOn makes moves whether or not they can be reached, and counts the steps of their chains.
func (g *gauge) playOn(r reading, moves []nazo.Move) (steps int) {
	for _, m := range moves {
		place(&r.field, m)
		steps += kernel.Active.Trace(&r.field, &g.trace)
	}
	return steps
}

func place(f *kernel.Field, m nazo.Move) {
	switch {
	case !m.IsDrop():
		k := moveOf(m)
		k.pair().Place(f, f, f.Surface(), k.placement)
	case m.Hard:
		(*puyo.Field)(f).DropHardGarbage(m.Garbage)
	default:
		(*puyo.Field)(f).DropGarbage(m.Garbage)
	}
}
