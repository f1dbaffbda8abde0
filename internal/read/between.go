package read

import (
	"cmp"
	"io"
	"math"
	"strings"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const (
	maxTitles = 10_000      // before one board
	wideGap   = math.MaxInt // stands before a board that more than blank lines set off
)

// A start is where a board begins, and what was skipped on the way there.
// A size or a link has been taken, and a row has not.
type start struct {
	grid.Line
	gap    int          // blank lines since the last board, or wideGap
	puzzle *nazo.Puzzle // of a link
	rules  *rules.Rules // that it names
	link   string       // itself
	words  string       // around it

	above         *title // the last title, unless a fence followed it
	first         *title
	titles, alike int  // in all, and at the end with one length
	output        int  // the line of an output heading that has had no number yet
	setOff        bool // a blank line or an answer stands between the last board and what follows
}

// begin skips to the next board. It returns io.EOF after the last, and an error if there was none.
func (r *reader) begin() (s start, err error) {
	for wide := r.boards == 0 || r.last.Inline; ; wide = true {
		r.inBoard = false
		l, err := r.Peek()
		if err != nil {
			return s, err
		}
		if s.Line, s.gap = *l, l.Gap; wide || l.Inline {
			s.gap = wideGap
		}
		s.setOff = s.setOff || s.titles == 0 && (l.Gap > r.last.MaxGap || l.Kind == grid.Fence)
		switch l.Kind {
		case grid.End:
			return s, r.atEnd(s)
		case grid.Fence:
			s.above = nil
			r.Take()
			continue
		case grid.Size:
			r.Take()
			if isAnswer, err := r.skipNumber(&s); err != nil {
				return s, err
			} else if isAnswer {
				continue
			}
		case grid.Other:
			if err := r.readLink(&s, grid.Plain(string(l.Raw))); err != nil {
				return s, err
			} else if s.puzzle != nil {
				r.Skip(0, 0)
			} else if err := r.skipTitle(&s, examine(r.Alphabet, l)); err != nil {
				return s, err
			} else {
				continue
			}
		}
		if r.inBoard = true; s.output != 0 {
			return s, message.New("read.board-in-output", "noun", r.Noun(), "line", s.output).At("", s.Number, 1)
		}
		return s, nil
	}
}

// skipNumber reports whether a size is rather the answer to the board before it. Without
// an output heading every board needs one, so a file that was cut short after a size is an error.
func (r *reader) skipNumber(s *start) (bool, error) {
	afterInput := s.above != nil && inputHeading().MatchString(s.above.text)
	if s.Inline || s.Height != s.Width || r.boards == 0 || s.output == 0 && (r.answers != r.boards-1 || s.gap == 0 || afterInput) {
		return false, nil
	}
	next, err := r.Peek()
	if err != nil || next.Kind == grid.Rows && (r.sized || s.output == 0) || next.Kind == grid.Other && s.output == 0 && examine(r.Alphabet, next).nearMiss(s.Width) {
		return false, err
	}
	r.answers, s.output, s.above, s.setOff = r.boards, 0, nil, true
	r.tell(s.Number, message.New("read.skipped-answer", "text", s.Height), false)
	return true, nil
}

func (r *reader) skipTitle(s *start, t *title) error {
	if s.titles++; s.above != nil && s.above.length == t.length && !t.label {
		s.alike++
	} else {
		s.alike = 1
	}
	isAnswer, isOutput := r.boards > 0 && answerLine().MatchString(t.text), outputHeading().MatchString(t.text)
	switch err := r.checkAddress(s, t); {
	case err != nil:
		return err
	case s.titles > maxTitles:
		return message.New("read.limit-titles", "noun", r.Noun(), "lines", maxTitles, "expected", r.Expected()).At("", t.line, 1)
	case t.board && 3*t.cells > 2*t.length:
		return t.fault
	case t.board:
		return explained(t.fault, message.New("read.holds-board", "noun", r.Noun()))
	case isAnswer, isOutput:
	case s.alike > 3 && t.length > 1, s.alike > 1 && t.length == r.Columns && !t.uniform && !s.above.uniform && !s.above.label: // a board in other letters
		return cmp.Or(s.first, t).fault
	}
	r.Take()
	switch {
	case isAnswer:
		if s.above, s.output, s.setOff = nil, 0, true; r.Swaps && !strings.ContainsAny(t.text, "0123456789") {
			s.output = t.line
		}
		r.tell(t.line, message.New("read.skipped-answer", "text", t.text), false)
		return nil
	case isOutput:
		s.above, s.output, s.setOff = nil, t.line, true
	case inputHeading().MatchString(t.text):
		s.above, s.output = t, 0
	default:
		if s.above = t; s.alike == 1 {
			s.first = t
		}
	}
	r.tell(t.line, message.New("read.skipped-title", "text", t.text), false)
	return nil
}

// atEnd allows text after the last board if something sets it off, and it can't be the start of another.
func (r *reader) atEnd(s start) error {
	switch t := s.above; {
	case t != nil && inputHeading().MatchString(t.text):
		return message.New("read.title-alone", "noun", r.Noun(), "expected", r.Expected()).At("", t.line, 1)
	case r.boards == 0 && s.first != nil:
		return explained(s.first.fault, message.New("read.nothing-follows", "noun", r.Noun()))
	case r.boards == 0:
		return message.New("read.empty", "expected", r.Expected()).At("", 1, 1)
	case t != nil && (!s.setOff || t.nearMiss(r.last.Width) && r.answers == 0 && s.titles == 1):
		return explained(t.fault, message.New("read.nothing-follows", "noun", r.Noun()))
	}
	return io.EOF
}

// doubt returns the error for the title above a block, if that may have been its
// first row. One with more room under it than the rows have is no row.
func (s *start) doubt(b grid.Block) error {
	if s.above != nil && b.Gap <= b.MaxGap && s.above.nearMiss(b.Width) {
		return s.above.refusal()
	}
	return nil
}

// unsized reads a board of unknown height: a line with slashes, or else all that the input holds.
func (r *reader) unsized(s start, sink grid.Sink) (err error) {
	if r.last.Wrapped && s.Gap == 0 && s.titles == 0 {
		return message.New("read.wrapped-line", "noun", r.Noun()).At("", s.Number, 1)
	} else if r.boards > 0 && !s.Inline {
		return r.second(s.Number)
	}
	switch r.last, err = r.Block(0, 0, sink); {
	case err != nil || r.last.Inline:
		return err
	case s.doubt(r.last) != nil:
		return s.doubt(r.last)
	case r.last.SplitLine != 0:
		return r.second(r.last.SplitLine)
	}
	// A bad last row must not pass for a title or an answer either.
	if l, _ := r.Peek(); l.Kind == grid.Other && l.Gap <= r.last.MaxGap {
		if t := examine(r.Alphabet, l); t.nearMiss(r.last.Width) && !answerLine().MatchString(t.text) && !outputHeading().MatchString(t.text) && !t.undecoded {
			return l.Fault
		}
	}
	r.boards++
	next, err := r.begin()
	if err == io.EOF {
		return nil
	}
	return cmp.Or(err, r.second(next.Number))
}

func (r *reader) second(line int) error {
	return message.New("read.second", "noun", r.Noun(), "advice", r.oneOnly()).At("", line, 1)
}

// oneOnly says how to give several boards of unknown height.
func (r *reader) oneOnly() *message.Message {
	if r.Swaps {
		return message.New("read.several-boards")
	}
	return message.New("read.several-fields")
}
