package read

import (
	"cmp"
	"io"
	"math"
	"strings"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const (
	maxTitles = 10_000      // before one board
	wideGap   = math.MaxInt // stands before a board that more than blank lines set off
)

// A form is how a board was written.
type form uint8

const (
	sized   form = iota // its height was known beforehand
	oneLine             // with slashes
	wrapped             // on one line that ends with a slash
	aLink
	toTheEnd // on several lines, of unknown number
)

// A finder skips what lies between boards. To skip a board would shift every
// later answer, so a line that might hold one, or a row or a link, is an error.
type finder struct {
	text    *gridtext.Reader
	format  *gridtext.Format
	notices notices

	boards, answers int // so far
	last            form
	lastInline      bool
	inBoard         bool // one has begun, and is not whole
}

// A start is where a board begins. A header or a link has been taken, and a row has not.
type start struct {
	gridtext.Token
	place  message.Position
	gap    int          // blank lines since the last board, or wideGap
	above  *title       // the one just before it, or nil
	puzzle *nazo.Puzzle // of a link
}

// skipped sums up the titles since the last board or output section.
type skipped struct {
	count, alike int              // in all, and at the end with one shape
	above        *title           // the last, unless a fence followed it
	loose        *title           // the first that needs a board under it
	rowLike      *message.Message // the fault of the first that is no prose
	shortLink    *message.Message // the error if a link follows
	outputLine   int
}

// begin skips to the next board. It returns io.EOF after the last, and an error if there was none.
func (f *finder) begin() (start, error) {
	var seen skipped
	for wide := f.boards == 0 || f.lastInline; ; wide = true {
		t, err := f.text.Peek()
		if err != nil {
			return start{}, err
		}
		s := start{Token: *t, place: f.text.Place(), gap: t.Gap, above: seen.above}
		if wide || t.Inline {
			s.gap = wideGap
		}
		switch f.inBoard = t.Kind == gridtext.Row || t.Kind == gridtext.Header; t.Kind {
		case gridtext.End:
			return s, f.atEnd(seen)
		case gridtext.Row:
			return s, nil
		case gridtext.Header:
			f.text.Take()
			if isAnswer, err := f.skipAnswer(s, seen); err != nil || !isAnswer {
				return s, err
			}
		case gridtext.Fence:
			seen.above = nil
			f.text.Take()
		default:
			if s.puzzle, err = f.readLink(f.text.Text(), t.Line); s.puzzle != nil && seen.shortLink != nil {
				return s, seen.shortLink
			} else if s.puzzle != nil || err != nil {
				f.text.TakeBoard()
				return s, err
			}
			if err := f.skipTitle(t, &seen); err != nil {
				return s, err
			}
		}
	}
}

// skipAnswer reports whether a header is rather the answer to the board before
// it, as forums post them. A list has one after every board, so a file that was
// cut short after a header is still an error.
func (f *finder) skipAnswer(s start, seen skipped) (bool, error) {
	if f.answers != f.boards-1 || s.Inline || s.Rows != s.Columns || s.gap == 0 || seen.loose != nil {
		return false, nil
	}
	next, err := f.text.Peek()
	if err != nil || next.Kind == gridtext.Row || next.Kind == gridtext.Text && labelOf(f.text.Text()) == noLabel {
		return false, err
	}
	f.answers++
	f.notices.note(s.Line, message.New("read.skipped-answer", "text", s.Rows))
	return true, nil
}

func (f *finder) atEnd(seen skipped) error {
	noun, expected := f.format.Noun(), f.format.Expected()
	switch t := seen.loose; {
	case seen.rowLike != nil:
		return seen.rowLike
	case t != nil && t.label == inputLabel:
		return message.New("read.title-alone", "noun", noun, "expected", expected).At("", t.fault.Line, 1)
	case t != nil:
		return explained(t.fault, message.New("read.nothing-follows", "noun", noun))
	case f.boards > 0:
		return io.EOF
	case seen.outputLine != 0:
		return message.New("read.output-alone", "noun", noun, "expected", expected).At("", seen.outputLine, 1)
	}
	return message.New("read.empty", "expected", expected).At("", 1, 1)
}

// explained adds a remark to an error.
func explained(fault, remark *message.Message) *message.Message {
	return message.New("read.explained", "cause", fault.At("", 0, 0), "remark", remark).At("", fault.Line, fault.Column)
}

// title examines the current token, which is text.
func (f *finder) title() *title {
	t := examine(f.format, f.text.Text())
	t.fault = f.text.Fault()
	return t
}

func (f *finder) skipTitle(t *gridtext.Token, seen *skipped) error {
	this, last := f.title(), seen.above
	if seen.count++; last != nil && this.looksLike(f.format, last) {
		seen.alike++
	} else {
		seen.alike = 1
	}
	isAnswer := f.boards > 0 && this.label != inputLabel && answerLine().MatchString(this.text)
	switch {
	case this.hasRow && this.label == outputLabel, this.holdsBoard && !strings.Contains(this.text, `\n`): // that has a hint of its own
		return explained(this.fault, message.New("read.holds-board", "noun", f.format.Noun()))
	case this.holdsBoard, !this.mostlyOther() && !isAnswer:
		return this.fault
	case f.last == aLink && seen.loose == nil && t.Gap == 0 && !this.prose:
		return message.New("read.wrapped-link").At("", t.Line, 1)
	case isAnswer:
	case last != nil && (seen.alike > 2 || last.isRowWith(this, f.format.Width)):
		return last.fault
	case seen.count > maxTitles:
		return message.New("read.limit-titles", "noun", f.format.Noun(), "lines", maxTitles, "expected", f.format.Expected()).At("", t.Line, 1)
	}
	if err := f.checkAddress(this.text, t.Line, seen); err != nil {
		return err
	}
	f.text.Take()
	if this.label == outputLabel {
		*seen = skipped{count: seen.count, outputLine: t.Line}
		return f.skipOutput(this.text, t.Line)
	}
	if seen.above = this; isAnswer {
		f.notices.note(t.Line, message.New("read.skipped-answer", "text", this.text))
		return nil
	}
	if seen.rowLike == nil && !this.prose && this.length >= max(f.format.Width, 3) {
		seen.rowLike = this.fault
	}
	seen.loose = cmp.Or(seen.loose, this)
	f.notices.note(t.Line, message.New("read.skipped-title", "text", this.text))
	return nil
}

// skipOutput skips all before the next input title. After "Output: 3" the output
// is over, so the next board ends the section too.
func (f *finder) skipOutput(heading string, line int) error {
	boardLine, isOver := 0, f.boards > 0 && endsInAnswer().MatchString(heading)
	for {
		t, err := f.text.Peek()
		if err == nil && (t.Kind == gridtext.End || t.Kind == gridtext.Text && labelOf(f.text.Text()) == inputLabel || isOver && f.startsBoard(t)) {
			break
		}
		if !f.text.TakeLine() {
			return err
		}
		this := examine(f.format, f.text.Text())
		if this.hasRow && this.label == outputLabel {
			return explained(f.text.Fault(), message.New("read.holds-board", "noun", f.format.Noun()))
		}
		if this.label == outputLabel {
			isOver = f.boards > 0 && endsInAnswer().MatchString(this.text)
		}
		isRow := this.wordCells == this.length && this.length >= max(f.format.Width, 2)
		if boardLine == 0 && (isRow || this.hasRow || this.holdsBoard || hasLink(this.text)) {
			boardLine = f.text.Line()
		}
	}
	if boardLine != 0 {
		f.notices.warn(line, message.New("read.skipped-board", "text", heading, "line", boardLine))
	} else {
		f.notices.note(line, message.New("read.skipped-output", "text", heading))
	}
	return nil
}

// startsBoard leaves out rows that could not be another board of this input, such as a picture of the result.
func (f *finder) startsBoard(t *gridtext.Token) bool {
	if t.Kind == gridtext.Row {
		return t.Inline && f.lastInline || f.last == sized && len(t.Cells) == f.format.Width
	}
	return t.Kind == gridtext.Header || t.Kind == gridtext.Text && hasLink(f.text.Text())
}

// doubt returns the fault of the title above a block, if that may have been a
// bad first row. One with more room under it than the rows have is no row.
func (s *start) doubt(b gridtext.Block) error {
	if s.above != nil && s.above.resembles(b.Width) && (b.Gap <= b.Spacing.Max || b.Rows == 1) {
		return s.above.fault
	}
	return nil
}

// unsized reads a board of unknown height: a line with slashes, or else all that the input holds.
func (f *finder) unsized(s start, sink gridtext.Sink) (b gridtext.Block, err error) {
	if f.boards > 0 && (!s.Inline || f.last == wrapped && s.Gap == 0) {
		return b, f.secondBoard(s.Line, false)
	}
	if f.last = oneLine; !s.Inline {
		f.last = toTheEnd
	} else if s.above != nil && f.format.Width > 0 && (s.above.hasRow || s.above.wordCells >= f.format.Width) {
		return b, s.above.fault
	}
	b, err = f.text.Block(0, 0, sink)
	switch f.lastInline = b.Inline; {
	case err != nil:
		return b, err
	case b.Inline:
		if b.Wrapped {
			f.last = wrapped
		}
		return b, nil
	case s.doubt(b) != nil:
		return b, s.doubt(b)
	case b.SplitLine != 0:
		return b, f.secondBoard(b.SplitLine, true)
	}
	// A bad last row must not pass for a title either.
	if t, _ := f.text.Peek(); t.Kind == gridtext.Text && f.title().resembles(b.Width) {
		return b, f.text.Fault()
	}
	f.boards++
	next, err := f.begin()
	if err == io.EOF {
		return b, nil
	}
	return b, cmp.Or(err, f.secondBoard(next.Line, next.Gap > 0))
}

func (f *finder) secondBoard(line int, byGaps bool) error {
	noun := f.format.Noun()
	switch {
	case f.last == wrapped:
		return message.New("read.wrapped-line", "noun", noun).At("", line, 1)
	case byGaps:
		return message.New("read.second-by-gaps", "noun", noun, "advice", f.oneOnly()).At("", line, 1)
	}
	return message.New("read.second", "noun", noun, "advice", f.oneOnly()).At("", line, 1)
}

// oneOnly says how to give several boards of unknown height.
func (f *finder) oneOnly() *message.Message {
	if f.format == &gridtext.Candy {
		return message.New("read.several-boards")
	}
	return message.New("read.several-fields")
}
