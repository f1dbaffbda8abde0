package read

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
)

// padding is what a spreadsheet or an editor puts around a line.
const padding = " \t,;"

var (
	emptyCells = grid.Pattern(`^(?:""[,;\t])+|(?:[,;\t]"")+$`)
	quotedCell = grid.Pattern(`^"(?:[^"]|"")*"$`)
)

// bare returns a line without the marks around it, and without the quoting of a spreadsheet. Its own quotes stay.
func bare(line, marks string) string {
	line = strings.Trim(emptyCells().ReplaceAllString(strings.Trim(line, marks), ""), marks)
	if quotedCell().MatchString(line) {
		line = strings.Trim(strings.ReplaceAll(line[1:len(line)-1], `""`, `"`), marks)
	}
	return line
}

var (
	outputHeading = grid.Pattern(`(?i)^[^\pL]*(?:(?:예제|예시|sample|example|expected|correct|test|case|the|번)[^\pL]*)*(?:output|출력)(?:[^\pL]|복사|copy|예시|for|case|test)*$`)
	inputHeading  = grid.Pattern(`(?i)^[^\pL]*(?:(?:예제|예시|입력|복사|반례|테스트 ?케이스|入力例?|input|sample|example|test|case|copy)[^\pL]*)+$`)
	// "답: 3", "Output: 3", "5\t4840", the verdict of solve, or the summary of play.
	answerLine = grid.Pattern(`(?i)^(?:[^\pL\pN]*(?:정?답은?|결과는?|내 출력|my output|[-=]>|→|答え?は?|正解|結果|出力例?|ans(?:wer)?|result|expected|correct(?: answer)?)[\s\d:=>*-]*(?:連鎖|연쇄)?(?:です|입니다)?` +
		`|.*(?:output|출력)[^:]*: *\d+|\d\d?(?:\s+\d*0)?|(?:\S+ )?(?:no|\d+|at least \d+) solutions?(?:[: ].*answer is (?:not )?unique)?|\d+ games?: mean \d+ points .* reached \d+)$`)

	decoration = grid.Pattern(`^ *(?:#+ |#{1,5}$|//+)|</?[a-z]+>|\b(?:19|20)\d\d/(?:20\d\d|\d\d?(?:/\d\d?)?)\b`) // a heading's mark, a tag, a date
	label      = grid.Pattern(`(?i)^//|[:=][ \[{]*$|^(?:\d+x\d+|(?:field|board|puyo|stage|q|no\.|問題?|문제|[#(])? ?\d\d?[.)]?)$`)
	rowBreak   = grid.Pattern(`(?i)/|%2F|(?:%0D)?%0A|\\n`)
	emojiNames = grid.Pattern(`(?::\w+: ?){3}`) // as chat programs copy a row of pictures
)

// A title is a line that is not rows, and how much it looks like one all the same.
type title struct {
	text      string
	line      int
	fault     *message.Message // to report if it can't be a title after all
	length    int              // in characters, separators aside
	slots     int              // as a spreadsheet's row
	cells     int
	label     bool // a heading, a comment, a numbering, or words that end with a colon
	uniform   bool // one character over and over
	undecoded bool
	cellWord  bool // some word is nothing but cells
	board     bool // it may hold a whole row or board, so nothing makes it a title
}

