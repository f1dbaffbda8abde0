// Package build turns a source file, as it sits in a learner's folder, into a
// program for the judge to run. It works on a copy with a plain name in a
// temporary folder, and never writes beside the original.
package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/source"
)

// A Build is a solution that is ready to run until it is closed.
type Build struct {
	built
	Path string // of the source; empty for a command
	root string
}

// Open builds a source file. A source that does not compile is no error, but a Solution with a Refusal.
func Open(ctx context.Context, path string) (*Build, error) {
	language, err := source.ForFile(path)
	if err != nil && Exists(path) && !IsFolder(path) {
		return nil, err
	}
	text, readErr := readSource(path, language)
	if readErr != nil {
		return nil, about(path, readErr)
	}
	b := &Build{Path: path}
	b.Language = language
	if b.root, err = privateFolder(); err != nil {
		return nil, startError(err)
	}
	w, err := b.build(ctx, text)
	if err != nil {
		b.Close()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, about(path, err)
	}
	b.built = w
	return b, nil
}

// Command returns a program that runs as typed, in the current folder.
func Command(args []string) (*Build, error) {
	root, err := privateFolder()
	if err != nil {
		return nil, startError(err)
	}
	solution := check.Solution{Program: &program{args: args, dir: root, inPlace: true}, Language: source.ForCommand(args[0])}
	return &Build{built: built{Solution: solution}, root: root}, nil
}

// Close removes everything that was built.
func (b *Build) Close() { os.RemoveAll(b.root) }

// Rebuild builds another text in the place of the source, in the same way.
func (b *Build) Rebuild(ctx context.Context, text string) (check.Solution, error) {
	w, err := b.build(ctx, text)
	return w.Solution, err
}

// built is the outcome of a workspace.
type built struct {
	check.Solution
	drafter  drafter
	standard string
}

func (b *Build) build(ctx context.Context, text string) (built, error) {
	dir, err := os.MkdirTemp(b.root, "build")
	if err != nil {
		return built{}, err
	}
	prepared := b.Language.Prepare(text, runtime.GOOS)
	w := &workspace{ctx: ctx, language: b.Language, original: filepath.Base(b.Path), text: prepared.Text, warnings: prepared.Warnings}
	w.dir, w.renames = dir, []string{dir + string(filepath.Separator), ""}
	w.headers, w.pinned = filepath.Join(dir, "fallback"), b.standard
	err = map[string]func(*workspace) error{
		"Python": buildPython, "JavaScript": buildJavaScript, "Ruby": buildRuby,
		"C": buildC, "C++": buildCPlusPlus, "Go": buildGo, "Rust": buildRust, "Swift": buildSwift,
		"Java": buildJava, "Kotlin": buildKotlin, "C#": buildCSharp,
	}[b.Language.Name](w)
	solution := check.Solution{Text: text, Language: b.Language, Habits: prepared.Habits, Warnings: w.warnings}
	if refusal, ok := errors.AsType[*check.Refusal](err); ok && ctx.Err() == nil {
		solution.Refusal = refusal
		return built{Solution: solution}, nil
	}
	solution.Program, solution.Remarks, solution.Inspect = &w.program, w.remarks, w.inspect
	solution.Unchecked, solution.Probe, solution.Batch = w.unchecked, w.probe, w.batch
	return built{solution, w.drafter, w.standard}, errors.Join(err, ctx.Err())
}

// privateFolder returns a new folder by the name that programs will see for it.
func privateFolder() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	if real, err := filepath.EvalSymlinks(parent); err == nil {
		parent = real
	}
	return os.MkdirTemp(parent, "tilefall-")
}
