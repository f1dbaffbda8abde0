package service

import (
	"errors"

	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// PuyoRules is the option that chooses the judge's rules or the real game's.
func PuyoRules(rules *input.Rules) option.Option {
	word := func(r input.Rules) string { return [...]string{input.Judge: "judge", input.Tsu: "tsu"}[r] }
	return option.Choice("rules", rules, word, input.Judge, input.Tsu)
}

// A Puyo is a field, a link or a puzzle text, and the input that it came from.
type Puyo struct {
	input.Puyo
	from *Input
}

// FirstPuyo returns the first field of an input, with a warning if there are more.
func FirstPuyo(in Input, options input.PuyoOptions) (p Puyo, err error) {
	if p.from = &in; in.Link != "" {
		p.Puyo, err = input.ReadLink(in.Link, in.Source, options)
	} else {
		p.Puyo, err = input.FirstPuyo(in.Source, options)
	}
	if moves, most := len(p.AsPuzzle().Moves), in.Limits.Moves; err == nil && most > 0 && moves > most {
		err = message.New("limit.moves", "moves", moves, "most", most)
	}
	return p, err
}

// EachPuyo calls each for every field of an input.
func EachPuyo(in Input, options input.PuyoOptions, each func(Puyo) error) error {
	if in.Link == "" {
		return input.ReadPuyo(in.Source, options, func(read input.Puyo) error { return each(Puyo{read, &in}) })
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
		at.Line, at.Column = p.MoveAt(bad.Number)
	}
	return message.Wrap(err).At(at.Name, at.Line, at.Column)
}

// Warn tells the user that a result for the field may not be the one expected.
func (p Puyo) Warn(m *message.Message) { p.from.tell(true, p.Place().Line, m) }

// Note tells the user something harmless about the field.
func (p Puyo) Note(m *message.Message) { p.from.tell(false, p.Place().Line, m) }

// Replay plays the placed moves under Tsu's rules. It fails on one that can't be made.
func (p Puyo) Replay() (nazo.Replay, error) {
	replay, err := p.AsPuzzle().Replay()
	if err != nil {
		err = p.Fault(err)
	}
	return replay, err
}

// AppendJSON plays the field by its rules, and appends the line that reports it.
func (p Puyo) AppendJSON(out []byte) ([]byte, error) {
	switch {
	case p.Puzzle != nil:
		replay, err := p.Replay()
		if err != nil {
			return out, err
		}
		return report.AppendReplay(out, *p.Puzzle, replay), nil
	case p.Tsu:
		return report.AppendTsu(out, p.Field), nil
	}
	return report.AppendJudge(out, p.Field), nil
}

// Scene is AppendJSON for pictures.
func (p Puyo) Scene() (draw.Scene, error) {
	switch {
	case p.Puzzle != nil:
		replay, err := p.Replay()
		if err != nil {
			return draw.Scene{}, err
		}
		return draw.Replay(*p.Puzzle, replay), nil
	case p.Tsu:
		return draw.Tsu(p.Field), nil
	}
	return draw.Puyo(p.Field), nil
}
