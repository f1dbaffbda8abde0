package scene_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/internal/show/scene/scenetest"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// checkMotion requires that each tile came from a like one in the panel before,
// or was just placed, and that exactly the marked ones vanished.
func checkMotion(t *testing.T, s scene.Scene) {
	t.Helper()
	for i, p := range s.Panels[1:] {
		before := s.Panels[i]
		source := scene.NewGrid(p.Rows, p.Columns)
		for j, c := range p.Cells {
			if c.Letter != scene.Empty && !c.Moved {
				source.Cells[j+int(c.From.Rows)*p.Columns].Letter = c.Letter
			}
		}
		for j, c := range before.Cells {
			if c.Wins {
				c.Letter = scene.Empty
			}
			if source.Cells[j].Letter != c.Letter {
				t.Fatalf("%s: tiles come from %s, but the panel before is %s", p.Title, scenetest.Letters(source), scenetest.Letters(before.Grid))
			}
		}
	}
}

func TestJudgeScenesMatchKnownAnswers(t *testing.T) {
	for _, c := range fixture.Table("puyo.tsv") {
		s := scene.Puyo(scenetest.Field(c["field"]), rules.Judge)
		if got := scenetest.Letters(s.Panels[0].Grid); got != c["field"] || len(s.Panels) != c.Int("chains")+1 {
			t.Fatalf("%v: %d panels, starting from %s", c, len(s.Panels), got)
		}
		checkMotion(t, s)
	}
}

func TestTsuScenesMatchKnownAnswers(t *testing.T) {
	for _, c := range fixture.Table("tsu.tsv") {
		s := scene.Puyo(scenetest.Field(c["field"]), rules.Tsu)
		last := s.Panels[len(s.Panels)-1]
		if scenetest.Letters(last.Grid) != c["final"] || last.Totals.Score != c.Int("score") || last.Totals.Sent != c.Int("score")/70 {
			t.Fatalf("%v: ends on %s with %+v", c, scenetest.Letters(last.Grid), last.Totals)
		}
		for _, step := range s.Panels[:c.Int("chains")] {
			checkSum(t, step.Lines[0].Error())
		}
		checkMotion(t, s)
	}
}

// checkSum does a caption's arithmetic as a reader would.
func checkSum(t *testing.T, caption string) {
	t.Helper()
	caption = strings.ReplaceAll(caption, "\u00a0", " ")
	var popped, a, b, c, score int
	if _, err := fmt.Sscanf(caption, "10×%d×(%d+%d+%d) = %d", &popped, &a, &b, &c, &score); err != nil {
		fmt.Sscanf(caption, "10×%d×%d = %d", &popped, &a, &score)
	}
	if score == 0 || 10*popped*(a+b+c) != score {
		t.Errorf("%q is false", caption)
	}
}

func TestLongGameRecord(t *testing.T) {
	record := scenetest.GameRecord(55)
	replay, s := scenetest.Must(record.Replay()), scenetest.ReplayScene(record)
	checkMotion(t, s)
	moves := slices.DeleteFunc(s.Stills(), func(p scene.Panel) bool { return !p.HasMoved() })
	if len(moves) != 55 {
		t.Fatalf("%d panels show a move", len(moves))
	}
	for i, p := range moves {
		if scenetest.Field(scenetest.Letters(p.Grid)) != replay.Turns[i].Start || len(p.Queue) != 54-i {
			t.Errorf("move %d shows %s with %d to come", i+1, scenetest.Letters(p.Grid), len(p.Queue))
		}
		if i < 54 && string([]byte{p.Queue[0].Pivot, p.Queue[0].Second}) != record.Moves[i+1].Pair.String() {
			t.Errorf("move %d shows %+v as next", i+1, p.Queue[0])
		}
	}
	last := s.Panels[len(s.Panels)-1]
	if scenetest.Field(scenetest.Letters(last.Grid)) != replay.Field || last.Totals.Score != replay.Score || last.Totals.Sent != replay.Sent {
		t.Errorf("ends on %s with %+v", scenetest.Letters(last.Grid), last.Totals)
	}
}

