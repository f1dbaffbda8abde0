package judge

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tilefall/tilefall/internal/judge/build"
	"github.com/tilefall/tilefall/internal/judge/process"
)

// A runner runs the program on one board at a time, from any goroutine.
type runner struct {
	game       *Game
	program    *build.Program
	dir        string
	inPlace    bool     // the user's command runs in the user's folder
	inputFiles []string // that get the input too
}

// An outcome is what the program did with one board.
type outcome struct {
	process.Result // with Stdout trimmed
	board          string
	expected       int
	verdict        Verdict
}

// run gives each case a fresh folder, so that no run sees what another left.
func (r *runner) run(ctx context.Context, board string, limits process.Limits) (outcome, error) {
	dir, err := os.MkdirTemp(r.dir, "run")
	if err != nil {
		return outcome{}, err
	}
	defer os.RemoveAll(dir)
	command := process.Command{Args: r.program.Args, Dir: dir, Env: r.program.Env, Stdin: filepath.Join(dir, ".stdin")}
	if r.inPlace {
		command.Dir = ""
	}
	if err := r.furnish(dir, r.game.Input(board)); err != nil {
		return outcome{}, err
	}
	result, err := process.Run(ctx, command, limits)
	if err != nil {
		return outcome{}, err
	}
	result.Stdout = strings.Trim(result.Stdout, " \t\r\n\v\f")
	result.Stderr = r.tidy(result.Stderr, dir)
	o := outcome{Result: result, board: board, expected: r.game.answer(board)}
	o.verdict = o.judge()
	return o, nil
}

func (r *runner) furnish(dir, input string) error {
	files := map[string]string{".stdin": input}
	for _, name := range r.inputFiles {
		files[name] = input
	}
	for name, text := range r.program.Files {
		files[name] = text
	}
	for name, text := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

var (
	rustThreadID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` \(\d+\)( panicked| has overflowed)`) })
	errorName    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[A-Z]\w*(Error|Exception)\b`) })
)

// tidy takes out of a message what differs from run to run, and our names for things.
func (r *runner) tidy(text, dir string) string {
	if text == "" {
		return ""
	}
	text = strings.NewReplacer("file://"+dir+"/", "", dir+string(filepath.Separator), "", "\r\n", "\n").Replace(text)
	return strings.Trim(rustThreadID().ReplaceAllString(r.program.Restore(text), "$1"), "\n")
}

// How runtimes say that they were refused memory, or a file.
var (
	outOfMemory = []string{"MemoryError", "std::bad_alloc", "out of memory", "memory allocation of"}
	noSuchFile  = []string{"FileNotFound", "NoSuchFileException", "ENOENT"}
)

func (o outcome) complains(ways []string) bool {
	return slices.ContainsFunc(ways, func(words string) bool { return strings.Contains(o.Stderr, words) })
}

func (o outcome) judge() Verdict {
	switch {
	case o.Excess == process.TooSlow, o.Excess == process.Asleep:
		return TimeLimit
	case o.Excess == process.TooMuchMemory:
		return MemoryLimit
	case o.Excess == process.TooMuchOutput:
		return OutputLimit
	case o.ExitCode != 0 && o.complains(outOfMemory):
		return MemoryLimit
	case o.ExitCode != 0:
		return RuntimeError
	case !o.prints(o.expected):
		return WrongAnswer
	}
	return Accepted
}

func (o outcome) failed() bool { return o.verdict != Accepted }

// prints reports whether the output is that number and nothing else.
func (o outcome) prints(answer int) bool { return o.Stdout == strconv.Itoa(answer) }

// answered reports whether the program ended well and printed one number, right or wrong.
func (o outcome) answered() bool {
	number, err := strconv.Atoi(o.Stdout)
	return o.Succeeded() && err == nil && o.prints(number)
}

// A symptom is what must stay the same while a board shrinks.
type symptom struct {
	verdict Verdict
	detail  string
}

func (o outcome) symptom() symptom {
	s := symptom{verdict: o.verdict}
	switch {
	case o.verdict == RuntimeError:
		s.detail = strconv.Itoa(o.ExitCode) + o.Crash + errorName().FindString(o.Stderr)
	case o.verdict == WrongAnswer && !o.answered():
		s.detail = o.outputHint().ID
	}
	return s
}
