package candy

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tilefall/tilefall/internal/gridtext"
)

// A SyntaxError says where and why a text is not a board.
type SyntaxError struct {
	Line, Column int // counted from 1
	Msg          string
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
// lower case, quotes, and cells apart by spaces, tabs, commas or semicolons.
func Parse(text string) (Board, error) {
	r := gridtext.NewReader(strings.NewReader(text), gridtext.Options{Format: &gridtext.Candy, CheckSize: Line.CheckSize, LongLines: true})
	var b Board
	if bad, ok := errors.AsType[*gridtext.Error](r.Only(&b)); ok {
		return Board{}, &SyntaxError{bad.Line, bad.Column, bad.Msg}
	}
	return b, nil
}
