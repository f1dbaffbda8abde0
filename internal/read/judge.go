package read

import (
	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// A boundary is what must be known of one 12-row field to trust the start of the next.
type boundary struct {
	fields    int  // up to this one with nothing between them; 0 if there is none
	emptyRows bool // it had a row of nothing but delimiters
	spacing   gridtext.Spacing
	doubt     error // the title before it may have been its first row
}

func (r *puyoReader) nextJudge() error {
	if r.decodeRun() {
		return r.holdRun()
	}
	s, err := r.begin()
	if err != nil || s.puzzle != nil {
		return r.holdLink(s, err)
	}
	if s.gap > r.boundary.spacing.Max {
		r.boundary = boundary{}
	} else if r.boundary.doubt != nil {
		return r.boundary.doubt
	}
	r.rows = gridtext.FieldRows{}
	b, err := r.text.Block(puyo.VisibleRows, 0, &r.rows)
	if err != nil {
		return err
	}
	if r.last, r.lastInline = sized, b.Inline; b.Rows < puyo.VisibleRows && !b.Inline {
		if next, _ := r.text.Peek(); next.Kind == gridtext.Text && labelOf(r.text.Text()) == noLabel {
			return r.text.Fault()
		}
		if r.boundary.fields > 0 && b.EmptyRows == b.Rows {
			r.notices.note(s.Line, message.New("read.skipped-empty"))
			r.boundary = boundary{}
			return nil
		}
	}
	if err := r.checkBoundary(s, b); err != nil {
		return err
	}
	r.boundary = boundary{r.boundary.fields + 1, b.EmptyRows > 0, b.Spacing, s.doubt(b)}
	r.noteShift(s, b)
	field := puyo.Field(r.rows.Field())
	if !field.Settled() {
		if err := r.floating(field, s.Line); err != nil {
			return err
		}
	}
	return r.hold(r.judgeField(field, s.Line), s.Line)
}

var otherHeights = message.New("read.other-heights")

// checkBoundary makes sure that a block is one field, beyond doubt.
func (r *puyoReader) checkBoundary(s start, b gridtext.Block) error {
	last, advice := r.boundary, otherHeights
	if r.format == &gridtext.Tsu {
		advice = r.oneOnly()
	}
	if last.emptyRows {
		advice = message.New("read.empty-rows-count", "advice", advice)
	}
	// If a gap inside a field stands out more than the one before it, that may be the real boundary.
	bounds := func(in gridtext.Spacing) bool { return s.gap > in.Max || s.gap == in.Max && in.Min == in.Max }
	switch {
	case b.Rows == puyo.VisibleRows-1 && s.doubt(b) != nil:
		return s.doubt(b)
	case b.Rows != puyo.VisibleRows && last.fields > 0:
		return message.New("read.rows-left-over", "rows", b.Rows, "all", last.fields*puyo.VisibleRows+b.Rows, "advice", advice).At("", s.Line, 1)
	case b.Rows != puyo.VisibleRows:
		return message.New("read.field-height", "rows", b.Rows, "advice", advice).At("", s.Line, 1)
	case !bounds(last.spacing), !bounds(b.Spacing):
		return message.New("read.unclear-start", "advice", advice).At("", s.Line, 1)
	case b.BuriedEmpty != 0 && last.fields > 0:
		return message.New("read.buried-empty-row").At("", b.BuriedEmpty, 1)
	}
	return nil
}

func (r *puyoReader) judgeField(field puyo.Field, line int) Puyo {
	return Puyo{Line: line, Field: field, Tsu: r.options.Rules == Tsu}
}

var floatingKept = message.New("read.floating-kept")

// refusesFloating is true under Tsu's rules too: there, floating puyos suggest
// that the rows are fields of other heights, and not to be cut into twelves.
func (r *puyoReader) refusesFloating() bool { return r.options.Strict || r.options.Rules == Tsu }

// floating warns of a field with floating puyos, or refuses it.
func (r *puyoReader) floating(field puyo.Field, line int) error {
	if !r.refusesFloating() {
		r.notices.warn(line, floatingKept)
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
