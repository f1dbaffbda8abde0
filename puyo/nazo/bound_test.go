package nazo_test

import (
	"slices"
	"testing"

	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// The first move pops five reds, and only the second can clear the field.
func TestATotalMayOvershootBeforeTheFieldIsClear(t *testing.T) {
	for goal, solvable := range map[string]bool{"count-total:R>=4": true, "colors-total>=0": true, "count-total:R=4": false} {
		p, err := link.ParseText("G...../RRRRR.\npairs: GG GG\ngoal: clear:all & " + goal)
		if err != nil {
			t.Fatal(err)
		}
		got, want := solutions(t, p, nazo.Options{}), bruteForce(t, p)
		if !slices.Equal(got, want) || slices.Contains(got, "1N 1N") != solvable {
			t.Errorf("%s: got %q, want %q", goal, got, want)
		}
	}
}
