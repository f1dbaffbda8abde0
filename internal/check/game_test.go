package check

import (
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

var games = map[string]*Game{"candy": Candy(), "puyo": Puyo()}

func referenceAnswer(board string) int {
	if rows := strings.Split(board, "/"); len(rows) == len(rows[0]) {
		return reference.NewCandyBoard(rows).BestLineTouched()
	}
	return reference.ParsePuyo(board).Chains()
}

func TestCasesAreValidAndDistinct(t *testing.T) {
	for name, g := range games {
		for _, count := range []int{1, 2, 5, 20, 77, DefaultCases} {
			cases := g.cases(uint64(count), count)
			if len(distinct(cases)) != count || len(cases) != count {
				t.Errorf("%s: %d cases, %d of them distinct, want %d", name, len(cases), len(distinct(cases)), count)
			}
			for _, board := range cases {
				if err := g.Validate(board); err != nil {
					t.Fatalf("%s: %v", board, err)
				}
				if got, want := g.answer(board), referenceAnswer(board); got != want {
					t.Fatalf("%s: answer %d, want %d", board, got, want)
				}
			}
		}
		if !slices.Equal(g.cases(3, 200), g.cases(3, 200)) || slices.Equal(g.cases(3, 200), g.cases(4, 200)) {
			t.Errorf("%s: the cases must follow from the seed", name)
		}
	}
}

func TestSamplesComeFirst(t *testing.T) {
	next := map[string]int{}
	for _, sample := range fixture.Table("samples.tsv") {
		name := sample["game"]
		if got := games[name].cases(1, DefaultCases)[next[name]]; got != sample["board"] {
			t.Errorf("got %s, want %s", got, sample["board"])
		}
		next[name]++
	}
}

func TestExtremesAreTried(t *testing.T) {
	candyCases, puyoCases := Candy().cases(1, DefaultJVMCases), Puyo().cases(1, DefaultJVMCases)
	if !slices.IsSortedFunc(candyCases[100:], func(a, b string) int { return side(a) - side(b) }) || side(candyCases[len(candyCases)-1]) != 50 {
		t.Error("candy boards must grow, up to the largest")
	}
	answers := func(want int) func(string) bool {
		return func(board string) bool { return referenceAnswer(board) == want }
	}
	for name, found := range map[string]bool{
		"a line of 50":   slices.ContainsFunc(candyCases, answers(50)),
		"a line of 2":    slices.ContainsFunc(candyCases, answers(2)),
		"18 steps":       slices.ContainsFunc(puyoCases, answers(18)),
		"an empty field": slices.Contains(puyoCases, twelveRows("......")),
		"one huge group": slices.Contains(puyoCases, strings.Repeat("RRRRRR/", 11)+"RRRRRR"),
	} {
		if !found {
			t.Errorf("no case has %s", name)
		}
	}
}

func TestValidateRefuses(t *testing.T) {
	for name, boards := range map[string][]string{
		"candy": {"", "CP/PC", "CCC/CCC/CCC", "CCP/CCP/CCP/CCP", "CCP/CCP/CCX", square(51, weave)},
		"puyo":  {"", "RRRR..", twelveRows("R...../......"), twelveRows("#....."), "R...../" + twelveRows("......")},
	} {
		for _, board := range boards {
			if games[name].Validate(board) == nil {
				t.Errorf("%s accepts %q", name, board)
			}
		}
	}
}

func TestExamplesExposeEveryVariant(t *testing.T) {
	for _, g := range games {
		for _, s := range g.suspects() {
			if !slices.ContainsFunc(s.mistake.Boards(), func(board string) bool { return s.answer(board) != g.answer(g.complete(board)) }) {
				t.Errorf("a variant of %s is right on all of its examples", s.mistake.ID)
			}
		}
	}
}

// The aimed boards are part of every diagnosis, so this holds for any seed.
func TestNoTwoMistakesGiveTheSameAnswers(t *testing.T) {
	for _, g := range games {
		boards, suspects := g.aimed(), g.suspects()
		answers := make([][]int, len(suspects))
		for i, s := range suspects {
			for _, board := range boards {
				answers[i] = append(answers[i], s.answer(board))
			}
			for j, other := range suspects[:i] {
				if other.mistake != s.mistake && slices.Equal(answers[i], answers[j]) {
					t.Errorf("%s and %s agree on every aimed board; add an example that tells them apart, or merge them", s.mistake.ID, other.mistake.ID)
				}
			}
		}
	}
}

func TestExcerpt(t *testing.T) {
	for text, want := range map[string]string{
		"a\nb\nc":                "a\nb\nc",
		"a\nb\nc\nd\ne":          "a\nb\n[...]\ne",
		strings.Repeat("가", 300): strings.Repeat("가", 240) + "[...]",
	} {
		if got := excerpt(text, 2, 1); got != want {
			t.Errorf("excerpt(%q) = %q", text, got)
		}
	}
}

func TestOnlyOnePlainBoardIsAnInput(t *testing.T) {
	field := asLines(twelveRows("RRRR.."))
	for text, want := range map[string]bool{
		"3\nCCP\nCCP\nPPC\n": true, "3\r\nCCP\r\nCCP\r\nPPC": true, field: true,
		"an old note\n": false, "a,b\n1,2\n": false, "\x89PNG": false, "int f();\n": false, "42\n": false, "\n": false,
		field + field: false, field + "1\n": false, "1\n" + field: false, "My board\n" + field: false,
		"4\nCCP\nCCP\nPPC\n": false, "3\n3\nCCP\nCCP\nPPC\n": false, "RRRR..\n": false,
	} {
		if IsInput([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
