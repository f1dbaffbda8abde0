package input

import (
	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Rules say how fields are read and played.
type Rules uint8

// The rules.
const (
	Auto  Rules = iota // the judge's, but Tsu's for a link or a puzzle text
	Judge              // the judge's; a link or a puzzle text is an error
	Tsu
)

// PuyoOptions say what to accept.
type PuyoOptions struct {
	Rules  Rules
	Strict bool // only what the judge could send, under any rules

	KeepFloating bool // under Tsu's rules, leave a field as given, without a warning

	// AwaitPuzzle holds a first field back until what follows shows whether it
	// starts a puzzle text. It is for callers that have no use for an early answer.
	AwaitPuzzle bool
}

// A Puyo is a field, a link or a puzzle text, and the line that it starts on.
type Puyo struct {
	Line   int
	Field  puyo.Field // settled under Tsu's rules, and as given under the judge's
	Tsu    bool
	Puzzle *nazo.Puzzle // of a link or a puzzle text
	Link   bool
}

// ReadPuyo calls each for every field, in order. It returns an [*Error], or
// the first error from each or from Flush. An input with no field is an error.
func ReadPuyo(source Source, options PuyoOptions, each func(Puyo) error) error {
	return ReadPuyoRuns(source, options, each, nil)
}

// ReadPuyoRuns is ReadPuyo for a long stream. Where tidy 12-row fields follow
// one another, it hands many at once to run, which must copy what it keeps.
func ReadPuyoRuns(source Source, options PuyoOptions, each func(Puyo) error, run func([]puyo.Field) error) error {
	r := &puyoReader{options: options, eachRun: run}
	text := gridtext.Options{Format: &gridtext.Judge, Strict: options.Strict, Foreign: isLinkLine}
	next := r.nextJudge
	if options.Rules == Tsu && !options.Strict {
		text.Format, text.CheckSize = &gridtext.Tsu, gridtext.CheckTsuSize
		next = r.nextTsu
	}
	r.open(source, text, each)
	if options.AwaitPuzzle {
		r.mayGoOn = func(p Puyo) bool { return p.Puzzle == nil }
	}
	for {
		if err := next(); err != nil {
			return r.finish(r.tryPuzzleText(err))
		}
	}
}

// FirstPuyo returns the first field, with a warning if another follows.
func FirstPuyo(source Source, options PuyoOptions) (Puyo, error) {
	options.AwaitPuzzle = options.AwaitPuzzle || !source.Typed
	return first(source, func(p Puyo) int { return p.Line }, func(each func(Puyo) error) error {
		return ReadPuyo(source, options, each)
	})
}

type puyoReader struct {
	stream[Puyo]
	options PuyoOptions
	eachRun func([]puyo.Field) error
	rows    kernel.Builder
	last    boundary
	run     fieldRun
}

// A boundary is what must be known of one judge field to trust the start of the next.
type boundary struct {
	block   int // fields up to this one with nothing to set them apart; 0 if there is none
	inline  bool
	bare    bool // it had a row of nothing but delimiters
	spacing gridtext.Spacing
	doubt   error // the title before it may have been its first row
}

func (r *puyoReader) nextTsu() error {
	if p, ok := r.cleanTsu(); ok {
		return r.holdTsu(p)
	}
	start, err := r.text.Begin()
	if err != nil {
		return err
	}
	if start.Foreign != "" {
		return r.holdLink(start)
	}
	r.rows = kernel.Builder{}
	if err := r.text.Free(&r.rows); err != nil {
		return err
	}
	return r.holdTsu(Puyo{Line: start.Line, Field: puyo.Field(r.rows.Field())})
}

func (r *puyoReader) holdTsu(p Puyo) error {
	if p.Tsu = true; !p.Field.Settled() && !r.options.KeepFloating {
		r.notices.add(floatingFell, p.Line, "the field has floating puyos, which fall first")
		p.Field.Settle()
	}
	return r.hold(p, p.Line)
}

func (r *puyoReader) nextJudge() error {
	if r.decodeRun() {
		return r.holdRun()
	}
	start, err := r.text.Begin()
	if err != nil {
		return err
	}
	if start.Foreign != "" {
		r.last = boundary{}
		return r.holdLink(start)
	}
	if start.Gap > r.last.spacing.Max {
		r.last = boundary{}
	} else if r.last.doubt != nil {
		return r.last.doubt
	}
	r.rows = kernel.Builder{}
	shape, err := r.text.Counted(puyo.VisibleRows, &r.rows)
	if err != nil {
		return err
	}
	if r.last.block > 0 && shape.Bare == shape.Rows && shape.Rows < puyo.VisibleRows {
		r.notices.add(skippedBare, start.Line, "skipped the empty rows under the field")
		r.last = boundary{}
		return nil
	}
	if err := r.last.check(start, shape); err != nil {
		return err
	}
	r.last = boundary{r.last.block + 1, shape.Inline, shape.Bare > 0, shape.Spacing, shape.Doubt}
	return r.holdJudge(puyo.Field(r.rows.Field()), start.Line)
}

// check makes sure that the rows after a boundary are one field, beyond doubt.
func (b boundary) check(start gridtext.Start, shape gridtext.Shape) error {
	advice := "for a field of 1 to 13 rows, use --rules tsu"
	if b.bare {
		advice = "a spreadsheet's empty rows count too; " + advice
	}
	switch {
	case shape.Rows == puyo.VisibleRows-1 && shape.Doubt != nil:
		return shape.Doubt
	case shape.Rows != puyo.VisibleRows && b.block > 0:
		return gridtext.Errorf(start.Line, 1, "%s left over from a block of %d; the judge's fields have 12 rows each (%s)",
			gridtext.Count(shape.Rows, "row"), b.block*puyo.VisibleRows+shape.Rows, advice)
	case shape.Rows != puyo.VisibleRows:
		return gridtext.Errorf(start.Line, 1, "the field has %s; the judge's has 12 (%s)", gridtext.Count(shape.Rows, "row"), advice)
	case !b.spacing.Bounds(start.Gap), !shape.Spacing.Bounds(start.Gap):
		return gridtext.Errorf(start.Line, 1, "the blank lines don't show that a field starts here; space the rows evenly, and give each field 12 (%s)", advice)
	case shape.BareLow != 0 && b.block > 0:
		return gridtext.Errorf(shape.BareLow, 1, "an empty row under puyos, so the 12-row fields may have slipped; leave no empty rows between fields")
	}
	return nil
}

const floatingWarning = "the field has floating puyos, which the judge never sends; they fall only after a pop (--rules tsu drops them first)"

func (r *puyoReader) holdJudge(field puyo.Field, line int) error {
	if !field.Settled() {
		if r.options.Strict {
			return floatingError(field, line)
		}
		r.notices.add(floatingKept, line, floatingWarning)
	}
	return r.hold(r.judgeField(field, line), line)
}

func (r *puyoReader) judgeField(field puyo.Field, line int) Puyo {
	return Puyo{Line: line, Field: field, Tsu: r.options.Rules == Tsu}
}

// floatingError points to the first floating puyo of a field whose rows start on a line.
func floatingError(field puyo.Field, line int) error {
	for i := 0; ; i++ {
		row, x := i/puyo.Columns, i%puyo.Columns
		if y := puyo.VisibleRows - 1 - row; field.At(x, y) != puyo.Empty && field.At(x, y-1) == puyo.Empty {
			return gridtext.Errorf(line+row, x+1, "this puyo floats; the judge promises that none does")
		}
	}
}
