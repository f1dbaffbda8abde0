package input

import (
	"fmt"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/gridtext"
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
		return fmt.Errorf("the judge sends only N from %d to %d", generate.MinJudgeSide, generate.MaxJudgeSide)
	}
	if err := o.Rule.CheckSize(rows, columns); err != nil {
		return err
	}
	if o.MaxCells > 0 && rows*columns > o.MaxCells {
		return fmt.Errorf("a board of %d×%d is too large; the limit here is %d cells", rows, columns, o.MaxCells)
	}
	return nil
}

// ReadCandy calls each for every board, in order. It returns an [*Error], or
// the first error from each or from Flush. An input with no board is an error.
func ReadCandy(source Source, options CandyOptions, each func(Candy) error) error {
	r := &candyReader{options: options}
	r.open(source, gridtext.Options{Format: &gridtext.Candy, Strict: options.Strict, CheckSize: options.checkSize}, each)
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
}

func (r *candyReader) next() error {
	c, ok := r.cleanBoard()
	if !ok {
		start, err := r.text.Begin()
		if err != nil {
			return err
		}
		c.Line = start.Line
		if err := r.text.Sized(&c.Board); err != nil {
			return err
		}
	}
	if !c.Board.HasSwap() {
		if r.options.Strict {
			return gridtext.Errorf(c.Line, 1, "the board has one color; the judge promises that a swap exists")
		}
		r.notices.add(oneColor, c.Line, "the board has one color, so there is no swap; the answer is for the board as it is")
	}
	return r.hold(c, c.Line)
}
