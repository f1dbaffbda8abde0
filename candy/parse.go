package candy

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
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
func Parse(text string) (Board, error) {
	var b Board
	var size []string
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimRight(line, " \t\r\n")
		if line == "" {
			continue
		}
		if b.rows == 0 && size == nil && line[0] >= '0' && line[0] <= '9' {
			size = strings.Fields(line)
			continue
		}
		offset := 0
		for row := range strings.SplitSeq(line, "/") {
			if err := b.AppendRow([]byte(row)); err != nil {
				if bad, ok := errors.AsType[*SyntaxError](err); ok {
					return Board{}, &SyntaxError{number, offset + bad.Column, bad.Msg}
				}
				return Board{}, &SyntaxError{number, offset + 1, err.Error()}
			}
			offset += len(row) + 1
		}
	}
	if b.rows == 0 {
		return Board{}, &SyntaxError{max(number, 1), 1, "no board; expected rows of C, P, Z and Y"}
	}
	if size != nil && (len(size) > 2 || size[0] != strconv.Itoa(b.rows) || size[len(size)-1] != strconv.Itoa(b.columns)) {
		return Board{}, &SyntaxError{number, 1, fmt.Sprintf("the board is %d×%d, but its header says %q", b.rows, b.columns, strings.Join(size, " "))}
	}
	return b, nil
}
