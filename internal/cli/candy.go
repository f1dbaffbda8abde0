package cli

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/report"
)

func (a *app) candyCommand() *cobra.Command {
	flags := answerFlags{rules: candy.Line.String()}
	cmd := &cobra.Command{
		Use:   "candy [FILE...]",
		Short: "Find the longest line that one swap can make (Baekjoon 3085)",
		Long: `Print the longest line of one color that one swap of two different neighbors
can leave on each board: the answer to Baekjoon 3085.

A board is a line with N, or with ROWS COLUMNS, then its rows of C, P, Z and Y.
An input may hold many, and may be pasted from a page or a spreadsheet.
With no FILE, or with -, the boards come from standard input.`,
		Example: `  tilefall candy board.txt
  tilefall candy board.txt --explain
  echo CCP/CCP/PPC | tilefall candy --rules region --json
  tilefall candy --strict tests/*.in`,
		RunE: func(_ *cobra.Command, args []string) error { return a.runCandy(flags, args) },
	}
	choiceFlag(cmd, &flags.rules, "rules", "count the longest line, or the largest connected region", "line", "region")
	flags.add(cmd)
	return cmd
}

func (a *app) runCandy(flags answerFlags, args []string) error {
	rule, err := candy.ParseRule(flags.rules)
	if err != nil {
		return err
	}
	options := input.CandyOptions{Rule: rule, Strict: flags.strict}
	p := flags.pipeline()
	boards := &batcher[candy.Board]{pipeline: p, answer: oneByOne(a.candyAnswer(flags, rule))}
	return p.answerAll(a, args, func(arg string) error {
		return a.withSource(arg, candyWanted, func(s source) error {
			p.follow(&s)
			return input.ReadCandy(s.Source, options, func(c input.Candy) error {
				return boards.add(candyWeight(flags, rule, c.Board), c.Board)
			})
		})
	})
}

func candyWeight(flags answerFlags, rule candy.Rule, b candy.Board) int {
	weight := b.Rows()*b.Columns() + 256
	if rule == candy.Region {
		weight *= 4 // for its memory too: two of the largest boards fill the pipeline
	}
	if flags.explain {
		weight += explainWeight
	}
	return weight
}

func (a *app) candyAnswer(flags answerFlags, rule candy.Rule) func(*bytes.Buffer, candy.Board) error {
	return func(out *bytes.Buffer, b candy.Board) error {
		switch {
		case flags.explain:
			return a.explainOneOfMany(out, draw.Candy(b, rule, b.Best(rule)))
		case flags.json:
			return writeJSON(out, report.NewCandy(b.Best(rule)))
		case rule == candy.Region:
			writeNumber(out, b.BestRegion(), '\n')
		default:
			writeNumber(out, b.BestLine(), '\n')
		}
		return nil
	}
}
