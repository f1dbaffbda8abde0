package fix

import (
	"maps"
	"math"
	"slices"
)

// alike reports whether two names differ in one letter, as nx and ny, or x and nx, do.
func alike(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	for i := range a {
		if rest := a[:i] + a[i+1:]; rest == b || len(a) == len(b) && rest == b[:i]+b[i+1:] {
			return true
		}
	}
	return false
}

// renames puts another variable or field in the place of each.
func (p *proposer) renames() {
	variables := p.variables()
	names := slices.Sorted(maps.Keys(variables))
	members := map[string]bool{}
	for i, t := range p.tokens {
		if p.isMember(i) && !t.is("length", "Length", "in", "out", "stdin", "stdout", "readline") {
			members[t.text] = true
		}
	}
	for i, t := range p.tokens {
		if members[t.text] && p.isMember(i) {
			for _, other := range slices.Sorted(maps.Keys(members)) {
				p.replace(i, i, other, 3-bonus(alike(t.text, other) || len(members) == 2, 1))
			}
		}
		v := variables[t.text]
		if v == nil || !p.isVariable(i) {
			continue
		}
		for _, other := range names {
			if w := variables[other]; w != v && (w.depth >= p.depthAt(i) || len(v.uses) == 1 || p.declares(i)) {
				p.replace(i, i, other, p.renameCost(i, v, w)-bonus(alike(t.text, other), 1))
			}
		}
	}
}

func (p *proposer) renameCost(i int, old, with *variable) float64 {
	if p.declares(i) {
		scope := p.scope(i)
		if slices.ContainsFunc(with.strays, func(use int) bool { return i < use && use <= scope[1] }) {
			return 2.5 + bonus(p.compiled, 3)
		}
	}
	cost := 3 + 0.5*math.Log2(1+float64(p.distance(with, i)))
	cost += bonus(old.depth != with.depth, 2) + bonus(old.depth == 0 != (with.depth == 0), 2)
	cost += bonus(!with.knownAt(i), 6) + bonus(p.declares(i) && !p.indented, 3)
	// A variable that is set and never read is probably missing somewhere.
	inScope := 0
	for _, scope := range with.scopes {
		if scope[0] <= i && i <= scope[1] {
			inScope = len(slices.DeleteFunc(slices.Clone(with.uses), func(use int) bool { return use < scope[0] || use > scope[1] }))
		}
	}
	return cost - bonus(inScope == 1, 2) - bonus(slices.Contains(old.strays, i) && !p.compiled, 1.5)
}

func bonus(holds bool, amount float64) float64 {
	if holds {
		return amount
	}
	return 0
}
