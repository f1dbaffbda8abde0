package fix

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// A variable is what the tokens tell of one name: there is no parser, so all of it is a guess.
type variable struct {
	uses   []int
	depth  int      // the most indexes that follow it; a name with members counts as 1
	scopes [][2]int // the ranges of tokens in which it is declared
	strays []int    // its uses outside them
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

// scope returns the range of tokens in which a name that appears at a token is known, if it is declared there.
func (l *listing) scope(i int) [2]int {
	if l.indented {
		return l.function(i)
	}
	for open := l.at(i).inside; open >= 0; open = l.at(open).inside {
		end := l.at(open).partner
		if l.at(open).is("{") && l.at(open-1).is(")", "else", "do", "try", "=>") || l.at(open).is("{") && l.at(open).inside >= 0 {
			return [2]int{i, end}
		}
		if !l.at(open).is("(") || end < 0 {
			continue
		}
		// Parameters and the variable of a loop belong to the block that follows.
		for next := end + 1; l.at(next).kind != nothing; next++ {
			if t := l.at(next); t.is("{") {
				return [2]int{i, t.partner}
			} else if t.is(";") || t.partner >= 0 && t.partner < next {
				return [2]int{i, next}
			} else if t.partner > next {
				next = t.partner
			}
		}
	}
	return [2]int{0, len(l.tokens)}
}

// function returns the range of the def that a token is in, by indentation, or else everything.
func (l *listing) function(i int) [2]int {
	indent := func(i int) int {
		if t := l.at(i); t.inside < 0 && t.partner < i && t.partner < 0 && l.at(i-1).line != t.line {
			return t.from - strings.LastIndexByte(l.text[:t.from], '\n')
		}
		return math.MaxInt // it starts no statement
	}
	for start, least := i, math.MaxInt; start >= 0; start-- {
		if indent(start) >= least {
			continue
		}
		if least = indent(start); l.at(start).is("def") {
			end := start + 1
			for end < len(l.tokens) && indent(end) > least {
				end++
			}
			return [2]int{start, end}
		}
	}
	return [2]int{0, len(l.tokens)}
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
		if l.declares(i) {
			v.scopes = append(v.scopes, l.scope(i))
		}
	}
	for _, v := range all {
		for _, use := range v.uses {
			if v.knownAt(use) {
				continue
			}
			// Either its declaration is the fault, or it has one of a form that we miss.
			if v.strays = append(v.strays, use); !l.indented || len(v.uses) > 1 {
				v.scopes = append(v.scopes, l.scope(use))
			}
		}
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

func (v *variable) knownAt(i int) bool {
	return slices.ContainsFunc(v.scopes, func(scope [2]int) bool { return scope[0] <= i && i <= scope[1] })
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
