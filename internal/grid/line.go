package grid

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
)

// A Kind is what a line is.
type Kind uint8

// The kinds. Peek passes over the last three.
const (
	End   Kind = iota // of the input
	Rows              // one, or several with slashes between them
	Size              // of a candy board, whose rows may follow after a slash
	Fence             // of Markdown, a table's numbered head, or only quotes and brackets
	Other

	blank
	emptyCells // delimiters that make no row
	tableRule
)

// A Line is one line of the input.
type Line struct {
	Kind          Kind
	Number        int
	Gap           int    // blank lines before it
	Raw, Folded   []byte // as written; with one ASCII byte a character
	Rows          []Row
	Height, Width int              // of a Size
	Inline        bool             // it has slashes
	Wrapped       bool             // and ends with one
	Fault         *message.Message // why an Other line is not rows

	emptyAt   int // the number of an emptyCells line in its gap
	underRule bool
}

// At places an error at an offset of the folded line.
func (l *Line) At(offset int, m *message.Message) *message.Message {
	_, column := unfold(l.Raw, offset)
	return m.At("", l.Number, column)
}

// Pattern compiles a regular expression on first use, to keep start-up short.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	fence      = Pattern("^[ \t\"]*(?:```+|~~~+) ?([A-Za-z]?[a-z+#]*|CSV|TSV|TE?XT)[ \t,;\"]*$")
	assignment = Pattern(`^[\w\[\] \t"]*[a-z][\d\[\] "]*(?:([=:]) *[\[{]|(=) *["'][^a-z])`)
	numbers    = Pattern(`^[ \t,;"'\[{]*[-+]?\d+(?:\.\d+)?(?:[ \t,;"']+[-+]?\d+(?:\.\d+)?)*[ \t,;"'\]}]*$`)
	notText    = map[string]string{"PK\x03\x04": "zip", "\xd0\xcf\x11\xe0": "office", `{\rt`: "rtf", "%PDF": "pdf", "\x89PNG": "picture", "GIF8": "picture", "\xff\xd8\xff\xe0": "picture", "\xff\xd8\xff\xe1": "picture"}
)

// IsSeparator reports whether a character is one of [Separators].
func IsSeparator(r rune) bool { return strings.ContainsRune(Separators, r) }

// Squeezed returns a folded text without its separators.
func Squeezed(text []byte) []byte { return bytes.Join(bytes.FieldsFunc(text, IsSeparator), nil) }

// unknown returns the offset of the first byte that no row has, or -1.
func (a *Alphabet) unknown(folded []byte) int {
	return slices.IndexFunc(folded, func(b byte) bool { return !a.IsCell(b) && !IsSeparator(rune(b)) })
}

// classify fails only if the input is no text at all.
func (a *Alphabet) classify(l *Line) error {
	if l.Kind, l.Folded = Rows, l.Raw; len(l.Raw) > 0 && (a.Swaps || len(l.Raw) == a.Columns) && a.isPlain(l.Raw) {
		l.Rows = append(l.Rows, Row{cells: l.Raw})
		return nil
	}
	if kind := notText[string(l.Raw[:min(len(l.Raw), 4)])]; kind != "" && l.Number == 1 {
		return message.New("read.not-text", "kind", message.New("read.file-"+kind)).At("", 1, 1)
	} else if at := bytes.IndexByte(l.Raw, 0); at >= 0 {
		return message.New("read.binary").At("", l.Number, utf8.RuneCount(l.Raw[:at])+1)
	}
	l.Folded = a.fold(l.Raw)
	switch text := l.Folded; {
	case len(bytes.Trim(text, " ")) == 0:
		l.Kind = blank
	case a.isFence(text):
		l.Kind = Fence
	case bytes.ContainsRune(text, '|') && bytes.ContainsRune(text, '-') && len(bytes.Trim(text, "|-: \t")) == 0:
		l.Kind = tableRule
	default:
		if l.Fault = a.readRows(l, a.withoutAssignment(text)); l.Fault != nil {
			l.Kind = Other
		}
	}
	return nil
}

func (a *Alphabet) isFence(text []byte) bool {
	if bytes.ContainsRune(text, '|') {
		head := strings.ToLower(string(Squeezed(text)))
		return len(head) > 1 && (strings.HasPrefix("0123456789", head) || strings.HasPrefix("123456789", head) || strings.HasPrefix("abcdefghij", head))
	} else if !bytes.ContainsAny(text, "`~") {
		return false
	}
	name := fence().FindSubmatch(text) // of a language, or else the first row
	return name != nil && (a.unknown(name[1]) >= 0 || slices.Contains([]string{"", "c", "C", "cc", "cpp", "py", "r", "rb"}, string(name[1])))
}

