package source

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression on first use, to keep start-up short.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A Syntax is how a language writes comments and literals.
type Syntax uint8

// The syntaxes.
const (
	SlashComments Syntax = iota
	HashComments
	rustSyntax // in which a single quote may also start a lifetime or a label
)

const doubleQuoted = `"""(?s:.*?)"""|"(?:[^"\\\n]|\\.)*"`

var nonCode = [...]func() *regexp.Regexp{
	SlashComments: Pattern(`//.*|/\*(?s:.*?)\*/|` + doubleQuoted + `|'(?:[^'\\\n]|\\.)*'|` + "`[^`]*`"),
	HashComments:  Pattern(`#.*|'''(?s:.*?)'''|` + doubleQuoted + `|'(?:[^'\\\n]|\\.)*'`),
	rustSyntax:    Pattern(`//.*|/\*(?s:.*?)\*/|"(?s:[^"\\]|\\.)*"|'(?:[^'\\\n]|\\.\w*)'`),
}

// NonCode matches the comments and the string literals of a source.
func (s Syntax) NonCode() *regexp.Regexp { return nonCode[s]() }

func isComment(token string) bool { return token[0] == '/' || token[0] == '#' }

// WithoutComments blanks the comments. Every offset stays the same.
func (s Syntax) WithoutComments(source string) string {
	return s.NonCode().ReplaceAllStringFunc(source, func(token string) string {
		if isComment(token) {
			return blank(token)
		}
		return token
	})
}

// Code blanks the comments and the string literals. Every offset stays the same.
func (s Syntax) Code(source string) string { return s.NonCode().ReplaceAllStringFunc(source, blank) }

// blank replaces text by as many spaces, and keeps its line breaks so that the
// line numbers in a compiler's message are the user's.
func blank(text string) string {
	spaces := []byte(text)
	for i, b := range spaces {
		if b != '\n' {
			spaces[i] = ' '
		}
	}
	return string(spaces)
}

// BlankRange blanks a part of a text.
func BlankRange(text string, from, to int) string {
	return text[:from] + blank(text[from:to]) + text[to:]
}

// Closing returns the offset of the bracket that closes the one at an offset of some Code, or the last offset.
func Closing(code string, open int) int {
	depth := 0
	for i := open; i < len(code); i++ {
		switch code[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(code) - 1
}
