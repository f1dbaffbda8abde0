package read

import (
	"cmp"
	"errors"
	"io"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// PuyoOptions say what to accept.
type PuyoOptions struct {
	Rules  *rules.Rules // nil is the judge's, but Tsu's for a link or a puzzle text
	Strict bool         // only what the judge could send, under any rules

	KeepFloating bool // leave a field as given, without a warning, where its puyos would fall first
	Matches      bool // the page's links to matches too

	// AwaitPuzzle holds a first field back until what follows shows whether it
	// starts a puzzle text. It is for callers that have no use for an early answer.
	AwaitPuzzle bool

	// KeepGoing hands over a bad line of a list, or a bad puzzle text, as a Puyo with an Err.
	// A fault in a field of several lines still ends the input: where the next starts is unknown.
	KeepGoing bool

	// Run, if set, is handed the plain fields of a long stream many at once. It must copy what it keeps.
	Run func([]puyo.Field) error
}

// A Puyo is a field, a link or a puzzle text, and the line that it starts on.
type Puyo struct {
	Line   int
	Rules  *rules.Rules
	Field  puyo.Field
	Puzzle *nazo.Puzzle // of a link or a puzzle text
	Link   bool
	Match  *Match // only under Matches; the field is then empty
	Title  string // of a puzzle text; or the words around a link, or else above it

	Err         error              // only under KeepGoing; nothing but Line is then set
	CommentLine int                // the first with a comment in a puzzle text, or 0
	MovesAt     []message.Position // in a puzzle text
}

type puyoReader struct {
	reader
	options PuyoOptions
	rules   *rules.Rules // of plain fields
	held    Puyo

	glued int   // 12-row fields up to here with nothing between them
	doubt error // the title above the last may have been its first row
	run   *fieldRun
}

// ReadPuyo calls each for every field, in order. It returns an error about the input,
// or the first error from each or from Flush. An input with no field is an error.
func ReadPuyo(source Source, options PuyoOptions, each func(Puyo) error) error {
	r := &puyoReader{options: options, rules: cmp.Or(options.Rules, rules.Judge)}
	r.open(source, rules.Tsu, options.Strict, func() error { return each(r.held) })
	r.matches = options.Matches
	next := r.twelveRows
	if options.Strict {
		r.Rewind(rules.Judge)
	} else if isPuzzle, manyRows := r.lookAhead(); isPuzzle {
		next = r.puzzleText
	} else if r.Rewind(r.rules); !r.AllRows && !manyRows {
		next = r.anyRows
	}
	for {
		if err := next(); err != nil {
			return r.finish(err)
		}
	}
}

// FirstPuyo returns the first field, with a warning if another follows.
func FirstPuyo(source Source, options PuyoOptions) (Puyo, error) {
	options.AwaitPuzzle = options.AwaitPuzzle || !source.Typed
	return first(source, func(p Puyo) int { return p.Line }, func(each func(Puyo) error) error { return ReadPuyo(source, options, each) })
}

// lookAhead finds whether the input is a puzzle text, and whether it has too many rows for one field.
// The key that marks a puzzle text may follow the field, so this reads on, unless an answer may be awaited.
func (r *puyoReader) lookAhead() (isPuzzle, manyRows bool) {
	r.Keep = true
	for rows, inline := 0, 0; inline < 2 && r.Kept() <= puzzletext.MaxLength; {
		l, err := r.Peek()
		if err != nil || l.Kind == grid.End {
			break
		}
		if r.Take(); l.Kind == grid.Other {
			role, text := puzzletext.Classify(grid.Plain(string(l.Raw)))
			if role == puzzletext.Key || role == puzzletext.Other && hasLink(text) {
				return role == puzzletext.Key, false
			}
		} else if rows += len(l.Rows); l.Inline {
			inline++
		}
		if rows >= 2*puyo.VisibleRows && inline < 2 {
			return false, true
		}
		whole := r.rules.AllRows && rows == r.rules.Rows || !r.rules.AllRows && inline > 0
		if whole && r.source.Live && !r.options.AwaitPuzzle && r.Drained() {
			break
		}
	}
	return false, false
}

func (r *puyoReader) puzzleText() error {
	text, err := r.Whole(puzzletext.MaxLength)
	if err != nil {
		return err
	}
	t, err := puzzletext.Parse(text)
	if err != nil {
		return cmp.Or(r.holdFault(err), io.EOF)
	}
	return cmp.Or(r.holdPuzzle(Puyo{Line: 1, Puzzle: &t.Puzzle, Title: t.Puzzle.Title, CommentLine: t.CommentLine, MovesAt: t.MovesAt}), io.EOF)
}

// anyRows reads a link, or a field whose height is not known.
func (r *puyoReader) anyRows() error {
	if p, ok := r.fastLine(false); ok {
		return r.holdField(p)
	}
	s, err := r.begin()
	if err == nil && s.puzzle != nil {
		return r.holdLink(s)
	}
	var rows grid.Field
	onOneLine := err != nil || s.Inline || r.boards > 0
	if err == nil {
		err = r.unsized(s, &rows)
	}
	if errors.Is(err, grid.ErrTooTall) {
		err = explained(message.Of(err), r.oneOnly())
	}
	var field puyo.Field
	if err == nil {
		field, err = r.field(s, &rows)
	}
	if err == nil {
		return r.holdField(Puyo{Line: s.Number, Rules: r.rules, Field: field})
	} else if onOneLine {
		return r.holdFault(err)
	}
	return err
}

func (r *puyoReader) field(s start, rows *grid.Field) (puyo.Field, error) {
	if r.lastLink = ""; r.last.Shiftable {
		r.tell(s.Number, message.New("read.first-columns"), false)
	}
	field, err := rows.Field(s.Number)
	return puyo.Field(field), err
}

// holdFault holds an error in the place of a board under KeepGoing, and goes past its line.
func (r *puyoReader) holdFault(err error) error {
	m, inText := err.(*message.Message)
	if !r.options.KeepGoing || !inText || r.stopped != nil || m.ID == "read.empty" {
		return err
	} else if r.Broken() {
		return cmp.Or(r.release(m.Line), err)
	}
	r.Skip(0, 0)
	r.last, r.lastLink = grid.Block{Inline: true}, ""
	err = r.hold(m.Line)
	r.held = Puyo{Line: m.Line, Err: r.named(m)}
	return err
}

var floatingFell = message.New("read.floating-fell")

func (r *puyoReader) holdField(p Puyo) error {
	if p.Rules.FallsFirst && !r.options.KeepFloating && !p.Field.Settled() {
		r.tell(p.Line, floatingFell, true)
		p.Field.Settle()
	}
	err := r.hold(p.Line)
	r.held = p
	return err
}

// Some published ishikawa links have a fourth character in their goal, which means nothing.
var strayGoal = grid.Pattern(`(?i)(?:_|%5F){2}[a-z\d.-]{3}([a-z\d.-])(?:[^\w.-]|$)`)

func (r *puyoReader) holdLink(s start) error {
	if s.words == "" && s.above != nil {
		s.words = s.above.text
	}
	if s.puzzle.Goal != (nazo.Goal{}) && !pageLink().MatchString(s.link) {
		if stray := strayGoal().FindStringSubmatch(s.link); stray != nil {
			r.tell(s.Number, message.New("read.stray-goal", "text", stray[1], "goal", s.puzzle.Goal.String()), true)
		}
	}
	r.last, r.lastLink, r.glued, r.doubt = grid.Block{Inline: true, Width: puyo.Columns}, s.link, 0, nil
	if r.matches {
		if found := matchLink().FindStringSubmatch(s.link); found != nil {
			r.lastLink = "" // its checksum tells if it was wrapped
			return r.holdField(Puyo{Line: s.Number, Rules: s.rules, Match: &Match{found[1], min(len(found[2]), 1)}})
		}
	}
	if !s.rules.Moves && !r.options.Strict {
		return r.holdField(Puyo{Line: s.Number, Rules: cmp.Or(r.options.Rules, s.rules), Field: s.puzzle.Field})
	}
	return r.holdPuzzle(Puyo{Line: s.Number, Puzzle: s.puzzle, Link: true, Title: cmp.Or(s.puzzle.Title, s.words)})
}

func (r *puyoReader) holdPuzzle(p Puyo) error {
	if p.Rules, p.Field = cmp.Or(r.options.Rules, rules.Tsu), p.Puzzle.Field; r.options.Strict {
		return message.New("read.strict-puzzle").At("", p.Line, min(p.Line, 1))
	} else if !p.Rules.Moves {
		return message.New("read.needs-tsu").At("", p.Line, min(p.Line, 1))
	}
	return r.holdField(p)
}
