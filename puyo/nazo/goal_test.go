package nazo_test

import (
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo/nazo"
)

func TestParseGoal(t *testing.T) {
	tests := []struct {
		want      nazo.Goal
		spellings []string // the first is what String writes
	}{
		{nazo.Goal{}, []string{"none", "", " None "}},
		{nazo.Goal{Clear: nazo.All}, []string{"clear:all", "Clear : ALL"}},
		{nazo.Goal{Clear: nazo.Garbage}, []string{"clear:garbage", "clear:#"}},
		{nazo.Goal{Clear: nazo.Colored}, []string{"clear:colored", "clear:coloured"}},
		{nazo.Goal{Clear: nazo.Green}, []string{"clear:G", "clear:g", "clear:green"}},
		{nazo.Goal{Kind: nazo.Chain}, []string{"chain=0"}},
		{nazo.Goal{Kind: nazo.Chain, N: 3}, []string{"chain=3", "chain == 03"}},
		{nazo.Goal{Kind: nazo.Chain, N: 6, AtLeast: true, Clear: nazo.Red}, []string{"chain>=6&clear:R", "clear:red & chain ≥ 6"}},
		{nazo.Goal{Kind: nazo.ColorsOnce, N: 2}, []string{"colors-once=2", "colours once=2", "colors_once=2"}},
		{nazo.Goal{Kind: nazo.ColorsTotal, N: 3, AtLeast: true}, []string{"colors-total>=3"}},
		{nazo.Goal{Kind: nazo.CountOnce, Of: nazo.Blue, N: 12}, []string{"count-once:B=12"}},
		{nazo.Goal{Kind: nazo.CountTotal, Of: nazo.Garbage, N: 100}, []string{"count-total:garbage=100"}},
		{nazo.Goal{Kind: nazo.Places, Of: nazo.Yellow, N: 2, Clear: nazo.Purple}, []string{"places:Y=2&clear:P"}},
		{nazo.Goal{Kind: nazo.Connected, Of: nazo.All, N: 9, AtLeast: true}, []string{"connected:all>=9"}},
	}
	for _, tt := range tests {
		if got := tt.want.String(); got != tt.spellings[0] {
			t.Errorf("String() = %q, want %q", got, tt.spellings[0])
		}
		for _, text := range tt.spellings {
			if got, err := nazo.ParseGoal(text); got != tt.want || err != nil {
				t.Errorf("ParseGoal(%q) = %#v, %v; want %#v", text, got, err, tt.want)
			}
		}
	}
}

func TestParseGoalNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"chian=3":                    `unknown goal "chian"`,
		"chain":                      "expected a count",
		"chain>3":                    `ends in ">3"`,
		"chain<=3":                   `ends in "<=3"`,
		"chain=-1":                   "expected a count",
		"chain=1 2":                  "expected a count",
		"chain=99999999999999999999": "expected a count",
		"chain:R=3":                  "takes no color",
		"chain=3&":                   `unknown goal ""`,
		"chain=3&chain=4":            "one count and one clear",
		"clear:R&clear:G":            "two clears",
		"clear":                      "as in clear:all",
		"clear:R=4":                  "has no count",
		"clear:none":                 `unknown puyos "none"`,
		"count-once=4":               "as in count-once:all",
		"places:garbage=1":           "garbage forms no groups",
		"connected:#>=4":             "garbage forms no groups",
	} {
		if goal, err := nazo.ParseGoal(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseGoal(%q) = %v, %v; want an error with %q", text, goal, err, want)
		}
	}
}

func TestValidateRefusesMadeUpGoals(t *testing.T) {
	for _, goal := range []nazo.Goal{
		{Kind: 8}, {Clear: 9}, {Kind: nazo.Places, Of: 9}, {N: 1}, {AtLeast: true}, {Of: nazo.Red},
		{Kind: nazo.Chain, N: -1}, {Kind: nazo.Chain, Of: nazo.All},
	} {
		if goal.Validate() == nil {
			t.Errorf("%#v is valid", goal)
		}
	}
}

func FuzzParseGoal(f *testing.F) {
	f.Add("chain>=6&clear:R")
	f.Add("Count Once : coloured ≥ 12")
	f.Fuzz(func(t *testing.T, text string) {
		goal, err := nazo.ParseGoal(text)
		if err != nil {
			return
		}
		if again, err := nazo.ParseGoal(goal.String()); again != goal || err != nil {
			t.Errorf("%q is %v, which reads back as %v, %v", text, goal, again, err)
		}
	})
}
