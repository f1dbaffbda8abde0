package candy_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
)

func TestParseTidies(t *testing.T) {
	for _, text := range []string{"\ufeff2 3\r\nccp\r\npzy", "2,3,\nC,C,P\nP,Z,Y\n", "  C C P\n\n  P Z Y\n"} {
		if got, err := candy.Parse(text); err != nil || got.String() != "CCP/PZY" {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

// A stream's lines are limited, but a board's String must read back at any size.
func TestParseTakesALongLine(t *testing.T) {
	row := strings.Repeat("CPZY", candy.MaxSide/4)
	if got, err := candy.Parse(strings.Repeat(row+"/", 899) + row); err != nil || got.Rows() != 900 {
		t.Errorf("got %d rows, %v", got.Rows(), err)
	}
}

func TestABoardSurvivesJSON(t *testing.T) {
	for _, text := range []string{`"CCP/PZY"`, `"C"`, `"C/P"`, `""`} {
		board, _ := candy.New(2, 2)
		err := json.Unmarshal([]byte(text), &board)
		if again, _ := json.Marshal(board); err != nil || string(again) != text {
			t.Errorf("%s comes back as %s, %v", text, again, err)
		}
	}
	var board candy.Board
	if err := json.Unmarshal([]byte("{}"), &board); err == nil {
		t.Error("{} passed for a board")
	}
	if bad, ok := errors.AsType[*candy.SyntaxError](json.Unmarshal([]byte(`"CX"`), &board)); !ok || bad.Code != "read.unknown-cell" {
		t.Errorf("a bad cell gives %v", bad)
	}
}

func TestParseTakesOneBoardAndSkipsNothing(t *testing.T) {
	for text, line := range map[string]int{"Input:\nCP/PC": 1, "CP/PC\nCP/PC": 2, "1\nC\n1\nP\n": 3} {
		_, err := candy.Parse(text)
		if bad, ok := errors.AsType[*candy.SyntaxError](err); !ok || bad.Line != line || bad.Code == "" || strings.Contains(bad.Msg, "one a line") {
			t.Errorf("%q: got %v, want an error on line %d", text, err, line)
		}
	}
}
