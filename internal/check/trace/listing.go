package trace

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tilefall/tilefall/internal/check/source"
)

// A listing is the lines of a source, without comments and literals. The five languages write these few things alike.
type listing []string

var (
	loopHead   = source.Pattern(`^\s*for\s*\(?\s*(?:(?:int|var|let)\s+)?(\w+)\s*(?:=|in\b)`)
	index      = source.Pattern(`\[\s*([A-Za-z_]\w*)`)
	increment  = source.Pattern(`(\w+)\s*(?:\+\+|\+=\s*1\b)|\+\+\s*(\w+)|(\w+)\s*=\s*(?:[^?;]*\?\s*)?(\w+)\s*\+\s*1\b`)
	cellPair   = source.Pattern(`(\w+)\[(\w+)[^][]*\]\[(\w+)[^][]*\]\s*[!=]==?\s*(\w+)\[(\w+)[^][]*\]\[(\w+)[^][]*\]`)
	addition   = source.Pattern(`\.(append|push|push_back|emplace_back|add|offer|insert)\s*\(`)
	printing   = source.Pattern(`print|cout|log|puts|putchar|write`)
	swapAction = source.Pattern(`(?i)^[^(]*swap\w*\(.*\]\[|\]\[[^][]*\]\s*=[^=]*\]\[`)
)

func (l listing) text(line int) string {
	if line < 1 || line > len(l) {
		return ""
	}
	return l[line-1]
}

func (l listing) words(line int) []string {
	return strings.FieldsFunc(l.text(line), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (l listing) mentions(line int, name string) bool { return slices.Contains(l.words(line), name) }

// loopVariable returns the variable of the loop that a line starts, or "".
func (l listing) loopVariable(line int) string {
	if match := loopHead().FindStringSubmatch(l.text(line)); match != nil {
		return match[1]
	}
	return ""
}

// indexes returns the variables that a line's indexes start with.
func (l listing) indexes(line int) (names []string) {
	for _, match := range index().FindAllStringSubmatch(l.text(line), -1) {
		names = append(names, match[1])
	}
	return names
}

func (l listing) isIndex(name string) bool {
	for line := range l {
		if slices.Contains(l.indexes(line+1), name) || l.loopVariable(line+1) == name {
			return true
		}
	}
	return false
}

// sets reports whether a line assigns to a variable, alone or among others.
func (l listing) sets(line int, name string) bool {
	return regexp.MustCompile(`(^|[^[\w])` + regexp.QuoteMeta(name) + `\b[\w\s,)\]]*(=[^=]|\bin\b)`).MatchString(l.text(line))
}

// raises reports whether a line adds one to a variable.
func (l listing) raises(line int, name string) bool {
	text := l.text(line)
	return strings.Contains(text, "+") && strings.Contains(text, name) &&
		slices.ContainsFunc(increment().FindAllStringSubmatch(text, -1), func(match []string) bool { return match[1]+match[2]+match[3] == name && match[3] == match[4] })
}

// isWithin reports whether a line is in the body of an earlier one, by their indentation.
func (l listing) isWithin(line, head int) bool {
	indent := func(line int) int {
		text := strings.ReplaceAll(l.text(line), "\t", "    ")
		return len(text) - len(strings.TrimLeft(text, " "))
	}
	for between := head + 1; between <= line; between++ {
		if strings.Trim(l.text(between), " \t{") != "" && indent(between) <= indent(head) {
			return false
		}
	}
	return line > head
}

// comparesCrossed reports whether a line compares two cells as in a[i][j] == a[j][i+1], which are no neighbors.
func (l listing) comparesCrossed(line int) bool {
	m := cellPair().FindStringSubmatch(l.text(line))
	return m != nil && m[1] == m[4] && m[2] != m[3] && m[2] == m[6] && m[3] == m[5] && m[2][0] > '9' && m[3][0] > '9'
}

func (l listing) seemsToSwap(line int) bool { return swapAction().MatchString(l.text(line)) }

func (l listing) grows(line int) bool { return addition().MatchString(l.text(line)) }

// isDrained reports whether a list is a search's queue.
func (l listing) isDrained(name string) bool {
	return slices.ContainsFunc(l, regexp.MustCompile(`\b`+regexp.QuoteMeta(name)+`\.(pop|poll|shift|remove)`).MatchString)
}

func (l listing) prints(line int) bool { return printing().MatchString(l.text(line)) }

// testsForFour reports whether some line asks if a variable has come to a group's least size.
func (l listing) testsForFour(name string) bool {
	return slices.ContainsFunc(l, regexp.MustCompile(`\b`+regexp.QuoteMeta(name)+`\s*(>=?|===?|<)\s*[34]\b`).MatchString)
}
