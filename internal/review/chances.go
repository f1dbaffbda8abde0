package review

import (
	"slices"

	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// longerChain finds a move that passed over a longer chain than the player got out of that field.
// It reports whether it did.
func (j judge) longerChain(i int) bool {
	// A player who is building may pass over a chain, and only the moves that follow show that to be a loss.
	const shortest, farLonger, evidence = 3, 3, 8
	m := &j[i]
	margin := 1
	if m.Chains == 0 {
		if margin = farLonger; i+evidence >= len(j) {
			return false
		}
	}
	longer := m.best(func(o *Option) int { return o.Chains - max(m.worth()+margin, shortest) + 1 })
	if longer == nil || !m.spendsChain() && j.backAfter(i, longer.Chains) > 0 {
		return false
	}
	explanation := message.New("review.longer-chain", "steps", m.Chains, "longer", longer.Chains)
	if m.Chains == 0 {
		explanation = message.New("review.passed-chain", "longer", longer.Chains)
	}
	j.add(i, longer.Chains-m.worth(), longer, explanation)
	return true
}

// allClear finds one that the pair in hand, alone or with the next, could have made.
func (j judge) allClear(i int) {
	m := &j[i]
	if slices.ContainsFunc(j[i:min(i+coach.VisiblePairs, len(j))], func(m Move) bool { return m.AllClear }) {
		return
	}
	clears := func(o *Option) int {
		switch {
		case o.AllClear:
			return 2
		case len(m.Pairs) > 1 && canClear(o.Field, m.Pairs[1]):
			return 1
		}
		return 0
	}
	if clears(&m.Option) > 0 {
		return // it is still in hand
	}
	const worth = 3 // thirty garbage puyos
	switch better := m.best(clears); {
	case better == nil:
	case better.AllClear:
		j.add(i, worth, better, message.New("review.all-clear"))
	default:
		j.add(i, worth, better, message.New("review.all-clear-next"))
	}
}

func canClear(field puyo.Field, pair puyo.Pair) bool {
	for at := range field.Placements(pair) {
		game := puyo.Game{Field: field}
		if turn, _ := game.Play(puyo.Move{Pair: pair, Placement: at, Placed: true}); turn.AllClear {
			return true
		}
	}
	return false
}

// leftovers finds a main chain that left a third of the puyos or more, with no chain among them.
func (j judge) leftovers(i int) {
	const shortestMain, fewest, groupSize = 3, 16, 4
	m := &j[i]
	left, before := colored(m.Field), colored(m.Start)
	if m.Chains < max(shortestMain, m.had) || m.Ready >= shortestMain || left < max(fewest, before/3) || m.Waiting > 0 || len(m.Findings) > 0 {
		return
	}
	longer := m.best(func(o *Option) int { return o.worth() - m.Chains })
	j.add(i, left/groupSize/2, longer, message.New("review.unused", "steps", m.Chains, "left", left, "puyos", before))
}
