package text

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	eastasian "golang.org/x/text/width"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/internal/show/scene/scenetest"
)

func text(t *testing.T, s scene.Scene, terminal Terminal) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, s, terminal); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestText(t *testing.T) {
	for _, c := range []struct {
		name     string
		scene    scene.Scene
		terminal Terminal
		want     string
	}{
		{"candy", scenetest.CandyScene("PPPP/CYZY/CCPY/PPCC", candy.Line), Terminal{}, `
Swapping C at row 2, column 1 with Y at row 2, column 2 leaves a line of 4 P.

   Before             After
   1  2  3  4         1  2  3  4
1  P  P  P  P      1 [P][P][P][P]
2 (C)(Y) Z  Y      2 (Y)(C) Z  Y
3  C  C  P  Y      3  C  C  P  Y
4  P  P  C  C      4  P  P  C  C

( ) swapped   [ ] winning cells
`},
		{"wrapped steps", scene.Puyo(scenetest.Field(scenetest.ThreeSteps), rules.Judge), Terminal{Width: 40}, `
A chain of 3 steps pops 12 puyos.

Step 1                Step 2
 .  Y  .  .  .  .      .  .  .  .  .  .
 .  Y  G  .  .  .      .  .  G  .  .  .
[R][R] Y  G  .  .      . [Y][Y] G  .  .
[R][R] Y  G  G  .      . [Y][Y] G  G  .
------------------    ------------------
4 R                   4 Y

Step 3                Result
 .  .  . [G] .  .      .  .  .  .  .  .
 .  . [G][G][G] .      .  .  .  .  .  .
------------------    ------------------
4 G                   0 puyos left

[ ] pops in this step
`},
		{"Hangul is two columns wide", scene.Puyo(scenetest.Field("B...../RRRR.."), rules.Judge), Terminal{Language: message.Korean}, `
1연쇄로 뿌요 4개가 터집니다.

1연쇄                  결과
 B  .  .  .  .  .       .  .  .  .  .  .
[R][R][R][R] .  .       B  .  .  .  .  .
------------------     ------------------
R 4개                  뿌요 1개 남음

[ ] 이번에 터지는 뿌요
`},
		{"Japanese wraps without spaces", scene.Puyo(scenetest.Field("B...../RRRR.."), rules.Judge), Terminal{Width: 18, Language: message.Japanese}, `
1連鎖でぷよが4個消
えます。

1連鎖目
 B  .  .  .  .  .
[R][R][R][R] .  .
------------------
R 4個

結果
 B  .  .  .  .  .
------------------
残り1個

[ ] 消えるぷよ
`},
	} {
		if got := "\n" + text(t, c.scene, c.terminal); got != c.want {
			t.Errorf("%s: got%s\nwant%s", c.name, got, c.want)
		}
	}
}

func TestTextTellsTheWholeStory(t *testing.T) {
	scenes := scenetest.EveryKind()
	for name, wants := range map[string][]string{
		"one candy":   {"no swap", "1 [C]"},
		"long line":   {"1300 Z.", "[Z]...[Z]", "40x1500", "of the 1300 winning"},
		"empty field": {"Nothing pops"},
		"floating":    {"Floating puyos"},
		"tsu":         {"8120 points and sends 116 garbage", "10x32x(0+6+15)", "sends 96 garbage", "6 #", " .  .  B  B  .  P ", "^ hidden row ^", "Row 13 is hidden"},
		"solved":      {"Move 2 sets off a chain of 3 steps.", "Met at move 2", "RB at 43", "Next: GB YY", "(G) G  R  .", "Move 2, step 3", "All clear!", "Goal met", "Still to come: YY."},
		"unplayed":    {"No pair is placed yet", "Goal: pop at least 2 groups", "Next: RR 3# GB", "Still to come: RR (1,0,0,0,0,2) GB."},
		"hard":        {"1 H turns into #", "(10x4+90)", "a drop of 3 hard", "H hard garbage", "Not met yet"},
		"credited":    {"羅生門 <b>&[2J 첫 문제, by へーょまは"},
		"two chains":  {"After 4 moves, the longest chain has 1 step.", "All clear!", "a drop of 2", "sends 31 garbage", "(30 for the all", "Goal not met"},
		"lost":        {"After 1 move, nothing has popped.", "2 puyos lost above", "Game over", "Not met."},
	} {
		got := text(t, scenes[name], Terminal{})
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %q:\n%s", name, want, got)
			}
		}
	}
}

func TestTextFitsTheWidth(t *testing.T) {
	for name, scene := range scenetest.EveryKind() {
		if name == "long title" {
			continue // a terminal breaks such a word itself
		}
		for width := minWidth; width <= 130; width += 1 + width/45*6 {
			for _, language := range message.Languages {
				got := text(t, scene, Terminal{Width: width, Language: language})
				for line := range strings.SplitSeq(got, "\n") {
					if columns := safeWidth(t, line); columns > width || strings.Contains(line, "draw.") {
						t.Fatalf("%s at width %d has the line %q:\n%s", name, width, line, got)
					}
				}
			}
		}
	}
}

// safeWidth fails on any character whose width depends on the terminal.
func safeWidth(t *testing.T, line string) int {
	columns := 0
	for _, r := range line {
		switch {
		case ' ' <= r && r <= '~':
			columns++
		case eastasian.LookupRune(r).Kind() == eastasian.EastAsianWide || eastasian.LookupRune(r).Kind() == eastasian.EastAsianFullwidth:
			columns += 2
		default:
			t.Fatalf("%q in %q", r, line)
		}
	}
	return columns
}

func TestColorAddsOnlyColor(t *testing.T) {
	escapes, trailing := regexp.MustCompile("\x1b\\[[0-9;]+m"), regexp.MustCompile(" +\n")
	for name, scene := range scenetest.EveryKind() {
		for _, colors := range []int{16, 256} {
			colored := text(t, scene, Terminal{Colors: colors})
			stripped := trailing.ReplaceAllString(escapes.ReplaceAllString(colored, ""), "\n")
			if stripped == colored || stripped != text(t, scene, Terminal{}) {
				t.Errorf("%s in %d colors:\n%s", name, colors, colored)
			}
			if colors == 16 && strings.Contains(colored, ";5;") {
				t.Errorf("%s uses more than 16 colors", name)
			}
		}
	}
}

func TestPIsABlueCandyAndAPurplePuyo(t *testing.T) {
	if got := text(t, scenetest.CandyScene("P", candy.Line), Terminal{Colors: 16}); !strings.Contains(got, "104m[P]") {
		t.Errorf("candy: %q", got)
	}
	if got := text(t, scene.Puyo(scenetest.Field("PPPP.."), rules.Judge), Terminal{Colors: 16}); !strings.Contains(got, "105m[P]") {
		t.Errorf("puyo: %q", got)
	}
}

func TestTextHasNoLimitOnMoves(t *testing.T) {
	if got := text(t, scenetest.ReplayScene(scenetest.GameRecord(300)), Terminal{}); !strings.Contains(got, "Move 300") {
		t.Error("the last move is missing")
	}
}

func TestWriteErrorsAreReturned(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	if err := Write(w, scenetest.CandyScene("CP", candy.Line), Terminal{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
