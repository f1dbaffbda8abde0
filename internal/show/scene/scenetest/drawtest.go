// Package scenetest has the scenes that the tests of every format share.
package scenetest

import (
	"math/rand/v2"
	"strings"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Fields and puzzles.
const (
	ThreeSteps    = ".Y..../.YG.../RRYG../RRYGG."
	EighteenSteps = "YPYBYR/YRBYYP/GRBGGP/GPYBYG/GBPRGB/PRPGRG/RBRYBG/RYRBPG/RGGBRR/PGGYRB/PPBRGG/GYGRPG"
	TallGarbage   = "..BB.P/.B#P##/PPPBBP/YPBBBB/BP#YBP/BPBBPB/PPPBYY/YP#PBP/YYYPP#/Y#YBY#/PPYBPB/PBPYPP/BBBY#P"
	SolvedPuzzle  = ".GR...\n#GB.RR\n#G#B##\npairs: RB@43 GB@12 YY\ngoal: chain>=3"
)

// Field parses a field.
func Field(rows string) puyo.Field { return Must(puyo.Parse(rows)) }

// CandyScene shows the best swap of a board.
func CandyScene(rows string, rule candy.Rule) scene.Scene {
	board := Must(candy.Parse(rows))
	return scene.Candy(board, rule, board.Best(rule))
}

// ReplayScene replays a puzzle.
func ReplayScene(puzzle nazo.Puzzle) scene.Scene { return scene.Replay(puzzle, Must(puzzle.Replay())) }

// PuzzleScene replays a puzzle text.
func PuzzleScene(text string) scene.Scene { return ReplayScene(Must(link.ParseText(text))) }

// RandomBoard fills a board at random.
func RandomBoard(r *rand.Rand, rows, columns, colors int) candy.Board {
	board := Must(candy.New(rows, columns))
	for i := range rows * columns {
		board.Set(i/columns, i%columns, candy.Red+candy.Color(r.IntN(colors)))
	}
	return board
}

// longLine is a board whose best swap joins columns 101 to 1400 of row 30.
func longLine() candy.Board {
	board := RandomBoard(rand.New(rand.NewPCG(1, 1)), 40, 1500, 2)
	for column := 100; column < 1400; column++ {
		board.Set(29, column, candy.Green)
	}
	board.Set(29, 1005, candy.Red)
	board.Set(30, 1005, candy.Green)
	return board
}

// GameRecord plays random pairs, each where it keeps the field lowest.
func GameRecord(pairs int) nazo.Puzzle {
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
				if cost := -next.Count(puyo.Empty) + next.Height(at.X) + next.Height(at.SecondX()); !move.Placed || cost < least {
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

// EveryKind has a scene for each way in which a story can go.
func EveryKind() map[string]scene.Scene {
	line, region := longLine(), RandomBoard(rand.New(rand.NewPCG(3, 3)), 120, 120, 2)
	return map[string]scene.Scene{
		"candy":        CandyScene("YCPZY/CYZZP/CCPPP/YCYZC/CPPZZ", candy.Line),
		"one candy":    CandyScene("C", candy.Line),
		"two candies":  CandyScene("C/P", candy.Region),
		"long line":    scene.Candy(line, candy.Line, line.Best(candy.Line)),
		"large region": scene.Candy(region, candy.Region, region.Best(candy.Region)),
		"empty field":  scene.Puyo(puyo.Field{}, rules.Judge),
		"floating":     scene.Puyo(Field("B...../....../RRRR.."), rules.Judge),
		"judge":        scene.Puyo(Field(ThreeSteps), rules.Judge),
		"tsu":          scene.Puyo(Field(TallGarbage), rules.Tsu),
		"solved":       PuzzleScene(SolvedPuzzle),
		"unplayed":     PuzzleScene("RR....\npairs: RR (1,0,0,0,0,2) GB\ngoal: places:colored>=2&clear:garbage"),
		"two chains":   PuzzleScene("RR....\npairs: RR@3N (0,0,0,0,0,2) GG@1N GG@2N\ngoal: chain=5"),
		"hard":         PuzzleScene("RH....\nRRH...\npairs: RG@1N [0,0,1,0,0,2] GG\ngoal: clear:garbage"),
		"credited":     credited("羅生門 <b>&\x1b[2J 첫 문제", "へーょまは"),
		"long title":   credited(strings.Repeat("W", 500), "\U0001F600"),
		"lost":         PuzzleScene(strings.Repeat("..#...\n", 11) + "pairs: (0,0,4,0,0,0) RG\ngoal: clear:all"),
	}
}

// Letters writes a grid as rows joined by '/'.
func Letters(g scene.Grid) string {
	var out []byte
	for i, c := range g.Cells {
		if i > 0 && i%g.Columns == 0 {
			out = append(out, '/')
		}
		if c.Letter == scene.Empty {
			c.Letter = '.'
		}
		out = append(out, c.Letter)
	}
	return string(out)
}

func credited(title, author string) scene.Scene {
	puzzle := Must(link.ParseText("RR....\npairs: RR GB YY RG (0,3,0,0,1,0) PB BB\ngoal: chain=2"))
	puzzle.Title, puzzle.Author = title, author
	return ReplayScene(puzzle)
}

// Must returns a value, or panics with its error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
