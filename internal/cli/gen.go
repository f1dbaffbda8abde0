package cli

import (
	"bufio"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/service"
)

func (a *app) genCommand() *cobra.Command {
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

func (a *app) genCandyCommand() *cobra.Command {
	var options service.GenCandyOptions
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
		board, err := service.GenCandy(options, seed, n)
		return generate.CandyText(board), err
	})
}

func (a *app) genPuyoCommand() *cobra.Command {
	options := service.GenPuyoOptions{Chains: service.AnyChains}
	cmd := a.command("gen.puyo-", &cobra.Command{
		Use: "puyo",
		Example: `  tilefall gen puyo --chains 18 --colors 4
  tilefall gen puyo --colors 4 --count 100 --seed 7`,
	})
	a.flags(cmd, options.Options()...)
	return a.generates(cmd, func(seed uint64, n int) (string, error) {
		field, err := service.GenPuyo(options, seed, n)
		return generate.PuyoText(field), err
	})
}

// generates makes a command print the first --count boards of its --seed.
func (a *app) generates(cmd *cobra.Command, nth func(seed uint64, n int) (string, error)) *cobra.Command {
	count, seed := 1, uint64(service.DefaultSeed)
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
