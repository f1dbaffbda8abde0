package json

import (
	"encoding/json"
	"strings"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A Document is a field or a puzzle as it was given, with nothing played. The
// page gets one for a text, and sends one back in place of a text.
type Document struct {
	Rules  string    `json:"rules"`
	Field  []string  `json:"field"`
	Moves  []Move    `json:"moves"`
	Goal   *goalText `json:"goal"`
	Title  string    `json:"title"`
	Author string    `json:"author"`
}

// A goalText is a goal's notation. It may also be read from a [Goal].
type goalText string

func newGoalText(goal nazo.Goal) *goalText {
	if goal.IsZero() {
		return nil
	}
	return new(goalText(goal.String()))
}

func (g *goalText) UnmarshalJSON(data []byte) error {
	var parts Goal
	if json.Unmarshal(data, &parts) != nil {
		return json.Unmarshal(data, (*string)(g))
	}
	*g = goalText(parts.notation())
	return nil
}

// NewDocument reports a puzzle, or a bare field.
func NewDocument(puzzle nazo.Puzzle, game *rules.Rules) Document {
	return Document{game.Name, Rows(puzzle.Field, game.Rows), NewMoves(puzzle.Moves), newGoalText(puzzle.Goal), puzzle.Title, puzzle.Author}
}

// Puzzle reads the document back.
func (d Document) Puzzle() (puzzle nazo.Puzzle, err error) {
	puzzle.Title, puzzle.Author = d.Title, d.Author
	if len(d.Field) > 0 {
		field, err := grid.ParseField(strings.Join(d.Field, "\n")) // the errors of puyo.Parse speak only English
		if err != nil {
			return puzzle, message.Of(err).At("", 0, 0)
		}
		puzzle.Field = puyo.Field(field)
	}
	if d.Goal != nil && *d.Goal != "" {
		if puzzle.Goal, err = nazo.ParseGoal(string(*d.Goal)); err != nil {
			return puzzle, err
		}
	}
	puzzle.Moves = make([]nazo.Move, len(d.Moves))
	for i, move := range d.Moves {
		if puzzle.Moves[i], err = move.read(); err != nil {
			return puzzle, &nazo.MoveError{Number: i + 1, Err: err}
		}
	}
	return puzzle, puzzle.Validate()
}

// A Move has a pair, with or without a placement, or else garbage. What it doesn't have is null.
type Move struct {
	Pair      *string `json:"pair"`
	Placement *string `json:"placement"`
	Garbage   []int   `json:"garbage"`
	Hard      bool    `json:"hard"` // the garbage is
}

// NewMoves reports a puzzle's moves without playing them.
func NewMoves(moves []nazo.Move) []Move {
	report := make([]Move, len(moves))
	for i, move := range moves {
		report[i] = newMove(move)
	}
	return report
}

func newMove(move nazo.Move) Move {
	if move.IsDrop() {
		return Move{Garbage: move.Garbage[:], Hard: move.Hard}
	}
	report := Move{Pair: new(move.Pair.String())}
	if move.Placed {
		report.Placement = new(move.Placement.String())
	}
	return report
}

func (m Move) read() (move nazo.Move, err error) {
	switch {
	case (m.Pair == nil) == (m.Garbage == nil), m.Garbage != nil && len(m.Garbage) != puyo.Columns:
		return move, message.New("http.bad-move")
	case m.Garbage != nil:
		return nazo.Move{Garbage: [puyo.Columns]int(m.Garbage), Hard: m.Hard}, nil
	}
	if move.Pair, err = puyo.ParsePair(*m.Pair); err == nil && m.Placement != nil {
		move.Placed = true
		move.Placement, err = puyo.ParsePlacement(*m.Placement)
	}
	return move, err
}

// A Conversion is a puzzle in another format, and what that format left out.
type Conversion struct {
	Text string   `json:"text"`
	Lost []string `json:"lost"`
}

// LostParts names what was lost.
func LostParts(loss link.Loss) []string {
	lost := []string{}
	for bit, name := range [...]string{"pairs", "drops", "placements", "goal", "title"} {
		if loss&(1<<bit) != 0 {
			lost = append(lost, name)
		}
	}
	return lost
}
