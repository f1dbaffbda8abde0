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
func (p *proposer) conditions() (all [][]clause) {
	taken := map[int]bool{}
	for i, t := range p.tokens {
		first := i + 1
		switch {
		case t.isLogic():
			first = p.walk(i, -1, endsClause)
		case !t.is("if", "elif", "while"):
			continue
		case p.at(first).is("(") && !p.indented && !p.at(p.at(first).partner+1).isLogic():
			first++
		}
		var clauses []clause
		for !taken[first] && first != i {
			taken[first] = true
			last := p.walk(first-1, 1, endsClause)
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
	for _, condition := range conditions {
		for n, c := range condition {
			if n > 0 {
				p.replace(condition[n-1].last, c.last, p.at(condition[n-1].last).text, 3)
			} else if len(condition) > 1 {
				p.replace(c.first, condition[1].first, p.at(condition[1].first).text, 3)
			}
			compares := p.walk(c.first-1, 1, token.isComparison) < c.last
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
		for _, joiner := range joiners {
			lost := p.lostClauses(condition, conditions, joiner == or || joiner == "||", not)
			for _, text := range slices.Sorted(maps.Keys(lost)) {
				// A bound must be tested before the index is used, and anything else after.
				if cost := lost[text]; cost.isBound {
					p.replace(first.first, first.first, text+" "+joiner+" "+p.at(first.first).text, cost.cost)
				} else {
					p.replace(last.last, last.last, p.at(last.last).text+" "+joiner+" "+text, cost.cost)
				}
			}
		}
	}
}

type lostClause struct {
	cost    float64
	isBound bool
}

// lostClauses guesses what a condition lacks: a bound on one of its variables, or
// a test of the cell that it is about. Rejecting says that the condition is true for a bad cell.
func (p *proposer) lostClauses(condition []clause, all [][]clause, rejecting bool, not string) map[string]lostClause {
	lost := map[string]lostClause{}
	first, last := condition[0].first, condition[len(condition)-1].last
	either := func(accepts, rejects string) string { return map[bool]string{false: accepts, true: rejects}[rejecting] }
	limits := map[string]bool{}
	for i, t := range p.tokens {
		if (t.kind == name || t.kind == number && !t.is("0", "1", "4")) && (p.at(i-1).is("<", ">=") && !p.isTypeBracket(i-1) || p.at(i-2).is("range")) && !p.at(i+1).is(".", "(", "[") {
			limits[t.text] = true
		}
	}
	cells := map[string]bool{}
	for i := first; i <= last; i++ {
		if t := p.at(i); p.isVariable(i) && p.depthAt(i) == 0 && !limits[t.text] && (p.at(i+1).isComparison() || p.at(i-1).isComparison() || p.isIndex(t.inside)) {
			cost := 6 - bonus(len(condition) > 1 && !p.isIndex(t.inside), 2)
			lost[t.text+either(" >= 0", " < 0")] = lostClause{cost, true}
			for limit := range limits {
				lost[t.text+either(" < ", " >= ")+limit] = lostClause{cost + 0.5, true}
			}
		}
		if second := p.at(i).partner + 1; p.isIndex(i) && p.isIndex(second) {
			cells[p.span(i, p.at(second).partner)] = true
		}
	}
	// The tests of a cell that the source makes elsewhere, and that of each grid of marks.
	for cell := range cells {
		for i, t := range p.tokens {
			if !p.isVariable(i) || p.depthAt(i) != 2 || !p.isIndex(p.at(i+1).partner+1) {
				continue
			}
			after := p.at(p.at(i+1).partner+1).partner + 1
			switch value := p.at(after + 1); {
			case p.at(after).is("=") && value.is("true", "True", "1"):
				lost[either(not, "")+t.text+cell] = lostClause{cost: 4.5}
			case (p.at(after).is("=") || p.at(after).isComparison()) && value.kind == literal:
				lost[t.text+cell+either(" != ", " == ")+value.text] = lostClause{cost: 5}
			}
		}
	}
	for _, other := range all {
		for _, c := range other {
			if text := p.span(c.first, c.last); c != condition[0] && lost[text] == (lostClause{}) {
				lost[text] = lostClause{cost: 8}
			}
		}
	}
	for _, c := range condition {
		delete(lost, p.span(c.first, c.last))
	}
	return lost
}
