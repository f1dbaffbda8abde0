package check

import (
	"math"
	"slices"
	"strconv"

	"github.com/tilefall/tilefall/internal/message"
)

// sizeTrait is a board's Game.Size.
const sizeTrait = "size"

// claims returns the few conditions that all failing boards meet and that account
// for the most passing ones, each for some that those before it do not.
func (v survey) claims() (chosen []claim) {
	passed, failed := v.split()
	var open []claim
	for i, t := range v.traitsOf(failed[0]) {
		c := claim{i, t.value}
		for _, board := range failed {
			c.least = min(c.least, v.traitsOf(board)[i].value)
		}
		share := 1 - float64(v.outside(c, passed))/float64(len(v.seen))
		significant := len(failed) >= fewestWrong && math.Pow(share, float64(len(failed))) < byChance
		// Every failure has a least size, which tells something only if it is not small.
		if t.id == sizeTrait && c.least > v.Game.small || t.id != sizeTrait && significant {
			open = append(open, c)
		}
	}
	for len(open) > 0 && len(chosen) < mostClaims {
		best := slices.MaxFunc(open, func(a, b claim) int { return v.outside(a, passed) - v.outside(b, passed) })
		if v.outside(best, passed) < fewestRight {
			break
		}
		chosen = append(chosen, best)
		passed = slices.DeleteFunc(passed, func(board string) bool { return !best.covers(v.traitsOf(board)) })
	}
	return chosen
}

// outside counts the boards that a claim does not cover.
func (v survey) outside(c claim, boards []string) (count int) {
	for _, board := range boards {
		if !c.covers(v.traitsOf(board)) {
			count++
		}
	}
	return count
}

// direction says which way the answers are wrong, if every failure is a wrong answer on one side.
func (v survey) direction(failed []string) []*message.Message {
	var excess []int
	for _, board := range failed {
		o := v.seen[board]
		if !o.answered() {
			return nil
		}
		got, _ := strconv.Atoi(o.Stdout)
		excess = append(excess, max(got, math.MinInt/2)-o.expected)
	}
	least, most := slices.Min(excess), slices.Max(excess)
	id := "check.evidence.too-high"
	if most < 0 {
		id = "check.evidence.too-low"
	}
	switch {
	case len(failed) < fewestWrong || least < 0 && most > 0:
		return nil
	case least == most:
		id += ".by"
	}
	return []*message.Message{message.New(id, "n", max(most, -most))}
}
