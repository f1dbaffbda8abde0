package nazo

import (
	"math/rand/v2"

	"github.com/tilefall/tilefall/internal/kernel"
)

// An annealer hunts for solutions by simulated annealing. It holds a placement for
// every move, changes one or two at random, and keeps the change if the moves then
// come about as near to the goal as before, or nearer. It proves nothing, and so
// only ever works beside the full search.
type annealer struct {
	*plan
	rng       *rand.Rand
	held, try attempt
	trace     kernel.Trace
	endings   [kernel.MaxPlacements]kernel.Field
	positions int64

	runs, left  int // changes in this run
	temperature float64
}

// An attempt is a placement for each move but the last, which is tried in every way.
type attempt struct {
	path   []uint8
	stages []stage // before each move, as far as they can be played
	miss   float64
}

type stage struct {
	position
	miss float64 // the least of any move so far
}

func newAnnealer(p *plan, seed int) *annealer {
	a := &annealer{plan: p, rng: rand.New(rand.NewPCG(uint64(seed), 0))}
	for _, t := range []*attempt{&a.held, &a.try} {
		t.path, t.stages = make([]uint8, len(p.moves)), make([]stage, 1, len(p.moves))
		t.stages[0] = stage{p.start, farOff}
	}
	return a
}

const (
	farOff = 1e9
	// annealShare positions take about as long as the pollEvery of the full search between them.
	annealShare = 12_000
	// shortestRun is the number of changes for each move.
	shortestRun = 2000
	// A temperature is the loss that a run accepts on average, in the units of missOf.
	coldest, hottest = 0.25, 0.8
)

// work anneals for a short while, and returns the number of positions that it made.
func (a *annealer) work(found func(path []uint8)) int64 {
	for a.positions = 0; a.positions < annealShare; a.left-- {
		from := 0
		a.positions++ // even if no move can be played
		if a.left <= 0 {
			a.restart()
		} else {
			from = a.change()
		}
		a.try.stages = append(a.try.stages[:0], a.held.stages[:from+1]...)
		if solution := a.playOn(&a.try); solution != nil {
			found(solution)
			a.left = 0
		}
		if a.try.miss-a.held.miss <= a.temperature*a.rng.ExpFloat64() {
			a.held, a.try = a.try, a.held
		}
	}
	return a.positions
}

// restart begins a run from random placements. No one temperature or length
// suits every puzzle, so runs differ: every second is twice as long, and so on.
func (a *annealer) restart() {
	a.runs++
	a.left, a.held.miss = shortestRun*len(a.moves)*(a.runs&-a.runs), farOff
	a.temperature = coldest + (hottest-coldest)*a.rng.Float64()
	for i := range a.try.path {
		a.try.path[i] = a.anyOf(a.moves[i].distinct)
	}
}

// change makes try differ a little from held, and returns the first move that does.
func (a *annealer) change() int {
	path := a.try.path
	copy(path, a.held.path)
	i, j := a.rng.IntN(min(len(a.held.stages), len(path)-1)), a.rng.IntN(len(path)-1)
	switch kind := a.rng.IntN(10); {
	case kind < 4:
		// A swap keeps the height of every column, and with it much of the chain.
		path[i], path[j] = a.likeness(i, path[j]), a.likeness(j, path[i])
	case kind < 6:
		path[i], path[j] = a.anyOf(a.moves[i].distinct), a.anyOf(a.moves[j].distinct)
	default:
		path[i], j = a.anyOf(a.moves[i].distinct), i
	}
	return min(i, j)
}

// likeness returns a placement of a move that fills the same cells as another placement, either way round.
func (a *annealer) likeness(move int, placement uint8) uint8 {
	if both := a.moves[move].distinct & (1<<placement | 1<<turnedAround(placement)); both != 0 {
		return a.anyOf(both)
	}
	return 0 // a garbage drop
}

func (a *annealer) anyOf(placements kernel.Placements) uint8 {
	for range a.rng.IntN(placements.Count()) {
		placements &= placements - 1
	}
	return placements.Next()
}

// playOn plays an attempt from its latest stage, and returns its first moves if they are a solution.
func (a *annealer) playOn(t *attempt) []uint8 {
	last := len(a.moves) - 1
	for depth := len(t.stages) - 1; ; depth++ {
		now, move := &t.stages[depth], &a.moves[depth]
		t.miss = now.miss
		choices := move.within(kernel.Reach(now.field.Filled()))
		if depth == last {
			return a.playLast(t, now, choices)
		}
		if choices == 0 {
			return nil
		}
		if !choices.Has(t.path[depth]) {
			t.path[depth] = a.anyOf(choices)
		}
		next := stage{position{total: now.total}, 0}
		move.place(&next.field, &now.field, t.path[depth])
		if t.miss = min(t.miss, a.missOf(&next.position)); t.miss == 0 {
			return t.path[:depth+1]
		}
		if next.miss = t.miss; kernel.Dead(next.field.Filled()) {
			return nil
		}
		t.stages = append(t.stages, next)
	}
}

func (a *annealer) playLast(t *attempt, now *stage, choices kernel.Placements) []uint8 {
	last := len(a.moves) - 1
	quiet := a.placeEventful(&a.endings, &now.position, last, choices)
	for i, left := 0, choices&^quiet; left != 0; i, left = i+1, left&(left-1) {
		t.path[last] = left.Next()
		if t.miss = min(t.miss, a.missOf(&position{a.endings[i], now.total})); t.miss == 0 {
			return t.path
		}
	}
	return nil
}

// missOf plays a position's chain, and returns how far that is from the goal, roughly in groups.
func (a *annealer) missOf(pos *position) float64 {
	a.positions++
	miss := float64(a.runChain(pos, &a.trace))
	switch a.goal.Kind {
	case CountOnce, CountTotal, Connected:
		miss /= groupSize / 2
	case scoreKind:
		miss /= float64(a.goal.N) / 6
	}
	return miss + float64(a.cleared.in(&pos.field).Count())/groupSize
}

// annealed ends the path of a solution that an annealer found.
const annealed = 0xfe

// withoutRepeats passes each solution on once, although annealers and the full search may all
// find it. After many it stops taking the annealers' finds, so that it need remember no more.
func withoutRepeats(accept func(path []uint8) error) func(path []uint8) error {
	const remembered = 1000
	seen := map[string]bool{}
	return func(path []uint8) error {
		guessed := path[len(path)-1] == annealed
		if guessed {
			path = path[:len(path)-1]
		}
		if seen[string(path)] || guessed && len(seen) >= remembered {
			return nil
		}
		if len(seen) < remembered {
			seen[string(path)] = true
		}
		return accept(path)
	}
}
