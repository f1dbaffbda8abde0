package read

import (
	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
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
	}
	if err := o.Rule.CheckSize(rows, columns); err != nil {
		return err
	}
	if o.MaxCells > 0 && rows*columns > o.MaxCells {
		return message.New("read.limit-cells", "rows", rows, "columns", columns, "cells", o.MaxCells)
	}
	return nil
}

// ReadCandy calls each for every board, in order. It returns an error about the input,
// or the first error from each or from Flush. An input with no board is an error.
func ReadCandy(source Source, options CandyOptions, each func(Candy) error) error {
	r := &candyReader{options: options}
	r.open(source, &gridtext.Candy, options.Strict, each)
	for {
		if err := r.next(); err != nil {
			return r.finish(err)
		}
	}
}

// FirstCandy returns the first board, with a warning if another follows.
func FirstCandy(source Source, options CandyOptions) (Candy, error) {
	return first(source, func(c Candy) int { return c.Line }, func(each func(Candy) error) error {
		return ReadCandy(source, options, each)
	})
}

type candyReader struct {
	stream[Candy]
	options CandyOptions
	board   Candy  // being read
	height  int    // of the last
	upper   []byte // a buffer
}

func (r *candyReader) next() error {
	if !r.tidyBoard() {
		if err := r.read(); err != nil {
			return err
		}
	}
	c := r.board
	if r.board, r.height = (Candy{}), c.Board.Rows(); !c.Board.HasSwap() {
		if r.options.Strict {
			return message.New("read.strict-one-color").At("", c.Line, 1)
		}
		r.notices.warn(c.Line, message.New("read.one-color"))
	}
	return r.hold(c, c.Line)
}

// read reads a board. If the first has a size header, every one needs it.
func (r *candyReader) read() error {
	s, err := r.begin()
	if err != nil {
		return err
	}
	r.board.Line = s.Line
	isHeader, headed := s.Kind == gridtext.Header, r.boards > 0 && r.last == sized
	switch {
	case isHeader && r.boards > 0 && !headed:
		err = message.New("read.late-header")
	case isHeader:
		err = r.options.checkSize(s.Rows, s.Columns)
	case headed:
		err = message.New("read.header-expected", "rows", r.height)
	case r.options.Strict:
		err = message.New("read.strict-no-header")
	default:
		_, err := r.unsized(s, r)
		return err
	}
	if err != nil {
		return message.Of(err).At("", s.Line, s.place.Column)
	}
	b, err := r.text.Headed(s.Token, &r.board.Board)
	r.last, r.lastInline = sized, b.Inline
	return err
}

// AppendRow refuses a board without a header as soon as it is too large.
func (r *candyReader) AppendRow(letters []byte) error {
	if err := r.options.checkSize(r.board.Board.Rows()+1, len(letters)); err != nil {
		return err
	}
	return r.board.Board.AppendRow(letters)
}
