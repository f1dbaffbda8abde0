package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/puyo/link"
)

func (a *app) convertCommand() *cobra.Command {
	var to string
	cmd := &cobra.Command{
		Use:   "convert [FILE|LINK...] --to FORMAT",
		Short: "Convert between players' links and the puzzle text",
		Long: `Convert reads links, a puzzle text or a plain field, and prints each in another
format. A warning says what the format cannot hold. Links are never fetched.

  text       everything; for typing and keeping, one puzzle a file
  pon2       everything
  ishikawa   the field, the pairs, and most goals and garbage drops
  puyop      the field and the pairs
  puyonexus  the field

` + puzzleTextHelp,
		Example: `  tilefall convert puzzle.txt --to ishikawa
  tilefall convert 'puyop.com/s/420Aa9r9hj' --to text > field.txt
  tilefall convert links.txt --to pon2`,
		RunE: func(cmd *cobra.Command, args []string) error {
			format, err := link.ParseFormat(to)
			if err != nil {
				return usageError(cmd, "say what to convert to: --to text, ishikawa, puyop, puyonexus or pon2")
			}
			if format == link.Text {
				return a.convertToText(args)
			}
			return a.convertToLinks(args, format)
		},
	}
	choiceFlag(cmd, &to, "to", "the format to print", "text", "ishikawa", "puyop", "puyonexus", "pon2")
	return cmd
}

// convertToText prints nothing before the input ends, so that a redirected run
// never leaves a file that looks whole and lacks puzzles.
func (a *app) convertToText(args []string) error {
	var text string
	err := a.readPuzzles(args, input.PuyoOptions{KeepFloating: true, AwaitPuzzle: true}, func(p givenPuzzle) (err error) {
		if text != "" {
			return p.errorf("a puzzle text holds one puzzle, and this is a second; convert them one at a time")
		}
		text, _, err = link.Encode(p.Puzzle, link.Text)
		return err
	})
	if err == nil {
		_, err = io.WriteString(a.stdout, text)
	}
	return err
}

func (a *app) convertToLinks(args []string, format link.Format) error {
	out := newBatchWriter(a.stdout)
	var losses [1 << 8]int // by link.Loss
	err := a.readPuzzles(args, input.PuyoOptions{KeepFloating: true}, func(p givenPuzzle) error {
		text, loss, err := link.Encode(p.Puzzle, format)
		if err != nil {
			return p.errorf("%w", err)
		}
		if losses[loss]++; loss != 0 && losses[loss] == 1 {
			a.warnf("%v", p.errorf("dropped %v, which the %v format cannot hold; --to pon2 keeps everything", loss, format))
		}
		_, err = io.WriteString(out, text+"\n")
		return err
	})
	err = cmp.Or(err, out.Flush())
	for loss, count := range losses {
		if loss != 0 && count > 1 {
			a.warnf("dropped %v from %d puzzles in all", link.Loss(loss), count)
		}
	}
	return err
}
