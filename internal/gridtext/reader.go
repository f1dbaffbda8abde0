package gridtext

import (
	"cmp"
	"io"
	"math"
)

// Options say how to read an input.
type Options struct {
	Format *Format

	// Strict takes lines only as the judge writes them.
	Strict bool

	// LongLines lifts MaxLine, for text that is in memory already.
	LongLines bool

	// CheckSize refuses a board that is too large, as soon as that shows.
	CheckSize func(rows, columns int) error

	// Skipped hears of every title and output section. Without it they are
	// errors, so that nothing is dropped unannounced.
	Skipped func(Skip)

	// Foreign picks out the lines that hold a board in another notation, such as a link.
	Foreign func(line string) (bool, error)
}

// A Skip is text that was left out.
type Skip struct {
	Line    int
	Text    string // its first line
	Output  bool   // it is a whole output section, not a title
	RowLine int    // of the first line in an output section that reads as a row, or 0
}

// A Reader finds the boards in a text. Call Begin, then one of the methods that
// read a board, and so on. After an error, only Head is of use.
type Reader struct {
	lexer
	options Options

	boards   int
	form     form  // of the last board
	board    board // the one being read, or the last
	previous title // the title just before it, if its err is not nil
	reading  bool
}

// A form is how a board was written.
type form uint8

const (
	counted  form = iota // its height was known beforehand
	inline               // on one line
	wrapped              // on one line that ends with a slash
	foreign              // in another notation
	freeform             // on several lines, up to the end of the input
)

// NewReader returns a Reader that buffers source.
func NewReader(source io.Reader, options Options) *Reader {
	r := &Reader{options: options}
	r.source, r.format, r.raw, r.maxLine = source, options.Format, options.Strict, MaxLine
	if options.LongLines {
		r.maxLine = math.MaxInt32
	}
	return r
}

// Apart is the gap before a board that more than blank lines set apart.
const Apart = math.MaxInt

// A Start is where a board begins.
type Start struct {
	Line    int
	Gap     int    // blank lines since the last board, or Apart
	Foreign string // the line, if Options.Foreign picked it; the board has then been read
}

// Begin skips to the next board. It returns io.EOF after the last one, and an
// [*Error] if there was none.
func (r *Reader) Begin() (Start, error) {
	var titles titles
	apart := r.boards == 0 || r.board.Inline || r.form == foreign
	for r.previous = (title{}); ; apart = true {
		t, err := r.peek()
		if err != nil {
			return Start{}, err
		}
		start := Start{Line: t.line, Gap: t.gap}
		if apart || t.inline {
			start.Gap = Apart
		}
		switch t.kind {
		case endToken:
			return Start{}, r.atEnd(titles)
		case rowToken, headerToken:
			r.reading = true
			return start, nil
		case fenceToken:
			r.previous = title{}
			r.take()
		case textToken:
			if start.Foreign, err = r.readText(&titles); err != nil || start.Foreign != "" {
				return start, err
			}
		}
	}
}

// maxTitles is the most titles before one board.
const maxTitles = 10_000

// titles sums up the lines that Begin has skipped.
type titles struct {
	first   title // since the last output section
	rowLike error // about the first of them that is no prose
	count   int
	output  int // the line of the last output section
}

func (r *Reader) atEnd(skipped titles) error {
	f := r.format
	switch {
	case skipped.rowLike != nil:
		return skipped.rowLike
	case skipped.first.err != nil:
		at := skipped.first.err.(*Error)
		if skipped.first.label == inputLabel {
			return Errorf(at.Line, 1, "no %s follows this title; expected %s", f.noun, f.expected)
		}
		return Errorf(at.Line, at.Column, "%s (no %s follows this line, so it is not a title)", at.Msg, f.noun)
	case r.boards > 0:
		return io.EOF
	case skipped.output != 0:
		return Errorf(skipped.output, 1, "an output section, and no %s; expected %s", f.noun, f.expected)
	}
	return Errorf(1, 1, "the input is empty; expected %s", f.expected)
}

