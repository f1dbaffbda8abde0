package probe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/check/source"
)

// C and C++ are edited by their tokens, since Go has no parser for C++, and the
// compilers' hooks give no lines or variables in a browser. Only statements and
// declarations are told apart; the compiler works out the types. A copy that
// does not compile, or answers unlike its original, is not used.

var (
	directive = source.Pattern(`(?m)^[ \t]*#(?:.*\\\n)*.*`)
	cToken    = source.Pattern(`[\pL_][\pL\pN_]*|\d[\w.]*|::|<<|->|[-+*/%&|^=!]=|\S`)
	unsynced  = source.Pattern(`sync_with_stdio\s*\(`)
	cName     = source.Pattern(`^[\pL_]`)
)

type cSource struct {
	editor
	code    string
	tokens  [][]int
	owner   string // the function that is being edited, with a dot
	returns bool   // it returns a number
}

func cCopy(text string) string {
	c := &cSource{editor: editor{text: text}, code: source.SlashComments.Code(text)}
	for _, at := range directive().FindAllStringIndex(c.code, -1) {
		c.code = source.BlankRange(c.code, at[0], at[1])
	}
	// The records go through C's own stream, so cout must stay in step with it.
	for _, at := range unsynced().FindAllStringIndex(text, -1) {
		c.insert(at[1], "true||")
	}
	c.tokens = cToken().FindAllStringIndex(c.code, -1)
	for i := 0; i < len(c.tokens); {
		i = c.topLevel(i)
	}
	return cAgent + c.edited()
}

func (c *cSource) word(i int) string {
	if i >= len(c.tokens) {
		return ""
	}
	return c.code[c.tokens[i][0]:c.tokens[i][1]]
}

func (c *cSource) is(i int, words ...string) bool { return slices.Contains(words, c.word(i)) }
func (c *cSource) isName(i int) bool              { return cName().MatchString(c.word(i)) }

// end returns the offset just after the token before i.
func (c *cSource) end(i int) int { return c.tokens[min(i, len(c.tokens))-1][1] }

// next returns the token after i, or after the bracket that closes it.
func (c *cSource) next(i int) int {
	if !c.is(i, "(", "[", "{") {
		return i + 1
	}
	for i++; !c.is(i, ")", "]", "}", ""); {
		i = c.next(i)
	}
	return i + 1
}

// until returns the first of some words that is outside brackets, or the bracket that ends the search.
func (c *cSource) until(i int, words ...string) int {
	for !c.is(i, ")", "]", "}", "") && !c.is(i, words...) {
		i = c.next(i)
	}
	return i
}

// topLevel edits a function or a declaration, and returns the token after it. Types and namespaces stay as they are.
func (c *cSource) topLevel(first int) int {
	open := c.until(first, ";", "=", "{", "(")
	body := c.next(open)
	if c.is(open, "(") && c.is(body, "{") && open > first {
		if !c.isName(open-1) || c.is(first, "constexpr", "consteval") {
			return c.next(body)
		}
		name := c.word(open - 1)
		c.owner, c.returns = name+".", open-1 > first && c.is(open-2, "int", "long", "short", "bool")
		start := c.end(body + 1)
		c.insert(start, fmt.Sprintf("TF_UNTIL_END(tf_call,tf_leave)tf_enter(%d,%q);", c.line(c.end(open)), name))
		for at := open + 1; at < body-1; at = c.until(c.pastType(at), ",") + 1 {
			first := c.pastType(at)
			switch last := c.until(first, ","); {
			case first == at:
			case first == last-1 && c.isName(first):
				c.insert(start, c.local(c.watch(first, 0, 0)))
			case c.is(first, "&") && first == last-2:
				c.insert(start, c.local(c.watch(first+1, 0, 0)))
			// A pointer to letters or numbers may be one line of the board.
			case c.is(first-1, "char", "int") && (c.is(first, "*") && first == last-2 || c.is(first+1, "[") && c.next(first+1) == last):
				name := c.word(slices.IndexFunc(c.tokens[first:], func(t []int) bool { return c.code[t[0]] != '*' }) + first)
				c.insert(start, c.local(fmt.Sprintf("TF_WATCH(%q,%s[0],%[2]s?9:0,0,0,%[2]s[0]);", c.owner+name, name)))
			}
		}
		return c.block(body)
	}
	semicolon := c.until(first, ";")
	if c.owner = ""; c.is(semicolon, ";") {
		for _, watch := range c.declared(first, semicolon) {
			c.insert(c.end(semicolon+1), fmt.Sprintf("__attribute__((constructor)) static void tf_global%d(void){%s}", len(c.insertions), watch))
		}
	}
	return semicolon + 1
}

func (c *cSource) block(open int) int {
	i := open + 1
	for !c.is(i, "}", "") {
		i = c.statement(i)
	}
	return i + 1
}

