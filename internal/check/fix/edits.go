package fix

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/generate"
)

// A proposer collects the edits to a listing. Each kind of edit has a cost, on a
// scale on which the commonest slips cost 1, and each point more is a few times less likely.
type proposer struct {
	*listing
	clues
	edits []edit
}

// replace proposes a text in the place of the tokens from first to last, which must be on one line.
func (p *proposer) replace(first, last int, with string, cost float64) {
	from, to := p.at(first).from, p.at(last).to
	if first < 0 || first > last || last >= len(p.tokens) || strings.Contains(p.text[from:to]+with, "\n") || p.text[from:to] == with {
		return
	}
	p.edits = append(p.edits, edit{from, to, with, cost - p.suspicion(p.at(first).line)})
}

// alternatives lists what is written in the place of each token, the likeliest first.
const alternatives = `
< <= > >= != ==
<= < >= > == !=
> >= < <= == !=
>= > == <= < !=
== != >= <= > <
!= == < > <= >=
=== !== >= <= > <
!== === < > <= >=
+ - *
- +
* +
/ % *
% /
++ --
-- ++
+= -= =
-= +=
|= &= =
&= |=
&& ||
|| &&
and or
or and
true false
false true
True False
False True
break continue
continue break
next break
min max
max min
Min Max
Max Min
while if
elif if
any all
all any
pop popleft shift
shift pop
front back
back front
.. ..= ...
..= ..
... ..< ..
..< ...`

func (p *proposer) operators() {
	table := map[string][]string{}
	for line := range strings.Lines(strings.TrimSpace(alternatives)) {
		words := strings.Fields(line)
		table[words[0]] = words[1:]
	}
	for i, t := range p.tokens {
		if p.isTypeBracket(i) {
			continue
		}
		for rank, other := range table[t.text] {
			cost := min(1+float64(rank)*1.2, 3.5)
			// Counting a loop the other way, or up to the other side, rarely goes unnoticed.
			p.replace(i, i, other, cost+bonus(p.at(p.at(i).inside-1).is("for") && (t.is("++", "--") || rank > 0), 1))
		}
		switch before, next := p.at(i-1), p.at(i+1); {
		case t.is("=") && !p.declares(i-1):
			p.replace(i, i, "+=", 4)
			p.replace(i, i, "==", 6-bonus(p.at(t.inside-1).is("if", "while"), 5))
		case t.is("==") && (t.inside < 0 || p.at(t.inside).is("{")):
			p.replace(i, i, "=", 3)
		case t.is("!", "not") || t.is("-") && !before.endsOperand():
			p.replace(i, i+1, next.text, 1.5)
		case t.is("until"):
			p.replace(i, i, "..", 1)
		case t.is(".."):
			p.replace(i, i, " until ", 2)
		case t.is("if") && before.is("else"):
			p.replace(i-1, i, "if", 3)
		case t.is("if") && !p.indented:
			p.replace(i, i, "while", 5)
		case t.is("return") && next.is(";"), t.is("return") && next.line > t.line:
			p.replace(i, i, "continue", 4)
		}
	}
}

const largestSide = generate.MaxJudgeSide

// boardNumbers are those that get mixed up in these two problems: rows for columns, mostly.
var boardNumbers = map[int][]int{12: {6}, 6: {12}, 11: {5}, 5: {11}}

