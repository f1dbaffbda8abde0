package cli

import (
	"fmt"
	"io"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/stream"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// plainSolutions prints a line a solution, and then the verdict, which is the
// only line without a tab.
type plainSolutions struct {
	w       *stream.LineWriter
	puzzle  nazo.Puzzle
	name    string // "" if the puzzle is alone
	options *app.SolveOptions
}

// resultName names a puzzle that may have company. Unlike a message, a result has room for a whole link.
func resultName(place message.Position, arg string, args int) string {
	switch {
	case args <= 1 && place.Line == 0:
		return ""
	case link.Is(arg):
		return terminal.Escape(arg)
	default:
		return terminal.Escape(place.String())
	}
}

func (s *plainSolutions) Add(solution nazo.Solution) error {
	replay, err := json.PuzzleLink(s.puzzle.With(solution))
	if err == nil {
		_, err = io.WriteString(s.w, solution.String()+"\t"+replay+"\n")
	}
	return err
}

func (s *plainSolutions) Close(verdict json.Verdict) error {
	err := writeVerdict(s.w, s.name, verdictLine(verdict, s.options))
	if err == nil && s.options.Best != "" {
		err = s.w.Flush() // before the note that says how good the best is
	}
	return err
}

func writeVerdict(w io.Writer, name, line string) error {
	if name != "" {
		line = name + ": " + line
	}
	_, err := io.WriteString(w, line+"\n")
	return err
}

// verdictLine is English in every language, since scripts read it. It keeps "unique" and
// "no solution" out of the line of a search that was cut short, so
// that not even a careless reader finds them there.
func verdictLine(verdict json.Verdict, options *app.SolveOptions) string {
	solutions := fmt.Sprint(verdict.Count, " solutions")
	if verdict.Count == 1 {
		solutions = "1 solution"
	}
	switch stop := verdict.Stop(); {
	case stop == json.StoppedByTimeout:
		return fmt.Sprintf("incomplete: timed out after %v, with %s found so far", options.Timeout, solutions)
	case stop == json.StoppedByBudget:
		return fmt.Sprintf("incomplete: used up the budget of %d positions, with %s found so far", options.Budget, solutions)
	case stop == json.StoppedByInterrupt:
		return fmt.Sprintf("incomplete: interrupted, with %s found so far", solutions)
	case stop == json.StoppedAtLimit && verdict.Count == 1:
		return "incomplete: stopped at the limit of 1 solution; there may be more"
	case stop == json.StoppedAtLimit:
		return fmt.Sprintf("at least %s (stopped at the limit): the answer is not unique", solutions)
	case verdict.Count == 0:
		return "no solution"
	case verdict.Count == 1:
		return "1 solution: the answer is unique"
	}
	return solutions + ": the answer is not unique"
}

// A solveTally sums up the verdicts of a run.
type solveTally struct {
	puzzles, unique, several, solved, unsolvable, undecided, failed int
	ranOut                                                          bool
}

func (t *solveTally) add(verdict json.Verdict) {
	t.puzzles++
	t.ranOut = t.ranOut || verdict.Stop() == json.StoppedByTimeout || verdict.Stop() == json.StoppedByBudget
	switch {
	case verdict.Unique == nil && verdict.Count > 0:
		t.solved++
	case verdict.Unique == nil:
		t.undecided++
	case *verdict.Unique:
		t.unique++
	case verdict.Count == 0:
		t.unsolvable++
	default:
		t.several++
	}
}

func (t *solveTally) addFailure() {
	t.puzzles++
	t.failed++
}

func (t solveTally) message() *message.Message {
	var parts []*message.Message
	for i, count := range [...]int{t.unique, t.several, t.solved, t.unsolvable, t.undecided, t.failed} {
		if count > 0 {
			parts = append(parts, message.New("solve.tally-"+[...]string{"unique", "several", "solved", "none", "undecided", "failed"}[i], "count", count))
		}
	}
	return message.New("solve.tally", "puzzles", t.puzzles, "parts", parts)
}

func (t solveTally) exitStatus() error {
	switch {
	case t.ranOut || t.failed > 0:
		return exitFailure
	case t.unsolvable > 0:
		return exitFinding
	}
	return nil
}
