package cli

import (
	"bytes"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
)

func (a *app) puyoCommand() *cobra.Command {
	var flags answerFlags
	cmd := &cobra.Command{
		Use:   "puyo [FILE|LINK...]",
		Short: "Count the steps of a Puyo Puyo chain (Baekjoon 11559), or score it",
		Long: `Print the number of steps in each field's chain: the answer to Baekjoon 11559.

A field is 12 rows of 6 cells from .RGBPY, top row first. An input may hold
many, and may be pasted from a page or a spreadsheet. With no FILE, or with -,
the fields come from standard input.

Under --rules tsu, the real game's, a field has 1 to 13 rows and # for garbage,
and a tab and the score follow the count. A link or a puzzle text implies these
rules. Its placed pairs are played, and the answer is the longest chain and the
total score. Links are decoded here, and never fetched.`,
		Example: `  tilefall puyo field.txt
  tilefall puyo field.txt --explain
  echo .Y..../.YG.../RRYG../RRYGG. | tilefall puyo --rules tsu --json
  tilefall puyo 'https://puyonexus.com/chainsim/?chain=47650054765054765554765'
  tilefall gen puyo --count 1000000 | tilefall puyo`,
		RunE: func(_ *cobra.Command, args []string) error { return a.runPuyo(flags, args) },
	}
	choiceFlag(cmd, &flags.rules, "rules", "the judge's rules or the real game's (default judge, but tsu for a link)", "judge", "tsu")
	flags.add(cmd)
	return cmd
}

// The weights of one field.
const (
	countWeight   = batchWeight / 8192
	scoreWeight   = batchWeight / 2048
	jsonWeight    = batchWeight / 128
	explainWeight = batchWeight / 32
)

// A puyoInput is something read, and the argument that it came from.
type puyoInput struct {
	arg string
	input.Puyo
}

func (a *app) runPuyo(flags answerFlags, args []string) error {
	options := input.PuyoOptions{Rules: puyoRules(flags.rules), Strict: flags.strict}
	p := flags.pipeline()
	// Plain fields with plain answers go through the batch kernel, and all else one by one.
	fields, fieldWeight := &batcher[puyo.Field]{pipeline: p, answer: writeCounts}, countWeight
	if options.Rules == input.Tsu {
		fields.answer, fieldWeight = writeScores, scoreWeight
	}
	others := &batcher[puyoInput]{pipeline: p, answer: oneByOne(func(out *bytes.Buffer, in puyoInput) error {
		if err := a.answerPuyo(out, flags, in.Puyo); err != nil {
			return puzzleError(in.arg, in.Puyo, err)
		}
		return nil
	})}
	var addRun func([]puyo.Field) error
	if !flags.explain && !flags.json {
		addRun = func(run []puyo.Field) error { return fields.add(fieldWeight, run...) }
	}
	return p.answerAll(a, args, func(arg string) error {
		add := func(read input.Puyo) error {
			if addRun != nil && read.Puzzle == nil {
				return fields.add(fieldWeight, read.Field)
			}
			return others.add(puyoWeight(flags, read), puyoInput{arg, read})
		}
		if link.Is(arg) {
			return a.readPuyo(arg, options, add)
		}
		return a.withSource(arg, puyoWanted(options), func(s source) error {
			p.follow(&s)
			return input.ReadPuyoRuns(s.Source, options, add, addRun)
		})
	})
}

func puyoWeight(flags answerFlags, p input.Puyo) int {
	weight := jsonWeight
	if flags.explain {
		weight = explainWeight
	}
	if p.Puzzle != nil {
		weight *= 1 + len(p.Puzzle.Moves)/4
	}
	return weight
}

func (a *app) answerPuyo(out *bytes.Buffer, flags answerFlags, p input.Puyo) error {
	switch {
	case flags.explain:
		scene, err := p.Scene()
		if err != nil {
			return err
		}
		return a.explainOneOfMany(out, scene)
	case flags.json:
		report, err := p.Report()
		if err != nil {
			return err
		}
		return writeJSON(out, report)
	}
	replay, err := p.Puzzle.Replay()
	if err == nil {
		writeScore(out, replay.Chains(), replay.Score)
	}
	return err
}

func writeCounts(out *bytes.Buffer, fields []puyo.Field) error {
	counts := make([]uint8, len(fields))
	puyo.CountChains(counts, fields)
	out.Grow(len("19\n") * len(counts))
	text := out.AvailableBuffer()
	for _, n := range counts {
		if n >= 10 {
			text, n = append(text, '1'), n-10 // no chain has 20 steps
		}
		text = append(text, '0'+n, '\n')
	}
	out.Write(text)
	return nil
}

func writeScores(out *bytes.Buffer, fields []puyo.Field) error {
	var results [512]puyo.Result
	for chunk := range slices.Chunk(fields, len(results)) {
		puyo.RunChains(results[:], chunk)
		for _, result := range results[:len(chunk)] {
			writeScore(out, result.Chains, result.Score)
		}
	}
	return nil
}

func writeScore(out *bytes.Buffer, chains, score int) {
	writeNumber(out, chains, '\t')
	writeNumber(out, score, '\n')
}
