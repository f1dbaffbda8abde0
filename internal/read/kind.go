package read

import (
	"strings"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/puyo"
)

// A kind is what a whole puyo input is.
type kind uint8

const (
	list        kind = iota // of fields and links
	judgeFields             // too many rows for one field, so twelve to each under any rules
	puzzleText
)

// decide looks at the first lines, before any is read. Only a key such as
// "pairs:" marks a puzzle text, and it may follow the field. So a pause can't
// tell the two apart: whoever may be waiting for an answer or an error gets it.
func (r *puyoReader) decide() kind {
	rows, inline, odd := 0, 0, false
	more := func(partway bool) bool {
		isJudge := r.format == &gridtext.Judge
		whole := isJudge && rows >= puyo.VisibleRows || !isJudge && inline > 0
		switch {
		case whole && !r.options.AwaitPuzzle && !partway && rows != puyo.Rows:
			return r.ready(r.patience)
		case whole && !r.options.AwaitPuzzle, odd, isJudge && inline > 0 && !whole:
			return r.ready(r.patience) || r.flush() == nil && r.ready(partwayGrace)
		}
		return true
	}
	for line := range r.text.Ahead(puzzletext.MaxLength, more) {
		role, line := puzzletext.Classify(line)
		token, height := r.format.Classify(line)
		switch {
		case role == puzzletext.Key:
			return puzzleText
		case role != puzzletext.Other:
		case token.Kind == gridtext.Text && (hasLink(line) || labelOf(line) == outputLabel):
			return list
		case token.Kind == gridtext.Text:
			odd = true
		case token.Kind == gridtext.Row:
			if rows += height; token.Inline {
				inline++
			}
		}
		if inline > 1 {
			return list
		} else if rows >= 2*puyo.VisibleRows {
			return judgeFields
		}
	}
	return list
}

// A Look is what a text seems meant to be.
type Look uint8

// The looks.
const (
	LooksUnknown Look = iota
	LooksCandy
	LooksJudge // the judge's puyo field, though it may have a row too few or too many
	LooksTsu   // any other field, a link or a puzzle text
)

// Guess says which reader a pasted text is for. The text need not be valid:
// the right reader also has the most useful error.
func Guess(text string) Look {
	candyRows, puyoRows, garbage, emptyTop, fieldEnded := 0, 0, false, false, false
	for line := range gridtext.NewReader(strings.NewReader(text), nil, false).Ahead(puzzletext.MaxLength, func(bool) bool { return true }) {
		if role, _ := puzzletext.Classify(line); role == puzzletext.Key || hasLink(line) {
			return LooksTsu
		}
		asCandy, height := gridtext.Candy.Classify(line)
		asPuyo, _ := gridtext.Tsu.Classify(line)
		asJudge, _ := gridtext.Judge.Classify(line)
		isRows := func(f *gridtext.Format, t gridtext.Token) bool {
			return t.Kind == gridtext.Row || t.Kind == gridtext.Text && !examine(f, line).mostlyOther()
		}
		if isRows(&gridtext.Candy, asCandy) || asCandy.Kind == gridtext.Header && (candyRows == 0 || asCandy.Inline) {
			candyRows += height
		}
		if isRows(&gridtext.Tsu, asPuyo) && (asPuyo.Kind != gridtext.Row || len(asPuyo.Cells) >= puyo.Columns-1) && !fieldEnded {
			emptyTop = emptyTop || puyoRows == 0 && string(asPuyo.Cells) == "......"
			garbage = garbage || asPuyo.Kind == gridtext.Row && asJudge.Kind != gridtext.Row
			puyoRows, fieldEnded = puyoRows+height, asPuyo.Inline
		}
	}
	switch {
	case candyRows > max(puyoRows, 1):
		return LooksCandy
	case puyoRows == 0:
		return LooksUnknown
	case !garbage && (puyoRows == puyo.VisibleRows || puyoRows > puyo.Rows || emptyTop && puyoRows >= puyo.VisibleRows-2):
		return LooksJudge
	}
	return LooksTsu
}
