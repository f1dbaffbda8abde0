package app

import (
	"bytes"
	"io"
	"slices"
	"strconv"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/app/stream"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/puyo"
)

// AnswerOptions say how to answer a stream of boards.
type AnswerOptions struct {
	CandyRule candy.Rule
	PuyoRules *rules.Rules // nil leaves them to the input
	Strict    bool

	JSON    bool                               // in place of a number
	Explain func(io.Writer, scene.Scene) error // likewise, if set

	Jobs     int
	Progress func(answered int)
}

func (o AnswerOptions) scored() bool { return o.PuyoRules != nil && o.PuyoRules.Score }

// Answers answers every board of any number of inputs, in their order. The
// caller flushes it at the end.
type Answers struct {
	*stream.Pipeline
	options AnswerOptions
	boards  stream.Batcher[candy.Board]
	fields  stream.Batcher[puyo.Field] // bare fields with plain answers, for the batch kernels
	others  stream.Batcher[Puyo]
}

// What one board costs a Pipeline.
const (
	countCost   = stream.BatchCost / 8192
	scoreCost   = stream.BatchCost / 2048
	jsonCost    = stream.BatchCost / 256
	explainCost = stream.BatchCost / 32
)

// explanationGap sets the explanations of several boards apart.
const explanationGap = "\n"

// NewAnswers returns Answers that print to out.
func NewAnswers(out io.Writer, options AnswerOptions) *Answers {
	gap := ""
	if options.Explain != nil {
		gap = explanationGap
	}
	a := &Answers{Pipeline: stream.NewPipeline(out, options.Jobs, gap, options.Progress), options: options}
	a.boards.Pipeline, a.boards.Answer = a.Pipeline, stream.OneByOne(a.answerCandy)
	a.others.Pipeline, a.others.Answer = a.Pipeline, stream.OneByOne(a.answerPuyo)
	a.fields.Pipeline, a.fields.Answer = a.Pipeline, writeCounts
	if options.scored() {
		a.fields.Answer = writeScores
	}
	return a
}

// Candy answers the candy boards of an input.
func (a *Answers) Candy(in Input) error {
	o := a.options
	in.Flush = a.Flush
	return read.ReadCandy(in.Source, read.CandyOptions{Rule: o.CandyRule, Strict: o.Strict}, func(c read.Candy) error {
		cost := c.Board.Rows()*c.Board.Columns() + 256
		if o.CandyRule == candy.Region {
			cost *= 4 // for its memory too: two of the largest boards fill the pipeline
			if o.JSON && cost > stream.BatchCost {
				// The list of cells may be a hundred times the size of the board.
				return a.Now(func(w io.Writer) error { return json.WriteCandy(w, c.Board.Best(candy.Region)) })
			}
		}
		if o.Explain != nil {
			cost += explainCost
		}
		return a.boards.Add(cost, c.Board)
	})
}

func (a *Answers) answerCandy(out *bytes.Buffer, board candy.Board) error {
	switch c := (Candy{board, a.options.CandyRule}); {
	case a.options.Explain != nil:
		return a.explain(out, c.Scene(c.Best()))
	case a.options.JSON:
		return json.WriteCandy(out, c.Best())
	case c.Rule == candy.Region:
		writeNumber(out, board.BestRegion(), '\n')
	default:
		writeNumber(out, board.BestLine(), '\n')
	}
	return nil
}

// Puyo answers the fields, links and puzzle texts of an input.
func (a *Answers) Puyo(in Input) error {
	o := a.options
	fieldCost, otherCost := countCost, jsonCost
	if o.scored() {
		fieldCost = scoreCost
	}
	var addFields func([]puyo.Field) error
	if o.Explain != nil {
		otherCost = explainCost
	} else if !o.JSON {
		addFields = func(run []puyo.Field) error { return a.fields.Add(fieldCost, run...) }
	}
	add := func(p Puyo) error {
		switch {
		case p.Puzzle != nil:
			return a.others.Add(otherCost*(1+len(p.Puzzle.Moves)/4), p)
		case addFields == nil:
			return a.others.Add(otherCost, p)
		}
		return a.fields.Add(fieldCost, p.Field)
	}
	options := read.PuyoOptions{Rules: o.PuyoRules, Strict: o.Strict, Run: addFields}
	in.Flush = a.Flush
	return EachPuyo(in, options, add)
}

func (a *Answers) answerPuyo(out *bytes.Buffer, p Puyo) error {
	switch {
	case a.options.Explain != nil:
		scene, err := p.Scene()
		if err != nil {
			return err
		}
		return a.explain(out, scene)
	case a.options.JSON:
		line, err := p.AppendJSON(out.AvailableBuffer())
		out.Write(line)
		return err
	}
	replay, err := p.Replay()
	if err == nil {
		writeScore(out, replay.Chains(), replay.Score)
	}
	return err
}

func (a *Answers) explain(out *bytes.Buffer, scene scene.Scene) error {
	out.WriteString(explanationGap)
	return a.options.Explain(out, scene)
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

// writeNumber writes a number and the byte that ends it.
func writeNumber(out *bytes.Buffer, n int, end byte) {
	out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(n), 10), end))
}
