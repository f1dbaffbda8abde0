package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/fixture"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// checkMotion requires that each tile came from a like one in the panel before,
// or was just placed, and that exactly the marked ones vanished.
func checkMotion(t *testing.T, s Scene) {
	t.Helper()
	for i, p := range s.panels[1:] {
		before := s.panels[i]
		source := newGrid(p.rows, p.columns)
		for j, c := range p.cells {
			if c.letter != empty && !c.moved {
				source.cell(j/p.columns+int(c.from.rows), j%p.columns).letter = c.letter
			}
		}
		for j, c := range before.cells {
			if c.wins {
				c.letter = empty
			}
			if source.cells[j].letter != c.letter {
				t.Fatalf("%s: tiles come from %s, but the panel before is %s", english(p.title), letters(source), letters(before.grid))
			}
		}
	}
}

func TestJudgeScenesMatchKnownAnswers(t *testing.T) {
	for _, c := range fixture.Table("puyo.tsv") {
		s := Puyo(field(c["field"]))
		if got := letters(s.panels[0].grid); got != c["field"] || len(s.panels) != c.Int("chains")+1 {
			t.Fatalf("%v: %d panels, starting from %s", c, len(s.panels), got)
		}
		checkMotion(t, s)
	}
}

func TestTsuScenesMatchKnownAnswers(t *testing.T) {
	for _, c := range fixture.Table("tsu.tsv") {
		s := Tsu(field(c["field"]))
		last := s.panels[len(s.panels)-1]
		if letters(last.grid) != c["final"] || last.totals.score != c.Int("score") || last.totals.sent != c.Int("score")/70 {
			t.Fatalf("%v: ends on %s with %+v", c, letters(last.grid), last.totals)
		}
		for _, step := range s.panels[:c.Int("chains")] {
			checkSum(t, english(step.lines[0]))
		}
		checkMotion(t, s)
	}
}

// checkSum does a caption's arithmetic as a reader would.
func checkSum(t *testing.T, caption string) {
	t.Helper()
	caption = strings.ReplaceAll(caption, string(noBreak), " ")
	var popped, a, b, c, score int
	if _, err := fmt.Sscanf(caption, "10×%d×(%d+%d+%d) = %d", &popped, &a, &b, &c, &score); err != nil {
		fmt.Sscanf(caption, "10×%d×%d = %d", &popped, &a, &score)
	}
	if score == 0 || 10*popped*(a+b+c) != score {
		t.Errorf("%q is false", caption)
	}
}

func TestLongGameRecord(t *testing.T) {
	record := gameRecord(55)
	replay, s := must(record.Replay()), replayScene(record)
	checkMotion(t, s)
	moves := slices.DeleteFunc(s.stills(), func(p panel) bool { return !p.hasMoved() })
	if len(moves) != 55 {
		t.Fatalf("%d panels show a move", len(moves))
	}
	for i, p := range moves {
		if field(letters(p.grid)) != replay.Turns[i].Start || p.queued != 54-i {
			t.Errorf("move %d shows %s with %d to come", i+1, letters(p.grid), p.queued)
		}
		if i < 54 && string([]byte{p.queue[0].pivot, p.queue[0].second}) != record.Moves[i+1].Pair.String() {
			t.Errorf("move %d shows %+v as next", i+1, p.queue[0])
		}
	}
	last := s.panels[len(s.panels)-1]
	if field(letters(last.grid)) != replay.Field || last.totals.score != replay.Score || last.totals.sent != replay.Sent {
		t.Errorf("ends on %s with %+v", letters(last.grid), last.totals)
	}
}

func TestCandyCropsKeepWhatMatters(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 400 {
		board, rule := randomBoard(r, 1+r.IntN(70), 2+r.IntN(70), 2+r.IntN(3)), candy.Rule(r.IntN(2))
		if r.IntN(3) == 0 { // a long line, which the swap may leave alone
			row := r.IntN(board.Rows())
			for column := r.IntN(board.Columns()); column < board.Columns(); column++ {
				board.Set(row, column, candy.Yellow)
			}
		}
		result, limit := board.Best(rule), 4+r.IntN(maxView-3)
		if !result.HasSwap {
			continue
		}
		s := Candy(board, rule, result).crop(limit)
		if err := checkCrop(s, board, result, limit); err != nil {
			t.Fatalf("%v rule, %d columns: %v\n%s\n%s", rule, limit, err, board, text(t, s, Terminal{Width: 200}))
		}
	}
}

func checkCrop(s Scene, board candy.Board, result candy.Result, limit int) error {
	before, after, swapped := s.panels[0], s.panels[1], must(board.Swapped(result.Swap))
	if after.rows > maxView || after.columns > limit {
		return fmt.Errorf("the view is %d×%d", after.rows, after.columns)
	}
	var shown, moved, wins int
	for i, c := range after.cells {
		if after.isGap(i/after.columns, i%after.columns) {
			continue
		}
		at := candy.Pos{Row: after.rowNumbers[i/after.columns] - 1, Column: after.columnNumbers[i%after.columns] - 1}
		if string(before.cells[i].letter) != board.At(at.Row, at.Column).String() || string(c.letter) != swapped.At(at.Row, at.Column).String() ||
			c.wins != slices.Contains(result.Cells, at) || c.moved != (at == result.Swap.A || at == result.Swap.B) {
			return fmt.Errorf("%v is %+v, then %+v", at, before.cells[i], c)
		}
		shown++
		if c.moved {
			moved++
		}
		if c.wins {
			wins++
		}
	}
	notes := english(s.notes...)
	switch {
	case moved != 2 || wins == 0:
		return fmt.Errorf("%d swapped and %d winning cells are in view", moved, wins)
	case strings.Contains(notes, "part of a board") != (shown < board.Rows()*board.Columns()),
		strings.Contains(notes, fmt.Sprintf("%d of the %d", wins, result.Length)) != (wins < result.Length):
		return fmt.Errorf("the notes are %q", notes)
	}
	return nil
}

func TestCropAxis(t *testing.T) {
	for _, c := range []struct {
		name     string
		n, limit int
		anchors  []int
		winning  extent
		want     []int
	}{
		{"all fits", 5, 5, []int{0}, extent{0, 0}, []int{1, 2, 3, 4, 5}},
		{"a margin", 50, 20, []int{20}, extent{20, 21}, []int{18, 19, 20, 21, 22, 23, 24, 25}},
		{"the line before the margin", 50, 6, []int{20}, extent{20, 25}, []int{21, 22, 23, 24, 25, 26}},
		{"both ends of a long line", 900, 11, []int{500, 100, 800}, extent{100, 800}, []int{100, 101, 102, gap, 500, 501, 502, gap, 800, 801, 802}},
		{"no gap of one", 50, 3, []int{10, 12}, extent{10, 10}, []int{11, 12, 13}},
	} {
		if got := cropAxis(c.n, c.limit, c.anchors, c.winning); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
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
		words := goalInWords(must(nazo.ParseGoal(c[0])))
		if en, ko := words(message.English), words(message.Korean); en != c[1] || ko != c[2] {
			t.Errorf("%s: got %q and %q", c[0], en, ko)
		}
	}
}
