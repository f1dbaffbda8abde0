package input

import (
	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/report"
)

// Report plays the field or the puzzle by its rules, and returns the value for
// JSON. Only a puzzle can fail, with a move that can't be made.
func (p Puyo) Report() (any, error) {
	switch {
	case p.Puzzle != nil:
		replay, err := p.Puzzle.Replay()
		if err != nil {
			return nil, err
		}
		return report.NewReplay(*p.Puzzle, replay), nil
	case p.Tsu:
		return report.NewTsu(p.Field), nil
	}
	return report.NewJudge(p.Field), nil
}

// Scene is Report for pictures.
func (p Puyo) Scene() (draw.Scene, error) {
	switch {
	case p.Puzzle != nil:
		replay, err := p.Puzzle.Replay()
		if err != nil {
			return draw.Scene{}, err
		}
		return draw.Replay(*p.Puzzle, replay), nil
	case p.Tsu:
		return draw.Tsu(p.Field), nil
	}
	return draw.Puyo(p.Field), nil
}