func (p *proposer) constants() {
	letters := map[string]bool{}
	for _, t := range p.tokens {
		if t.kind == literal && len(t.text) == 3 {
			letters[t.text] = true
		}
	}
	for i, t := range p.tokens {
		if letters[t.text] {
			for _, other := range slices.Sorted(maps.Keys(letters)) {
				p.replace(i, i, other, 4)
			}
		}
		n, err := strconv.Atoi(t.text)
		if t.kind != number || err != nil {
			continue
		}
		signed := p.at(i-1).is("-", "+")
		if n == 1 && p.at(i-1).is("-") && !p.at(i-2).endsOperand() {
			p.replace(i-1, i, "0", 1.5)
		}
		propose := func(value int, cost float64) {
			if value >= 0 || !signed {
				p.replace(i, i, strconv.Itoa(value), cost)
			}
		}
		propose(n+1, 1.5)
		propose(n-1, 1.5+bonus(n == 0, 1))
		propose(n+2, 5)
		propose(n-2, 5+bonus(n < 2, 2))
		propose(-n, 5-bonus(n == 1, 3))
		for _, other := range boardNumbers[n] {
			propose(other, 2.5)
		}
		if p.onlyLarge && n >= 10 && n <= largestSide {
			propose(n+1, -4)
			propose(largestSide+2, -2)
		}
		if n > 1 && p.isIndex(i-1) && p.at(i+1).is("]") && (p.declares(i-2) || p.at(i-3).is("new")) {
			p.enlarge(i-1, n)
		}
	}
}

// enlarge makes every side of an array larger, with room for the zero that ends a string.
func (p *proposer) enlarge(open, n int) {
	last, sides := open+2, 1
	for p.at(last+1).is("[") && p.at(last+2).kind == number && p.at(last+3).is("]") {
		last, sides = last+3, sides+1
	}
	for _, size := range []int{n + 1, n + 2, max(2*n, largestSide+2)} {
		p.replace(open, last, strings.Repeat("["+strconv.Itoa(size)+"]", sides), 4-bonus(p.onlyLarge, 7))
	}
}

// offsets adds and removes a one, in an index, a bound or an argument.
func (p *proposer) offsets() {
	for i, t := range p.tokens {
		before, next := p.at(i-1), p.at(i+1)
		if t.is("+", "-") && before.endsOperand() && next.is("1") {
			p.replace(i-1, i+1, before.text, 1.5)
		}
		if t.kind != name && !t.is(")") || next.is("(", "[", ".", "+", "-", "++", "--", "=", "{") || p.declares(i) || p.isTypeBracket(i+1) {
			continue
		}
		start := p.walk(i+1, -1, func(t token) bool { return t.kind != name && !t.is(".", ")") })
		opener := p.at(start - 1)
		var cost float64
		switch {
		case start > i:
			continue
		case opener.isComparison() || p.at(p.at(start).inside-1).is("range") || opener.is("..", "until", "..<"):
			cost = 3
		case p.isIndex(start-1) && next.is("]"), opener.is("=") && p.at(t.inside-1).is("for"):
			cost = 4.5
		case opener.is("(", ",", "=", "return", "<<") || next.isComparison():
			cost = 5.5
		default:
			continue
		}
		p.replace(i, i, t.text+" - 1", cost)
		p.replace(i, i, t.text+" + 1", cost)
	}
}

// swaps exchanges two indexes, or two neighbors in a list.
func (p *proposer) swaps() {
	isSeparator := func(t token) bool { return t.is(",", ";", "=", ":", "in", "for", "return") }
	for i, t := range p.tokens {
		if second := t.partner + 1; p.isIndex(i) && p.isIndex(second) {
			end := p.at(second).partner
			p.replace(i, end, p.span(second, end)+p.span(i, t.partner), 2)
		}
		if t.is(",") {
			first, last := p.walk(i, -1, isSeparator), p.walk(i, 1, isSeparator)
			if first < i && i < last {
				p.replace(first, last, p.span(i+1, last)+p.text[p.at(i-1).to:p.at(i+1).from]+p.span(first, i-1), 3.5)
			}
		}
	}
}

// statements removes a line that is a statement by itself, such as a debug print.
func (p *proposer) statements() {
	for i, t := range p.tokens {
		last := p.walk(i, 1, func(token) bool { return false })
		if p.at(i-1).line == t.line || p.at(last+1).line == t.line || t.kind != name && !t.is("break", "continue", "return") || p.at(last).is(":", ",") {
			continue
		}
		prints := slices.ContainsFunc(p.tokens[i:last+1], func(t token) bool {
			return t.is("cout", "log", "puts", "p", "write", "Write", "WriteLine") || strings.HasPrefix(strings.ToLower(t.text), "print")
		})
		p.replace(i, last, "", 5-bonus(prints && p.extraOutput, 10))
	}
}
