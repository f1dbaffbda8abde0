package puyo

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/kernel"
)

// A SyntaxError says where a text stops being a field, and why. Lines and columns count from 1.
type SyntaxError struct {
	Line, Column int
	Msg          string
}

// Error returns "LINE:COLUMN: cause".
func (e *SyntaxError) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Msg) }

// Parse reads 1 to 13 rows of six letters from ".#RGBYP", top row first, with
// '/' or a newline between rows. The last row lies on the floor. Parse does not
// settle the field. Its errors are of type [*SyntaxError].
//
// It overlooks what editors and spreadsheets do to a text: line ends, blanks,
// lower case, quotes, and cells apart by spaces, tabs, commas or semicolons.
func Parse(text string) (Field, error) {
	r := gridtext.NewReader(strings.NewReader(text), gridtext.Options{Format: &gridtext.Tsu, CheckSize: gridtext.CheckTsuSize})
	var rows kernel.Builder
	if bad, ok := errors.AsType[*gridtext.Error](r.Only(&rows)); ok {
		return Field{}, &SyntaxError{bad.Line, bad.Column, bad.Msg}
	}
	return Field(rows.Field()), nil
}