// body gives braces to the statement of a loop or a condition.
func (c *cSource) body(i int) int {
	if c.is(i, "{", "") {
		return c.statement(i)
	}
	c.insert(c.end(i), "{")
	i = c.statement(i)
	c.insert(c.end(i), "}")
	return i
}

func (c *cSource) statement(i int) int {
	switch {
	case c.is(i, "{"):
		if c.is(i+1, "}") {
			c.insert(c.end(i+1), fmt.Sprintf("tf_at(%d);", c.line(c.end(i+1))))
		}
		return c.block(i)
	case c.is(i, "case") || c.isName(i) && c.is(i+1, ":"):
		return c.until(i, ":") + 1
	case c.is(i, ""):
		return i + 1
	}
	at := c.tokens[i][0]
	if !c.is(i, "while") {
		c.insert(at, fmt.Sprintf("tf_at(%d);", c.line(at)))
	}
	after := c.next(i + 1)
	switch {
	case c.is(i, "if"):
		if i = c.body(after); c.is(i, "else") {
			return c.body(i + 1)
		}
		return i
	case c.is(i, "do"):
		return c.until(c.body(i+1), ";") + 1
	case c.is(i, "try"):
		for i = c.block(i + 1); c.is(i, "catch"); {
			i = c.block(c.next(i + 1))
		}
		return i
	case c.is(i, "while"):
		c.insert(c.end(i+2), fmt.Sprintf("tf_at(%d),", c.line(at)))
		return c.body(after)
	case c.is(i, "for"):
		if step := c.until(c.until(i+2, ";")+1, ";") + 1; step < after-1 {
			c.insert(c.end(step), fmt.Sprintf("tf_at(%d),", c.line(at)))
		}
		return c.body(after)
	// A macro such as rep(i, n) is a loop too.
	case c.isName(i) && !c.is(i, "return") && c.is(i+1, "(") && (c.is(after, "{") || c.isName(after)):
		return c.body(after)
	}
	semicolon := c.until(i, ";")
	if !c.is(semicolon, ";") {
		return max(semicolon, i+1)
	}
	if c.is(i, "return") && c.returns {
		c.insert(c.end(i+1), " tf_return((")
		c.insert(c.tokens[semicolon][0], "))")
	}
	for _, watch := range c.declared(i, semicolon) {
		c.insert(c.end(semicolon+1), c.local(watch))
	}
	return semicolon + 1
}

// pastType returns the first declarator of a declaration: the last of its leading names, or a star.
func (c *cSource) pastType(i int) int {
	for depth := 0; !c.is(i, ";", ""); i++ {
		switch {
		case c.is(i, "<"):
			depth++
		case c.is(i, ">"):
			depth--
		case depth <= 0 && !c.is(i, "::") && !(c.isName(i) && (c.isName(i+1) || c.is(i+1, "<", "::", "*", "&"))):
			return i
		}
	}
	return i
}

// declared returns a watch for each variable of a statement, if that is a declaration.
func (c *cSource) declared(first, semicolon int) (watches []string) {
	i := c.pastType(first)
	if i == first || c.is(i-1, "::") || c.is(first, "return", "delete", "using", "typedef", "goto", "throw", "template", "extern", "register", "const", "constexpr") {
		return nil
	}
	for ; i < semicolon; i = c.until(i, ",", ";") + 1 {
		stars, sides := 0, 0
		for ; c.is(i, "*"); i++ {
			stars++
		}
		after := i + 1
		for ; c.is(after, "["); after = c.next(after) {
			sides++
		}
		// What follows a prototype's parenthesis is a type, and not a size.
		isBuilt := c.is(after, "(") && (c.owner != "" || !c.isName(after+1) && !c.is(after+1, ")") || c.is(after+2, ",", "+") && !c.is(after+1, "int", "char"))
		isType := c.is(i-1, "struct", "class", "enum", "union", "namespace")
		if !c.isName(i) || isType || !c.is(after, "=", ",", ";", "{") && !isBuilt {
			break
		}
		if sides <= 2 && !c.is(first, "void", "FILE") {
			watches = append(watches, c.watch(i, stars, sides))
		}
		// A comma in a later template's arguments starts no declarator.
		if end := c.until(i, ",", ";"); c.until(i, "<") < end {
			break
		}
	}
	return watches
}

func (c *cSource) watch(i, stars, sides int) string {
	name := c.word(i)
	cell, lengths := name, []string{"0", "0"}
	for side := range sides {
		lengths[side], cell = "TF_SIDE("+cell+")", cell+"[0]"
	}
	return fmt.Sprintf("TF_WATCH(%q,%s,%s,%s,%d,%s);", c.owner+name, cell, lengths[0], lengths[1], stars, strings.Repeat("*", stars)+cell)
}

// local ends a watch with its variable's block.
func (c *cSource) local(watch string) string {
	return fmt.Sprintf("TF_UNTIL_END(tf_local%d,tf_forget)%s", len(c.insertions), watch)
}
