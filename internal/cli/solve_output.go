package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A solvePrinter prints one puzzle's result as the search goes.
type solvePrinter interface {
	Add(nazo.Solution) error
	Close(report.Verdict) error
}

// plainSolutions prints a line a solution, and then the verdict, which is the
// only line without a tab.
type plainSolutions struct {
	w      io.Writer
	puzzle givenPuzzle
	flags  solveFlags
}

func (s *plainSolutions) Add(solution nazo.Solution) error {
	replay, err := report.PuzzleLink(s.puzzle.With(solution))
	if err == nil {
		_, err = io.WriteString(s.w, solution.String()+"\t"+replay+"\n")
	}
	return err
}

func (s *plainSolutions) Close(verdict report.Verdict) error {
	line := verdictLine(verdict, s.flags.timeout)
	if s.puzzle.oneOfMany {
		line = escape(s.puzzle.place()) + ": " + line
	}
	_, err := io.WriteString(s.w, line+"\n")
	return err
}

// verdictLine keeps "unique" and "no solution" out of the line of a search that
// was cut short, so that not even a careless reader finds them there.
func verdictLine(verdict report.Verdict, timeout time.Duration) string {
	solutions := gridtext.Count(verdict.Count, "solution")
	switch stop := verdict.Stop(); {
	case stop == report.StoppedByTimeout:
		return fmt.Sprintf("incomplete: timed out after %v, with %s found so far", timeout, solutions)
	case stop == report.StoppedByInterrupt:
		return fmt.Sprintf("incomplete: interrupted, with %s found so far", solutions)
	case stop == report.StoppedAtLimit && verdict.Count == 1:
		return "incomplete: stopped at the limit of 1 solution; there may be more"
	case stop == report.StoppedAtLimit:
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
	puzzles, unique, several, unsolvable, undecided int
	timedOut                                        bool
}

func (t *solveTally) add(verdict report.Verdict) {
	t.puzzles++
	t.timedOut = t.timedOut || verdict.Stop() == report.StoppedByTimeout
	switch {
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

func (t solveTally) String() string {
	var parts []string
	for i, count := range [...]int{t.unique, t.several, t.unsolvable, t.undecided} {
		if count > 0 {
			parts = append(parts, fmt.Sprint(count, [...]string{" unique", " with several solutions", " with no solution", " undecided"}[i]))
		}
	}
	return fmt.Sprintf("%d puzzles: %s", t.puzzles, strings.Join(parts, ", "))
}

func (t solveTally) exitStatus() error {
	switch {
	case t.timedOut:
		return exitFailure
	case t.unsolvable > 0:
		return exitFinding
	}
	return nil
}

// A solveMeter shows one puzzle's search on the bar of the run.
type solveMeter struct {
	bar    *progress
	number int
	found  int
}

func startSolveMeter(bar *progress, number int) *solveMeter {
	bar.mu.Lock()
	bar.start = time.Now() // the estimate is for this puzzle alone
	bar.mu.Unlock()
	m := &solveMeter{bar: bar, number: number}
	m.show(0)
	return m
}

func (m *solveMeter) show(done float64) {
	if m.number == 1 {
		m.bar.set(done, "%d found", m.found)
	} else {
		m.bar.set(done, "puzzle %d, %d found", m.number, m.found)
	}
}

// clear hides the bar, since the next puzzle may have yet to be typed.
func (m *solveMeter) clear() { m.bar.set(0, "") }

// besideProgress returns standard output, made safe to use while a bar shows.
func (a *app) besideProgress(bar *progress) io.Writer {
	if !a.screen().terminal {
		return a.stdout
	}
	return sharedTerminal{a.stdout, bar}
}

type sharedTerminal struct {
	w   io.Writer
	bar *progress
}

func (t sharedTerminal) Write(p []byte) (n int, err error) {
	if len(p) > 0 && p[len(p)-1] != '\n' {
		t.bar.stop() // it would draw over the unfinished line
	}
	t.bar.hide(func() { n, err = t.w.Write(p) })
	return n, err
}
