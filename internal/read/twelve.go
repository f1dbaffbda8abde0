package read

import (
	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// twelveRows reads a link, or a field as high as the judge's.
func (r *puyoReader) twelveRows() error {
	if r.fastFields() {
		return r.stopped
	} else if p, ok := r.fastLine(true); ok {
		return r.holdField(p)
	}
	s, err := r.begin()
	if err != nil {
		return err
	} else if s.puzzle != nil {
		return r.holdLink(s)
	}
	if s.gap > r.last.MaxGap {
		r.glued, r.doubt = 0, nil
	} else if r.doubt != nil {
		return r.doubt
	}
	var rows grid.Field
	b, err := r.Block(puyo.VisibleRows, 0, &rows)
	if err != nil {
		return err
	}
	if b.Rows < puyo.VisibleRows && !b.Inline {
		if next, _ := r.Peek(); next.Kind == grid.Other && next.Gap <= b.MaxGap && examine(r.Alphabet, next).nearMiss(b.Width) {
			return next.Fault
		} else if r.glued > 0 && b.EmptyRows == b.Rows { // a spreadsheet's spare rows
			r.glued = 0
			return nil
		}
	}
	if err := r.checkBounds(s, b); err != nil {
		return err
	}
	r.last, r.sized, r.glued, r.doubt = b, true, r.glued+1, s.doubt(b)
	field, err := r.field(s, &rows)
	if err == nil && !field.Settled() {
		err = r.floating(field, s.Number)
	}
	if err != nil {
		return err
	}
	return r.holdField(Puyo{Line: s.Number, Rules: r.rules, Field: field})
}

// checkBounds makes sure that a block is one field, beyond doubt.
func (r *puyoReader) checkBounds(s start, b grid.Block) error {
	advice := func() *message.Message {
		if !r.AllRows {
			return r.oneOnly()
		} else if r.glued > 0 && r.last.EmptyRows > 0 {
			return message.New("read.empty-rows-count")
		}
		return message.New("read.other-heights")
	}
	// If a gap inside a field stands out more than the one before it, that may be the real boundary.
	bounds := func(in grid.Block) bool { return s.gap > in.MaxGap || s.gap == in.MaxGap && in.MinGap == in.MaxGap }
	switch {
	case b.Rows == puyo.VisibleRows-1 && s.doubt(b) != nil:
		return s.above.fault
	case b.Rows != puyo.VisibleRows && r.glued > 0:
		return message.New("read.rows-left-over", "rows", b.Rows, "all", r.glued*puyo.VisibleRows+b.Rows, "advice", advice()).At("", s.Number, 1)
	case b.Rows != puyo.VisibleRows:
		return message.New("read.field-height", "rows", b.Rows, "advice", advice()).At("", s.Number, 1)
	case !bounds(r.last), !bounds(b):
		return message.New("read.unclear-start", "advice", advice()).At("", s.Number, 1)
	case b.Buried != 0 && r.glued > 0:
		return message.New("read.buried-empty-row").At("", b.Buried, 1)
	}
	return nil
}

var floatingKept = message.New("read.floating-kept")

// floating warns of a field with floating puyos, or refuses it. Where fields may have
// any height, they suggest that the rows are not to be cut into twelves.
func (r *puyoReader) floating(field puyo.Field, line int) error {
	if !r.options.Strict && r.AllRows {
		r.tell(line, floatingKept, true)
		return nil
	} else if !r.options.Strict {
		return message.New("read.floating-in-stream", "advice", r.oneOnly()).At("", line, 1)
	}
	for i := 0; ; i++ {
		row, x := i/puyo.Columns, i%puyo.Columns
		if y := puyo.VisibleRows - 1 - row; field.At(x, y) != puyo.Empty && field.At(x, y-1) == puyo.Empty {
			return message.New("read.strict-floating").At("", line+row, x+1)
		}
	}
}
