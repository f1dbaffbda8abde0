package link

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// textVersion is what Encode writes, and what a text without a version line
// is. Every text that one version accepts keeps its meaning for good: new keys
// are safe to add because an unknown key is an error, and any other change
// needs a new number.
const textVersion = "1"

// ParseText reads one puzzle in the puzzle text:
//
//	version: 1
//	G.....
//	RRG.##
//	pairs: RB@43 (0,1,0,0,0,1) GB  // placed, a garbage drop, not placed
//	goal: chain>=3
//
// Every part is optional, so a bare field is a puzzle too. The rows are those
// of [puyo.Parse], and may follow "field:". The goal is that of
// [nazo.ParseGoal]. The version, if it is given, comes first.
//
// Errors are of type [*puyo.SyntaxError]. As with [Parse], the puzzle is valid,
// but its field is not settled and its placements are not tried.
func ParseText(text string) (nazo.Puzzle, error) {
	lines, err := textLines(text)
	if err != nil {
		return nazo.Puzzle{}, err
	}
	var p textParser
	for _, line := range lines {
		if err = p.read(line); err != nil {
			break
		}
	}
	if err = earlier(err, p.parseField()); err != nil {
		return nazo.Puzzle{}, err
	}
	if !p.hasPuzzle {
		return nazo.Puzzle{}, &puyo.SyntaxError{Line: 1, Column: 1, Msg: "no puzzle; expected rows of six cells, and then lines such as 'pairs: RB GB' and 'goal: chain=3'"}
	}
	return p.puzzle, nil
}

// IsText reports whether a text has a line that only a puzzle text has: one
// that starts with a key, such as "pairs:" or "goal:". It may be given just the
// start of a file. A bare field has no such line, although ParseText reads it.
func IsText(text string) bool {
	lines, _ := textLines(text[:min(len(text), maxLength)])
	for _, line := range lines {
		// "Field:" and "Pairs of greens" may be titles above a plain board.
		switch key, value := line.cutKey(); {
		case !isKey(key):
		case key == "field":
			if _, err := puyo.Parse(value.text); err == nil {
				return true
			}
		case strings.ContainsAny(line.text, ":="), key != "version" && !value.isBlank() && new(textParser).read(line) == nil:
			return true
		}
	}
	return false
}

func encodeText(puzzle nazo.Puzzle) string {
	const movesPerLine = 12
	var text strings.Builder
	text.WriteString("version: " + textVersion + "\n" + strings.ReplaceAll(puzzle.Field.String(), "/", "\n"))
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

type textParser struct {
	puzzle    nazo.Puzzle
	rows      []span // with the blank lines among them, which tell two fields from one
	rowsEnded bool
	started   bool
	hasPuzzle bool
	goalLine  int
}

func (p *textParser) read(line span) error {
	if line.isBlank() {
		if len(p.rows) > 0 && !p.rowsEnded {
			p.rows = append(p.rows, line)
		}
		return nil
	}
	first := !p.started
	key, value := line.cutKey()
	p.started, p.hasPuzzle = true, p.hasPuzzle || key != "version"
	if key != "" && len(p.rows) > 0 {
		p.rowsEnded = true
	}
	switch key {
	case "":
		return p.readRow(line)
	case "field":
		return p.readRow(value)
	case "pairs", "pair", "moves":
		return p.readMoves(value)
	case "goal":
		return p.readGoal(value.trim())
	case "version":
		return readVersion(line.trim(), value.trim(), first)
	}
	if Is(line.trim().text) {
		return line.trim().errorf("a link is a whole puzzle, so it cannot be part of a puzzle text; to keep it, put // before it")
	}
	return line.trim().errorf("unknown key %.30q; use field, pairs or goal, or start a comment with //", key)
}

func isKey(word string) bool {
	switch word {
	case "version", "field", "pairs", "pair", "moves", "goal":
		return true
	}
	return false
}

func readVersion(line, number span, first bool) error {
	switch {
	case !first:
		return line.errorf("the version must come first, and a puzzle text holds one puzzle")
	case number.text != textVersion:
		return number.errorf("unknown version %.20q; this release reads version %s, so the text may need a newer one", number.text, textVersion)
	}
	return nil
}

func (p *textParser) readRow(row span) error {
	if p.rowsEnded {
		return row.trim().errorf("expected 'pairs:' or 'goal:'; the field's rows stand together, and a puzzle text holds one puzzle")
	}
	if !row.isBlank() {
		p.rows = append(p.rows, row)
	}
	return nil
}

func (p *textParser) readGoal(value span) (err error) {
	if p.goalLine != 0 {
		return value.errorf("line %d has a goal already; join a count and a clear with &", p.goalLine)
	}
	p.goalLine = value.line
	if p.puzzle.Goal, err = nazo.ParseGoal(value.text); err != nil {
		return value.errorf("%v", err)
	}
	return nil
}

// parseField leaves the rows to puyo.Parse, and moves its error back to where
// they stood in the text.
func (p *textParser) parseField() (err error) {
	for len(p.rows) > 0 && p.rows[len(p.rows)-1].isBlank() {
		p.rows = p.rows[:len(p.rows)-1]
	}
	if len(p.rows) == 0 {
		return nil
	}
	var rows strings.Builder
	for _, row := range p.rows {
		rows.WriteString(row.text + "\n")
	}
	p.puzzle.Field, err = puyo.Parse(rows.String())
	if syntax, ok := errors.AsType[*puyo.SyntaxError](err); ok {
		row := p.rows[min(max(syntax.Line, 1), len(p.rows))-1]
		return &puyo.SyntaxError{Line: row.line, Column: row.column + max(syntax.Column, 1) - 1, Msg: syntax.Msg + hint(row)}
	}
	return err
}

// hint is for a line that was taken for a row, but looks like words.
func hint(row span) string {
	text := row.trim().text
	hasOtherLetters := strings.ContainsFunc(text, func(r rune) bool {
		_, isCell := puyo.ParseCell(r)
		return !isCell && unicode.IsLetter(r)
	})
	if hasOtherLetters && utf8.RuneCountInString(text) != puyo.Columns {
		return " (a line that is not a row starts with pairs:, goal: or //)"
	}
	return ""
}

// earlier returns the syntax error that comes first in the text.
func earlier(a, b error) error {
	first, isSyntax := errors.AsType[*puyo.SyntaxError](a)
	if second, ok := errors.AsType[*puyo.SyntaxError](b); a == nil || isSyntax && ok && second.Line < first.Line {
		return b
	}
	return a
}
