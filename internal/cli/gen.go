package cli

import (
	"bufio"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/puyo"
)

// genOptions holds the flags that both games share.
type genOptions struct {
	count int
	seed  uint64
}

func (a *app) genCommand() *cobra.Command {
	var options genOptions
	cmd := &cobra.Command{
		Use:   "gen candy|puyo",
		Short: "Print random inputs in the judge's format",
		Long: `Print random inputs in the judge's format. The same flags give the same bytes
on every machine, and a larger --count only adds boards at the end.`,
		Example: `  tilefall gen candy --size 50 --seed 7 > board.txt
  tilefall gen puyo --chains 18 | tilefall puyo --explain
  tilefall gen puyo --count 1000 | tilefall puyo`,
	}
	requireGame(cmd)
	cmd.PersistentFlags().IntVar(&options.count, "count", 1, "print `N` boards")
	cmd.PersistentFlags().Uint64Var(&options.seed, "seed", 1, "take the boards of seed `N`")
	completeFlag(cmd, "count")
	completeFlag(cmd, "seed")
	cmd.AddCommand(a.genCandyCommand(&options), a.genPuyoCommand(&options))
	return cmd
}

func (a *app) genCandyCommand(options *genOptions) *cobra.Command {
	var size, colors int
	cmd := &cobra.Command{
		Use:   "candy",
		Short: "Print random candy boards, each with a swap",
		Example: `  tilefall gen candy --size 5
  tilefall gen candy --colors 2 --count 100 --seed 7`,
		Args:              genNoArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkFlagRange(cmd, "size", size, generate.MinJudgeSide, candy.MaxSide); err != nil {
				return err
			}
			if err := checkFlagRange(cmd, "colors", colors, 2, 4); err != nil {
				return err
			}
			if size > generate.MaxJudgeSide {
				a.warnf("the judge sends no board larger than %d×%[1]d, so --strict will refuse this size", generate.MaxJudgeSide)
			}
			return a.printGenerated(options, func(random *rand.Rand) (string, error) {
				side := size
				if side == 0 {
					side = generate.MinJudgeSide + random.IntN(generate.MaxJudgeSide-generate.MinJudgeSide+1)
				}
				board, err := generate.Candy(random, generate.CandyOptions{Rows: side, Columns: side, Colors: colors})
				return generate.CandyText(board), err
			})
		},
	}
	cmd.Flags().IntVar(&size, "size", 0, "make boards of `N`×N, from 3 to 10000 (default: random, from 3 to 50)")
	cmd.Flags().IntVar(&colors, "colors", 4, "use up to `N` colors, from 2 to 4")
	completeFlag(cmd, "size")
	completeFlag(cmd, "colors", "2", "3", "4")
	return cmd
}

func (a *app) genPuyoCommand(options *genOptions) *cobra.Command {
	var steps, colors int
	cmd := &cobra.Command{
		Use:   "puyo",
		Short: "Print random puyo fields, or fields with a chain of a given length",
		Example: `  tilefall gen puyo --chains 18
  tilefall gen puyo --colors 4 --count 100 --seed 7`,
		Args:              genNoArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkFlagRange(cmd, "chains", steps, 0, generate.MaxSteps); err != nil {
				return err
			}
			if err := checkFlagRange(cmd, "colors", colors, 1, 5); err != nil {
				return err
			}
			if !cmd.Flags().Changed("chains") {
				return a.printGenerated(options, func(random *rand.Rand) (string, error) {
					return generate.PuyoText(variedField(random, colors)), nil
				})
			}
			if colors != 0 {
				return usageError(cmd, "--chains picks its own colors, so it cannot go with --colors")
			}
			return a.printGenerated(options, func(random *rand.Rand) (string, error) {
				field, err := generate.Chain(random, steps)
				return generate.PuyoText(field), err
			})
		},
	}
	cmd.Flags().IntVar(&steps, "chains", 0, "give every chain exactly `N` steps, from 0 to 18 (default: any)")
	cmd.Flags().IntVar(&colors, "colors", 0, "use up to `N` colors, from 1 to 5 (default: random, from 3 to 5)")
	completeFlag(cmd, "chains")
	completeFlag(cmd, "colors", "1", "2", "3", "4", "5")
	return cmd
}

// variedField returns a field anywhere from nearly empty to full.
func variedField(random *rand.Rand, colors int) puyo.Field {
	if colors == 0 {
		colors = 3 + random.IntN(3)
	}
	lowest := random.IntN(puyo.VisibleRows + 1)
	return generate.Puyo(random, generate.PuyoOptions{Colors: colors, MinHeight: lowest, MaxHeight: lowest + 6})
}

func (a *app) printGenerated(options *genOptions, next func(*rand.Rand) (string, error)) error {
	if options.count < 1 {
		return fmt.Errorf("--count is %d; use 1 or more", options.count)
	}
	out := bufio.NewWriter(a.stdout)
	for n := range options.count {
		text, err := next(generate.Random(options.seed, uint64(n)))
		if err != nil {
			return err
		}
		if _, err := out.WriteString(text); err != nil {
			return err
		}
	}
	return out.Flush()
}

func genNoArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return usageError(cmd, "unexpected argument %q", args[0])
	}
	return nil
}

// checkFlagRange refuses a number outside its range, if the flag was given.
func checkFlagRange(cmd *cobra.Command, name string, value, least, most int) error {
	if cmd.Flags().Changed(name) && (value < least || value > most) {
		return fmt.Errorf("--%s is %d; use %d to %d", name, value, least, most)
	}
	return nil
}
