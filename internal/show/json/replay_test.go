package json

import (
	"fmt"
	"testing"

	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func parsePuzzle(t *testing.T, text string) nazo.Puzzle {
	t.Helper()
	puzzle, err := link.ParseText(text)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func replayReport(t *testing.T, text string) []byte {
	t.Helper()
	puzzle := parsePuzzle(t, text)
	replay, err := puzzle.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return AppendReplay(nil, puzzle, replay)
}

func TestReplayJSON(t *testing.T) {
	quiet := func(start, end string) string {
		return `"rules":"tsu","chains":0,"score":0,"steps":[],"field":` + rowsJSON(13, end) + `,"start":` + rowsJSON(13, start) + `,"sent":0,"allClear":false`
	}
	wantJSON(t, replayReport(t, "R....."), `{`+quiet("R.....", "R.....")+`,"moves":[],"remaining":[],"goal":null,"goalMet":false,"solvedAt":null,"verdict":"none","gameOver":false,"goalParts":null}`)
	wantJSON(t, replayReport(t, "R.....\npairs: GB@23 YY (0,0,0,0,0,2)\ngoal: clear:P"),
		`{`+quiet("R.....", "RGB...")+
			`,"moves":[{"pair":"GB","placement":"23","garbage":null,"hard":false,`+quiet("RGB...", "RGB...")+`,"goalMet":true,"dead":false}]`+
			`,"remaining":[{"pair":"YY","placement":null,"garbage":null,"hard":false},{"pair":null,"placement":null,"garbage":[0,0,0,0,0,2],"hard":false}]`+
			`,"goal":"clear:P","goalMet":true,"solvedAt":1,"verdict":"met","gameOver":false,"goalParts":{"kind":"","of":"","n":0,"atLeast":false,"clear":"P"}}`)
}

func TestReplayHasTheLongestChainAndTheWholeGamesTotals(t *testing.T) {
	// An all clear of 40 points; then 40 + 320, which sends 5 and the bonus of 30; then a quiet move.
	r := decode(t, replayReport(t, "RR....\npairs: RR@1N RR@1N RG@1N GG@3N RG@2N YB@6N"))
	got := fmt.Sprint(r.Chains, len(r.Steps), r.Score, r.Sent, r.AllClear, r.Moves[4].Sent, r.Field[11:], r.Start[12:])
	if want := "2 2 400 35 true 35 [.....B .....Y] [RR....]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
