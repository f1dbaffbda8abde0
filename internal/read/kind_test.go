package read

import (
	"strings"
	"testing"
	"time"
)

func TestGuess(t *testing.T) {
	for want, texts := range map[Look][]string{
		LooksCandy: {sampleBoard, "3\n" + lines(sampleBoard), "예제 입력 1 복사\n3\n" + lines(sampleBoard) + "예제 출력 1 복사\n3\n", "4\nPPPP\nPYPY\nPPPY\nPPYY\n",
			"CCP/CXP/PPC", "6\n" + strings.Repeat("PYPYPY\n", 6), "c,c,p\np,p,c\n"},
		LooksJudge: {sample, eleven, thirteen, slashed(sample), "예제 입력 1\n" + sample + "예제 출력 1\n3\n", tall("R...../......", 12), sample + sample,
			withRow(12, "RRYGX."), sheet(sample, "\t"), strings.Repeat("RGBYRG\nGBYRGB\n", 6)},
		LooksTsu: {sampleField, lines(sampleField), "RRRR..", tall("#RRRR#", 12), tall("ORRRRO", 12), nazoText, sample + "pairs: RB", stairsLink, "Try " + nazoLink,
			strings.Repeat("RGBYRG\n", 13), "PPPPYY\nYYYYPP\n", "🔴🔴🔴🔴⬜⬜\n🔵🔵🟢🟢🟡🟡\n"},
		LooksUnknown: {"", "ppy", "hello there", "3", "https://example.com/x", "PK\x03\x04"},
	} {
		for _, text := range texts {
			if got := Guess(text); got != want {
				t.Errorf("%q looks like %d, want %d", text, got, want)
			}
		}
	}
}

func TestAnEarlyAnswerIsCalledVoid(t *testing.T) {
	for _, late := range []string{"pairs: RR@4N\n", "RRGGBB\npairs: RR@4N\n", "RRGGBB\n"} {
		var got outcome
		events := converseWith(t, 300*time.Millisecond, []string{sample, late}, func(source Source, _ func()) error {
			got = autoMode.read(source)
			return nil
		})
		if len(got.boards) != 1 || got.err == "" || len(got.notices) != 1 || !strings.HasSuffix(got.notices[0], "that answer is void") {
			t.Errorf("%q after a pause (%s):\n%v", late, events, got)
		}
	}
}

func TestAPuzzleTextKnowsItsLines(t *testing.T) {
	p, err := FirstPuyo(Source{Reader: strings.NewReader("title: a\nRR.... // low\npairs: RB\n\npairs:  rggb@1N (1,0,0,0,0,0)\n")}, PuyoOptions{})
	if err != nil || p.CommentLine != 2 || p.Puzzle.Title != "a" {
		t.Fatalf("got %+v, %v", p, err)
	}
	for number, want := range [][2]int{{1, 1}, {3, 8}, {5, 9}, {5, 11}, {5, 17}} {
		if line, column := p.MoveAt(number); [2]int{line, column} != want {
			t.Errorf("move %d is at %d:%d, want %v", number, line, column, want)
		}
	}
}
