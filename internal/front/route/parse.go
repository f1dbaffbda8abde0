package route

import (
	"strings"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Notices returns what the reader has said about the body.
func (r *Request) Notices() []notice { return append([]notice{}, r.notices...) }

func (r *Request) answerBoard(board candy.Board) error {
	return r.Answer(struct {
		Game    string   `json:"game"`
		Board   []string `json:"board"`
		Notices []notice `json:"notices"`
	}{"candy", strings.Split(board.String(), "/"), r.Notices()})
}

// A puyoDocument is a field or a puzzle, as the routes that parse or make one answer.
type puyoDocument struct {
	Game string `json:"game"`
	json.Document
	GoalParts *json.Goal `json:"goalParts"`
	Notices   []notice   `json:"notices"`
}

func (r *Request) document(puzzle nazo.Puzzle, game *rules.Rules) puyoDocument {
	parts := json.NewGoal(puzzle.Goal)
	if parts != nil {
		parts.Description = r.Voice.Say(scene.Goal(puzzle.Goal))
	}
	return puyoDocument{"puyo", json.NewDocument(puzzle, game), parts, r.Notices()}
}

func parseCandy(r *Request) error {
	if err := r.Options(); err != nil {
		return err
	}
	c, err := app.FirstCandy(r.Input(), candy.Line)
	if err != nil {
		return err
	}
	return r.answerBoard(c.Board)
}

func parsePuyo(r *Request) error {
	p, err := r.ReadPuyo(read.PuyoOptions{KeepFloating: true})
	if err != nil {
		return err
	}
	return r.Answer(r.document(p.AsPuzzle(), p.Rules))
}

// parseEither reads a text that was pasted, as the game and the rules that it looks meant for.
func parseEither(r *Request) error {
	if err := r.Options(); err != nil {
		return err
	}
	game := read.MeantFor(string(r.body))
	if game.Swaps {
		return parseCandy(r)
	}
	p, err := app.FirstPuyo(r.Input(), read.PuyoOptions{Rules: game, KeepFloating: true})
	if err != nil {
		return err
	}
	return r.Answer(r.document(p.AsPuzzle(), p.Rules))
}