func examine(a *grid.Alphabet, l *grid.Line) *title {
	const longest = 64 << 10
	raw, folded := l.Raw[:min(len(l.Raw), longest)], l.Folded[:min(len(l.Folded), longest)]
	t := &title{text: bare(grid.Plain(string(raw)), padding), line: l.Number, fault: l.Fault}
	t.undecoded = strings.ContainsAny(t.text, "\ufffd\x1b")
	t.label = label().MatchString(t.text) || inputHeading().MatchString(t.text)
	for _, delimiter := range []byte(",;\t|") {
		t.slots = max(t.slots, 1+bytes.Count(bytes.Trim(folded, "| "), []byte{delimiter}))
	}
	text := decoration().ReplaceAll(folded, []byte(" "))
	// Lower case is a cell only in a line with no capital, and o and h never.
	capitals := !bytes.Equal(text, bytes.ToLower(text))
	isOther := func(r rune) bool {
		return !a.IsCell(byte(r)) || r == 'o' || r == 'h' || capitals && 'a' <= r && r <= 'z'
	}
	squeezed := grid.Squeezed(text)
	t.length, t.uniform = len(squeezed), len(squeezed) > 0 && squeezed[0] != '?' && bytes.Count(squeezed, squeezed[:1]) == len(squeezed)
	for _, run := range bytes.FieldsFunc(squeezed, isOther) {
		t.cells += len(run)
	}
	for _, word := range bytes.FieldsFunc(text, grid.IsSeparator) {
		t.cellWord = t.cellWord || len(word) > 1 && !bytes.ContainsFunc(word, isOther)
	}
	shortestRow := max(a.Columns, 3)
	isRow := func(run []byte) bool { return len(run) >= shortestRow && (capitals || !a.Swaps) }
	pieces := rowBreak().Split(decoration().ReplaceAllString(anyAddress().ReplaceAllString(t.text, ""), " "), -1)
	t.board = t.cells == t.length && t.length > 1 || 3*t.cells > 2*t.length && t.length > 4 ||
		slices.ContainsFunc(bytes.FieldsFunc(squeezed, isOther), isRow) || emojiNames().Match(text) ||
		len(pieces) > 1 && (t.undecoded || slashedRows(a, pieces)) || wordRows(a, t.text)
	if t.undecoded { // most such characters have two bytes
		t.length = 0
		for rest := grid.Squeezed(raw); len(rest) > 0; t.length++ {
			rest = rest[min(len(rest), 1+int(rest[0]/utf8.RuneSelf)):]
		}
	}
	return t
}

// slashedRows reports whether pieces are as even as the rows of a board, in whatever
// letters. Words may be joined on to the first and the last.
func slashedRows(a *grid.Alphabet, pieces []string) bool {
	rows := make([][]rune, len(pieces))
	for i, piece := range pieces {
		rows[i] = []rune(string(grid.Squeezed([]byte(piece))))
	}
	for i := 1; i < len(rows); i++ {
		above, row, width := rows[i-1], rows[i], a.Columns
		if a.Swaps {
			width = max(min(len(above), len(row)), 2)
		}
		if len(above) < width || len(row) < width {
			continue
		}
		seam := string(above[len(above)-width:]) + string(row[:width])
		if i+1 < len(rows) && len(row) == width || kinds(seam) <= len(a.Letters) && (width > 2 || len(seam) == 4 && strings.ToUpper(seam) == seam) {
			return true
		}
	}
	return false
}

// wordRows is slashedRows for a line of nothing but words of one length.
func wordRows(a *grid.Alphabet, text string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == '-' || grid.IsSeparator(r) })
	if len(words) < 3 {
		return false
	}
	width := cmp.Or(a.Columns, max(utf8.RuneCountInString(words[0]), 3))
	return kinds(strings.Join(words, "")) <= len(a.Letters) && !slices.ContainsFunc(words, func(word string) bool { return utf8.RuneCountInString(word) != width })
}

// kinds counts the different characters of a text.
func kinds(text string) int { return len(slices.Compact(slices.Sorted(slices.Values([]rune(text))))) }

// nearMiss reports whether the line might be a mistyped or annotated row of some width.
func (t *title) nearMiss(width int) bool {
	offByOne := max(t.length-width, width-t.length) == 1
	return !t.label && (t.length == width || t.slots == width && width > 1 || t.cellWord || t.cells > 0 && t.cells == t.length ||
		offByOne && (2*t.cells >= t.length || t.undecoded && !strings.ContainsAny(t.text, "0123456789")) || t.undecoded && strings.ContainsAny(t.text, ".\x1b"))
}

// refusal is the error for a title that may be a row, with the way out.
func (t *title) refusal() *message.Message { return explained(t.fault, message.New("read.maybe-row")) }

// explained adds a remark to an error.
func explained(fault, remark *message.Message) *message.Message {
	return message.New("read.explained", "cause", fault.At("", 0, 0), "remark", remark).At("", fault.Line, fault.Column)
}
