package drawtest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const (
	threeSteps    = ".Y..../.YG.../RRYG../RRYGG."
	eighteenSteps = "YPYBYR/YRBYYP/GRBGGP/GPYBYG/GBPRGB/PRPGRG/RBRYBG/RYRBPG/RGGBRR/PGGYRB/PPBRGG/GYGRPG"
	tallGarbage   = "..BB.P/.B#P##/PPPBBP/YPBBBB/BP#YBP/BPBBPB/PPPBYY/YP#PBP/YYYPP#/Y#YBY#/PPYBPB/PBPYPP/BBBY#P"
	solvedPuzzle  = ".GR...\n#GB.RR\n#G#B##\npairs: RB@43 GB@12 YY\ngoal: chain>=3"
)

func field(rows string) puyo.Field { return must(puyo.Parse(rows)) }

func candyScene(rows string, rule candy.Rule) draw.Scene {
	board := must(candy.Parse(rows))
	return draw.Candy(board, rule, board.Best(rule))
}

func replayScene(puzzle nazo.Puzzle) draw.Scene { return draw.Replay(puzzle, must(puzzle.Replay())) }

func puzzleScene(text string) draw.Scene { return replayScene(must(link.ParseText(text))) }

func randomBoard(r *rand.Rand, rows, columns, colors int) candy.Board {
	board := must(candy.New(rows, columns))
	for i := range rows * columns {
		board.Set(i/columns, i%columns, candy.Red+candy.Color(r.IntN(colors)))
	}
	return board
}

// longLine is a board whose best swap joins columns 101 to 1400 of row 30.
func longLine() candy.Board {
	board := randomBoard(rand.New(rand.NewPCG(1, 1)), 40, 1500, 2)
	for column := 100; column < 1400; column++ {
		board.Set(29, column, candy.Green)
	}
	board.Set(29, 1005, candy.Red)
	board.Set(30, 1005, candy.Green)
	return board
}

// gameRecord plays random pairs, each where it keeps the field lowest.
func gameRecord(pairs int) nazo.Puzzle {
	for seed := uint64(0); ; seed++ {
		r := rand.New(rand.NewPCG(seed, 2))
		var record nazo.Puzzle
		var now puyo.Field
		for len(record.Moves) < pairs && !now.Dead() {
			move := nazo.Move{Pair: puyo.Pair{Pivot: puyo.Red + puyo.Cell(r.IntN(3)), Second: puyo.Red + puyo.Cell(r.IntN(3))}}
			var best puyo.Field
			least := 0
			for at := range now.Placements(move.Pair) {
				next := now
				next.Place(move.Pair, at)
				next.Run()
				if cost := draw.puyoCount(next) + next.Height(at.X) + next.Height(at.SecondX()); !move.Placed || cost < least {
					best, least, move.Placement, move.Placed = next, cost, at, true
				}
			}
			now, record.Moves = best, append(record.Moves, move)
		}
		if len(record.Moves) == pairs {
			return record
		}
	}
}

// everyKind has a scene for each way in which a story can go.
func everyKind() map[string]draw.Scene {
	line, region := longLine(), randomBoard(rand.New(rand.NewPCG(3, 3)), 120, 120, 2)
	return map[string]draw.Scene{
		"candy":        candyScene("YCPZY/CYZZP/CCPPP/YCYZC/CPPZZ", candy.Line),
		"one candy":    candyScene("C", candy.Line),
		"two candies":  candyScene("C/P", candy.Region),
		"long line":    draw.Candy(line, candy.Line, line.Best(candy.Line)),
		"large region": draw.Candy(region, candy.Region, region.Best(candy.Region)),
		"empty field":  draw.Puyo(puyo.Field{}),
		"floating":     draw.Puyo(field("B...../....../RRRR..")),
		"judge":        draw.Puyo(field(threeSteps)),
		"tsu":          draw.Tsu(field(tallGarbage)),
		"solved":       puzzleScene(solvedPuzzle),
		"unplayed":     puzzleScene("RR....\npairs: RR (1,0,0,0,0,2) GB\ngoal: places:colored>=2&clear:garbage"),
		"two chains":   puzzleScene("RR....\npairs: RR@3N (0,0,0,0,0,2) GG@1N GG@2N\ngoal: chain=5"),
		"lost":         puzzleScene(strings.Repeat("..#...\n", 11) + "pairs: (0,0,4,0,0,0) RG\ngoal: clear:all"),
	}
}

func text(t *testing.T, s draw.Scene, terminal Terminal) string {
	t.Helper()
	var out strings.Builder
	if err := Text(&out, s, terminal); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// letters writes a grid as rows joined by '/'.
func letters(g draw.Grid) string {
	var out []byte
	for i, c := range g.Cells {
		if i > 0 && i%g.Columns == 0 {
			out = append(out, '/')
		}
		if c.Letter == draw.Empty {
			c.Letter = '.'
		}
		out = append(out, c.Letter)
	}
	return string(out)
}
