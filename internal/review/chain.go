package review

import (
	"slices"

	"github.com/tilefall/tilefall/internal/message"
)

// Good players give up a step all the time, and the shortest chains are only chance.
const shortestLoss, leastLoss = 3, 2

// lostChain finds a move that left a much shorter chain than it found, though the pair could have kept it.
func (j judge) lostChain(i int) {
	m := &j[i]
	kept := min(m.had, mostWorth(m.options))
	answers := m.Chains > 0 && m.Waiting > 0
	if kept < max(shortestLoss, m.worth()+leastLoss) || m.dead || answers || !m.spendsChain() && j.paysOff(i, kept) {
		return
	}
	id := "review.cut"
	if x := bestKey(m.Before).X; m.Chains > 0 {
		id = "review.accident"
	} else if m.Placement.X == x || m.Placement.SecondX() == x {
		id = "review.buried"
	}
	sequel, cost := message.New("review.never-back"), kept-m.worth()
	if moves := j.backAfter(i, m.had); moves > 0 {
		sequel, cost = message.New("review.back-late", "moves", moves), min(cost, moves/2)
	}
	// Of equals, keeping the chain is better than starting it.
	better := m.best(func(o *Option) int { return max(2*o.Chains-1, 2*o.Ready) })
	j.add(i, cost, better, message.New(id, "steps", m.Chains, "had", m.had, "left", m.Ready, "sequel", sequel))
}

// paysOff reports whether giving up a chain served to lengthen it, as when a good player covers a trigger.
// Then it is back with the next move, or later with a step more for every two moves, which is what they could have added.
func (j judge) paysOff(i, steps int) bool {
	const mostAsked = 4
	for moves, later := range j[i+1:] {
		if later.worth() >= steps+min(moves, moves/2+1, mostAsked) {
			return true
		}
	}
	// Garbage may have spoiled the plan.
	m := &j[i]
	return j[i:min(i+2, len(j))].fell() > 0 && outlook(m.Field, m.Pairs[1:]) > steps
}

// spendsChain reports whether the move started its field's main chain, so that any later one was built anew.
func (m *Move) spendsChain() bool { return m.Chains >= shortestLoss && m.Chains > m.Ready }

// backAfter returns how many moves after this one the player had so long a chain, or 0 if never.
func (j judge) backAfter(i, steps int) int {
	return 1 + slices.IndexFunc(j[i+1:], func(m Move) bool { return m.worth() >= steps })
}
