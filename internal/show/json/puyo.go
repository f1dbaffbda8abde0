package json

import (
	"encoding/json"
	"strconv"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Chains come by the million, so they are written by hand, not by reflection.
// docs/cli.md and docs/puzzles.md describe each field.

// AppendField appends the line for a field's chain.
func AppendField(out []byte, field puyo.Field, game *rules.Rules) []byte {
	if game.FallsFirst {
		field.Settle()
	}
	w := chainWriter{append(out, '{'), game}
	w.chain(nazo.Run(field))
	return append(w.out, "}\n"...)
}

// AppendReplay appends the line for what puzzle.Replay returned. Its chains and
// steps are the longest chain's, and all else covers the whole game.
func AppendReplay(out []byte, puzzle nazo.Puzzle, replay nazo.Replay) []byte {
	w := chainWriter{append(out, '{'), rules.Tsu}
	game := replay.Longest
	game.Start, game.Field, game.Score, game.Sent, game.AllClear = replay.Start, replay.Field, replay.Score, replay.Sent, replay.AllClear
	w.chain(game)
	w.list(`,"moves":`, len(replay.Turns), func(i int) {
		turn := replay.Turns[i]
		move, _ := json.Marshal(newMove(turn.Move))
		w.out = append(append(w.out, move[:len(move)-1]...), ',')
		w.chain(turn.Outcome)
		w.bool(`,"goalMet":`, turn.GoalMet)
		w.bool(`,"dead":`, turn.Dead)
		w.text("}")
	})
	var solvedAt *int
	if replay.SolvedAt > 0 {
		solvedAt = &replay.SolvedAt
	}
	return Extend(append(w.out, "}\n"...), struct {
		Remaining []Move    `json:"remaining"`
		Goal      *goalText `json:"goal"`
		GoalMet   bool      `json:"goalMet"`
		SolvedAt  *int      `json:"solvedAt"`
		Verdict   string    `json:"verdict"`
		GameOver  bool      `json:"gameOver"`
		GoalParts *Goal     `json:"goalParts"`
	}{NewMoves(replay.Remaining), newGoalText(puzzle.Goal), solvedAt != nil, solvedAt, string(replay.Verdict), replay.GameOver, NewGoal(puzzle.Goal)})
}

type chainWriter struct {
	out   []byte
	rules *rules.Rules
}

func (w *chainWriter) chain(chain nazo.Outcome) {
	w.text(`"rules":"`)
	w.text(w.rules.Name)
	w.number(`","chains":`, len(chain.Steps))
	w.number(`,"score":`, chain.Score)
	w.list(`,"steps":`, len(chain.Steps), func(i int) { w.step(&chain.Steps[i], chain.Sends[i]) })
	w.field(`,"field":`, chain.Field)
	if w.rules.Score {
		w.field(`,"start":`, chain.Start)
		w.number(`,"sent":`, chain.Sent)
		w.bool(`,"allClear":`, chain.AllClear)
	}
}

func (w *chainWriter) step(step *puyo.Step, send nazo.Send) {
	w.list(`{"groups":`, len(step.Groups), func(i int) {
		w.text(`{"color":"`)
		w.text(step.Groups[i].Color.String())
		w.cells(`","cells":`, step.Groups[i].Cells)
		w.text("}")
	})
	w.number(`,"score":`, step.Score)
	w.field(`,"field":`, step.Field)
	if w.rules.Score {
		w.cells(`,"garbage":`, step.Garbage)
		w.number(`,"popped":`, step.Popped())
		w.number(`,"chainPower":`, step.ChainPower)
		w.number(`,"colorBonus":`, step.ColorBonus)
		w.number(`,"groupBonus":`, step.GroupBonus)
		w.number(`,"multiplier":`, step.Multiplier())
		w.number(`,"sent":`, send.Garbage)
		w.number(`,"base":`, step.Base())
		w.cells(`,"softened":`, step.Softened)
	}
	w.text("}")
}

func (w *chainWriter) field(key string, field puyo.Field) {
	height := w.rules.Rows
	out, before := append(w.out, key...), byte('[')
	for y := height - 1; y >= 0; y-- {
		row := (*kernel.Field)(&field).RowLetters(y)
		out, before = append(out, before, '"', row[0], row[1], row[2], row[3], row[4], row[5], '"'), ','
	}
	w.out = append(out, ']')
}

func (w *chainWriter) cells(key string, cells []puyo.Pos) {
	height := w.rules.Rows
	w.list(key, len(cells), func(i int) { w.out = Cell{height - cells[i].Y, cells[i].X + 1}.appendTo(w.out) })
}

func (w *chainWriter) list(key string, length int, item func(i int)) {
	w.out = append(append(w.out, key...), '[')
	for i := range length {
		if i > 0 {
			w.text(",")
		}
		item(i)
	}
	w.text("]")
}

func (w *chainWriter) text(text string) { w.out = append(w.out, text...) }

func (w *chainWriter) number(key string, n int) {
	w.out = appendNumber(append(w.out, key...), n)
}

func (w *chainWriter) bool(key string, b bool) { w.out = strconv.AppendBool(append(w.out, key...), b) }

// Rows returns the lowest height rows of a field, top first.
func Rows(field puyo.Field, height int) []string {
	rows := make([]string, height)
	for i := range rows {
		rows[i] = field.Row(height - 1 - i)
	}
	return rows
}
