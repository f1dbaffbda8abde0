package nazo_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo/nazo"
)

func TestAPrintedSolutionReadsBack(t *testing.T) {
	p := typed(t, "R.....\npairs: RG [0,1,0,0,0,0] RR GB\ngoal: chain=1")
	summary, err := nazo.Solve(t.Context(), p, nazo.Options{}, func(want nazo.Solution) error {
		for _, text := range []string{want.String(), " " + strings.ToLower(want.String()) + "\thttps://ishikawapuyo.net/simu/pn.html?800\r\n"} {
			if got, err := p.ParseSolution(text); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%q reads as %v, %v", text, got, err)
			}
		}
		return nil
	})
	if err != nil || summary.Count == 0 {
		t.Fatalf("%+v, %v", summary, err)
	}
	for text, want := range map[string]string{
		"":               "at least one placement",
		"1N -- 1N 1N 1N": "has 5 moves, and the puzzle only 4",
		"1N 2N":          "move 2, [0,1,0,0,0,0]: a garbage drop has no placement",
		"--":             "move 1, RG: ",
		"1N -- 67":       "move 3, RR: ",
	} {
		if got, err := p.ParseSolution(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %v, %v; want an error with %q", text, got, err, want)
		}
	}
}
