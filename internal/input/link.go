package input

import (
	"errors"
	"io"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// ReadLink reads a link that was given by itself, such as an argument. It uses
// only the Name and Notify of source.
func ReadLink(text string, source Source, options PuyoOptions) (p Puyo, err error) {
	r := &puyoReader{options: options}
	r.open(source, gridtext.Options{}, func(read Puyo) error { p = read; return nil })
	if err = r.holdLink(gridtext.Start{Foreign: text}); err == nil {
		err = io.EOF
	}
	err = r.finish(err)
	return p, err
}

// isLinkLine refuses, rather than skips as a title, a line that holds a puzzle in any other way.
func isLinkLine(line string) (bool, error) {
	switch {
	case link.Is(line):
		return !isJudgeAddress(line), nil
	case link.IsText(line):
		return false, errors.New("a line of a puzzle text, which must be the whole input")
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t,;", r) }) {
		if !link.Is(word) {
			continue
		}
		if _, err := link.Parse(word); err == nil {
			return false, errors.New("a link among other words; give one link a line, and nothing else")
		}
	}
	return false, nil
}

// isJudgeAddress is true of the problem's own address, which people put above a sample.
func isJudgeAddress(line string) bool {
	return strings.Contains(line, "acmicpc.net/") || strings.Contains(line, "boj.kr/")
}

const aLink = "a link"

func (r *puyoReader) holdLink(start gridtext.Start) error {
	puzzle, err := link.Parse(start.Foreign)
	if err != nil {
		return &Error{r.source.Name, start.Line, min(start.Line, 1), err}
	}
	return r.holdPuzzle(puzzle, start.Line, aLink)
}

func (r *puyoReader) holdPuzzle(puzzle nazo.Puzzle, line int, what string) error {
	switch {
	case r.options.Strict:
		return gridtext.Errorf(line, min(line, 1), "%s, which the judge never sends; leave out --strict", what)
	case r.options.Rules == Judge:
		return gridtext.Errorf(line, min(line, 1), "%s needs --rules tsu, not the judge's", what)
	}
	return r.holdTsu(Puyo{Line: line, Field: puzzle.Field, Puzzle: &puzzle, Link: what == aLink})
}

// tryPuzzleText reads the input again as a puzzle text, if it was not fields
// and has a key such as "pairs:". Looking only after a failure costs a clean
// stream nothing, and never waits for input that a field would not need.
func (r *puyoReader) tryPuzzleText(failure error) error {
	if _, bad := errors.AsType[*gridtext.Error](failure); !bad || r.released || r.stopped != nil || r.options.Strict {
		return failure
	}
	r.drop()
	// The key may be a few lines behind the fault, in a write that is on its way.
	deadline := time.Now().Add(partwayGrace)
	text, _ := r.text.Head(func() bool {
		wait := time.Until(deadline)
		return r.source.Ready == nil || wait > 0 && r.source.Ready(wait)
	})
	if !link.IsText(text) {
		return failure
	}
	text, err := r.text.Head(func() bool { return true })
	if err != nil {
		return err
	}
	if len(text) >= gridtext.MaxHead {
		return gridtext.Errorf(1, 1, "a puzzle text can't be longer than %d KiB", gridtext.MaxHead>>10)
	}
	puzzle, err := link.ParseText(text)
	if bad, ok := errors.AsType[*puyo.SyntaxError](err); ok {
		return gridtext.Errorf(bad.Line, bad.Column, "%s", bad.Msg)
	} else if err != nil {
		return err
	}
	r.notices = notices{name: r.source.Name, notify: r.source.Notify}
	if err := r.holdPuzzle(puzzle, 1, "a puzzle text"); err != nil {
		return err
	}
	return io.EOF
}
