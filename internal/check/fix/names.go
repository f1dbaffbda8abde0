package fix

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// A variable is what the tokens tell of one name: there is no parser, so all of it is a guess.
type variable struct {
	uses  []int
	depth int // the most indexes that follow it; a name with members counts as 1
}

// isMember reports whether a token is a field, such as p.x.
func (l *listing) isMember(i int) bool {
	return l.at(i).kind == name && l.at(i-1).is(".", "->") && !l.at(i+1).is("(", ".")
}

func (l *listing) isVariable(i int) bool {
	t, next := l.at(i), l.at(i+1)
	isType := next.kind == name && next.line == t.line || next.is("<", ">") && l.isTypeBracket(i+1)
	return t.kind == name && !l.at(i-1).is(".", "->", "::", "#", "new", "class", "struct") && !next.is("(", "::") && !isType
}

// declares reports whether a variable's token brings it into being.
func (l *listing) declares(i int) bool {
	before := l.at(i - 1)
	if before.line != l.at(i).line {
		before = token{}
	}
	if l.indented {
		end := l.walk(i, 1, func(t token) bool { return t.kind != name && !t.is(",") })
		opener := l.at(i).inside
		return l.at(end+1).is("=", "in", "|") || l.at(opener-2).is("def") || l.at(opener).is("(") && l.at(l.at(opener).partner+1).is("=", "in")
	}
	// As in "int a, b", "const [a, b]" and "(a, b) =>".
	opener := l.at(l.at(i).inside)
	if before.is(",") && !opener.is("(", "[") || before.is(",", "[") && opener.is("[") {
		start := l.walk(i, -1, func(t token) bool { return t.is(";") })
		if opener.is("[") {
			return l.at(start-2).is("let", "const", "var")
		}
		return l.at(start).kind == keyword && !l.at(start).is("if", "for", "while", "else", "return", "true", "false")
	}
	if l.at(i+1).is("=>") || opener.is("(") && l.at(opener.partner+1).is("=>") || opener.is("(") && l.at(l.at(i).inside-2).is("function", "fn", "func", "fun") && before.is("(", ",") {
		return true
	}
	return before.kind == name || before.is(">") && l.isTypeBracket(i-1) || before.is("let", "const", "var", "val", "mut", "int", "char", "bool", "boolean", "long", "short", "auto", "string", "String", "double") ||
		before.is("]") && before.partner == i-2 || l.at(i+1).is(":=")
}

func (l *listing) variables() map[string]*variable {
	all := map[string]*variable{}
	for i, t := range l.tokens {
		if !l.isVariable(i) {
			continue
		}
		if all[t.text] == nil {
			all[t.text] = &variable{}
		}
		v := all[t.text]
		v.uses, v.depth = append(v.uses, i), max(v.depth, l.depthAt(i))
	}
	// The names of the standard library are not the learner's to mix up.
	maps.DeleteFunc(all, func(name string, _ *variable) bool {
		return slices.Contains(strings.Fields("cin cout endl std System Math Arrays console sys process args define str list"), name)
	})
	return all
}

func (l *listing) depthAt(i int) (depth int) {
	for i++; l.isIndex(i); i = l.at(i).partner + 1 {
		depth++
	}
	if l.at(i).is(".") {
		return max(depth, 1)
	}
	return depth
}

// distance returns how many lines lie between a token and the variable's nearest use.
func (l *listing) distance(v *variable, i int) int {
	nearest := math.MaxInt
	for _, use := range v.uses {
		lines := l.at(use).line - l.at(i).line
		nearest = min(nearest, max(lines, -lines))
	}
	return nearest
}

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
				cost := 3 + math.Log2(1+float64(p.distance(w, i))) + bonus(v.depth != w.depth, 3) + bonus(p.declares(i) && !p.indented, 3)
				p.replace(i, i, other, cost-bonus(alike(t.text, other), 1))
			}
		}
	}
}
