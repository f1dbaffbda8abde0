package puyo

import (
	"fmt"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
)

// A SyntaxError says where a text stops being a field, and why. Lines and columns count from 1.
type SyntaxError struct {
	Line, Column int
	Msg          string

	// Code names the kind of fault, such as "read.unknown-cell" or "read.row-width".
	// Unlike Msg it stays the same between releases. docs/input.md lists the codes.
	Code string
}

// Error returns "LINE:COLUMN: cause".
func (e *SyntaxError) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Msg) }

// Parse reads 1 to 13 rows of six letters from ".#RGBYPH", top row first, with
// '/' or a newline between rows. The last row lies on the floor. Parse does not
// settle the field. Its errors are of type [*SyntaxError].
//
// It overlooks what editors and spreadsheets do to a text: line ends, blanks,
// lower case, quotes, and cells separated by spaces, tabs, commas or semicolons.
// Garbage may be written O.
func Parse(text string) (Field, error) {
	field, err := grid.ParseField(text)
	if err != nil {
		m := message.Of(err)
		return Field{}, &SyntaxError{m.Line, m.Column, m.Cause(), m.ID}
	}
	return Field(field), nil
}

// MarshalText returns the text of [Field.String]. In JSON, a field is that string.
func (f Field) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads what [Parse] does. An error leaves the field as it was.
func (f *Field) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*f = parsed
	}
	return err
}
