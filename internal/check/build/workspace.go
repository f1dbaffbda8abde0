package build

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/process"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

// A workspace is one build in progress, in a folder of its own.
type workspace struct {
	program
	ctx      context.Context
	language *source.Language
	original string // the name of the user's file
	text     string // of the copy

	warnings []*message.Message
	remarks  string
	compiler tool
	headers  string // the folder of those that a C++ compiler may lack
	standard string // the version of the language that built it
	pinned   string // if not empty, the only version to try: an edited copy is built as its original was

	// What some languages can do besides; each may be nil.
	inspect inspector
	probe   func(context.Context) (check.Program, error)
	batch   func(context.Context, []check.Input, check.Limits) (map[int]string, error)
	drafter drafter

	unchecked bool     // as in check.Solution
	cFlags    []string // that this source needs besides
}

// write saves the source under a name that messages will show as the user's.
func (w *workspace) write(name string) error {
	w.renames = append(w.renames, name, w.original)
	return w.writeFile(name, w.text)
}

func (w *workspace) writeFile(name, text string) error {
	return writeFile(filepath.Join(w.dir, name), text)
}

func (w *workspace) warn(warning *message.Message) { w.warnings = append(w.warnings, warning) }

// A tool is a compiler or an interpreter.
type tool struct {
	path    string
	version string // the argument that makes it print its version
	env     []string
}

// find returns the first of the named tools that is installed.
func (w *workspace) find(version string, names ...string) (tool, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return tool{path: path, version: version}, nil
		}
	}
	return tool{}, w.missing(names...)
}

// compileLimits stop a compiler that a source has sent into an endless expansion.
var compileLimits = check.Limits{Time: 3 * time.Minute, Memory: 4 << 30, Output: 1 << 20}

func (w *workspace) run(t tool, args ...string) (check.Result, error) {
	// A compiler that is killed leaves its scratch files, so they go where ours do.
	env := append([]string{"TMPDIR=" + w.dir, "TMP=" + w.dir}, t.env...)
	return process.Run(w.ctx, process.Command{Args: append([]string{t.path}, args...), Dir: w.dir, Env: env}, compileLimits)
}

// compile runs a compiler, and tells a fault of the source from one of the tool.
func (w *workspace) compile(t tool, args ...string) error {
	result, err := w.run(t, args...)
	if err != nil {
		return err
	}
	output := strings.TrimRight(w.restore(scratchObject().ReplaceAllString(result.Stdout+result.Stderr, "program.o")), " \r\n")
	switch {
	case result.Succeeded():
		w.remarks = output
		return nil
	case result.Excess != check.WithinLimits:
		return &check.Refusal{Output: output, Hints: []*message.Message{message.New("check.hint.compiler-stopped")}}
	}
	// macOS and version managers put stubs on the PATH for tools that are not installed.
	if check, err := w.run(t, t.version); err != nil {
		return err
	} else if !check.Succeeded() {
		return w.broken(t, check)
	}
	return check.Refuse(output, w.text)
}

func noMain() []*message.Message { return []*message.Message{message.New("check.hint.no-main")} }

var scratchObject = source.Pattern(`\b(cc\w{6}|solution-[0-9a-f]{6})\.o\b`) // a name that differs from build to build

func (w *workspace) broken(t tool, result check.Result) error {
	cause, _, _ := strings.Cut(strings.TrimSpace(result.Stderr+result.Stdout), "\n")
	if cause == "" {
		cause = fmt.Sprint("exit status ", result.ExitCode)
	}
	return message.New("check.broken-tool", "language", w.language.Name, "tool", filepath.Base(t.path), "cause", strings.TrimSpace(cause))
}

func (w *workspace) missing(tools ...string) error {
	return message.New("check.missing-tool", "language", w.language.Name, "tools", strings.Join(tools, " / "))
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*check.Refusal](err)
	return ok
}

// firstThatBuilds tries the versions of a language in turn, and returns the one
// that builds the source. If none does, the error is that of the first.
func (w *workspace) firstThatBuilds(versions []string, compile func(version string) error) (string, error) {
	if slices.Contains(versions, w.pinned) {
		versions = []string{w.pinned}
	} else if w.pinned != "" {
		return "", &check.Refusal{}
	}
	first := compile(versions[0])
	if refusal, ok := errors.AsType[*check.Refusal](first); !ok || refusal.Hints != nil {
		return versions[0], first
	}
	for _, version := range versions[1:] {
		if compile(version) == nil {
			return version, nil
		}
	}
	return "", first
}

// executable makes a native binary the program, and returns its name for the compiler.
func (w *workspace) executable() string {
	name := "solution"
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	w.args = []string{filepath.Join(w.dir, name)}
	return name
}

// fork returns a workspace for another build with the same tools, in a new folder.
func (w *workspace) fork(ctx context.Context) (*workspace, error) {
	fork := *w
	dir, err := os.MkdirTemp(w.dir, "fork")
	fork.ctx, fork.dir, fork.renames = ctx, dir, []string{dir + string(filepath.Separator), ""}
	return &fork, err
}
