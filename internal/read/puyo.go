package read

import (
	"cmp"
	"errors"
	"io"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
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

	// KeepGoing hands over a bad line of a Tsu list, or a bad puzzle text, as a Puyo with
	// an Err. A fault in a field of several lines still ends the input: where the next starts is unknown.
	KeepGoing bool
}

// A Puyo is a field, a link or a puzzle text, and the line that it starts on.
type Puyo struct {
	Line   int
	Field  puyo.Field // settled under Tsu's rules, and as given under the judge's
	Tsu    bool
	Puzzle *nazo.Puzzle // of a link or a puzzle text
	Link   bool

	Err         error // only under KeepGoing; nothing but Line is then set
	CommentLine int   // the first with a comment in a puzzle text, or 0
	moves       []message.Position
}

// MoveAt returns where a move of the puzzle was written. Moves count from 1.
func (p Puyo) MoveAt(number int) (line, column int) {
	if 0 < number && number <= len(p.moves) {
		return p.moves[number-1].Line, p.moves[number-1].Column
	}
	return p.Line, min(p.Line, 1)
}

// ReadPuyo calls each for every field, in order. It returns an error about the input,
// or the first error from each or from Flush. An input with no field is an error.
func ReadPuyo(source Source, options PuyoOptions, each func(Puyo) error) error {
	return ReadPuyoRuns(source, options, each, nil)
}

// ReadPuyoRuns is ReadPuyo for a long stream. Where tidy 12-row fields follow
// one another, it hands many at once to run, which must copy what it keeps.
func ReadPuyoRuns(source Source, options PuyoOptions, each func(Puyo) error, run func([]puyo.Field) error) error {
	r := &puyoReader{options: options, eachRun: run}
	format, kind := &gridtext.Judge, judgeFields
	if options.Rules == Tsu && !options.Strict {
		format = &gridtext.Tsu
	}
	if r.open(source, format, options.Strict, each); !options.Strict {
		kind = r.decide()
	}
	next := r.nextJudge
	if kind == puzzleText {
		next = r.readPuzzleText
	} else if kind == list && format == &gridtext.Tsu {
		next = r.nextTsu
	}
	for {
		err := next()
		if err != nil && options.KeepGoing && format == &gridtext.Tsu && kind != judgeFields {
			err = r.holdFault(err, kind)
		}
		if err != nil {
			return r.finish(err)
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
	options  PuyoOptions
	eachRun  func([]puyo.Field) error
	rows     gridtext.FieldRows
	boundary boundary
	run      fieldRun
}

// holdFault holds an error in the place of a board, or returns it if reading can't go on.
func (r *puyoReader) holdFault(err error, kind kind) error {
	m, isText := err.(*message.Message)
	if !isText || r.stopped != nil {
		return err
	}
	// An error about an earlier title leaves the current line to be read.
	if r.last == toTheEnd || m.Line >= r.text.Line() && !r.text.TakeBoard() {
		return cmp.Or(r.release(), err)
	}
	r.last, r.lastInline = oneLine, true
	if err := r.hold(Puyo{Line: m.Line, Err: r.fault(m)}, m.Line); err != nil || kind != puzzleText {
		return err
	}
	return io.EOF
}

func (r *puyoReader) nextTsu() error {
	if p, ok := r.tidyTsu(); ok {
		return r.holdTsu(p)
	}
	s, err := r.begin()
	if err != nil || s.puzzle != nil {
		return r.holdLink(s, err)
	}
	r.rows = gridtext.FieldRows{}
	b, err := r.unsized(s, &r.rows)
	if errors.Is(err, gridtext.ErrTooTall) {
		return explained(message.Of(err), r.oneOnly())
	} else if err != nil {
		return err
	}
	r.noteShift(s, b)
	return r.holdTsu(Puyo{Line: s.Line, Field: puyo.Field(r.rows.Field())})
}

func (r *puyoReader) noteShift(s start, b gridtext.Block) {
	if b.Shiftable {
		r.notices.note(s.Line, message.New("read.first-columns"))
	}
}

var floatingFell = message.New("read.floating-fell")

func (r *puyoReader) holdTsu(p Puyo) error {
	if p.Tsu = true; !p.Field.Settled() && !r.options.KeepFloating {
		r.notices.warn(p.Line, floatingFell)
		p.Field.Settle()
	}
	return r.hold(p, p.Line)
}

// holdLink takes the results of begin.
func (r *puyoReader) holdLink(s start, err error) error {
	if err != nil {
		return err
	}
	r.last, r.lastInline, r.boundary = aLink, true, boundary{}
	return r.holdPuzzle(Puyo{Line: s.Line, Puzzle: s.puzzle, Link: true})
}

func (r *puyoReader) holdPuzzle(p Puyo) error {
	what := message.New("read.a-puzzle-text")
	if p.Link {
		what = message.New("read.a-link")
	}
	switch p.Field = p.Puzzle.Field; {
	case r.options.Strict:
		return message.New("read.strict-puzzle", "what", what).At("", p.Line, min(p.Line, 1))
	case r.options.Rules == Judge:
		return message.New("read.needs-tsu", "what", what).At("", p.Line, min(p.Line, 1))
	}
	return r.holdTsu(p)
}

func (r *puyoReader) readPuzzleText() error {
	text, err := r.text.Rest(puzzletext.MaxLength)
	if err != nil {
		return err
	}
	t, err := puzzletext.Parse(text)
	if err != nil {
		return err
	}
	return cmp.Or(r.holdPuzzle(Puyo{Line: 1, Puzzle: &t.Puzzle, CommentLine: t.CommentLine, moves: t.MovesAt}), io.EOF)
}
