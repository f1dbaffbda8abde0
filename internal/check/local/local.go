// Package local checks a program on this machine from start to end: it builds
// it, finds its game, judges it, and looks for a fix. It also reads the user's
// boards.
package local

import (
	"context"
	"time"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/build"
	"github.com/tilefall/tilefall/internal/check/fix"
	"github.com/tilefall/tilefall/internal/message"
)

// Options say what to check, and how.
type Options struct {
	check.Options
	Source  string   // a file to build, or else
	Command []string // a program to run in the current folder

	// ReadBoards, if not nil, gives the boards to try once the game is known.
	ReadBoards func(*check.Game) ([]string, error)
	FixTime    time.Duration // 0 for no search for a fix
	// Judged, if not nil, gets the report before that search, which may take long.
	Judged func(*check.Report)
}

// Check tests one program. An error is never the program's fault: it is a source
// that cannot be read, a missing compiler, a game that cannot be told, or the end of ctx.
func Check(ctx context.Context, o Options) (*check.Report, error) {
	if o.Progress != nil {
		o.Progress(check.Building, 0, 0)
	}
	b, err := o.open(ctx)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	if o.Game == nil {
		o.Game = check.NamedInPath(o.Source)
	}
	if o.Game == nil && b.Refusal == nil {
		if o.Game, err = check.Guess(ctx, b.Solution, o.Limits); err != nil {
			if m := message.Of(err); ctx.Err() == nil && m.Name == "" {
				err = m.At(o.Source, 0, 0)
			}
			return nil, err
		}
	}
	if o.Game != nil && o.ReadBoards != nil {
		if o.Boards, err = o.ReadBoards(o.Game); err != nil {
			return nil, err
		}
	}
	report, err := check.Check(ctx, b.Solution, o.Options)
	if err == nil && o.Judged != nil {
		o.Judged(report)
	}
	if err != nil || report.Failure == nil || o.FixTime == 0 || report.SolvesOtherGame() {
		return report, err
	}
	report.Mending, err = fix.Search(ctx, report, fix.Options{
		Name: o.Source, Text: b.Text, Language: b.Language, Workshop: b, Budget: o.FixTime, Jobs: o.Jobs, Progress: o.Progress,
	})
	return report, err
}

func (o Options) open(ctx context.Context) (*build.Build, error) {
	if len(o.Command) > 0 {
		return build.Command(o.Command)
	}
	return build.Open(ctx, o.Source)
}
