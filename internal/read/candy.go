package read

import (
	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
)

// A Candy is a board, and the line that it starts on.
type Candy struct {
	Line  int
	Board candy.Board
}

// CandyOptions say what to accept.
type CandyOptions struct {
	Rule     candy.Rule // whose size limit holds
	MaxCells int        // a lower limit of the caller's, or 0
	Strict   bool       // only what the judge could send
}

func (o CandyOptions) checkSize(rows, columns int) error {
	if o.Strict && (rows < generate.MinJudgeSide || rows > generate.MaxJudgeSide) {
		return message.New("read.strict-size", "least", generate.MinJudgeSide, "most", generate.MaxJudgeSide)
	} else if err := o.Rule.CheckSize(rows, columns); err != nil {
		return err
	} else if o.MaxCells > 0 && rows*columns > o.MaxCells {
		return message.New("read.limit-cells", "rows", rows, "columns", columns, "cells", o.MaxCells)
	}
	return nil
}

type candyReader struct {
	reader
	options    CandyOptions
	held, next Candy
}

// ReadCandy calls each for every board, in order. It returns an error about the input,
// or the first error from each or from Flush. An input with no board is an error.
func ReadCandy(source Source, options CandyOptions, each func(Candy) error) error {
	r := &candyReader{options: options}
	r.open(source, rules.Candy, options.Strict, func() error { return each(r.held) })
	for {
		if r.next = (Candy{}); !r.fastBoard() {
			if err := r.board(); err != nil {
				return r.finish(err)
			}
		}
		if oneColor := !r.next.Board.HasSwap(); oneColor && options.Strict {
			return r.finish(message.New("read.strict-one-color").At("", r.next.Line, 1))
		} else if oneColor {
			r.tell(r.next.Line, message.New("read.one-color"), true)
		}
		if err := r.hold(r.next.Line); err != nil {
			return err
		}
		r.held = r.next
	}
}

// FirstCandy returns the first board, with a warning if another follows.
func FirstCandy(source Source, options CandyOptions) (Candy, error) {
	return first(source, func(c Candy) int { return c.Line }, func(each func(Candy) error) error { return ReadCandy(source, options, each) })
}

// board reads the next board. If the first has a size, every one needs it.
func (r *candyReader) board() error {
	s, err := r.begin()
	switch r.next.Line = s.Number; {
	case err != nil:
		return err
	case s.Kind == grid.Size && r.boards > 0 && !r.sized:
		err = message.New("read.late-header")
	case s.Kind == grid.Size:
		err = r.options.checkSize(s.Height, s.Width)
	case r.sized:
		err = message.New("read.header-expected", "rows", r.held.Board.Rows())
	case r.options.Strict:
		err = message.New("read.strict-no-header")
	default:
		return r.unsized(s, r)
	}
	if err != nil {
		return message.Of(err).At("", s.Number, 1)
	}
	r.sized = true
	r.last, err = r.Sized(s.Line, &r.next.Board)
	return err
}

// AppendRow refuses a board without a size as soon as it is too large.
func (r *candyReader) AppendRow(letters []byte) error {
	if err := r.options.checkSize(r.next.Board.Rows()+1, len(letters)); err != nil {
		return err
	}
	return r.next.Board.AppendRow(letters)
}
