package fix

// A lostClause is a guess at a test that a condition lacks.
type lostClause struct {
	cost    float64
	isGuard bool // it makes an index or a member safe to use
}

// A guesser has what the guesses for all conditions of a source share.
type guesser struct {
	*proposer
	conditions [][]clause
	limits     map[string]bool
	not, null  string // as the source spells them; null is empty if it has none
}

func (p *proposer) newGuesser(conditions [][]clause, not string) *guesser {
	s := &guesser{proposer: p, conditions: conditions, limits: p.upperBounds(), not: not}
	for _, t := range p.tokens {
		if t.is("null", "nullptr", "None", "nil") {
			s.null = t.text
		}
	}
	return s
}

// guesses collects the lost clauses of one condition, by their text.
type guesses struct {
	*guesser
	first, last int  // the condition's tokens
	rejecting   bool // the condition is true for a bad cell
	lost        map[string]lostClause
}

// lostClauses guesses what a condition lacks: a guard on one of its variables, a
// test of the cell that it is about, or a clause of another condition.
func (s *guesser) lostClauses(condition []clause, rejecting bool) map[string]lostClause {
	g := guesses{s, condition[0].first, condition[len(condition)-1].last, rejecting, map[string]lostClause{}}
	g.bounds()
	g.nullTests()
	g.cellTests()
	for _, other := range g.conditions {
		for _, c := range other {
			g.add(g.span(c.first, c.last), lostClause{cost: 8})
		}
	}
	for _, c := range condition {
		delete(g.lost, g.span(c.first, c.last))
	}
	return g.lost
}

func (g guesses) add(text string, c lostClause) {
	if old, ok := g.lost[text]; !ok || c.cost < old.cost {
		g.lost[text] = c
	}
}

func (g guesses) either(accepts, rejects string) string {
	if g.rejecting {
		return rejects
	}
	return accepts
}

// upperBounds returns the numbers and names that the source uses as upper bounds.
func (p *proposer) upperBounds() map[string]bool {
	limits := map[string]bool{}
	for i, t := range p.tokens {
		if (t.kind == name || t.kind == number && !t.is("0", "1", "4")) && (p.at(i-1).is("<", ">=") && !p.isTypeBracket(i-1) || p.at(i-2).is("range")) && !p.at(i+1).is(".", "(", "[") {
			limits[t.text] = true
		}
	}
	return limits
}

// bounds guesses the bounds that a variable lacks. A condition that tests some sides of the board probably meant to test all.
func (g guesses) bounds() {
	type sides struct{ lower, upper bool }
	tested, count := map[string]sides{}, 0
	for i := g.first; i <= g.last; i++ {
		t := g.at(i)
		if !g.isVariable(i) || g.depthAt(i) != 0 || g.limits[t.text] || !g.at(i+1).isComparison() && !g.at(i-1).isComparison() && !g.isIndex(t.inside) {
			continue
		}
		if index := g.at(i - 1); g.isIndex(i-1) && index.partner == i+3 {
			g.neighborBounds(g.span(i, i+2), g.at(i+1))
		}
		s := tested[t.text]
		for _, step := range []int{-1, 1} {
			if other := g.at(i + 2*step); g.at(i+step).is("<", "<=", ">", ">=") {
				lower := other.is("0", "-") || other.is("1") && g.at(i+3*step).is("-")
				s, count = sides{s.lower || lower, s.upper || !lower}, count+1
			}
		}
		tested[t.text] = s
	}
	cost := 6 - bonus(count >= 1, 2) - bonus(count >= 2, 3.5)
	for variable, s := range tested {
		if !s.lower {
			g.add(variable+g.either(" >= 0", " < 0"), lostClause{cost, true})
		}
		for limit := range g.limits {
			if !s.upper {
				g.add(variable+g.either(" < ", " >= ")+limit, lostClause{cost + 0.5, true})
			}
			if !s.lower && !s.upper && g.indented {
				g.add(g.either("", "not ")+"0 <= "+variable+" < "+limit, lostClause{cost, true})
			}
		}
	}
}

// neighborBounds guards an index such as x + 1, on the side to which it steps.
func (g guesses) neighborBounds(index string, sign token) {
	switch {
	case sign.is("-"):
		g.add(index+g.either(" >= 0", " < 0"), lostClause{3, true})
	case sign.is("+"):
		for limit := range g.limits {
			g.add(index+g.either(" < ", " >= ")+limit, lostClause{3, true})
		}
	}
}

// nullTests guards each object whose member is used, in a source that has null at all.
func (g guesses) nullTests() {
	for i := g.first; i < g.last && g.null != ""; i++ {
		if g.at(i).kind == name && !g.at(i-1).is(".", "->") && g.at(i+1).is(".", "->") {
			g.add(g.at(i).text+g.either(" != ", " == ")+g.null, lostClause{3, true})
		}
	}
}

// cellTests guesses the tests of a cell that the source makes elsewhere, and that of each grid of marks.
func (g guesses) cellTests() {
	cells := map[string]bool{}
	for i := g.first; i <= g.last; i++ {
		if second := g.at(i).partner + 1; g.isIndex(i) && g.isIndex(second) {
			cells[g.span(i, g.at(second).partner)] = true
		}
	}
	for cell := range cells {
		for i, t := range g.tokens {
			if !g.isVariable(i) || g.depthAt(i) != 2 || !g.isIndex(g.at(i+1).partner+1) {
				continue
			}
			after := g.at(g.at(i+1).partner+1).partner + 1
			switch value := g.at(after + 1); {
			case g.at(after).is("=") && value.is("true", "True", "1"):
				// A search that marks a cell just after this test, and never ends, has not looked at the mark.
				marksNext := i > g.last && t.line <= g.at(g.last).line+4 && g.span(i+1, after-1) == cell
				g.add(g.either(g.not, "")+t.text+cell, lostClause{cost: 4.5 - bonus(marksNext, 3) - bonus(g.endless, 2)})
			case (g.at(after).is("=") || g.at(after).isComparison()) && value.kind == literal:
				g.add(t.text+cell+g.either(" != ", " == ")+value.text, lostClause{cost: 5})
			}
		}
	}
}
