// Package source reads a learner's program as text: its language, its encoding,
// and the habits that keep it from running as it is. It opens no file and starts
// no process, so the browser uses it too.
package source

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	utf16 "golang.org/x/text/encoding/unicode"

	"github.com/tilefall/tilefall/internal/message"
)

// MaxSize is the most bytes in a source.
const MaxSize = 4 << 20

// Decode returns a file's text as UTF-8 with LF line ends and no byte order mark.
func Decode(raw []byte) (string, error) {
	if len(raw) > MaxSize {
		return "", message.New("check.source-too-large")
	}
	text := decode(raw)
	if strings.ContainsRune(text, 0) {
		return "", message.New("check.source-is-binary")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

// decode reads UTF-8, UTF-16 by its mark, and anything else as CP949, which
// Korean editions of Visual Studio and Eclipse write.
func decode(raw []byte) string {
	if bytes.HasPrefix(raw, []byte{0xFF, 0xFE}) || bytes.HasPrefix(raw, []byte{0xFE, 0xFF}) {
		raw, _ = utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewDecoder().Bytes(raw)
	}
	raw = bytes.TrimPrefix(raw, []byte("\uFEFF"))
	if utf8.Valid(raw) {
		return string(raw)
	}
	if text, err := korean.EUCKR.NewDecoder().Bytes(raw); err == nil && !bytes.ContainsRune(text, utf8.RuneError) {
		return string(text)
	}
	// Some other encoding: keep every ASCII byte, since those are the code.
	return strings.ToValidUTF8(string(raw), "_")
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
