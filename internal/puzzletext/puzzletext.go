// Package puzzletext reads and writes the puzzle text, which docs/links.md
// describes. Package link offers it to users of the library; the commands
// also need to know where each move stood.
package puzzletext

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// MaxLength bounds a puzzle text or a link, in bytes. A game of 1,000 moves
// needs under a tenth of it, however it is written.
const MaxLength = 128 << 10

// version is what Write writes, and what a text without a version line is.
// Every text that one version accepts keeps its meaning for good: new keys and
// letters are safe to add because an unknown one is an error, and any other
// change needs a new number.
const version = "1"

// A Text is a puzzle, and what else is known of the text that it came from.
type Text struct {
	Puzzle      nazo.Puzzle
	MovesAt     []message.Position
	CommentLine int // the first that has a comment, or 0
}

// Parse reads one puzzle. Its error is a [*message.Message] with a position.
func Parse(text string) (Text, error) {
	if len(text) > MaxLength {
		return Text{}, message.New("link.limit-text", "kib", MaxLength>>10).At("", 1, 1)
	}
	lines, err := grid.Lines(text)
	if err != nil {
		return Text{}, err
	}
	p := parser{keyLines: map[string]int{}}
	for i := 0; i < len(lines) && err == nil; i++ {
		err = p.readLine(lines[i], i+1)
	}
	// The rows are read last, but the first fault in the text is the one to report.
	if inField := p.parseField(); inField != nil && (err == nil || inField.Line < message.Of(err).Line) {
		err = inField
	}
	if err == nil && !p.hasPuzzle {
		err = message.New("link.no-puzzle").At("", 1, 1)
	}
	return p.Text, err
}

// A Role is what a line would be in a puzzle text.
type Role uint8

// The roles.
const (
	Other   Role = iota // such as a row
	Key                 // a line that nothing but a puzzle text has, such as "pairs: RB"
	Comment             // and nothing else
	Credit              // a title or an author, which may stand above a plain field too
)

// Classify returns the role of a line of [grid.Plain] text, and the line without its comment.
func Classify(line string) (Role, string) {
	s := span{text: withoutComment(line)}
	// "Field:" and "Pairs of greens" may be titles above a plain board.
	switch key, value := s.cutKey(); {
	case s.text != line && s.isBlank():
		return Comment, ""
	case key == "title", key == "author":
		return Credit, s.text
	case !isKey(key):
	case key == "field":
		if _, err := puyo.Parse(value.text); err == nil {
			return Key, s.text
		}
	case strings.ContainsAny(s.text, ":="), key != "version" && !value.isBlank() && (&parser{keyLines: map[string]int{}}).read(s) == nil:
		return Key, s.text
	}
	return Other, s.text
}

// Write returns the text of a valid puzzle.
func Write(puzzle nazo.Puzzle) string {
	const movesPerLine = 12
	var text strings.Builder
	text.WriteString("version: " + version + "\n" + creditLine("title", puzzle.Title) + creditLine("author", puzzle.Author))
	text.WriteString(strings.ReplaceAll(puzzle.Field.String(), "/", "\n"))
	for i, move := range puzzle.Moves {
		if i%movesPerLine == 0 {
			text.WriteString("\npairs:")
		}
		text.WriteString(" " + move.String())
	}
	if !puzzle.Goal.IsZero() {
		text.WriteString("\ngoal: " + puzzle.Goal.String())
	}
	return text.String() + "\n"
}

type parser struct {
	Text
	rows      []span // with the blank lines among them, which tell two fields from one
	rowsEnded bool
	started   bool
	hasPuzzle bool
	keyLines  map[string]int // of the keys that may come once
}

