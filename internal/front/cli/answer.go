package cli

import (
	"cmp"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
)

func (a *session) candyCommand() *cobra.Command {
	var options app.AnswerOptions
	cmd := a.command("swap.", &cobra.Command{
		Use: "candy [FILE...]",
		Example: `  tilefall candy board.txt
  tilefall candy board.txt --explain
  echo CCP/CCP/PPC | tilefall candy --rules region --json
  tilefall candy --strict tests/*.in`,
	})
	a.flags(cmd, app.CandyRules(&options.CandyRule))
	return a.answers(cmd, &options, func() string { return wantCandy }, (*app.Answers).Candy)
}

func (a *session) puyoCommand() *cobra.Command {
	var options app.AnswerOptions
	cmd := a.command("chain.", &cobra.Command{
		Use: "puyo [FILE|LINK...]",
		Example: `  tilefall puyo field.txt
  tilefall puyo field.txt --explain
  echo .Y..../.YG.../RRYG../RRYGG. | tilefall puyo --rules tsu --json
  tilefall puyo 'https://puyonexus.com/chainsim/?chain=47650054765054765554765'
  tilefall gen puyo --count 1000000 | tilefall puyo`,
	})
	a.flags(cmd, app.PuyoRules(&options.PuyoRules))
	return a.answers(cmd, &options, func() string { return wantPuyo(options.PuyoRules) }, (*app.Answers).Puyo)
}

// answers makes a command print an answer for every board of its arguments, up to the first error.
func (a *session) answers(cmd *cobra.Command, options *app.AnswerOptions, wanted func() string, answer func(*app.Answers, app.Input) error) *cobra.Command {
	var explain bool
	a.flags(cmd, option.Bool("explain", &explain), option.Bool("json", &options.JSON), option.Bool("strict", &options.Strict))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if explain && options.JSON {
			return usageError(cmd, message.New("cli.explain-or-json"))
		} else if explain {
			options.Explain = a.explain
		}
		if err := a.refuseOwnOutput(args); err != nil {
			return err
		}
		if options.JSON && wanted() != wantCandy {
			// Steps make much garbage beside a heap of a few megabytes, which would be collected all the time.
			defer debug.SetGCPercent(debug.SetGCPercent(600))
		}
		bar := a.startProgress()
		defer bar.Stop()
		var read countingReader
		options.Jobs, options.Progress = a.jobs, func(answered int) {
			const longStream = 64 << 10 // bytes; someone who types or pastes needs no bar
			if read.count >= longStream {
				bar.Set(read.share(), message.New("cli.answered", "boards", answered))
			}
		}
		answers := app.NewAnswers(bar.Beside(a.stdout), *options)
		for _, arg := range inputArgs(args) {
			if answers.Busy() && mayBlock(arg) && answers.Flush() != nil {
				break
			}
			err := a.withInput(arg, wanted(), func(in app.Input) error {
				read = countingReader{Reader: in.Reader}
				in.Reader = &read
				return answer(answers, in)
			})
			if err != nil {
				return cmp.Or(answers.Flush(), err)
			}
		}
		return answers.Flush()
	}
	return cmd
}

// mayBlock is true of a named pipe, whose opening waits for a writer.
func mayBlock(arg string) bool {
	info, err := os.Stat(arg)
	return arg == "-" || err == nil && !info.Mode().IsRegular()
}

// A countingReader counts the bytes read, for a progress bar.
type countingReader struct {
	io.Reader
	count, size int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.count += int64(n)
	return n, err
}

// share returns how much of a file has been read, or -1 if its size is unknown.
func (r *countingReader) share() float64 {
	if file, ok := r.Reader.(*os.File); ok && r.size == 0 {
		r.size = -1
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			r.size = info.Size()
		}
	}
	if r.size <= 0 {
		return -1
	}
	return float64(r.count) / float64(r.size)
}
