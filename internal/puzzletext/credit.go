package puzzletext

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// readCredit returns the value of a "title:" or "author:" line, and whether a
// comment follows it. It keeps the characters as they were typed, full-width ones too.
func readCredit(line string) (value string, commented bool) {
	key := line[:strings.IndexAny(line, ":：")]
	_, colon := utf8.DecodeRuneInString(line[len(key):])
	const around = " \t\u3000\u00a0,;"
	value = strings.TrimLeft(line[len(key)+colon:], around)
	if quoted, err := strconv.QuotedPrefix(value); err == nil && quoted[0] == '"' {
		after := value[len(quoted):]
		if rest := withoutComment(after); strings.Trim(rest, around) == "" {
			value, _ = strconv.Unquote(quoted)
			return value, rest != after
		}
	}
	rest := withoutComment(value)
	commented, value = rest != value, strings.TrimRight(rest, around)
	if strings.Count(key, `"`) == 1 { // a spreadsheet quoted the whole line
		value = strings.ReplaceAll(strings.TrimSuffix(value, `"`), `""`, `"`)
	}
	return value, commented
}

// creditLine quotes a value only if it would not read back as it is.
func creditLine(key, value string) string {
	if value == "" {
		return ""
	}
	shows := utf8.ValidString(value) && !strings.ContainsFunc(value, func(r rune) bool { return !strconv.IsGraphic(r) })
	if back, _ := readCredit(key + ": " + value); back != value || !shows {
		value = strconv.QuoteToGraphic(value)
	}
	return key + ": " + value + "\n"
}
