package candy

import (
	"fmt"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
)

// A SyntaxError says where and why a text is not a board.
type SyntaxError struct {
	Line, Column int // counted from 1
	Msg          string

	// Code names the kind of fault, such as "read.unknown-cell" or "read.row-width".
	// Unlike Msg it stays the same between releases. docs/input.md lists the codes.
	Code string
}

// Error returns "LINE:COLUMN: cause".
func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Msg)
}

// Parse reads one board: an optional header "N" or "ROWS COLUMNS", then rows
// of C, P, Z and Y with a newline or '/' between them. Its error is a
// [*SyntaxError].
//
// It overlooks what editors and spreadsheets do to a text: line ends, blanks,
// lower case, quotes, and cells separated by spaces, tabs, commas or semicolons.
func Parse(text string) (Board, error) {
	var b Board
	if err := grid.Parse(text, rules.Candy, Line.CheckSize, &b); err != nil {
		m := message.Of(err)
		return Board{}, &SyntaxError{m.Line, m.Column, m.Cause(), m.ID}
	}
	return b, nil
}

// MarshalText returns the text of [Board.String]. In JSON, a board is that string.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what [Parse] does, and an empty text as the zero Board.
// An error leaves the board as it was.
func (b *Board) UnmarshalText(text []byte) (err error) {
	var parsed Board
	if len(text) > 0 {
		parsed, err = Parse(string(text))
	}
	if err == nil {
		*b = parsed
	}
	return err
}
