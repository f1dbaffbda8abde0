package build

import (
	"cmp"
	"context"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/process"
	"github.com/tilefall/tilefall/internal/check/source"
)

// leastStack holds the 64 MB that Node is told that it has.
const leastStack = 128 << 20

// A program is the native judge.Program.
type program struct {
	args    []string
	env     []string
	files   map[string]string // a script, which may look for its input beside itself
	dir     string            // in which each run gets a fresh folder, so that none sees what another left
	inPlace bool              // the user's command runs in the user's folder
	renames []string          // pairs of our name for something and the user's
	stack   int64             // bytes; 0 for as many as the memory limit, as on the judge
}

func (p *program) Run(ctx context.Context, input check.Input, limits check.Limits) (check.Result, error) {
	result, err := p.run(ctx, input, limits)
	if err != nil {
		return result, startError(err)
	}
	return result, nil
}

func (p *program) run(ctx context.Context, input check.Input, limits check.Limits) (check.Result, error) {
	dir, err := os.MkdirTemp(p.dir, "run")
	if err != nil {
		return check.Result{}, err
	}
	defer os.RemoveAll(dir)
	command := process.Command{Args: p.args, Dir: dir, Env: p.env, Stdin: filepath.Join(dir, ".stdin"), Stack: cmp.Or(p.stack, min(max(limits.Memory, leastStack), 1<<30))}
	if p.inPlace {
		command.Dir = ""
	}
	files := map[string]string{".stdin": input.Text}
	for _, name := range input.Files {
		files[name] = input.Text
	}
	maps.Copy(files, p.files)
	for name, text := range files {
		if err := writeFile(filepath.Join(dir, filepath.FromSlash(name)), text); err != nil {
			return check.Result{}, err
		}
	}
	result, err := process.Run(ctx, command, limits)
	result.Stderr = p.tidy(result.Stderr, dir)
	return result, err
}

func writeFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o600)
}

var rustThreadID = source.Pattern(` \(\d+\)( panicked| has overflowed)`)

// tidy takes out of a message what differs from run to run, and our names for things.
func (p *program) tidy(text, dir string) string {
	if text == "" {
		return ""
	}
	text = strings.NewReplacer("file://"+dir+"/", "", dir+string(filepath.Separator), "", "\r\n", "\n").Replace(text)
	return strings.Trim(rustThreadID().ReplaceAllString(p.restore(text), "$1"), "\n")
}

// restore puts the user's names back into a message about the copy.
func (p *program) restore(text string) string { return strings.NewReplacer(p.renames...).Replace(text) }
