package read

import (
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/rules"
)

func TestMeantFor(t *testing.T) {
	for want, texts := range map[*rules.Rules][]string{
		rules.Candy: {sampleBoard, "3\n" + lines(sampleBoard), "예제 입력 1 복사\n3\n" + lines(sampleBoard) + "예제 출력 1 복사\n3\n", "4\nPPPP\nPYPY\nPPPY\nPPYY\n",
			"CCP/CXP/PPC", "6\n" + strings.Repeat("PYPYPY\n", 6), "c,c,p\np,p,c\n"},
		rules.Judge: {sample, eleven, thirteen, slashed(sample), "예제 입력 1\n" + sample + "예제 출력 1\n3\n", tall("R...../......", 12), sample + sample,
			withRow(12, "RRYGX."), sheet(sample, "\t"), strings.Repeat("RGBYRG\nGBYRGB\n", 6)},
		rules.Tsu: {sampleField, lines(sampleField), "RRRR..", tall("#RRRR#", 12), tall("ORRRRO", 12), nazoText, sample + "pairs: RB", stairsLink, "Try " + nazoLink,
			strings.Repeat("RGBYRG\n", 13), "PPPPYY\nYYYYPP\n", "🔴🔴🔴🔴⬜⬜\n🔵🔵🟢🟢🟡🟡\n"},
	} {
		for _, text := range texts {
			if got := MeantFor(text); got != want {
				t.Errorf("%q looks like %v, want %v", text, got, want)
			}
		}
	}
}

func TestAPuzzleTextKnowsItsLines(t *testing.T) {
	p, err := FirstPuyo(Source{Reader: strings.NewReader("title: a\nRR.... // low\npairs: RB\n\npairs:  rggb@1N (1,0,0,0,0,0)\n")}, PuyoOptions{})
	if err != nil || p.CommentLine != 2 || p.Puzzle.Title != "a" {
		t.Fatalf("got %+v, %v", p, err)
	}
	for number, want := range [][2]int{{3, 8}, {5, 9}, {5, 11}, {5, 17}} {
		if at := p.MovesAt[number]; [2]int{at.Line, at.Column} != want {
			t.Errorf("move %d is at %v, want %v", number+1, at, want)
		}
	}
}

func TestATitleKeepsItsOwnMarks(t *testing.T) {
	titles := []string{`"Stairs" again`, `Not "Stairs"`, `"One" and "two"`, `[3] Stairs`, `Stairs (easy)`, `<2> Stairs, at last`}
	for _, title := range titles {
		cell := `"` + strings.ReplaceAll(title, `"`, `""`) + `"`
		for _, text := range []string{title + "\n@", title + " @", "@ " + title, title + ": <@>", "- " + title + " (@)", cell + ",,\n@,,", cell + `,"@",""`, "@\t" + cell} {
			text = strings.Replace(text, "@", "https://puyop.com/s/420Aa9r9hj", 1)
			if p, err := FirstPuyo(Source{Reader: strings.NewReader(text)}, PuyoOptions{}); err != nil || p.Title != title {
				t.Errorf("%q: got the title %q, %v", text, p.Title, err)
			}
		}
	}
}
