package network

import "sort"

// Target is the score that the bot aims at.
const Target = 100_000

// Worth is how much the bot wants a chain of some score. Below the target it
// rises ever faster, which makes the bot take risks for one more step. At the
// target it jumps, and beyond it more points are hardly worth a risk.
func Worth(score int) int {
	if score >= Target {
		return Target + (score-Target)/4
	}
	s := int64(score)
	return int(s/10 + s*s/Target*s/Target*6/10)
}

// Expected turns a mean worth back into a score. One that lies between a near
// miss and the target is read as a chance of either.
func Expected(worth int) int {
	const nearMiss = Target * 4 / 5
	switch least := Worth(nearMiss); {
	case worth >= Target:
		return Target + (worth-Target)*4
	case worth >= least:
		return nearMiss + (worth-least)*(Target-nearMiss)/(Target-least)
	}
	return sort.Search(nearMiss, func(score int) bool { return Worth(score) >= worth })
}
