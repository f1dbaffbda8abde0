package cli

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/app/stream"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/link"
)

func (a *session) convertCommand() *cobra.Command {
	var options app.ConvertOptions
	reading := app.AsGiven
	cmd := a.command("convert.", &cobra.Command{
		Use: "convert [FILE|LINK...] --to FORMAT",
		Example: `  tilefall convert puzzle.txt --to ishikawa
  tilefall convert 'puyop.com/s/420Aa9r9hj' --to text > field.txt
  tilefall convert solved.txt --to pon2 --unplaced`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch format, err := options.Format(); {
			case err != nil:
				return usageError(cmd, err)
			case format == link.Text:
				return a.convertToText(cmd.Context(), args, options)
			}
			return a.convertToLinks(cmd.Context(), args, reading, options)
		},
	})
	a.flags(cmd, append(options.Options(), option.Bool("keep-going", &reading.KeepGoing))...)
	return cmd
}

// convertToText prints nothing before the input ends, so that a redirected run
// never leaves a file that looks whole and lacks puzzles.
func (a *session) convertToText(ctx context.Context, args []string, options app.ConvertOptions) error {
	var text string
	reading := app.AsGiven
	reading.AwaitPuzzle = true
	err := a.eachPuyo(ctx, args, reading, func(p app.Puyo, _ string) (err error) {
		if text != "" {
			return p.Fault(message.New("convert.second-puzzle"))
		}
		text, _, err = app.Convert(p, options)
		return err
	})
	if err == nil {
		_, err = io.WriteString(a.stdout, text)
	}
	return err
}

// convertToLinks writes a line for every puzzle, so that under --keep-going the lines still match the input's.
func (a *session) convertToLinks(ctx context.Context, args []string, reading read.PuyoOptions, options app.ConvertOptions) error {
	out := stream.NewLineWriter(a.stdout)
	var losses [1 << 8]int // by link.Loss
	var status error
	passOver := func(err error) error {
		if err == nil || !reading.KeepGoing || ctx.Err() != nil || out.Flush() != nil {
			return err
		}
		a.tell(err)
		status = exitFailure
		_, err = io.WriteString(out, "\n")
		return err
	}
	convert := func(p app.Puyo, _ string) error {
		text, loss, err := app.Convert(p, options)
		if err = cmp.Or(p.Err, err); err != nil {
			return passOver(err)
		}
		if losses[loss]++; loss != 0 && losses[loss] == 1 {
			p.Warn(message.New("convert.dropped", "parts", lostInWords(loss), "format", options.To))
		}
		_, err = io.WriteString(out, text+"\n")
		return err
	}
	err := a.refuseOwnOutput(args)
	for _, arg := range inputArgs(args) {
		if err == nil {
			err = passOver(a.eachPuyo(ctx, []string{arg}, reading, convert))
		}
	}
	err = cmp.Or(err, out.Flush(), status)
	for loss, count := range losses {
		if loss != 0 && count > 1 {
			a.warn(message.New("convert.dropped-in-all", "parts", lostInWords(link.Loss(loss)), "puzzles", count))
		}
	}
	return err
}

func lostInWords(loss link.Loss) (parts []*message.Message) {
	for _, part := range json.LostParts(loss) {
		parts = append(parts, message.New("convert.part-"+part))
	}
	return parts
}
