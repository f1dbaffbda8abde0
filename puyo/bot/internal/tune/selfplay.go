package main

import (
	"math/rand/v2"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

const (
	gamesPerRound = 96
	discount      = 0.995 // of a chain's worth, for each turn that it lies ahead
)

// A sample is a field that a game passed through, and what it turned out to be worth.
type sample struct {
	features network.Features
	value    float32 // as the network had it
	target   float32
}

type game struct {
	field puyo.Field
	trail []sample
}

func (g *game) value() float32 { return g.trail[len(g.trail)-1].value }

// A player plays games with random pairs, a turn at a time. In a turn it sees a
// few pairs, and plays them all, to the field that its network likes best. So it
// plans about as a player with a preview does, yet each field that it learns from
// was chosen with no knowledge of the pairs that follow.
type player struct {
	network   kernel.Network
	evaluator network.Evaluator
	random    *rand.Rand
	lambda    float32
	pairs     int     // in a turn
	width     int     // the fields that are kept after each pair of a turn
	luck      float64 // the share of moves that may choose between two pairs
	bowl      float64 // the points that a field loses for each unit of roughness
	expansion kernel.Expansion

	samples []sample
	scores  []int // of the games that ended

	fields   []puyo.Field
	features []network.Features
	options  []option
}

// An option is a field that a turn could lead to.
type option struct {
	field         puyo.Field
	index         int // in the player's features
	value, liking int32
}

// playRound plays games side by side. With selection, the worst of them now and
// then give way to copies of the best, which leads to fields as good as those
// that a deep search meets.
func (p *player) playRound(selection bool) {
	p.samples, p.scores = p.samples[:0], p.scores[:0]
	games := make([]game, gamesPerRound)
	pairs := 1
	if p.pairs > 1 {
		pairs += p.random.IntN(p.pairs) // the first turn varies, so that every number of moves left is learned
	}
	for move := 0; len(games) > 0; move, pairs = move+pairs, p.pairs {
		alive := games[:0]
		for _, g := range games {
			if p.turn(&g, pairs, network.GameMoves-move) {
				alive = append(alive, g)
			}
		}
		games = alive
		if selection && (move+pairs)%3 < pairs && move > 6 {
			slices.SortFunc(games, func(a, b game) int { return int(b.value() - a.value()) })
			for i := range len(games) / 4 {
				worst := &games[len(games)-1-i]
				p.finish(worst, worst.value()/discount)
				worst.field, worst.trail = games[i].field, append(worst.trail[:0], games[i].trail[len(games[i].trail)-1])
			}
		}
		// One game of a round meets garbage.
		if !selection && len(games) > 0 && p.random.IntN(8) < pairs {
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

// turn plays some pairs, and reports whether the game goes on.
func (p *player) turn(g *game, pairs, movesLeft int) bool {
	fired := 0
	p.options = append(p.options[:0], option{field: g.field})
	for range pairs {
		movesLeft--
		p.fields = p.fields[:0]
		fired = max(fired, p.deal(movesLeft))
		if p.luck > 0 && p.random.Float64() < p.luck {
			fired = max(fired, p.deal(movesLeft))
		}
		p.keepBest(movesLeft)
	}
	if worth := network.Worth(fired); len(p.options) == 0 || int(p.options[0].liking) <= worth {
		p.finish(g, float32(worth))
		p.scores = append(p.scores, fired)
		return false
	}
	best := &p.options[0]
	g.field, g.trail = best.field, append(g.trail, sample{features: p.features[best.index], value: float32(best.value)})
	return true
}

// keepBest sets the options to the fields that are liked best, in order and without repeats.
func (p *player) keepBest(movesLeft int) {
	p.features = slices.Grow(p.features[:0], len(p.fields))[:len(p.fields)]
	p.evaluator.Describe(p.features, p.fields, movesLeft)
	p.options = p.options[:0]
	for i := range p.fields {
		value := max(p.features[i].Value(&p.network), 1)
		liking := value
		if p.bowl > 0 {
			liking = max(value-int32(p.bowl*roughness(&p.fields[i])), 1)
		}
		at := len(p.options)
		for at > 0 && p.options[at-1].liking < liking {
			at--
		}
		if at < p.width && (at == 0 || p.options[at-1].field != p.fields[i]) {
			p.options = slices.Insert(p.options, at, option{p.fields[i], i, value, liking})
			p.options = p.options[:min(len(p.options), p.width)]
		}
	}
}

// deal adds to p.fields those that a random pair can make of the options, and returns the best score that it can fire.
func (p *player) deal(movesLeft int) (fired int) {
	color := func() kernel.Code { return kernel.FirstColor + kernel.Code(p.random.IntN(4)) }
	pair := kernel.PairOf(color(), color())
	for n := range p.options {
		parent := (*kernel.Field)(&p.options[n].field)
		triggers := pair.Triggers(parent)
		for i, child := range p.expansion.Expand(parent, pair, pair.Choices(parent)) {
			f := puyo.Field(child)
			var chain puyo.Result
			if triggers.Has(p.expansion.Placements[i]) {
				chain = f.Run()
			}
			switch {
			case f.Dead():
			case chain.Chains >= network.FinalSteps:
				fired = max(fired, chain.Score)
			case movesLeft > 0:
				p.fields = append(p.fields, f)
			}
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
