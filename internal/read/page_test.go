package read

import (
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/internal/rules"
)

const page = "http://127.0.0.1:3085/"

func TestPageLinks(t *testing.T) {
	for address, want := range map[string]string{
		"#v=1&game=puyo&rules=tsu&field=00X00H-RGBYP0&moves=RB43-0.1.0.0.13.1-H1.0.0.0.0.0-GG&goal=chain%3E%3D3": "..#..H\nRGBYP.\npairs: RB@43 (0,1,0,0,13,1) [1,0,0,0,0,0] GG\ngoal: chain>=3\n",
		"#/practice?v=1&game=puyo&moves=GG1N-BR&title=%22A%22+b%2E&author=%CF%80&sequence=9690":                  "title: \"A\" b.\nauthor: π\n......\npairs: GG@1N BR\n",
		"tilefall/?utm_source=x#game=puyo&later=key&v=1&amp;goal=chain>=2":                                       "......\ngoal: chain>=2\n",
	} {
		for _, line := range []string{"@", "<@>", "Try @.", "[mine](@)", `1,"@",x`} {
			line = strings.Replace(line, "@", page+address, 1)
			p, err := FirstPuyo(Source{Reader: strings.NewReader(line)}, PuyoOptions{})
			if err != nil || p.Rules != rules.Tsu || puzzletext.Write(*p.Puzzle) != "version: 1\n"+want {
				t.Errorf("%s: got %+v, %v", line, p.Puzzle, err)
			}
		}
	}
}

func TestAPageLinkNamesItsRules(t *testing.T) {
	const floating = page + "#v=1&game=puyo&rules=judge&field=R00000-000000"
	for asked, want := range map[*rules.Rules]string{nil: "R...../......", rules.Judge: "R...../......", rules.Tsu: "R....."} {
		p, err := ReadLink(floating, Source{}, PuyoOptions{Rules: asked})
		if err != nil || p.Field.String() != want || (p.Rules == rules.Tsu) != (asked == rules.Tsu) {
			t.Errorf("under %v: got %v under %v, %v", asked, p.Field, p.Rules, err)
		}
	}
}

func TestBadPageLinksAreRefused(t *testing.T) {
	for address, want := range map[string]string{
		"#v=2&game=puyo":                           "is not to a Puyo field",
		"#v=1&game=candy&board=C":                  "is not to a Puyo field",
		"#/match?m=AAAAAAAAAAAAAAAAAAAA":           "a link to a match",
		"#v=1&game=puyo&rules=line":                `"rules"`,
		"#v=1&game=puyo&field=RGB":                 `"field"`,
		"#v=1&game=puyo&moves=RB43-GG...":          `"moves"`,
		"#v=1&game=puyo&goal=none%0Apairs:RB":      `"goal"`,
		"#v=1&game=puyo&rules=judge&field=X00000":  `"field"`,
		"#v=1&game=puyo&rules=judge&moves=RB":      `"moves"`,
		"#v=1&game=puyo&moves=RB79":                "not a placement",
		"#v=1&game=puyo puyop.com/s/420Aa9r9hj":    "give each a line",
		"#v=1&game=puyo " + page + "#/review?v=1&": "give each a line",
	} {
		if got := tsuMode.readText("Mine " + page + address + "\nRRRR..\n"); len(got.boards) > 0 || !strings.Contains(got.err, want) {
			t.Errorf("%s: want %s, got\n%v", address, want, got)
		}
	}
}
