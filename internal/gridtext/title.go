package gridtext

import (
	"bytes"
	"strings"
	"unicode"
)

// maxTitle is the longest line, in bytes, that can be a title or a link.
const maxTitle = 256 << 10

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
	title, _, _ := strings.Cut(strings.Map(plainRune, line), ":")
	found := noLabel
	for word := range strings.FieldsFuncSeq(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch strings.TrimSuffix(strings.TrimPrefix(word, "예제"), "복사") {
		case "input", "입력":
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

// plainRune narrows a full-width character, and drops one that doesn't show.
func plainRune(r rune) rune {
	switch b, count := fold(r); {
	case count == 0:
		return -1
	case count == 1 && b < otherSymbol:
		return rune(b)
	}
	return r
}

// plainLine returns the current line without what a spreadsheet or an editor put around it.
func (l *lexer) plainLine() string {
	return strings.Trim(strings.Map(plainRune, string(l.decoded)), " \t,;\"")
}

// A title is a line that is not a row, and how much it looks like one all the same.
type title struct {
	label label
	err   error // to report if it can't be a title after all

	cells, others int  // its characters, separators aside
	slots         int  // its places, as a spreadsheet's row
	wordCells     int  // its cells that stand in words of nothing else
	prose         bool // it is worded as no row could be
	inline        bool // it has slashes as a board on one line does
}

// mostlyOther reports whether the line may be skipped.
func (t *title) mostlyOther() bool {
	return !t.inline && (t.label != noLabel || t.others > t.cells || t.others == t.cells && t.prose)
}

// resembles reports whether the line might be a mistyped or annotated row of some width.
func (t *title) resembles(width int) bool {
	return t.wordCells >= width || !t.prose && (t.cells+t.others == width || t.slots == width && width > 1)
}

// title examines the current text token.
func (l *lexer) title() title {
	f := l.format
	t := title{err: l.cellError()}
	if len(l.decoded) > maxTitle {
		return t
	}
	text := bytes.TrimLeft(l.text, " \t")
	if heading := bytes.TrimLeft(text, "#"); bytes.HasPrefix(heading, []byte(" ")) && f.index(heading, unknown) < len(heading) {
		text = heading
	}
	words, longest, dashes := 0, 0, false
	for word := range f.words(text) {
		cells := f.countCells(word)
		t.cells, t.others = t.cells+cells, t.others+len(word)-cells
		if cells == len(word) {
			t.wordCells += cells
		}
		words, longest = words+1, max(longest, len(word))
		t.prose = t.prose || f.isProse(word)
		dashes = dashes || len(bytes.Trim(word, "-=_~")) == 0
	}
	t.slots = l.survey(0, len(l.text)).slots
	t.label = labelOf(string(l.decoded))
	t.prose = t.prose || t.label != noLabel
	t.inline = f.hasInlineBoard(text, t.prose)
	// Dashes alone are a rule, but among cells they may stand for empty ones.
	t.prose = t.prose || words > 1 && longest > 1 || dashes && t.cells == 0
	if words == 0 {
		t.others, t.prose = len(text), true // only slashes: an empty comment
	}
	return t
}

func (f *Format) countCells(word []byte) (cells int) {
	for _, b := range word {
		if f.classes[b]&anyCell != 0 || b == f.reserved {
			cells++
		}
	}
	return cells
}

// isProse is true of "Stairs", "보드", "in:", "#2", "3x3" and "field1".
func (f *Format) isProse(word []byte) bool {
	const longestNumbering = 4
	if word[len(word)-1] == ':' {
		return true
	}
	if number := bytes.Trim(word, "#()."); len(word) <= longestNumbering && len(number) < len(word) && allDigits(number) {
		return true
	}
	switch letters := bytes.Trim(word, "0123456789"); string(letters) {
	case "puyo", "candy", "field", "board":
		return true
	case "x":
		return isDigit(word[0]) && isDigit(word[len(word)-1])
	}
	standIn := f.hasStandIn(word)
	for i, b := range word {
		if b == otherWord {
			return true
		}
		if i >= 2 && isUpper(word[i-2]) && isLower(word[i-1]) && isLower(b) && !standIn {
			return true
		}
	}
	return false
}

// hasStandIn reports whether a word would be cells but for one letter, which
// may be another notation's: "RooooB" has o for garbage.
func (f *Format) hasStandIn(word []byte) bool {
	first := f.index(word, unknown)
	return first < len(word) && f.countCells(word)+bytes.Count(word, word[first:first+1]) == len(word)
}

// hasInlineBoard looks for equally long rows between slashes: of cells, or of
// anything if the line is not prose. To skip a board would shift every later answer.
func (f *Format) hasInlineBoard(text []byte, prose bool) bool {
	for word := range bytes.FieldsSeq(bytes.ReplaceAll(text, []byte(" / "), []byte("/"))) {
		word = bytes.Trim(word, "\"',;")
		if header, rest, _ := bytes.Cut(word, []byte("/")); f.width == 0 && allDigits(header) {
			word = rest
		}
		width := bytes.IndexByte(word, '/')
		even := width > 1 && (f.width == 0 || width == f.width)
		for row := range bytes.SplitSeq(word, []byte("/")) {
			isDate := f.width == 0 && width == len("12") && allDigits(row)
			even = even && len(row) == width && (f.countCells(row) == width || !prose && !isDate)
		}
		if even {
			return true
		}
	}
	return false
}
