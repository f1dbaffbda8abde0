package web

import (
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// readPuyo reads the body under the rules that the request names, if it names any.
func (s *server) readPuyo(r *request, options input.PuyoOptions) (input.Puyo, error) {
	switch name := r.query.Get("rules"); name {
	case "":
	case "judge":
		options.Rules = input.Judge
	case "tsu":
		options.Rules = input.Tsu
	default:
		return input.Puyo{}, badOption.errorf("unknown rules %.40q; use judge or tsu", name)
	}
	read, err := input.FirstPuyo(r.source(), options)
	if moves := len(puzzleOf(read).Moves); err == nil && moves > s.limits.moves {
		err = tooLarge.errorf("there are %d moves, and the limit here is %d; the tilefall command takes more", moves, s.limits.moves)
	}
	return read, err
}

func puzzleOf(read input.Puyo) (puzzle nazo.Puzzle) {
	if read.Puzzle != nil {
		puzzle = *read.Puzzle
	}
	puzzle.Field = read.Field
	return puzzle
}

func (s *server) puyo(r *request) (response, error) {
	read, err := s.readPuyo(r, input.PuyoOptions{})
	if err != nil {
		return response{}, err
	}
	answer, err := read.Report()
	if err != nil {
		return response{}, err
	}
	return jsonResponse(answer)
}

func (s *server) parsePuyo(r *request) (response, error) {
	read, err := s.readPuyo(r, input.PuyoOptions{KeepFloating: true})
	if err != nil {
		return response{}, err
	}
	return puyoDocument(read, r.notices)
}

func puyoDocument(read input.Puyo, notices []notice) (response, error) {
	puzzle := puzzleOf(read)
	document := struct {
		Rules   string        `json:"rules"`
		Field   []string      `json:"field"`
		Moves   []report.Move `json:"moves"`
		Goal    *string       `json:"goal"`
		Notices []notice      `json:"notices"`
	}{"judge", report.Rows(puzzle.Field, puyo.VisibleRows), report.NewMoves(puzzle.Moves), nil, notices}
	if read.Tsu {
		document.Rules, document.Field = "tsu", report.Rows(puzzle.Field, puyo.Rows)
	}
	if !puzzle.Goal.IsZero() {
		document.Goal = new(puzzle.Goal.String())
	}
	return jsonResponse(document)
}

func (s *server) convert(r *request) (response, error) {
	format, err := link.ParseFormat(r.query.Get("to"))
	if err != nil {
		return response{}, badOption.errorf("to: %v", err)
	}
	read, err := s.readPuyo(r, input.PuyoOptions{Rules: input.Tsu, KeepFloating: true})
	if err != nil {
		return response{}, err
	}
	text, loss, err := link.Encode(puzzleOf(read), format)
	if err != nil {
		return response{}, badInput.errorf("%v", err)
	}
	return jsonResponse(struct {
		Text string   `json:"text"`
		Lost []string `json:"lost"`
	}{text, lostParts(loss)})
}

func lostParts(loss link.Loss) []string {
	lost := []string{}
	for _, part := range []struct {
		loss link.Loss
		name string
	}{{link.LostPairs, "pairs"}, {link.LostDrops, "drops"}, {link.LostPlacements, "placements"}, {link.LostGoal, "goal"}} {
		if loss&part.loss != 0 {
			lost = append(lost, part.name)
		}
	}
	return lost
}
