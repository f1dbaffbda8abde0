// Command tune learns the bot's weights by self-play. docs/bot.md has the
// commands for the solo network, and docs/versus.md those for the fighter.
//
// It plays with random pairs, never with the game's numbered sequences, so all
// of those are fit to measure the result on.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

var (
	part      = flag.String("part", "solo", "what to learn: the solo network, or the fighter's curve or judge")
	from      = flag.String("from", "", "the weights to start from, instead of random ones")
	out       = flag.String("out", "weights.bin", "the file to write")
	curveFile = flag.String("curve", "curve.bin", "the curves that the judge learns with")
	rounds    = flag.Int("rounds", 2000, "how many rounds of games to play")
	rate      = flag.Float64("rate", 0.01, "the learning rate of the first round")
	lastRate  = flag.Float64("last-rate", 0.002, "the learning rate of the last round")
	lambda    = flag.Float64("lambda", 0.6, "how far a field's target looks ahead, from 0 (one turn) to 1 (the game's end)")
	pairs     = flag.Int("pairs", 1, "how many pairs are seen and played in one turn")
	width     = flag.Int("width", 1, "how many fields are kept after each pair of a turn")
	luck      = flag.Float64("luck", 0, "the share of moves that have a choice of two pairs")
	bowl      = flag.Float64("bowl", 0, "how strongly moves are drawn toward a bowl-shaped field, in points")
	reviving  = flag.Int("revive", 0, "until which round silent neurons are started afresh")
	seed      = flag.Uint64("seed", 1, "the seed of the pairs")
)

const (
	roundsPerReport  = 200
	roundsPerRevival = 100
)

func main() {
	flag.Parse()
	learn, known := map[string]func() error{"solo": tune, "curve": tuneCurve, "judge": tuneJudge}[*part]
	if !known {
		log.Fatal("-part is solo, curve or judge")
	}
	if err := learn(); err != nil {
		log.Fatal(err)
	}
}

func tune() error {
	if *pairs < 1 || *width < 1 {
		return errors.New("-pairs and -width must be at least 1")
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	m, weights := new(model), new(network.Weights)
	if m.randomize(random); *from != "" {
		data, err := os.ReadFile(*from)
		if err == nil {
			err = weights.Decode(data)
		}
		if err != nil {
			return err
		}
		m.load(weights)
	}
	p := &player{random: random, lambda: float32(*lambda), pairs: *pairs, width: *width, luck: *luck, bowl: *bowl}
	var points, games [2]int // without and with selection
	for round := 1; round <= *rounds; round++ {
		m.round(weights)
		weights.Install(&p.network)
		p.playRound(round%2 == 1)
		for _, score := range p.scores {
			points[round%2] += score
			games[round%2]++
		}
		m.weigh(p.samples)
		now := *rate * math.Pow(*lastRate / *rate, float64(round)/float64(*rounds))
		for _, i := range random.Perm(len(p.samples)) {
			m.learn(&p.samples[i], float32(now))
		}
		if round <= *reviving && round%roundsPerRevival == 0 {
			m.revive(random)
		}
		if round%roundsPerReport == 0 || round == *rounds {
			fmt.Printf("round %d: mean score %d, with selection %d\n", round, points[0]/max(games[0], 1), points[1]/max(games[1], 1))
			points, games = [2]int{}, [2]int{}
			m.round(weights)
			if err := os.WriteFile(*out, weights.Encode(), 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}
