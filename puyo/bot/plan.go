package bot

import (
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

// A Plan is one way in which the game may go on, and the chain that it builds.
type Plan struct {
	Moves []Move
	// Key is what the chain still lacks after the moves. It is the zero Key if
	// the last move fires the chain, or if no key would start one.
	Key puyo.Key
	// Chain is what the last move or the key starts.
	Chain puyo.Result
}

// A Move is a pair and where it goes.
type Move = puyo.Move

// plan follows a beam from one first move, along the first guess.
func (s *search) plan(first puyo.Placement) Plan {
	b := takeBeam()
	defer b.release()
	pairs := slices.Concat(s.Pairs, s.guess(0))
	index := uint8(first.X*kernel.Directions + int(first.Direction))

	var trail [][]move // the moves that led to the positions kept at each depth
	line, best := []uint8{index}, lost
	consider := func(last move, worth int) {
		if worth = discounted(worth, len(trail)+1, len(s.Pairs)); worth > best {
			line, best = lineTo(last, trail), worth
		}
	}
	parents := s.start()
	for i := 0; i < len(pairs) && len(parents.fields) > 0 && !s.stopped(); i++ {
		s.advance(b, parents, pairs[i], i+1)
		for _, shot := range b.shots {
			if shot.firsts.Has(index) {
				consider(shot.move, network.Worth(shot.score)+shot.bonus(i+1, len(s.Pairs)))
			}
		}
		b.children.only(index)
		if b.keep(parents, s.width); i == len(pairs)-1 && len(parents.fields) > 0 {
			consider(parents.moves[0], int(parents.values[0]))
		}
		trail = append(trail, slices.Clone(parents.moves))
	}
	line[0] = index // in case another first move made the same field
	return s.playOut(pairs, line)
}

// lineTo returns the placements that lead to a move.
func lineTo(last move, trail [][]move) []uint8 {
	line := []uint8{last.placement}
	for _, moves := range slices.Backward(trail) {
		last = moves[last.parent]
		line = append(line, last.placement)
	}
	slices.Reverse(line)
	return line
}

func (s *search) playOut(pairs []puyo.Pair, line []uint8) (plan Plan) {
	game := puyo.Game{Field: s.Field}
	for i, index := range line {
		m := Move{Pair: pairs[i], Placement: placementOf(index), Placed: true, Guessed: i >= len(s.Pairs)}
		turn, _ := game.Play(m) // the search has played it
		plan.Moves, plan.Chain = append(plan.Moves, m), turn.Result
	}
	field := game.Field
	if plan.Chain.Chains >= network.FinalSteps || len(line) == s.MovesLeft || game.Over {
		return plan
	}
	var keys [puyo.MaxKeys]puyo.Key
	var fields [puyo.MaxKeys]puyo.Field
	var chains [puyo.MaxKeys]puyo.Result
	n := field.Keys(keys[:], fields[:])
	puyo.RunChains(chains[:], fields[:n])
	for i, key := range keys[:n] {
		if chains[i].Score > plan.Chain.Score && field.CanReach(puyo.Placement{X: key.X}) {
			plan.Key, plan.Chain = key, chains[i]
		}
	}
	return plan
}