func (p *parser) readLine(raw string, number int) error {
	plain := grid.Plain(raw)
	line := span{withoutComment(plain), number, 1}
	commented := line.text != plain
	var err error
	switch key, value := line.cutKey(); {
	case !utf8.ValidString(withoutComment(raw)), strings.Contains(line.text, "\x1b$B"): // which starts kanji in ISO-2022-JP
		return line.from(max(strings.IndexRune(line.text, utf8.RuneError), 0)).place(message.New("read.bad-bytes"))
	case key == "title":
		p.Puzzle.Title, commented = readCredit(raw)
		err = cmp.Or(p.once(key, value), p.read(line))
	case key == "author":
		p.Puzzle.Author, commented = readCredit(raw)
		err = cmp.Or(p.once(key, value), p.read(line))
	case commented && line.isBlank(), line.isFence(): // these must not split the field as a blank line would
	default:
		err = p.read(line)
	}
	if commented {
		p.CommentLine = cmp.Or(p.CommentLine, number)
	}
	return err
}

func (p *parser) read(line span) error {
	if line.isBlank() {
		if len(p.rows) > 0 && !p.rowsEnded {
			p.rows = append(p.rows, line)
		}
		return nil
	}
	first := !p.started
	key, value := line.cutKey()
	p.started, p.rowsEnded = true, p.rowsEnded || key != "" && len(p.rows) > 0
	switch key {
	case "title", "author":
		return nil
	case "version":
		return readVersion(line.trim(), value.trim(), first)
	}
	switch p.hasPuzzle = true; key {
	case "":
		return p.readRow(line)
	case "field":
		return p.readRow(value)
	case "pairs", "pair", "moves":
		return p.readMoves(value)
	case "goal":
		return p.readGoal(value.trim())
	case "http", "https":
		return line.trim().place(message.New("link.link-in-text"))
	}
	return line.trim().place(message.New("link.unknown-key", "key", key))
}

// isKey is true of the keys that need no colon.
func isKey(word string) bool {
	switch word {
	case "version", "field", "pairs", "pair", "moves", "goal":
		return true
	}
	return false
}

func (p *parser) once(key string, value span) error {
	if line := p.keyLines[key]; line != 0 && key == "goal" {
		return value.place(message.New("link.second-goal", "line", line))
	} else if line != 0 {
		return value.trim().place(message.New("link.key-twice", "line", line, "key", key))
	}
	p.keyLines[key] = value.line
	return nil
}

func readVersion(line, number span, first bool) error {
	switch {
	case !first:
		return line.place(message.New("link.late-version"))
	case number.text != version:
		return number.place(message.New("link.unknown-version", "text", number.text, "version", version))
	}
	return nil
}

func (p *parser) readRow(row span) error {
	if p.rowsEnded {
		return row.trim().place(message.New("link.late-row"))
	}
	if !row.isBlank() {
		p.rows = append(p.rows, row)
	}
	return nil
}

func (p *parser) readGoal(value span) (err error) {
	if err := p.once("goal", value); err != nil {
		return err
	}
	if p.Puzzle.Goal, err = nazo.ParseGoal(value.text); err != nil {
		return value.place(err)
	}
	return nil
}

// parseField leaves the rows to package grid, and moves its error back to where they stood in the text.
func (p *parser) parseField() *message.Message {
	for len(p.rows) > 0 && p.rows[len(p.rows)-1].isBlank() {
		p.rows = p.rows[:len(p.rows)-1]
	}
	if len(p.rows) == 0 {
		return nil
	}
	var text strings.Builder
	for _, row := range p.rows {
		text.WriteString(row.text + "\n")
	}
	field, err := grid.ParseField(text.String())
	if err == nil {
		p.Puzzle.Field = puyo.Field(field)
		return nil
	}
	m := message.Of(err)
	row, column := p.rows[min(max(m.Line, 1), len(p.rows))-1], max(m.Column, 1)
	if looksLikeWords(row.trim().text) {
		m = message.New("link.not-a-row", "cause", m.At("", 0, 0))
	}
	return m.At("", row.line, row.column+column-1)
}

func looksLikeWords(text string) bool {
	return utf8.RuneCountInString(text) != puyo.Columns && strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsLetter(r) && !strings.ContainsRune("RGBYPHOrgbypho赤緑青黄紫邪固", r)
	})
}
