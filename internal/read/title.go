package read

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
)

const (
	maxTitle = 256 << 10 // bytes
	padding  = " \t,;\"" // what a spreadsheet or an editor puts around a line
)

// pattern compiles a regular expression on first use, to keep start-up short.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// "답: 3", "5\t4840", or the verdict of solve.
	answerLine = pattern(`(?i)^(?:\W*(?:정?답은?|결과는?|내 출력|my output|[-=]>|→|答え?は?|正解|結果|出力例?|ans(?:wer)?|result|expected|correct(?: answer)?)[\s\d:=>*-]*(?:連鎖|연쇄)?(?:です|입니다)?` +
		`|\d\d?(?:\s+\d*0)?|(?:\S+ )?(?:no|\d+|at least \d+) solutions?(?:[: ].*answer is (?:not )?unique)?)$`)
	endsInAnswer = pattern(`:\s*\d+$`)
	emojiNames   = pattern(`(?::\w+: ?){3}`) // as chat programs copy a row of pictures
	capitalized  = pattern(`[A-Z][a-z][a-z]`)
	// "in:", "3x3" and "field1".
	proseWord = pattern(`^(?:.*:|\d*(?:puyo|candy|field|board)\d*|\d+x\d+)$`)
)

// A label is what a line announces.
type label uint8

const (
	noLabel label = iota
	inputLabel
	outputLabel
)

// labelOf recognizes titles such as "예제 입력 1 복사", "## Sample Output 2" and
// "Case #3:". Calling a line an output title drops what follows, so that takes
// a line with no other words.
func labelOf(line string) label {
	title, _, _ := strings.Cut(line, ":")
	found := noLabel
	for word := range strings.FieldsFuncSeq(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch strings.TrimSuffix(strings.TrimPrefix(word, "예제"), "복사") {
		case "input", "입력", "入力", "入力例":
			return inputLabel
		case "output", "출력":
			found = outputLabel
		case "", "sample", "example", "test", "case", "testcase", "테스트", "케이스", "반례":
			found = max(found, inputLabel)
		case "expected", "correct", "copy", "the", "for", "번", "예시":
		default:
			return noLabel
		}
	}
	return found
}

// A title is a line that is not a row, and how much it looks like one all the same.
type title struct {
	text  string
	label label
	fault *message.Message // to report if it can't be a title after all

	census          // of its characters, separators aside
	slots      int  // its places, as a spreadsheet's row
	wordCells  int  // its cells and signs that stand in words of nothing else
	hasRow     bool // it has enough cells side by side, whatever is joined on to them
	prose      bool // it is worded as no row could be
	holdsBoard bool // it has several rows, in some notation
}

func examine(f *gridtext.Format, line string) *title {
	t := &title{text: strings.Trim(line, padding)}
	if len(line) > maxTitle {
		return t
	}
	line = undisguised(line)
	words := strings.FieldsFunc(line, gridtext.IsSeparator)
	if len(words) > 1 && strings.Trim(words[0], "#") == "" && strings.Contains(line, "# ") {
		words = words[1:] // a Markdown heading
	}
	t.census, t.label = count(f, words...), labelOf(line)
	t.slots = 1 + max(strings.Count(line, ","), strings.Count(line, ";"), strings.Count(line, "\t"), strings.Count(line, "|")-2)
	t.prose = t.label != noLabel || strings.Contains(line, "|") && isNumbering(words)
	longest, dashes, shortestRow := 0, false, max(f.Width, 3)
	var singles []string
	for _, word := range words {
		c := count(f, word)
		if longest = max(longest, c.length); c.allCells() {
			t.wordCells, t.hasRow = t.wordCells+c.length, t.hasRow || c.length >= shortestRow && strings.Trim(word, "#") != ""
		}
		if c.length == 1 {
			singles = append(singles, word)
		}
		t.prose, dashes = t.prose || isProse(f, word, c), dashes || strings.Trim(word, "-=_~") == ""
	}
	t.hasRow = t.hasRow || hasCapitalRow(f, line) || strings.Count(line, ":") >= 2*shortestRow && emojiNames().MatchString(line)
	// A board may be rows of one length with nothing else on the line, or cells that all stand alone.
	isList := t.length == longest*len(words) && len(words) > 1 && longest > 2 && (f.Width == longest || f.Width == 0 && len(words) > 2)
	t.holdsBoard = isList && t.repetitive() && !dashes && (t.wide || !t.prose) && t.label == noLabel ||
		len(singles) >= 2*shortestRow && count(f, singles...).repetitive() ||
		hasRowsOfCells(f, line) || hasSlashedRows(f, line, t.prose) ||
		strings.Count(line, "-") > 1 && !t.digits && len(words) == 1 && !dashes && areRows(f, strings.Split(t.text, "-"), true)
	// Dashes alone are a rule, but among cells they may stand for empty ones.
	t.prose = t.prose || len(words) > 1 && longest > 1 || dashes && t.cells == 0
	if len(words) == 0 {
		t.length, t.prose = 1, true // only slashes: an empty comment
	}
	return t
}

// isNumbering is true of the head of a table, such as 1 2 3 or A B C.
func isNumbering(words []string) bool {
	all := strings.ToLower(strings.Join(words, ""))
	return len(all) == len(words) && (strings.HasPrefix("0123456789", all) || strings.HasPrefix("123456789", all) || strings.HasPrefix("abcdefghij", all))
}

// isProse is true of "Stairs", "보드", "#2", and those of proseWord.
func isProse(f *gridtext.Format, word string, c census) bool {
	const longestNumbering = 4
	if number := strings.Trim(word, "#()."); c.length <= longestNumbering && number != word && gridtext.AllDigits(number) {
		return true
	}
	others := slices.Compact(slices.DeleteFunc([]rune(word), f.IsLetter)) // "RxxxxB" has one
	return c.wide || len(others) > 1 && capitalized().MatchString(word) || proseWord().MatchString(word)
}

// mostlyOther reports whether the line has too few cells to be a mistyped row.
func (t *title) mostlyOther() bool {
	return t.label != noLabel || t.length > 2*t.cells || t.length == 2*t.cells && t.prose
}

// resembles reports whether the line might be a mistyped or annotated row of some width.
func (t *title) resembles(width int) bool {
	// "R xxxxx" and "猫猫犬犬猫猫" are cells in other letters, although they pass for prose.
	near := t.length == width || max(t.length-width, width-t.length) == 1 && t.cells+t.signs+t.letters == t.length
	few := len(t.alphabet) <= 1 && t.cells+t.signs > 0 && near ||
		len(t.alphabet) <= 2 && t.wide && t.letters > len(t.alphabet) && t.length == width
	return t.wordCells >= width || few && t.length > 2 && !t.digits && t.label == noLabel ||
		!t.prose && (t.length == width || t.slots == width && width > 1)
}

// isRowWith reports whether two titles are more likely rows in the wrong letters.
func (t *title) isRowWith(next *title, width int) bool {
	if width == 0 {
		width = t.length
	}
	return t.hasRow && next.hasRow || width > 2 && t.resembles(width) && next.resembles(width)
}

// looksLike is true of lines that pass for prose or for rules, but are as even as the rows of a board.
func (t *title) looksLike(f *gridtext.Format, last *title) bool {
	return (t.wide && last.wide || t.text == last.text && f.Width > 0) && t.length == last.length && !t.digits && t.label == noLabel &&
		(t.length == f.Width || f.Width == 0) && len(count(f, t.text, last.text).alphabet) <= max(f.Width+2, 4)
}
