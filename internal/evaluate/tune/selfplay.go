package main

import (
	"math/rand/v2"
	"slices"

	"github.com/tilefall/tilefall/internal/evaluate"
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

const (
	gamesPerRound = 96
	discount      = 0.995 // of a chain's worth, for each move that it lies ahead
)

// A sample is a field that a game passed through, and what it turned out to be worth.
type sample struct {
	features evaluate.Features
	value    float32 // as the network had it
	target   float32
}

type game struct {
	field puyo.Field
	trail []sample
}

func (g *game) value() float32 { return g.trail[len(g.trail)-1].value }

// A player plays games with random pairs and no preview, always to the field that its network likes best.
type player struct {
	network   kernel.Network
	evaluator evaluate.Evaluator
	random    *rand.Rand
	lambda    float32
	luck      float64 // the share of moves that may choose between two pairs, which stands in for preview and search
	bowl      float64 // the points that a move loses for each unit of roughness
	expansion kernel.Expansion

	samples []sample
	scores  []int // of the games that ended

	fields   []puyo.Field
	features []evaluate.Features
}

// playRound plays games side by side. With selection, the worst of them now and
// then give way to copies of the best, which leads to fields as good as those
// that a deep search meets.
func (p *player) playRound(selection bool) {
	p.samples, p.scores = p.samples[:0], p.scores[:0]
	games := make([]game, gamesPerRound)
	for move := 0; len(games) > 0; move++ {
		games = p.move(games, evaluate.GameMoves-1-move)
		if selection && move%3 == 2 && move > 6 {
			slices.SortFunc(games, func(a, b game) int { return int(b.value() - a.value()) })
			for i := range len(games) / 4 {
				worst := &games[len(games)-1-i]
				p.finish(worst, worst.value()/discount)
				worst.field, worst.trail = games[i].field, append(worst.trail[:0], games[i].trail[len(games[i].trail)-1])
			}
		}
		// One game of a round meets garbage.
		if !selection && len(games) > 0 && p.random.IntN(8) == 0 {
			p.dropGarbage(&games[0])
		}
	}
}

func (p *player) dropGarbage(g *game) {
	var counts [puyo.Columns]int
	for range 1 + p.random.IntN(9) {
		counts[p.random.IntN(puyo.Columns)]++
	}
	p.finish(g, g.value()/discount)
	g.field.DropGarbage(counts)
	g.trail = g.trail[:0]
}

// move plays one pair in each game, and returns those that go on.
func (p *player) move(games []game, movesLeft int) []game {
	var ends, fired [gamesPerRound]int
	p.fields = p.fields[:0]
	for i := range games {
		fired[i] = p.deal(&games[i].field, movesLeft)
		if p.random.Float64() < p.luck {
			fired[i] = max(fired[i], p.deal(&games[i].field, movesLeft))
		}
		ends[i] = len(p.fields)
	}
	p.features = slices.Grow(p.features[:0], len(p.fields))[:len(p.fields)]
	p.evaluator.Describe(p.features, p.fields, movesLeft)

	alive, next := games[:0], 0
	for i, g := range games {
		best, choice := int32(evaluate.Worth(fired[i])), -1
		var chosen int32
		for ; next < ends[i]; next++ {
			value := max(p.features[next].Value(&p.network), 1)
			if liking := max(value-int32(p.bowl*roughness(&p.fields[next])), 1); liking > best {
				best, choice, chosen = liking, next, value
			}
		}
		if choice < 0 {
			p.finish(&g, float32(evaluate.Worth(fired[i])))
			p.scores = append(p.scores, fired[i])
			continue
		}
		alive = append(alive, game{p.fields[choice], append(g.trail, sample{features: p.features[choice], value: float32(chosen)})})
	}
	return alive
}

// deal adds to p.fields those that a random pair can make of a field, and returns the best score that it can fire.
func (p *player) deal(field *puyo.Field, movesLeft int) (fired int) {
	color := func() kernel.Code { return kernel.FirstColor + kernel.Code(p.random.IntN(4)) }
	pair, parent := kernel.PairOf(color(), color()), (*kernel.Field)(field)
	triggers := pair.Triggers(parent)
	for i, child := range p.expansion.Expand(parent, pair, pair.Choices(parent)) {
		f := puyo.Field(child)
		var chain puyo.Result
		if triggers.Has(p.expansion.Placements[i]) {
			chain = f.Run()
		}
		switch {
		case f.Dead():
		case chain.Chains >= evaluate.FinalSteps:
			fired = max(fired, chain.Score)
		case movesLeft > 0:
			p.fields = append(p.fields, f)
		}
	}
	return fired
}

// roughness is how far a field is from a shallow bowl.
func roughness(f *puyo.Field) float64 {
	var sum, squares int
	for x, rim := range [puyo.Columns]int{2, 1, 0, 0, 1, 2} {
		h := f.Height(x) - rim
		sum, squares = sum+h, squares+h*h
	}
	return float64(squares) - float64(sum*sum)/puyo.Columns
}

// finish turns a game's trail into samples, by TD(λ): a field's target mixes the
// next field's value with that field's own target.
func (p *player) finish(g *game, outcome float32) {
	for _, s := range slices.Backward(g.trail) {
		s.target = discount * outcome
		p.samples = append(p.samples, s)
		outcome = p.lambda*s.target + (1-p.lambda)*s.value
	}
}
