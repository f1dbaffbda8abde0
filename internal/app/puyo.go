package app

import (
	"errors"
	"slices"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// PuyoRules is the option that chooses the judge's rules or the real game's.
func PuyoRules(chosen **rules.Rules) option.Option {
	return option.Choice("rules", chosen, (*rules.Rules).String, rules.Judge, rules.Tsu)
}

// A Puyo is a field, a link or a puzzle text, and the input that it came from.
type Puyo struct {
	read.Puyo
	from *Input
}

// FirstPuyo returns the first field of an input, with a warning if there are more.
func FirstPuyo(in Input, options read.PuyoOptions) (p Puyo, err error) {
	if p.from = &in; in.Link != "" {
		p.Puyo, err = read.ReadLink(in.Link, in.Source, options)
	} else {
		p.Puyo, err = read.FirstPuyo(in.Source, options)
	}
	if moves, most := len(p.AsPuzzle().Moves), in.Limits.Moves; err == nil && most > 0 && moves > most {
		err = message.New("limit.moves", "moves", moves, "most", most)
	}
	return p, err
}

// EachPuyo calls each for every field of an input.
func EachPuyo(in Input, options read.PuyoOptions, each func(Puyo) error) error {
	if in.Link == "" {
		return read.ReadPuyo(in.Source, options, func(read read.Puyo) error { return each(Puyo{read, &in}) })
	}
	p, err := FirstPuyo(in, options)
	if err != nil {
		return err
	}
	return each(p)
}

// AsPuzzle returns the puzzle, which for a bare field has no moves and no goal.
func (p Puyo) AsPuzzle() (puzzle nazo.Puzzle) {
	if p.Puzzle != nil {
		puzzle = *p.Puzzle
	}
	puzzle.Field = p.Field
	return puzzle
}

// Place returns where the field stood. It has no line if it is its whole input.
func (p Puyo) Place() message.Position {
	if p.Puzzle != nil && !p.Link {
		return message.Position{Name: p.from.Name}
	}
	return message.Position{Name: p.from.Name, Line: p.Line}
}

// Fault places an error about the field, or about one of its moves, in its input.
func (p Puyo) Fault(err error) error {
	at := p.Place()
	at.Column = min(at.Line, 1)
	if bad, ok := errors.AsType[*nazo.MoveError](err); ok {
		if at.Line, at.Column = p.Line, min(p.Line, 1); bad.Number <= len(p.MovesAt) {
			at = p.MovesAt[bad.Number-1]
		}
	}
	return message.Wrap(err).At(p.from.Name, at.Line, at.Column)
}

// Warn tells the user that a result for the field may not be the one expected.
func (p Puyo) Warn(m *message.Message) { p.from.tell(true, p.Place().Line, m) }

// Note tells the user something harmless about the field.
func (p Puyo) Note(m *message.Message) { p.from.tell(false, p.Place().Line, m) }

// Replay plays the placed moves under Tsu's rules. It fails on one that can't be made, or that would be left out.
func (p Puyo) Replay() (nazo.Replay, error) {
	replay, err := p.AsPuzzle().Replay()
	if late := slices.IndexFunc(replay.Remaining, func(m nazo.Move) bool { return m.Placed }); err == nil && late >= 0 {
		err = &nazo.MoveError{Number: len(replay.Turns) + late + 1, Move: replay.Remaining[late], Err: message.New("nazo.placed-late")}
	}
	if err != nil {
		err = p.Fault(err)
	}
	return replay, err
}

// AppendJSON plays the field by its rules, and appends the line that reports it.
func (p Puyo) AppendJSON(out []byte) ([]byte, error) {
	if p.Puzzle == nil {
		return json.AppendField(out, p.Field, p.Rules), nil
	}
	replay, err := p.Replay()
	if err != nil {
		return out, err
	}
	return json.AppendReplay(out, *p.Puzzle, replay), nil
}

// Scene is AppendJSON for pictures.
func (p Puyo) Scene() (scene.Scene, error) {
	if p.Puzzle == nil {
		return scene.Puyo(p.Field, p.Rules), nil
	}
	replay, err := p.Replay()
	if err != nil {
		return scene.Scene{}, err
	}
	return scene.Replay(*p.Puzzle, replay), nil
}
