// Package build turns a source file, as it sits in a learner's folder, into a
// program to run. It works on a copy with a plain name in a folder of the
// caller's, and never writes beside the original.
package build

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/judge/process"
	"github.com/tilefall/tilefall/internal/message"
)

// A Program is ready to run in an empty folder that holds its Files.
type Program struct {
	Args  []string
	Env   []string
	Files map[string]string // a script, which may look for its input beside itself

	Habits
	Warnings []message.Note // what the judge would not put up with
	Remarks  string         // the compiler's warnings, which may explain a crash

	renames []string // pairs of our name for something and the user's
}

// Restore puts the user's names back into a message about the copy.
func (p *Program) Restore(text string) string {
	return strings.NewReplacer(p.renames...).Replace(text)
}

// A CompileError is the source's fault. Any other error of Build is not.
type CompileError struct {
	Output string         // the compiler's own words
	Hints  []message.Note // ours
}

func (e *CompileError) Error() string { return "compile error: " + e.Output }

// A MissingToolError names the compiler or interpreter that a source needs.
type MissingToolError struct {
	Language string
	Tools    []string // any one of them will do
	Cause    string   // what the tool said, if it is there but does not work
}

func (e *MissingToolError) Error() string { return e.In(message.English) }

// In words the error in a language.
func (e *MissingToolError) In(language message.Language) string {
	tools := strings.Join(e.Tools, message.CheckOr.In(language))
	if e.Cause != "" {
		return message.CheckBrokenTool.In(language, e.Language, tools, e.Cause)
	}
	return message.CheckMissingTool.In(language, e.Language, tools)
}

// Build builds the source in dir, an empty folder with an absolute path.
// Languages with a heap limit of their own get memory bytes for it.
func (l *Language) Build(ctx context.Context, path, dir string, memory int64) (*Program, error) {
	text, err := readSource(path)
	if err != nil {
		return nil, err
	}
	w := &workspace{ctx: ctx, language: l, dir: dir, original: filepath.Base(path), memory: memory}
	w.renames = []string{dir + string(filepath.Separator), ""}
	w.source, w.Habits = findHabits(text, l.syntax, runtime.GOOS)
	if err := l.build(w); err != nil {
		return nil, err
	}
	return &w.Program, nil
}

// A workspace is one build in progress.
type workspace struct {
	Program
	ctx      context.Context
	language *Language
	dir      string
	original string // the name of the user's file
	source   string
	memory   int64
}

// write saves the source under a name that messages will show as the user's.
func (w *workspace) write(name string) error {
	w.renames = append(w.renames, name, w.original)
	return w.writeFile(name, w.source)
}

func (w *workspace) writeFile(name, text string) error {
	path := filepath.Join(w.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o600)
}

func (w *workspace) warn(id string, text message.Text, args ...any) {
	w.Warnings = append(w.Warnings, text.Note(id, args...))
}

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
	return tool{}, &MissingToolError{Language: w.language.Name, Tools: names}
}

// compileLimits stop a compiler that a source has sent into an endless expansion.
var compileLimits = process.Limits{Time: 3 * time.Minute, Memory: 4 << 30, Output: 1 << 20}

func (w *workspace) run(t tool, args ...string) (process.Result, error) {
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
	output := strings.TrimRight(w.Restore(scratchObject().ReplaceAllString(result.Stdout+result.Stderr, "program.o")), " \r\n")
	switch {
	case result.Succeeded():
		w.Remarks = output
		return nil
	case result.Excess != process.WithinLimits:
		return &CompileError{output, []message.Note{message.HintCompilerStopped.Note("compiler-stopped")}}
	}
	// macOS and version managers put stubs on the PATH for tools that are not installed.
	if check, err := w.run(t, t.version); err != nil {
		return err
	} else if !check.Succeeded() {
		return w.broken(t, check)
	}
	if lacksMain().MatchString(output) {
		return &CompileError{output, noMain()}
	}
	return &CompileError{Output: output}
}

func noMain() []message.Note { return []message.Note{message.HintNoMain.Note("no-main")} }

var (
	scratchObject = pattern(`\b(cc\w{6}|solution-[0-9a-f]{6})\.o\b`) // a name that differs from build to build
	lacksMain     = pattern(`undefined reference to .(main|WinMain)\b|"_main", referenced`)
)

func (w *workspace) broken(t tool, result process.Result) error {
	cause, _, _ := strings.Cut(strings.TrimSpace(result.Stderr+result.Stdout), "\n")
	if cause == "" {
		cause = fmt.Sprint("exit status ", result.ExitCode)
	}
	return &MissingToolError{w.language.Name, []string{filepath.Base(t.path)}, strings.TrimSpace(cause)}
}

// executable makes a native binary the program, and returns its name for the compiler.
func (w *workspace) executable() string {
	name := "solution"
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	w.Args = []string{filepath.Join(w.dir, name)}
	return name
}
