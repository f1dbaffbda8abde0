package input

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
)

const (
	maxTitle = 256 << 10 // bytes
	padding  = " \t,;\"" // what a spreadsheet or an editor puts around a line

	// colorSigns are what people may write for a cell, whether or not a format reads them.
	colorSigns = "赤青緑黄紫邪固空빨파초노보녹적청황○●◯"
)

// pattern compiles a regular expression on first use, to keep start-up short.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// "답: 3", "5\t4840", or the verdict of solve.
	answerLine = pattern(`(?i)^(?:\W*(?:정?답|결과|答え?|正解|結果|出力例?|ans(?:wer)?|result|expected|correct(?: answer)?)[\s\d:=>*-]*(?:連鎖|연쇄)?` +
		`|\d\d?(?:\s+\d*0)?|(?:no|\d+|at least \d+) solutions?(?:[: ].*answer is (?:not )?unique)?)$`)
	closingTag  = pattern(`</|/>|\[/`)
	capitalized = pattern(`[A-Z][a-z][a-z]`)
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

// A census counts characters.
type census struct {
	length, cells int
	signs         int    // that stand for a cell in some notation
	letters       int    // other letters, digits and pictures
	alphabet      []rune // those, each once; a long one is cut short
	wide, digits  bool   // it has Hangul, kana or kanji; it has digits
}

func count(f *gridtext.Format, words ...string) (c census) {
	for _, r := range strings.Join(words, "") {
		c.length++
		c.wide = c.wide || r >= utf8.RuneSelf && unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana)
		switch {
		case f.IsLetter(r), r == '#' && f.Width > 0:
			c.cells++
		case isSign(f, r):
			c.signs++
		case unicode.IsLetter(r), unicode.IsNumber(r), unicode.Is(unicode.So, r):
			if c.letters++; len(c.alphabet) < 64 && !slices.Contains(c.alphabet, r) {
				c.alphabet = append(c.alphabet, r)
			}
			c.digits = c.digits || unicode.IsNumber(r)
		}
	}
	return c
}

// isSign leaves out o and h, which are far more often part of a word.
func isSign(f *gridtext.Format, r rune) bool {
	return f.IsStandIn(r) && !unicode.IsLower(r) || r >= utf8.RuneSelf && strings.ContainsRune(colorSigns, r)
}

func (c census) allCells() bool { return c.cells+c.signs == c.length }

// repetitive is true of cells in other letters, and hardly ever of words.
func (c census) repetitive() bool {
	return 2*len(c.alphabet) <= c.length && c.cells+c.signs+c.letters > 0
}

func examine(f *gridtext.Format, line string) *title {
	t := &title{text: strings.Trim(line, padding)}
	if len(line) > maxTitle {
		return t
	}
	line = strings.ReplaceAll(line, "…", "...")
	words := strings.FieldsFunc(line, gridtext.IsSeparator)
	if len(words) > 1 && strings.Trim(words[0], "#") == "" && strings.Contains(line, "# ") {
		words = words[1:] // a Markdown heading
	}
	t.census, t.label = count(f, words...), labelOf(line)
	t.slots = 1 + max(strings.Count(line, ","), strings.Count(line, ";"), strings.Count(line, "\t"), strings.Count(line, "|")-2)
	t.prose = t.label != noLabel || strings.Contains(line, "|") && isNumbering(words)
	longest, dashes := 0, false
	for _, word := range words {
		c := count(f, word)
		if longest = max(longest, c.length); c.allCells() {
			t.wordCells += c.length
		}
		t.prose, dashes = t.prose || isProse(f, word, c), dashes || strings.Trim(word, "-=_~") == ""
	}
	for run := range strings.FieldsFuncSeq(line, func(r rune) bool { return !f.IsLetter(r) && !isSign(f, r) && r != '#' || unicode.IsLower(r) }) {
		t.hasRow = t.hasRow || utf8.RuneCountInString(run) >= max(f.Width, 3) && strings.Trim(run, "#") != ""
	}
	// Rows of one length, with nothing else on the line.
	isList := t.length == longest*len(words) && len(words) > 1 && longest > 2 && (f.Width == longest || f.Width == 0 && len(words) > 2)
	t.holdsBoard = isList && t.repetitive() && !dashes && (t.wide || !t.prose) && t.label == noLabel || hasRowsOfCells(f, line) || strings.Contains(line, "/") && hasSlashedRows(f, line, t.prose)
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

// hasRowsOfCells looks among other words for two rows of cells, or for a whole board in one word.
func hasRowsOfCells(f *gridtext.Format, line string) bool {
	isBreak := func(r rune) bool {
		return !f.IsLetter(r) && !isSign(f, r) && (r >= utf8.RuneSelf || !unicode.IsLetter(r) && r != '#')
	}
	width, last, colored := max(f.Width, 3), 0, false
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(line, `\n`, " "), isBreak) {
		if c := count(f, word); c.allCells() && c.length >= width {
			colored = colored || strings.Trim(word, ".#・･·") != ""
			if colored && (c.length == last || f.Width > 0 && last > 0 || c.length >= max(2*f.Width, 9)) {
				return true
			}
			last = c.length
		}
	}
	return false
}

// hasSlashedRows looks for equally long rows between slashes, in any letters.
func hasSlashedRows(f *gridtext.Format, line string, prose bool) bool {
	for word := range strings.FieldsSeq(closingTag().ReplaceAllString(strings.ReplaceAll(line, " / ", "/"), " ")) {
		rows := strings.Split(strings.Trim(word, padding+"'/"), "/")
		afterHeader := f.Width == 0 && len(rows) > 2 && strings.TrimRight(rows[0], "0123456789") != rows[0]
		if anyAddress().MatchString(word) && prose {
			continue
		}
		if len(rows) > 1 && areRows(f, rows, prose) || afterHeader && areRows(f, rows[1:], prose) {
			return true
		}
	}
	return false
}

// areRows allows for words that are joined on to the first row and the last.
func areRows(f *gridtext.Format, parts []string, prose bool) bool {
	first, last, width := []rune(parts[0]), []rune(parts[len(parts)-1]), f.Width
	switch {
	case width > 0:
	case len(parts) > 2 || len(first) == len(last):
		width = utf8.RuneCountInString(parts[1])
	default:
		width = len(parts[0]) - len(strings.TrimRightFunc(parts[0], f.IsLetter))
	}
	if width < 2 || len(first) < width || len(last) < width {
		return false
	}
	rows := append([]string{string(first[len(first)-width:]), string(last[:width])}, parts[1:len(parts)-1]...)
	c, exact := count(f, rows...), len(first) == width && len(last) == width
	isDate := f.Width == 0 && gridtext.AllDigits(strings.Join(rows, "")) && (width == 2 || len(rows) == 2 && prose)
	even := !slices.ContainsFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) != width })
	repetitive := c.repetitive() || f.Width > 0 && len(c.alphabet) < 8 && len(rows[0]) > width // two rows can have most kinds of cell
	return even && !isDate && (c.allCells() || exact && !prose || repetitive && (exact || len(rows) > 2 || f.Width > 0))
}
