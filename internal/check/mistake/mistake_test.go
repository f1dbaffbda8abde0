package mistake

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
)

func TestRulesWithoutAFaultAreRight(t *testing.T) {
	for _, c := range fixture.Table("candy.tsv") {
		if rows := strings.Split(c["board"], "/"); len(rows) != len(rows[0]) || len(rows) < 3 || len(rows) > 12 {
			continue
		}
		for _, answer := range (candyRules{}).inAnyStyle() {
			if got := answer(c["board"]); got != c.Int("line") {
				t.Errorf("%s: got %d, want %s", c["board"], got, c["line"])
			}
		}
	}
	for _, c := range fixture.Table("puyo.tsv") {
		if got := (puyoRules{}).answer(c["field"]); got != c.Int("chains") {
			t.Errorf("%s: got %d, want %s", c["field"], got, c["chains"])
		}
	}
}

func TestEntriesAreComplete(t *testing.T) {
	seen := map[string]bool{}
	for game, table := range map[string][]Mistake{"candy/": Candy(), "puyo/": Puyo()} {
		for _, m := range table {
			english, korean := m.Explanation().Error(), message.Voice{Language: message.Korean}.Say(m.Explanation())
			isHangul := func(r rune) bool { return unicode.Is(unicode.Hangul, r) }
			if seen[m.ID] || !strings.HasPrefix(m.ID, game) || len(m.Boards()) == 0 ||
				english == "" || !strings.ContainsFunc(korean, isHangul) || strings.Contains(english+korean, "%!") {
				t.Errorf("incomplete or repeated: %+v", m)
			}
			seen[m.ID] = true
		}
	}
}

func TestWrongAnswersOnTheFirstExample(t *testing.T) {
	want := map[string]int{
		"candy/region": 8, "candy/no-reset": 3, "candy/across-only": 1, "candy/last-run-lost": 2, "candy/carry": 5, "candy/wrap": 3,
		"puyo/per-group": 2, "puyo/eager-fall": 1, "puyo/depth": 0, "puyo/first-four": 2, "puyo/top-wiped": 1, "puyo/leak": 1,
	}
	for _, m := range slices.Concat(Candy(), Puyo()) {
		if answer, ok := want[m.ID]; ok && !slices.ContainsFunc(m.Variants, func(v Variant) bool { return v(m.Boards()[0]) == answer }) {
			t.Errorf("no variant of %s answers %d", m.ID, answer)
		}
	}
}
