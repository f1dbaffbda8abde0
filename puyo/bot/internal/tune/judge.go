package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/fight"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
	"github.com/tilefall/tilefall/puyo/versus"
)

// A verdict is the end of a line that a player chose, and the chance of winning that it turned out to have.
type verdict struct {
	facts  fight.Facts
	chance float32
}

// tuneJudge learns the judge from matches of the fighter against itself, with the curves of -curve.
func tuneJudge() error {
	const gamesPerRound, remembered, batch, batchesPerRound = 10, 600_000, 256, 20
	random, brain, rows := rand.New(rand.NewPCG(*seed, 0)), new(fight.Brain), new(network.Weights)
	data, err := os.ReadFile(*curveFile)
	if err == nil {
		err = fight.DecodeCurve(data, rows, &brain.Heads)
	}
	if firstJudge(&brain.Judge, random); err == nil && *from != "" {
		if data, err = os.ReadFile(*from); err == nil {
			_, err = binary.Decode(data, binary.LittleEndian, &brain.Judge)
		}
	}
	if err != nil {
		return err
	}
	brain.SetRows(rows)
	// The players use a running mean of the learner's weights, which is steadier.
	learner, search := &adam{judge: brain.Judge}, &fight.Search{Brain: brain}
	var memory []verdict
	var tally matchTally
	for round := 1; round <= *rounds; round++ {
		for range gamesPerRound {
			memory = append(memory, selfMatch(search, random, &tally)...)
		}
		memory = memory[max(len(memory)-min(remembered, 20_000+400*round), 0):]
		now := float32(*rate * math.Pow(*lastRate / *rate, float64(round)/float64(*rounds)))
		for range batchesPerRound {
			for range batch {
				learner.add(&memory[random.IntN(len(memory))])
			}
			learner.step(now)
		}
		latest := weightsOf(&learner.judge)
		for r, row := range weightsOf(&brain.Judge) {
			for n := range row {
				row[n] += (latest[r][n] - row[n]) / 16
			}
		}
		if round%(roundsPerReport/4) == 0 || round == *rounds {
			fmt.Printf("round %d: %v\n", round, tally)
			tally = matchTally{}
			data, _ := binary.Append(nil, binary.LittleEndian, &brain.Judge)
			if err := os.WriteFile(*out, data, 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}

// firstJudge knows only that a higher curve is better, and that garbage which cannot be answered is bad.
func firstJudge(j *fight.Judge, random *rand.Rand) {
	var plain fight.Facts
	for i := range 4 {
		plain[fight.MineAt+i], plain[fight.TheirsAt+i] = 1, -1
	}
	plain[fight.ThreatAt+1], plain[fight.AttackAt+1] = -3, 3
	for e := range j {
		for b := range j[e] {
			block := &j[e][b]
			for n := range block.Output {
				for i := range block.Weights {
					block.Weights[i][n] = float32(0.25 * random.NormFloat64())
				}
				block.Output[n] = float32(0.01 * random.NormFloat64())
			}
		}
		for n, sign := range [...]float32{1, -1} { // two neurons that add up to a straight line
			for i, weight := range plain {
				j[e][0].Weights[i][n] = sign * weight
			}
			j[e][0].Output[n] = sign
		}
	}
}

// A matchTally sums up some matches.
type matchTally struct {
	games, moves, best, jabs int
	miss                     float64 // the squares by which the chances missed the results
}

func (t matchTally) String() string {
	n := float64(t.games)
	return fmt.Sprintf("%.0f moves a game, %.1f jabs, best chain %.0f, error %.4f", float64(t.moves)/n, float64(t.jabs)/n, float64(t.best)/n, t.miss/float64(t.moves))
}

// selfMatch plays a match with random pairs, and returns its verdicts. Each one's chance
// mixes the next move's opinion with that move's own chance (TD(λ), on the ends of lines).
func selfMatch(search *fight.Search, random *rand.Rand, tally *matchTally) (verdicts []verdict) {
	pairs := make([]puyo.Pair, puyo.SequenceLength)
	for i := range pairs {
		pairs[i] = puyo.Pair{Pivot: puyo.Red + puyo.Cell(random.IntN(4)), Second: puyo.Red + puyo.Cell(random.IntN(4))}
	}
	type turn struct {
		verdict
		player      int
		alive, rash bool
	}
	var turns []turn
	match, best := versus.New(pairs, random.Uint32()), 0
	for player, ok := match.Next(); ok; player, ok = match.Next() {
		view := match.View(player)
		search.Style = fight.Style{Pairs: 3, Watch: 3, Width: *width}
		if view.Opponent.FreeAt > view.Frame {
			search.Watch = 2
		}
		// A rash move now and then shows the judge what it would never try, and parts the two players.
		opening, rash := match.Game(player).Placed < 2, random.IntN(50) == 0
		if rash {
			search.FireAt, search.Pairs = 1+random.IntN(10), 1+random.IntN(2)
		}
		lines := search.Rank(view, 4, random.Uint64())
		line := lines[0]
		if opening {
			line = lines[random.IntN(min(len(lines), 6))]
		}
		t := turn{player: player, rash: rash || opening}
		if t.facts, t.alive = search.Facts(line); t.alive {
			t.chance = fight.Chance(search.Brain.Judge.Odds(&t.facts, new(fight.Sums)))
		}
		turns = append(turns, t)
		game := match.Game(player)
		played, _ := game.Place(line.Moves[0])
		if best = max(best, played.Score); played.Chains <= 4 && played.Sent >= 4 {
			tally.jabs++
		}
		match.Place(player, versus.Quickest(view.You.Field, line.Moves[0])) // every line can be played
	}
	winner, _ := match.Result()
	result := map[int]float32{0: 1, 1: 0, versus.Draw: 0.5}[winner]
	later, forget := [2]float32{result, 1 - result}, float32(1-*lambda)
	for _, t := range slices.Backward(turns) {
		own := t.chance
		tally.miss += math.Pow(float64(own-[2]float32{result, 1 - result}[t.player]), 2)
		if t.chance = later[t.player]; t.alive && t.chance >= 0 {
			verdicts = append(verdicts, t.verdict)
		}
		switch {
		case t.rash: // what follows says nothing about the player's move before
			later[t.player] = -1
		case later[t.player] < 0:
			later[t.player] = own
		default:
			later[t.player] += forget * (own - later[t.player])
		}
	}
	tally.games, tally.moves, tally.best = tally.games+1, tally.moves+len(turns), tally.best+best
	return verdicts
}

// An adam learns a judge by gradient descent, with a pace for each weight.
type adam struct {
	judge, gradient, mean, square fight.Judge
	steps                         int
}

func (a *adam) add(v *verdict) {
	var sums fight.Sums
	miss := v.chance - fight.Chance(a.judge.Odds(&v.facts, &sums))
	expert, told := v.facts.Case()
	for b := range sums {
		gradient := &a.gradient[expert][b]
		for n, sum := range sums[b] {
			if sum > 0 {
				gradient.Output[n] += miss * sum
				by := miss * a.judge[expert][b].Output[n]
				for i, fact := range told {
					gradient.Weights[i][n] += by * fact
				}
			}
		}
	}
}

func (a *adam) step(rate float32) {
	const decay = 0.01 // keeps the judge smooth between the positions that it has seen
	a.steps++
	warm := float32(1 - math.Pow(0.999, float64(a.steps)))
	gradients, means, squares := weightsOf(&a.gradient), weightsOf(&a.mean), weightsOf(&a.square)
	for r, row := range weightsOf(&a.judge) {
		for n := range row {
			gradient, mean, square := gradients[r][n]+1e-12, &means[r][n], &squares[r][n]
			*mean, *square, gradients[r][n] = *mean+0.1*(gradient-*mean), *square+0.001*(gradient*gradient-*square), 0
			row[n] += rate * (*mean/(float32(math.Sqrt(float64(*square/warm)))+1e-4) - decay*row[n])
		}
	}
}

// weightsOf lists all the rows of a judge.
func weightsOf(j *fight.Judge) (rows []*kernel.Row) {
	for e := range j {
		for b := range j[e] {
			rows = append(rows, &j[e][b].Output)
			for i := range j[e][b].Weights {
				rows = append(rows, &j[e][b].Weights[i])
			}
		}
	}
	return rows
}
