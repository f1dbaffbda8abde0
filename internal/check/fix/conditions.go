package fix

import (
	"maps"
	"slices"
)

// A clause is one of the tests that "and" and "or" join in a condition, as a range of tokens.
type clause struct{ first, last int }

func endsClause(t token) bool {
	return t.isLogic() || t.is("if", "elif", "while", "return", "else", "=", ":", ";", ",", "?", "{", "=>", "unless", "then")
}

// conditions returns the clauses of each if and while, and of each other chain of them.
// A condition may take several lines, and a clause only one.
func (p *proposer) conditions() (all [][]clause) {
	taken := map[int]bool{}
	for i, t := range p.tokens {
		first := i + 1
		switch {
		case t.isLogic():
			first = p.walkFrom(i-1, -1, endsClause)
		case !t.is("if", "elif", "while"):
			continue
		case p.at(first).is("(") && !p.indented && !p.at(p.at(first).partner+1).isLogic():
			first++
		}
		var clauses []clause
		for !taken[first] && first != i {
			taken[first] = true
			last := p.walkFrom(first, 1, endsClause)
			if last < first {
				break
			}
			if clauses = append(clauses, clause{first, last}); !p.at(last + 1).isLogic() {
				break
			}
			first = last + 2
		}
		if clauses != nil {
			all = append(all, clauses)
		}
	}
	return all
}

// clauses drops a clause, negates one, or adds one that the condition may have lost.
func (p *proposer) clauses() {
	and, or, not := "&&", "||", "!"
	if p.indented {
		and, or, not = "and", "or", "not "
	}
	conditions := p.conditions()
	guesser := p.newGuesser(conditions, not)
	for _, condition := range conditions {
		for n, c := range condition {
			p.dropClause(c, n > 0, n < len(condition)-1)
			compares := p.walkFrom(c.first, 1, token.isComparison) < c.last
			if !compares && !p.at(c.first).is("!", "not") {
				p.replace(c.first, c.first, not+p.at(c.first).text, 1.5)
			}
			if len(condition) == 1 && compares {
				p.replace(c.first, c.last, map[bool]string{true: "True", false: "true"}[p.indented], 5)
			}
		}
		first, last := condition[0], condition[len(condition)-1]
		joiners := []string{and, or}
		if len(condition) > 1 {
			joiners = []string{p.at(first.last + 1).text}
		}
		for rarity, joiner := range joiners {
			lost := guesser.lostClauses(condition, joiner == or || joiner == "||")
			for _, text := range slices.Sorted(maps.Keys(lost)) {
				// A guard must come before the use that it guards, and anything else after.
				if cost := lost[text].cost + float64(rarity)/2; lost[text].isGuard {
					p.replace(first.first, first.first, text+" "+joiner+" "+p.at(first.first).text, cost)
				} else {
					p.replace(last.last, last.last, p.at(last.last).text+" "+joiner+" "+text, cost)
				}
			}
		}
	}
}

// dropClause takes a clause out, with the "and" or "or" before or after it on its line.
func (p *proposer) dropClause(c clause, hasEarlier, hasLater bool) {
	const cost = 3
	onLine := func(i int) bool { return p.at(i).line == p.at(c.first).line }
	switch {
	case hasEarlier && onLine(c.first-2):
		p.replace(c.first-2, c.last, p.at(c.first-2).text, cost)
	case hasLater && onLine(c.last+2):
		p.replace(c.first, c.last+2, p.at(c.last+2).text, cost)
	case hasEarlier && onLine(c.first-1):
		p.replace(c.first-1, c.last, "", cost)
	case hasLater && onLine(c.last+1):
		p.replace(c.first, c.last+1, "", cost)
	}
}
