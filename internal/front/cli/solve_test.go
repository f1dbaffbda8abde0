package cli

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo/link"
)

// countless has more solutions than any test will wait for.
const countless = "pairs: RG RG RG RG RG RG RG RG RG RG RG RG RG RG\ngoal: chain>=1\n"

// A cancelingWriter presses Ctrl-C when the first results arrive.
type cancelingWriter struct {
	strings.Builder
	cancel context.CancelFunc
}

func (w *cancelingWriter) Write(p []byte) (int, error) {
	w.cancel()
	return w.Builder.Write(p)
}

func interruptedSolve(t *testing.T, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	out := &cancelingWriter{cancel: cancel}
	a := newSession(strings.NewReader(countless), out, io.Discard)
	root := a.rootCommand()
	root.SetArgs(append([]string{"solve"}, args...))
	if code := a.exitCode(root.ExecuteContext(ctx)); code != int(exitInterrupted) {
		t.Errorf("exit code %d, want %d", code, exitInterrupted)
	}
	return out.String()
}

func TestInterruptedSolvePrintsWhatItFound(t *testing.T) {
	lines := strings.Split(strings.TrimSuffix(interruptedSolve(t), "\n"), "\n")
	solutions, verdict := lines[:len(lines)-1], lines[len(lines)-1]
	if want := "incomplete: interrupted, with " + strconv.Itoa(len(solutions)) + " solution"; !strings.HasPrefix(verdict, want) {
		t.Errorf("the verdict is %q, want %q...", verdict, want)
	}
	for _, line := range []string{solutions[0], solutions[len(solutions)-1]} {
		moves, address, _ := strings.Cut(line, "\t")
		puzzle, err := link.Parse(address)
		replay, replayErr := puzzle.Replay()
		if err := errors.Join(err, replayErr); err != nil || replay.SolvedAt != len(strings.Fields(moves)) {
			t.Errorf("%s replays to move %d, %v", line, replay.SolvedAt, err)
		}
	}
}

func TestInterruptedSolveFinishesItsJSON(t *testing.T) {
	var got struct {
		Solutions []struct{}
		Count     int
		Complete  bool
		Stopped   string
	}
	if err := json.Unmarshal([]byte(interruptedSolve(t, "--json")), &got); err != nil {
		t.Fatal(err)
	}
	if got.Count == 0 || got.Count != len(got.Solutions) || got.Complete || got.Stopped != "interrupt" {
		t.Errorf("%d solutions, count %d, complete %v, stopped %q", len(got.Solutions), got.Count, got.Complete, got.Stopped)
	}
}

func TestInterruptEndsTheWaitForInput(t *testing.T) {
	stdin, typist := io.Pipe()
	defer typist.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := (&solveRun{session: newSession(stdin, io.Discard, io.Discard)}).solveAll(ctx, nil)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