// readText deals with a line that is not a row, and returns it if it is foreign.
func (r *Reader) readText(skipped *titles) (string, error) {
	t := &r.token
	if r.options.Foreign != nil && len(r.decoded) <= maxTitle {
		line := r.plainLine()
		if is, err := r.options.Foreign(line); err != nil {
			return "", Errorf(t.line, 1, "%v", err)
		} else if is {
			r.take()
			r.boards, r.form, r.stretch = r.boards+1, foreign, 0
			return line, nil
		}
	}
	this := r.title()
	skipped.count++
	switch last := r.previous; {
	case r.options.Skipped == nil, !this.mostlyOther():
		return "", this.err
	case r.form == foreign && skipped.first.err == nil && t.gap == 0 && !this.prose:
		return "", Errorf(t.line, 1, "this is not a link; if it is the end of the one above, join the two lines")
	case last.err != nil && r.twoRows(last, this):
		return "", last.err
	case skipped.count > maxTitles:
		return "", Errorf(t.line, 1, "no %s after %d other lines; expected %s", r.format.noun, maxTitles, r.format.expected)
	case this.label == outputLabel:
		*skipped, r.previous = titles{count: skipped.count, output: t.line}, title{}
		return "", r.skipOutput()
	}
	if skipped.first.err == nil {
		skipped.first = this
	}
	if skipped.rowLike == nil && !this.prose && this.cells+this.others >= max(r.format.width, 3) {
		skipped.rowLike = this.err
	}
	r.previous = this
	r.options.Skipped(Skip{Line: t.line, Text: r.plainLine()})
	r.take()
	return "", nil
}

// twoRows reports whether two titles are more likely a board in the wrong letters.
func (r *Reader) twoRows(a, b title) bool {
	width := cmp.Or(r.format.width, a.cells+a.others)
	return width > 2 && !a.prose && !b.prose && a.resembles(width) && b.resembles(width)
}

// skipOutput skips the current line, and all before the next input title.
func (r *Reader) skipOutput() error {
	skip := Skip{Line: r.line, Text: r.plainLine(), Output: true}
	for {
		line, err := r.next()
		if err == io.EOF {
			r.token = token{kind: endToken, line: r.line}
			break
		} else if err != nil {
			return err
		}
		r.token = token{line: r.line}
		if err := cmp.Or(r.fold(line), r.pass(line)); err != nil {
			return err
		}
		classes := r.format.classesOf(r.text)
		if classes&unknown != 0 && len(line) <= maxTitle && labelOf(string(r.decoded)) == inputLabel {
			r.token.kind, r.token.offset = textToken, r.format.index(r.text, unknown)
			break
		}
		if skip.RowLine == 0 && r.isBoardLine(classes) {
			skip.RowLine = r.line
		}
	}
	r.options.Skipped(skip)
	return nil
}

// isBoardLine reports whether a skipped line might have been part of a board.
func (r *Reader) isBoardLine(classes class) bool {
	if classes&unknown == 0 {
		return r.format.countCells(r.text) >= max(r.format.width, 2)
	}
	if r.options.Foreign == nil || len(r.decoded) > maxTitle {
		return false
	}
	is, _ := r.options.Foreign(r.plainLine())
	return is
}

// Partway reports whether text has arrived that is not yet a whole board.
func (r *Reader) Partway() bool { return r.reading || r.start < len(r.buf) }

// AfterCounted lends a fast path the bytes that follow a board of known height.
// At any other point it returns none.
func (r *Reader) AfterCounted() []byte { return r.after(counted) }

// AfterInline does the same after Free has read a board on one line.
func (r *Reader) AfterInline() []byte { return r.after(inline) }

func (r *Reader) after(f form) []byte {
	if r.boards == 0 || r.form != f || r.peeked || r.piece > 0 {
		return nil
	}
	return r.unread()
}

// Line returns the number of the last line read.
func (r *Reader) Line() int { return r.line }

// Skip moves past boards that a fast path has read, in the same form as the
// last. It needs the height of its own last, and whether that was on one line.
func (r *Reader) Skip(bytes, lines, height int, inline bool) {
	r.skip(bytes, lines)
	r.board = board{Shape: Shape{Rows: height, Inline: inline}}
}

// MaxHead is the most that Head returns.
const MaxHead = 128 << 10

// Head returns the start of the input in UTF-8, reading on while more allows
// it. It returns "" if the Reader has already gone past MaxHead bytes.
func (r *Reader) Head(more func() bool) (string, error) {
	head := r.head(MaxHead, more)
	if r.err != nil && r.err != io.EOF {
		return "", r.err
	}
	return string(toUTF8(head)), nil
}
