package cli

import (
	"bufio"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/message"
)

func (a *session) genCommand() *cobra.Command {
	cmd := a.command("gen.", &cobra.Command{
		Use: "gen KIND",
		Example: `  tilefall gen candy --size 50 --seed 7 > board.txt
  tilefall gen puyo --chains 18 | tilefall puyo --explain
  tilefall gen puyo --count 1000 | tilefall puyo`,
	})
	return groups(cmd,
		a.genCandyCommand(),
		a.genPuyoCommand(),
		a.genPairsCommand(),
		a.genPuzzleCommand(),
	)
}

func (a *session) genCandyCommand() *cobra.Command {
	var options app.GenCandyOptions
	cmd := a.command("gen.candy-", &cobra.Command{
		Use: "candy",
		Example: `  tilefall gen candy --size 5
  tilefall gen candy --colors 2 --count 100 --seed 7`,
	})
	a.flags(cmd, option.Int("size", &options.Rows, generate.MinJudgeSide, candy.MaxSide), option.Int("colors", &options.Colors, 2, 4))
	return a.generates(cmd, func(seed uint64, n int) (string, error) {
		if n == 0 && options.Rows > generate.MaxJudgeSide {
			a.warn(message.New("gen.larger-than-judge", "most", generate.MaxJudgeSide))
		}
		board, err := app.GenCandy(options, seed, n)
		return generate.CandyText(board), err
	})
}

func (a *session) genPuyoCommand() *cobra.Command {
	options := app.GenPuyoOptions{Chains: app.AnyChains}
	cmd := a.command("gen.puyo-", &cobra.Command{
		Use: "puyo",
		Example: `  tilefall gen puyo --chains 18 --colors 4
  tilefall gen puyo --colors 4 --count 100 --seed 7`,
	})
	a.flags(cmd, options.Options()...)
	return a.generates(cmd, func(seed uint64, n int) (string, error) {
		field, err := app.GenPuyo(cmd.Context(), options, seed, n)
		return generate.PuyoText(field), err
	})
}

// generates makes a command print the first --count boards of its --seed.
func (a *session) generates(cmd *cobra.Command, nth func(seed uint64, n int) (string, error)) *cobra.Command {
	count, seed := 1, uint64(app.DefaultSeed)
	a.flags(cmd, option.Int("count", &count, 1, option.Unbounded), option.Seed(&seed))
	cmd.RunE = func(*cobra.Command, []string) error {
		out := bufio.NewWriter(a.stdout)
		for n := range count {
			text, err := nth(seed, n)
			if err == nil {
				_, err = out.WriteString(text)
			}
			if err != nil {
				return err
			}
		}
		return out.Flush()
	}
	return takesNoArguments(cmd)
}
