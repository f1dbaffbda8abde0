package server

import (
	stdjson "encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/show/json"
)

// The page practices like this: it deals the pairs, asks for a hint, and adds the move to its record.
func TestAGameThroughTheBotsRoutes(t *testing.T) {
	s := start(t, nil)
	ask := func(route, body string, answer any) {
		t.Helper()
		if got := s.post(route, body); got.status != 200 || stdjson.Unmarshal([]byte(got.body), answer) != nil {
			t.Fatalf("%s: %d %s", route, got.status, got.body)
		}
	}
	var dealt json.Pairs
	ask("gen/pairs?sequence=9690&count=12", "", &dealt)
	moves := dealt.Pairs
	for i := range moves {
		var hint json.Hint
		ask("hint?effort=500&visible=3", "pairs: "+strings.Join(moves, " "), &hint)
		if hint.Played != i || fmt.Sprint(hint.Pairs) != fmt.Sprint(moves[i:min(i+3, len(moves))]) {
			t.Fatalf("after %v the bot has played %d and sees %v", moves[:i], hint.Played, hint.Pairs)
		}
		best := hint.Placements[0]
		moves[i] += "@" + best.Placement
		var after json.Hint
		ask("hint?effort=1", "pairs: "+strings.Join(moves, " "), &after)
		for j, cell := range best.Cells {
			if best.Chains == 0 && after.Field[cell.Row-1][cell.Column-1] != moves[i][j] {
				t.Fatalf("%s is said to land on %v, but gives %v", moves[i], best.Cells, after.Field)
			}
		}
	}
	for _, route := range []string{"hint?effort=1000001", "gen/pairs"} {
		if got := s.post(route, "pairs: RG"); got.problem().Code != "bad-option" {
			t.Errorf("%s: %d %s", route, got.status, got.body)
		}
	}
}
