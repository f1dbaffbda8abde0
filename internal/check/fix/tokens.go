package fix

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/check/source"
)

type kind uint8

const (
	nothing kind = iota // before the first token and after the last
	name
	keyword
	number
	literal
	symbol
)

type token struct {
	kind     kind
	text     string
	from, to int
	line     int // from 1
	partner  int // the index of a bracket's other half, or -1
	inside   int // the index of the bracket that it is in, or -1
}

// A listing is a source as tokens, without its comments and its imports.
type listing struct {
	text     string
	tokens   []token
	indented bool // blocks go by indentation, or by words, and not by braces
}

var (
	tokenShape = source.Pattern(`[\pL_$][\pL\pN_$]*|\d+\.\d+\w*|\d\w*|===|!==|\.\.[.=<]?|[-+*/%&|^<>=!:]=|&&|\|\||\+\+|--|<<|>>|->|=>|::|//|\*\*|[^\s\p{Z}]`)
	importLine = source.Pattern(`(?m)^[ \t]*(?:#[ \t]*(?:include|pragma|if|else|endif)|import\b|package\b|from\b.*\bimport\b|using\s+(?:namespace|System)|use\s).*`)
)

// keywordsOf includes a language's built-in types. One language's keyword is a good variable in another.
func keywordsOf(language *source.Language) []string {
	const (
		everywhere = "break class continue else false for if return true while "
		likeC      = "auto bool boolean case catch char const default do double enum extends final float foreach implements in inline int long " +
			"new null private public short signed sizeof static string String struct switch template this throw throws try typedef unsigned var void"
	)
	words, known := map[string]string{
		"Python":     "and as def del elif except False finally global in is lambda None nonlocal not or pass range True try with yield",
		"Ruby":       "and begin def do elsif end in loop next nil not or self then unless until when",
		"JavaScript": "async await case catch const default do function in let new null of switch this try typeof var",
		"Go":         "bool byte case const func go int nil range rune string struct switch type var",
		"Rust":       "as bool char const fn i32 impl in let loop match mut pub self static struct u8 usize",
		"Kotlin":     "Boolean Char const data do downTo fun in Int null private String until val var when",
		"Swift":      "Bool case Character func guard in inout Int let nil repeat String struct switch var where",
	}[language.Name]
	if !known {
		words = likeC
	}
	return strings.Fields(everywhere + words)
}

func read(text string, language *source.Language) *listing {
	l := &listing{text: text, indented: language.Syntax == source.HashComments}
	code := language.Syntax.WithoutComments(text)
	for _, at := range importLine().FindAllStringIndex(code, -1) {
		code = source.BlankRange(code, at[0], at[1])
	}
	line, counted, keywords := 1, 0, keywordsOf(language)
	add := func(k kind, from, to int) {
		line, counted = line+strings.Count(text[counted:from], "\n"), from
		l.tokens = append(l.tokens, token{kind: k, text: text[from:to], from: from, to: to, line: line, partner: -1})
	}
	start := 0
	for _, quoted := range append(language.Syntax.NonCode().FindAllStringIndex(code, -1), []int{len(code), len(code)}) {
		for _, at := range tokenShape().FindAllStringIndex(code[start:quoted[0]], -1) {
			add(kindOf(code[start+at[0]:start+at[1]], keywords), start+at[0], start+at[1])
		}
		if start = quoted[1]; quoted[0] < start {
			add(literal, quoted[0], start)
		}
	}
	l.pairBrackets()
	return l
}

func kindOf(text string, keywords []string) kind {
	switch first, _ := utf8.DecodeRuneInString(text); {
	case '0' <= first && first <= '9':
		return number
	case !unicode.IsLetter(first) && first != '_' && first != '$':
		return symbol
	case slices.Contains(keywords, text):
		return keyword
	}
	return name
}

func (l *listing) pairBrackets() {
	open := -1
	for i := range l.tokens {
		t := &l.tokens[i]
		if t.is(")", "]", "}") && open >= 0 {
			t.partner, l.tokens[open].partner = open, i
			open = l.tokens[open].inside
		}
		if t.inside = open; t.is("(", "[", "{") {
			open = i
		}
	}
}

// at returns a token of kind nothing for an index outside the listing.
func (l *listing) at(i int) token {
	if i < 0 || i >= len(l.tokens) {
		return token{partner: -1, inside: -1}
	}
	return l.tokens[i]
}

// span returns the source of the tokens from first to last.
func (l *listing) span(first, last int) string { return l.text[l.at(first).from:l.at(last).to] }

func (t token) is(texts ...string) bool { return slices.Contains(texts, t.text) }

func (t token) isComparison() bool { return t.is("<", "<=", ">", ">=", "==", "!=", "===", "!==") }
func (t token) isLogic() bool      { return t.is("&&", "||", "and", "or") }

// endsOperand reports whether a minus after the token would subtract.
func (t token) endsOperand() bool {
	return t.kind == name || t.kind == number || t.kind == literal || t.is(")", "]", "++", "--")
}

// isIndex reports whether a token opens the index of something.
func (l *listing) isIndex(i int) bool {
	return l.at(i).is("[") && l.at(i).partner > i+1 && (l.at(i-1).endsOperand() || l.at(i-2).is("new")) && l.at(i-1).line == l.at(i).line
}

// walk goes from a token in a direction, over whole brackets, and returns the
// last token before one that stops it, the end of the line, or that of its own bracket.
func (l *listing) walk(i, direction int, stops func(token) bool) int {
	if l.at(i+direction).line != l.at(i).line {
		return i
	}
	return l.walkFrom(i+direction, direction, stops)
}

// walkFrom is a walk whose first step is onto the given token, and which keeps to that token's line.
func (l *listing) walkFrom(first, direction int, stops func(token) bool) int {
	for i, line := first-direction, l.at(first).line; ; {
		next := l.at(i + direction)
		if next.kind == nothing || next.line != line || stops(next) {
			return i
		}
		if next.partner < 0 {
			i += direction
		} else if (next.partner-i-direction)*direction > 0 && l.at(next.partner).line == line {
			i = next.partner
		} else {
			return i
		}
	}
}

// isTypeBracket reports whether a token is an angle bracket of a type such as vector<int>.
func (l *listing) isTypeBracket(i int) bool {
	opens := func(i int) bool {
		before, next := l.at(i-1), l.at(i+1)
		return l.at(i).is("<") && (next.is(">") || next.kind == keyword && !next.is("this", "self", "sizeof") && !l.at(i+2).is("(") || before.kind == name && (next.kind == name && l.at(i+2).is(">", ">>", "<", "[") && !l.isIndex(i+2)))
	}
	if l.indented || !l.at(i).is("<", ">") {
		return false
	}
	return opens(i) || l.at(i).is(">") && opens(l.walk(i, -1, func(t token) bool { return t.is("<", ";", "&&", "||") })-1)
}
