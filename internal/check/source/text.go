// Package source reads a learner's program as text: its language, its encoding,
// and the habits that keep it from running as it is. It opens no file and starts
// no process, so the browser uses it too.
package source

import (
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tilefall/tilefall/internal/message"
)

// MaxSize is the most bytes in a source.
const MaxSize = 4 << 20

// Decode returns a file's text with LF line ends. It reads UTF-8, or UTF-16 by its mark.
// Comments may be in any other encoding, as Korean editions of Visual Studio and Eclipse write them.
func (l *Language) Decode(raw []byte) (string, error) {
	if len(raw) > MaxSize {
		return "", message.New("check.source-too-large")
	}
	raw, _, _ = transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), raw)
	// A backslash after a bad byte is the second half of a Shift-JIS character, and would join two lines.
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFFFD\\", "\uFFFD").Replace(string(raw))
	if strings.ContainsRune(text, 0) {
		return "", message.New("check.source-is-binary")
	}
	code := l.Syntax.NonCode().ReplaceAllStringFunc(text, func(token string) string {
		if isComment(token) || l.Syntax == HashComments && (strings.HasPrefix(token, `"""`) || strings.HasPrefix(token, "'''")) {
			return blank(token)
		}
		return token
	})
	if before, _, found := strings.Cut(code, "\uFFFD"); found {
		return "", message.New("check.source-encoding", "line", 1+strings.Count(before, "\n"))
	}
	return text, nil
}

// A Copy is a source made fit to run in a folder of its own. Its lines keep their numbers.
type Copy struct {
	Text     string
	Habits   Habits
	Warnings []*message.Message
}

// Prepare returns the copy of a decoded source to run on a system such as "linux".
func (l *Language) Prepare(text, goos string) Copy {
	var c Copy
	text, line := l.plainCharacters(text)
	if line > 0 {
		c.Warnings = append(c.Warnings, message.New("check.reject.odd-characters", "line", line))
	}
	if l.Name == "JavaScript" {
		if name := newerThanNode16(text); name != "" {
			c.Warnings = append(c.Warnings, message.New("check.reject.node-version", "name", name))
		}
	}
	c.Text, c.Habits = findHabits(text, l.Syntax, goos)
	return c
}

// plainCharacters undoes what a blog or a word processor does to code: it has
// no-break and zero-width spaces, and curly quotes. Comments and literals stay as
// they are. It also returns the first line that the language would refuse, or 0.
func (l *Language) plainCharacters(text string) (plain string, line int) {
	var out strings.Builder
	code := l.Syntax.Code(text)
	for at, r := range text {
		with, isSpace := string(r), unicode.Is(unicode.Zs, r) || r == '\uFEFF'
		switch {
		case r < utf8.RuneSelf || code[at] == ' ':
		case unicode.In(r, unicode.Cf):
			with = ""
		case isSpace:
			with = " "
		case r == '‘' || r == '’':
			with = "'"
		case r == '“' || r == '”':
			with = `"`
		}
		if line == 0 && with != string(r) && !(isSpace && l.takesAnySpace) {
			line = 1 + strings.Count(text[:at], "\n")
		}
		out.WriteString(with)
	}
	return out.String(), line
}