func TestCandyCropsKeepWhatMatters(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 400 {
		board, rule := scenetest.RandomBoard(r, 1+r.IntN(70), 2+r.IntN(70), 2+r.IntN(3)), candy.Rule(r.IntN(2))
		if r.IntN(3) == 0 { // a long line, which the swap may leave alone
			row := r.IntN(board.Rows())
			for column := r.IntN(board.Columns()); column < board.Columns(); column++ {
				board.Set(row, column, candy.Yellow)
			}
		}
		result, limit := board.Best(rule), 4+r.IntN(20-3)
		if !result.HasSwap {
			continue
		}
		s := scene.Candy(board, rule, result).Crop(limit)
		if err := checkCrop(s, board, result, limit); err != nil {
			t.Fatalf("%v rule, %d columns: %v\n%s", rule, limit, err, board)
		}
	}
}

func checkCrop(s scene.Scene, board candy.Board, result candy.Result, limit int) error {
	before, after, swapped := s.Panels[0], s.Panels[1], scenetest.Must(board.Swapped(result.Swap))
	if after.Rows > 20 || after.Columns > limit {
		return fmt.Errorf("the view is %d×%d", after.Rows, after.Columns)
	}
	var shown, moved, wins int
	for i, c := range after.Cells {
		if after.IsGap(i/after.Columns, i%after.Columns) {
			continue
		}
		at := candy.Pos{Row: after.RowNumbers[i/after.Columns] - 1, Column: after.ColumnNumbers[i%after.Columns] - 1}
		if string(before.Cells[i].Letter) != board.At(at.Row, at.Column).String() || string(c.Letter) != swapped.At(at.Row, at.Column).String() ||
			c.Wins != slices.Contains(result.Cells, at) || c.Moved != (at == result.Swap.A || at == result.Swap.B) {
			return fmt.Errorf("%v is %+v, then %+v", at, before.Cells[i], c)
		}
		shown++
		if c.Moved {
			moved++
		}
		if c.Wins {
			wins++
		}
	}
	notes := fmt.Sprint(s.Notes)
	switch {
	case moved != 2 || wins == 0:
		return fmt.Errorf("%d swapped and %d winning cells are in view", moved, wins)
	case strings.Contains(notes, "part of a board") != (shown < board.Rows()*board.Columns()),
		strings.Contains(notes, fmt.Sprintf("%d of the %d", wins, result.Length)) != (wins < result.Length):
		return fmt.Errorf("the notes are %q", notes)
	}
	return nil
}

func TestGoalsInWords(t *testing.T) {
	for _, c := range [][3]string{
		{"clear:all", "clear all puyos", "뿌요 모두 없애기"},
		{"chain=1", "make a chain of exactly 1 step", "정확히 1연쇄 하기"},
		{"chain>=3&clear:R", "make a chain of at least 3 steps and clear all red puyos", "최소 3연쇄 하기, 그리고 빨간 뿌요 모두 없애기"},
		{"colors-once=2", "pop exactly 2 colors in one step", "정확히 2가지 색을 동시에 터뜨리기"},
		{"colors-total>=4", "pop at least 4 colors in total", "모두 합쳐 최소 4가지 색 터뜨리기"},
		{"count-once:garbage=6", "pop garbage puyos, exactly 6 in one step", "방해뿌요 정확히 6개를 동시에 터뜨리기"},
		{"count-total:G>=9", "pop green puyos, at least 9 in total", "초록 뿌요를 모두 합쳐 최소 9개 터뜨리기"},
		{"places:B=2", "pop exactly 2 groups of blue puyos in one step", "파란 뿌요를 정확히 2곳에서 동시에 터뜨리기"},
		{"connected:colored>=7", "pop colored puyos in a group of at least 7", "색뿌요를 최소 7개 이어서 터뜨리기"},
	} {
		words := scene.Goal(scenetest.Must(nazo.ParseGoal(c[0])))
		if en, ko := words.Error(), (message.Voice{Language: message.Korean}).Say(words); en != c[1] || ko != c[2] {
			t.Errorf("%s: got %q and %q", c[0], en, ko)
		}
	}
}
