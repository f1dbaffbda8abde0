package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"sync"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/files"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo/link"
)

// inputArgs returns the arguments, or "-" if there are none.
func inputArgs(args []string) []string {
	if len(args) == 0 {
		return []string{"-"}
	}
	return args
}

// inputName is what messages call a FILE or LINK argument.
func inputName(arg string) string {
	const longestLink = 60
	if arg == "-" {
		return "<stdin>"
	}
	if short := wrap.Cut(arg, longestLink); short != arg && link.Is(arg) {
		return short + "..."
	}
	return arg
}

// What a command reads. Each is the id of what a terminal asks for.
const (
	wantCandy = "cli.want-candy"
	wantJudge = "cli.want-judge"
)

func wantPuyo(game *rules.Rules) string { return "cli.want-" + cmp.Or(game, rules.Judge).Name }

// withInput opens a FILE or LINK argument, or standard input for "-", for as long as use runs.
func (a *session) withInput(arg, wanted string, use func(app.Input) error) error {
	in := app.Input{Source: read.Source{Name: inputName(arg), Reader: a.stdin, Notify: a.notify}}
	switch own := a.refuseOwnOutput([]string{arg}); {
	case arg == "":
		return message.New("cli.empty-argument")
	case own != nil:
		return own
	case wanted != wantCandy && link.Is(arg):
		in.Reader, in.Link = strings.NewReader(arg), arg
	case arg != "-":
		file, err := os.Open(arg)
		switch {
		case errors.Is(err, fs.ErrNotExist) && looksLikeRows(arg):
			return message.New("cli.rows-as-argument", "cause", files.Error(arg, err))
		case err != nil && link.Is(arg):
			return message.New("cli.link-for-candy").At(in.Name, 0, 0)
		case err != nil:
			return files.Error(arg, err)
		}
		defer file.Close()
		in.Reader = file
	}
	if file, ok := in.Reader.(*os.File); ok {
		switch info, err := file.Stat(); {
		case err == nil && info.IsDir():
			return message.New("cli.directory").At(in.Name, 0, 0)
		case err != nil || !info.Mode().IsRegular():
			in.Live, in.Typed = true, terminal.Is(file)
		}
	}
	if in.Typed {
		end := "cli.type-until-ctrl-d"
		if runtime.GOOS == "windows" {
			end = "cli.type-until-ctrl-z"
		}
		io.WriteString(a.stderr, a.voice.Text(end, "wanted", message.New(wanted))+"\n")
	}
	return use(in)
}

// refuseOwnOutput is for a run's arguments, before it prints anything. Appending would
// feed the run its own results, and the shell's > has already emptied the file.
func (a *session) refuseOwnOutput(args []string) error {
	if files.IsRegular(a.stdout.w) {
		for _, arg := range inputArgs(args) {
			if files.Same(a.fileOf(arg), a.stdout.w) {
				return message.New("cli.input-is-output").At(inputName(arg), 0, 0)
			}
		}
	}
	return nil
}

// fileOf returns what an argument reads, for files.Same.
func (a *session) fileOf(arg string) any {
	if arg == "-" {
		return a.stdin
	}
	return arg
}

func looksLikeRows(arg string) bool {
	return strings.Contains(arg, "/") && strings.Trim(arg, "/.#HRGBYPCZ") == ""
}

func (a *session) notify(n read.Notice) {
	if n.Warning {
		a.warn(n.Message)
	} else if repeated := n.ID == app.PlacementsIgnored && a.saidPlacementsIgnored.Swap(true); !repeated {
		a.note(n.Message)
	}
}

// eachPuyo calls each for every field, link and puzzle text of the arguments. It
// returns when ctx ends, even while it waits for input, but lets a call of each finish first.
func (a *session) eachPuyo(ctx context.Context, args []string, options read.PuyoOptions, each func(p app.Puyo, arg string) error) error {
	var busy sync.Mutex
	done := make(chan error, 1)
	go func() {
		err := a.refuseOwnOutput(args)
		for _, arg := range inputArgs(args) {
			if err != nil {
				break
			}
			err = a.withInput(arg, wantPuyo(options.Rules), func(in app.Input) error {
				return app.EachPuyo(in, options, func(p app.Puyo) error {
					busy.Lock()
					defer busy.Unlock()
					if err := ctx.Err(); err != nil {
						return err
					}
					return each(p, arg)
				})
			})
		}
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		busy.Lock()
		defer busy.Unlock()
		return ctx.Err()
	}
}
