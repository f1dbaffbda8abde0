package server

import (
	stdjson "encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/show/json"
)

func TestANewPuzzleIsSolvedByItsSolutionAlone(t *testing.T) {
	s := start(t, nil)
	answer := s.post("gen/puzzle?moves=2&colors=3&difficulty=easy&seed=5", "")
	var made json.Made
	if err := stdjson.Unmarshal([]byte(answer.body), &made); err != nil || made.Level != "easy" || len(made.Pairs) != 2 {
		t.Fatalf("%s (error: %v)", answer.body, err)
	}
	// Both the link and the answer itself are the puzzle.
	for route, body := range map[string]string{"solve": made.Link, "solve?body=json": answer.body} {
		var solved struct{ Solutions []json.Solution }
		got := s.post(route, body)
		stdjson.Unmarshal([]byte(got.body), &solved)
		if len(solved.Solutions) != 1 || !slices.Equal(solved.Solutions[0].Moves, made.Solution.Moves) {
			t.Errorf("%s gives %s, want %v", route, got.body, made.Solution.Moves)
		}
	}
}

func TestMakingRoutes(t *testing.T) {
	const twoDeals = "https://ishikawapuyo.net/simu/pn.html?100ba4bqA_A1e1q1__u04"
	const endless = "pairs: RG BY RB GY RG BY RB GY RG BY RB GY\ngoal: chain=6"
	s := start(t, nil)
	for _, c := range []struct {
		route, body string
		status      int
		want        string
	}{
		{"permute", twoDeals, http.StatusOK, `"count":2,"complete":true,"stopped":null}`},
		{"permute?pin=1", twoDeals, http.StatusOK, `"solution":{"moves":["34","56","54"]`},
		{"permute?limit=1", twoDeals, http.StatusOK, `"count":1,"complete":false,"stopped":"limit"}`},
		{"permute?no-doubles=1", twoDeals, http.StatusOK, `{"deals":[],"count":0,"complete":true,`},
		{"permute?timeout=20ms", endless, http.StatusOK, `"complete":false,"stopped":"timeout"}`},
		{"permute?pin=x", twoDeals, http.StatusBadRequest, "as in 1,3"},
		{"permute", "pairs: RG", http.StatusUnprocessableEntity, "no goal"},
		{"gen/puzzle?moves=7", "", http.StatusBadRequest, "1 to 6"},
		{"gen/puzzle?goal=chain%3D20&lang=ko", "", http.StatusUnprocessableEntity, "불가능"},
		{"gen/puzzle?goal=chain%3D1&moves=5&garbage=0&budget=1000", "", http.StatusUnprocessableEntity, "fewer conditions\""},
		{"gen/puzzle?moves=6&goal=chain%3D15&timeout=1ms", "", http.StatusOK, `{"count":0,"complete":false,"stopped":"timeout"}`},
		{"gen/puyo?chains=9&colors=3", "", http.StatusOK, `"rules":"judge"`},
	} {
		if got := s.post(c.route, c.body); got.status != c.status || !strings.Contains(got.body, c.want) {
			t.Errorf("%s: %d %s\nwant %d %s", c.route, got.status, got.body, c.status, c.want)
		}
	}
}
