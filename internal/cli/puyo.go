package cli

import (
	"bytes"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/report"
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

// A puzzleInput is a link or a puzzle text, and the argument that it came from.
type puzzleInput struct {
	arg string
	input.Puyo
}

func (a *app) runPuyo(flags answerFlags, args []string) error {
	options := input.PuyoOptions{Rules: puyoRules(flags.rules), Strict: flags.strict}
	p := flags.pipeline()
	answer, weight := a.fieldAnswers(flags, options.Rules == input.Tsu)
	fields := &batcher[puyo.Field]{pipeline: p, answer: answer}
	puzzles := &batcher[puzzleInput]{pipeline: p, answer: oneByOne(a.puzzleAnswer(flags))}
	addRun := func(run []puyo.Field) error { return fields.add(weight, run...) }
	return p.answerAll(a, args, func(arg string) error {
		add := func(read input.Puyo) error {
			if read.Puzzle != nil {
				return puzzles.add(max(weight, jsonWeight)*(1+len(read.Puzzle.Moves)/4), puzzleInput{arg, read})
			}
			return fields.add(weight, read.Field)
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

// fieldAnswers returns how to answer a batch of fields, and the weight of each.
func (a *app) fieldAnswers(flags answerFlags, tsu bool) (func(*bytes.Buffer, []puyo.Field) error, int) {
	plain, weight, newReport, newScene := writeCounts, countWeight, report.NewJudge, draw.Puyo
	if tsu {
		plain, weight, newReport, newScene = writeScores, scoreWeight, report.NewTsu, draw.Tsu
	}
	switch {
	case flags.explain:
		return oneByOne(func(out *bytes.Buffer, f puyo.Field) error { return a.explainOneOfMany(out, newScene(f)) }), explainWeight
	case flags.json:
		return oneByOne(func(out *bytes.Buffer, f puyo.Field) error { return writeJSON(out, newReport(f)) }), jsonWeight
	}
	return plain, weight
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

func (a *app) puzzleAnswer(flags answerFlags) func(*bytes.Buffer, puzzleInput) error {
	return func(out *bytes.Buffer, in puzzleInput) error {
		replay, err := in.Puzzle.Replay()
		switch {
		case err != nil:
			return puzzleError(in.arg, in.Puyo, err)
		case flags.explain:
			return a.explainOneOfMany(out, draw.Replay(*in.Puzzle, replay))
		case flags.json:
			return writeJSON(out, report.NewReplay(*in.Puzzle, replay))
		}
		writeScore(out, replay.Chains(), replay.Score)
		return nil
	}
}
