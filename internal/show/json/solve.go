package json

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/nazo/maker"
)

// PuzzleLink returns a link to the whole of a valid puzzle: an ishikawapuyo
// link if that form can hold it, and otherwise a pon2 link. The field is
// settled, since other simulators may not let it fall first.
func PuzzleLink(puzzle nazo.Puzzle) (string, error) {
	puzzle.Field.Settle()
	text, loss, err := link.Encode(puzzle, link.Ishikawa)
	if loss&^link.LostTitle != 0 {
		text, _, err = link.Encode(puzzle, link.Pon2)
	}
	return text, err
}

// A Stop is why a search did not end by itself.
type Stop string

// The reasons to stop.
const (
	StoppedAtLimit     Stop = "limit"
	StoppedByTimeout   Stop = "timeout"
	StoppedByInterrupt Stop = "interrupt"
	StoppedByBudget    Stop = "budget"
	StoppedByError     Stop = "error" // the puzzle could not be read or searched
)

// A Verdict is what a search has shown.
type Verdict struct {
	Count    int   `json:"count"`
	Complete bool  `json:"complete"` // the whole search ended, so Count is every solution
	Unique   *bool `json:"unique"`   // null if the search stopped too soon to tell
	Stopped  *Stop `json:"stopped"`  // null if it is complete

	Positions *int64 `json:"positions,omitempty"` // searched, if there was a budget
}

// NewVerdict reads what nazo.Solve returned. It passes on the error unless
// that is the context's or the budget's, which only end the search early.
func NewVerdict(count int, complete bool, err error) (Verdict, error) {
	verdict := Verdict{Count: count}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		verdict.Stopped = new(StoppedByTimeout)
	case errors.Is(err, context.Canceled):
		verdict.Stopped = new(StoppedByInterrupt)
	case errors.Is(err, nazo.ErrBudget):
		verdict.Stopped = new(StoppedByBudget)
	case err != nil:
		return Verdict{}, err
	case !complete:
		verdict.Stopped = new(StoppedAtLimit)
	default:
		verdict.Complete = true
	}
	if verdict.Complete || verdict.Count > 1 {
		verdict.Unique = new(verdict.Count == 1)
	}
	return verdict, nil
}

// Stop returns why the search stopped, or "" if it is complete.
func (v Verdict) Stop() Stop {
	if v.Stopped == nil {
		return ""
	}
	return *v.Stopped
}

// A Solution is the placements that meet a goal, and a link that replays them.
type Solution struct {
	Moves []string `json:"moves"`
	Link  string   `json:"link"`
}

// NewSolution reports a solution of a puzzle that [PuzzleLink] can write.
func NewSolution(puzzle nazo.Puzzle, solution nazo.Solution) Solution {
	replay, _ := PuzzleLink(puzzle.With(solution))
	return Solution{strings.Fields(solution.String()), replay}
}

// LastChain returns the chain that a solution ends with.
func LastChain(puzzle nazo.Puzzle, solution nazo.Solution) nazo.Outcome {
	replay, _ := nazo.Puzzle{Field: puzzle.Field, Moves: solution}.Replay() // the search has played it
	return replay.Turns[len(replay.Turns)-1].Outcome
}

// A listing is what a list of puzzles can be sorted by.
type listing struct {
	Line       int      `json:"line"`
	Title      string   `json:"title"`
	Difficulty *float64 `json:"difficulty"` // only a unique solution is rated
}

// WriteUnsolved writes the object of a puzzle that could not be read or searched. It
// has the fields of any other, so that a reader of many needs no second shape.
func WriteUnsolved(w io.Writer, fault error, voice message.Voice) error {
	type problem struct {
		ID      string `json:"id"`
		Message string `json:"message"`
		File    string `json:"file,omitempty"`
		Line    int    `json:"line,omitempty"`
	}
	m := message.Of(fault)
	return Write(w, struct {
		Puzzle    *string    `json:"puzzle"`
		Solutions []Solution `json:"solutions"`
		Verdict
		listing
		Error problem `json:"error"`
	}{nil, []Solution{}, Verdict{Stopped: new(StoppedByError)}, listing{Line: max(m.Line, 1)}, problem{m.Unwrapped().ID, voice.Cause(m), m.Name, m.Line}})
}

// A SolveWriter writes one search as one line of JSON, a solution at a time,
// so the solutions come before the verdict:
//
//	{"puzzle":LINK,"solutions":[{"moves":["3N","--"],"link":LINK}],"count":1,"complete":true,"unique":true,"stopped":null,"line":1,"title":"","difficulty":1.5}
//
// It writes nothing before the first Add or Close, so a search that is refused
// leaves no half object behind.
type SolveWriter struct {
	// WithChains adds to each solution the chains and the score of its last move.
	WithChains bool
	// Line and Title are the puzzle's in its file.
	Line  int
	Title string

	first   nazo.Solution
	w       io.Writer
	puzzle  nazo.Puzzle
	started bool
	buffer  []byte
}

// NewSolveWriter makes one small write a solution, so w should be buffered.
func NewSolveWriter(w io.Writer, puzzle nazo.Puzzle) *SolveWriter {
	return &SolveWriter{w: w, puzzle: puzzle}
}

// Add writes a solution. It suits nazo.Solve as its callback.
func (s *SolveWriter) Add(solution nazo.Solution) error {
	replay, err := PuzzleLink(s.puzzle.With(solution))
	if err != nil {
		return err
	}
	if s.first == nil {
		s.first = solution
	}
	// Neither a placement nor a link has a character that JSON must escape.
	moves := strings.ReplaceAll(solution.String(), " ", `","`)
	end := `"}`
	if s.WithChains {
		chain := LastChain(s.puzzle, solution)
		end = fmt.Sprintf(`","chains":%d,"score":%d}`, len(chain.Steps), chain.Score)
	}
	return s.write(",", `{"moves":["`, moves, `"],"link":"`, replay, end)
}

// Close writes the verdict and ends the line.
func (s *SolveWriter) Close(verdict Verdict) error {
	listed := listing{Line: s.Line, Title: s.Title}
	if verdict.Complete && verdict.Count == 1 && !s.WithChains {
		if difficulty, err := maker.Rate(s.puzzle, s.first); err == nil {
			listed.Difficulty = &difficulty.Score
		}
	}
	var object strings.Builder
	if err := Write(&object, struct {
		Verdict
		listing
	}{verdict, listed}); err != nil {
		return err
	}
	return s.write("", "],", object.String()[len("{"):])
}

// write puts the start of the object before the first parts, and the separator before later ones.
func (s *SolveWriter) write(separator string, parts ...string) error {
	if !s.started {
		unsolved, err := PuzzleLink(s.puzzle.With(nil))
		if err != nil {
			return err
		}
		s.started, separator = true, `{"puzzle":"`+unsolved+`","solutions":[`
	}
	s.buffer = append(s.buffer[:0], separator...)
	for _, part := range parts {
		s.buffer = append(s.buffer, part...)
	}
	_, err := s.w.Write(s.buffer)
	return err
}