// withoutAssignment blanks the start of a line such as `board = ["CCP",`.
func (a *Alphabet) withoutAssignment(text []byte) []byte {
	if bytes.ContainsAny(text, "=:") {
		if at := assignment().FindSubmatchIndex(text); at != nil {
			end := max(at[3], at[5])
			if a.unknown(text[end:]) < 0 && len(Squeezed(text[end:])) > 0 && bytes.Count(text[:end], []byte(" ")) < 8 {
				return append(bytes.Repeat([]byte(" "), end), text[end:]...)
			}
		}
	}
	return text
}

// readRows reads a line's pieces between slashes, of which the first may be a size.
func (a *Alphabet) readRows(l *Line, text []byte) *message.Message {
	from, first := 0, index(text, 0, '/')
	if l.Inline = first < len(text); a.Swaps && bytes.ContainsAny(text[:first], "0123456789") && numbers().Match(text[:first]) {
		var rowsErr, columnsErr error
		words := strings.FieldsFunc(string(text[:first]), IsSeparator)
		l.Height, rowsErr = strconv.Atoi(words[0])
		l.Width, columnsErr = strconv.Atoi(words[len(words)-1])
		if len(words) > 2 || rowsErr != nil || columnsErr != nil {
			return l.At(0, message.New("read.no-size", "text", strings.TrimSpace(string(text[:first]))))
		}
		l.Kind, from = Size, first+1
	}
	if at := a.unknown(text[min(from, len(text)):]); at >= 0 {
		return a.unknownCell(l, from+at)
	}
	for to := 0; from <= len(text); from = to + 1 {
		to = index(text, from, '/')
		if l.Inline && bytes.IndexFunc(text[from:to], func(r rune) bool { return !IsSeparator(r) }) < 0 {
			if l.Wrapped = to == len(text); l.Wrapped {
				break
			}
			return l.At(from, message.New("read.empty-piece"))
		}
		if fault := a.readRow(l, text[from:to], from); fault != nil {
			return fault
		}
	}
	return nil
}

func (a *Alphabet) unknownCell(l *Line, at int) *message.Message {
	cell, _ := unfold(l.Raw, at)
	advice, tsu := a.choices(), AlphabetOf(rules.Tsu)
	switch rest := bytes.TrimLeft(l.Folded[at:], "0123456789 "); {
	case cell == utf8.RuneError:
		return l.At(at, message.New("read.bad-bytes"))
	case !a.Swaps && tsu.unknown(tsu.fold(l.Raw)) < 0:
		advice = message.New("read.hint-garbage", "choices", advice)
	case bytes.HasPrefix(rest, []byte(`\n`)): // as from echo "3\nCCP\n..."
		advice = message.New("read.hint-escape", "choices", advice)
	case a.Swaps && len(rest) > 0 && a.unknown(rest) < 0: // as from echo $(cat FILE)
		advice = message.New("read.hint-size", "choices", advice)
	case cell > unicode.MaxASCII && unicode.IsPrint(cell): // it may look just like one of the letters
		advice = message.New("read.hint-code", "choices", advice, "code", fmt.Sprintf("%U", cell))
	}
	return l.At(at, message.New("read.unknown-cell", "cell", cell, "choices", advice))
}

// classifyStrictly takes a line only as the judge writes it: cells or a plain number, and an LF.
func (a *Alphabet) classifyStrictly(l *Line, ended bool) error {
	l.Kind, l.Folded = Rows, l.Raw
	allowed := a.Letters
	if a.Swaps && len(l.Raw) > 0 && '1' <= l.Raw[0] && l.Raw[0] <= '9' {
		l.Height, _ = strconv.Atoi(string(l.Raw)) // one that overflows comes back as the largest, which is as wrong
		l.Kind, l.Width, allowed = Size, l.Height, "0123456789"
	} else {
		l.Rows = append(l.Rows, Row{cells: l.Raw})
	}
	switch rest := bytes.TrimLeft(l.Raw, allowed); {
	case len(rest) > 0:
		r, _ := utf8.DecodeRune(rest)
		what := message.Verbatim(strconv.QuoteRune(r))
		if name, ok := map[rune]string{'\r': "carriage-return", ' ': "space", '\ufeff': "byte-order-mark"}[r]; ok {
			what = message.New("read.a-" + name)
		}
		return message.New("read.strict-character", "what", what, "expected", a.Expected()).At("", l.Number, len(l.Raw)-len(rest)+1)
	case len(l.Raw) == 0:
		return message.New("read.strict-blank-line").At("", l.Number, 1)
	case !ended:
		return message.New("read.strict-no-line-feed").At("", l.Number, len(l.Raw)+1)
	}
	return nil
}
