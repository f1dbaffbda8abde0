package puyo_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/fixture"
	"github.com/tilefall/tilefall/puyo"
)

func TestParsePutsEveryLetterInItsPlace(t *testing.T) {
	for _, text := range fixture.VariedFields(300) {
		var want puyo.Field
		rows := strings.Split(text, "/")
		for i, row := range rows {
			for x, letter := range row {
				c, _ := puyo.ParseCell(letter)
				want.Set(x, len(rows)-1-i, c)
			}
		}
		for _, form := range []string{text, strings.ToLower(strings.Join(rows, " \r\n"))} {
			if got, err := puyo.Parse(form); err != nil || got != want {
				t.Fatalf("%q: got %v, %v", form, got, err)
			}
		}
	}
}

func TestParseErrorPositions(t *testing.T) {
	for text, want := range map[string][2]int{
		"":                             {1, 1},
		"RRRR../GGX...":                {1, 10},
		"RRRR..\nGG...":                {2, 6},
		"Title\nRRRR..":                {1, 1},
		"RRRR..\nOutput\n1":            {2, 1},
		"R...../R.....\nG...../G.....": {2, 1},
		strings.Repeat("R.....\n", 14): {14, 1},
	} {
		_, err := puyo.Parse(text)
		if bad, ok := errors.AsType[*puyo.SyntaxError](err); !ok || [2]int{bad.Line, bad.Column} != want {
			t.Errorf("%q: got %v, want an error at %v", text, err, want)
		}
	}
}
