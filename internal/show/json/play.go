package json

import (
	"strings"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A Game is one that the bot played. Chains and Score are those of its best chain.
type Game struct {
	Sequence   int      `json:"sequence"`
	Chains     int      `json:"chains"`
	Score      int      `json:"score"`
	Moves      int      `json:"moves"`
	GameOver   bool     `json:"gameOver"`
	Positions  int      `json:"positions"`
	Placements []string `json:"placements"`
	Link       string   `json:"link"`
}

// NewGame reports a game on a numbered sequence.
func NewGame(sequence int, game bot.Game) (Game, error) {
	link, err := PuzzleLink(nazo.Puzzle{Moves: game.Moves})
	placements := listOf(game.Moves, func(m bot.Move) string { return m.Placement.String() })
	return Game{sequence, game.Best.Chains, game.Best.Score, len(game.Moves), game.Lost, game.Positions, placements, link}, err
}

// Pairs is the start of a numbered sequence.
type Pairs struct {
	Sequence int      `json:"sequence"`
	Colors   int      `json:"colors"`
	Pairs    []string `json:"pairs"`
	Text     string   `json:"text"` // as a line of the puzzle text
}

// NewPairs reports a sequence's pairs.
func NewPairs(sequence, colors int, pairs []puyo.Pair) Pairs {
	names := listOf(pairs, puyo.Pair.String)
	return Pairs{sequence, colors, names, "pairs: " + strings.Join(names, " ") + "\n"}
}
