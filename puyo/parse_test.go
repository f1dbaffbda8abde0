package puyo_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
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

func TestParseErrorCodes(t *testing.T) {
	for text, want := range map[string]string{
		"": "read.empty", "RRX...": "read.unknown-cell", "RR": "read.row-width", "R...../R.....\nG...../G.....": "read.only-one", strings.Repeat("R.....\n", 14): "read.too-tall",
	} {
		_, err := puyo.Parse(text)
		if bad, ok := errors.AsType[*puyo.SyntaxError](err); !ok || bad.Code != want || strings.Contains(bad.Msg, "one a line") {
			t.Errorf("%q: got %#v, want the code %s", text, err, want)
		}
	}
}

func TestAPuzzleSurvivesJSON(t *testing.T) {
	moves := []nazo.Move{{Pair: puyo.Pair{Pivot: puyo.Red, Second: puyo.Blue}, Placement: puyo.Placement{X: 3, Direction: puyo.Left}, Placed: true}}
	want := nazo.Puzzle{Moves: moves, Goal: nazo.Goal{Kind: nazo.Chain, N: 3}}
	const stored = `{"Field":"......","Moves":[{"Pair":{"Pivot":2,"Second":4},"Placement":{"X":3,"Direction":3},"Placed":true,"Garbage":[0,0,0,0,0,0]}],"Goal":{"Kind":1,"Of":0,"N":3,"AtLeast":false,"Clear":0}}`
	var got nazo.Puzzle
	if err := json.Unmarshal([]byte(stored), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	want.Title = "Stairs"
	for _, text := range append(append(fixture.VariedFields(50), fixture.HardFields(20)...), "......") {
		want.Field, _ = puyo.Parse(text)
		data, _ := json.Marshal(want)
		if err := json.Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s reads back as %+v, %v", data, got, err)
		}
	}
	for _, bad := range []string{`"RRX..."`, `""`, `3`, `{"a":1}`} {
		if err := json.Unmarshal([]byte(bad), &got.Field); err == nil || got.Field != want.Field {
			t.Errorf("%s gives %v, %v", bad, got.Field, err)
		}
	}
}

func TestParseErrorPositions(t *testing.T) {
	for text, want := range map[string][2]int{
		"":                             {1, 1},
		"RRRR../GGX...":                {1, 10},
		"RRRR..\nGG...":                {2, 6},
		"Title\nRRRR..":                {1, 1},
		"RRRR..\nAnswer\n1":            {2, 1},
		"R...../R.....\nG...../G.....": {2, 1},
		strings.Repeat("R.....\n", 14): {14, 1},
	} {
		_, err := puyo.Parse(text)
		if bad, ok := errors.AsType[*puyo.SyntaxError](err); !ok || [2]int{bad.Line, bad.Column} != want {
			t.Errorf("%q: got %v, want an error at %v", text, err, want)
		}
	}
}
