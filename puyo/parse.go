package puyo

import (
	"fmt"
	"strings"
)

// A SyntaxError says where a text stops being a field, and why. Lines and columns count from 1.
type SyntaxError struct {
	Line, Column int
	Msg          string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Msg) }

// Parse reads 1 to 13 rows of six letters from ".#RGBYP", top row first, with
// '/' or a newline between rows. The last row lies on the floor. Parse does not
// settle the field. Its errors are of type [*SyntaxError].
func Parse(text string) (Field, error) {
	var rows [][Columns]Cell
	for i, line := range strings.Split(strings.TrimRight(text, "\r\n"), "\n") {
		column := 1
		for part := range strings.SplitSeq(strings.TrimSuffix(line, "\r"), "/") {
			letters := []rune(part)
			if len(letters) != Columns || len(rows) == Rows {
				return Field{}, &SyntaxError{i + 1, column, "expected 1 to 13 rows of 6 cells"}
			}
			var row [Columns]Cell
			for x, letter := range letters {
				var ok bool
				if row[x], ok = ParseCell(letter); !ok {
					return Field{}, &SyntaxError{i + 1, column + x, fmt.Sprintf("unknown cell %q; use R, G, B, Y, P, # or .", letter)}
				}
			}
			rows = append(rows, row)
			column += Columns + 1
		}
	}
	var f Field
	for i, row := range rows {
		for x, c := range row {
			f.Set(x, len(rows)-1-i, c)
		}
	}
	return f, nil
}
