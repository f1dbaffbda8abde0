package trace

import (
	"slices"
	"strings"

	"github.com/tilefall/tilefall/puyo"
)

// A turn is one of a program's rounds that ends with a wrong field.
type turn struct {
	*puyoJudge
	run *run
	round
	number   int
	from, to int     // events
	states   []state // the first is that before the round
}

func (t turn) end() string { return t.states[len(t.states)-1].board }

func (t turn) blame(s state, id string) *Fault {
	return t.run.blameLine(s.at, s.line, s.frame, id, "round", t.number)
}

// moves reports whether a change puts a puyo where there was none of its color when the round began, in a column or in any (-1).
func (t turn) moves(i, column int) bool {
	board := t.states[i].board
	return slices.ContainsFunc(Differences(t.states[i-1].board, board), func(at int) bool {
		return board[at] != '.' && board[at] != t.before[at] && (column < 0 || at%stride == column)
	})
}

func (t turn) lastMove(column int) (state, bool) {
	for i := len(t.states) - 1; i > 0; i-- {
		if t.moves(i, column) {
			return t.states[i], true
		}
	}
	return state{}, false
}

// erased returns the state in which the erasing had come furthest, before anything fell.
func (t turn) erased() (best int) {
	for i := 1; i < len(t.states) && !t.moves(i, -1); i++ {
		s := t.states[i]
		if !t.movers[s.line] && (t.isErasing(s.board) || !t.isErasing(t.states[best].board) || s.line == t.states[1].line) || t.restores(i) {
			best = i
		}
	}
	return best
}

// restores reports whether a change puts a puyo back, as a search does that marks cells by erasing them.
func (t turn) restores(i int) bool {
	return len(Differences(t.states[i].board, t.before)) < len(Differences(t.states[i-1].board, t.before)) && !t.movers[t.states[i].line]
}

func (t turn) fault() *Fault {
	erased := t.erased()
	s := t.states[erased]
	left := slices.DeleteFunc(Differences(s.board, t.popped), func(at int) bool { return s.board[at] == '.' })
	// It may erase all first, nothing, or each cell as it pulls. Otherwise a missed group can look the same.
	if f := t.pulled(); f != nil && (s.board == t.popped || t.erasers == nil || len(Differences(s.board, t.before)) == 1) {
		return f
	}
	if wrong := Differences(t.end(), t.after); wrong[len(wrong)-1] < stride && t.end()[wrong[0]] != '.' {
		if last, found := t.lastChange(wrong[0]); found && t.mover != nil && last.frame.function == t.mover.frame.function {
			return t.blame(last, "doubled").showing(t.end(), t.after).naming("puyo/top-kept")
		}
	}
	if f := t.early(erased, left); f != nil {
		return f
	}
	// The end of the round tells these from cells that were dealt with in another way.
	change := func(at int) int { return len(stack(t.end(), at%stride)) - len(stack(t.after, at%stride)) }
	if extra := slices.DeleteFunc(Differences(s.board, t.popped), func(at int) bool { return s.board[at] != '.' || change(at) >= 0 }); len(extra) > 0 {
		return t.extra(extra, erased)
	}
	if missed := slices.DeleteFunc(left, func(at int) bool { return change(at) <= 0 }); len(missed) > 0 {
		return t.missed(missed[0], s)
	}
	for column := range puyo.Columns {
		if stack(t.end(), column) != stack(t.after, column) {
			return t.wrongColumn(column)
		}
	}
	return t.floating()
}

// pulled finds a gravity that pulls a column down by one for each popped cell, in an order other than from the top.
func (t turn) pulled() *Fault {
	var blamed *Fault
	for column := range puyo.Columns {
		var before, popped, got []byte
		var rows []int
		for row := range puyo.VisibleRows {
			at := row*stride + column
			if before, popped, got = append(before, t.before[at]), append(popped, t.popped[at]), append(got, t.end()[at]); t.before[at] != t.popped[at] {
				rows = append(rows, row)
			}
		}
		if strings.TrimLeft(string(got), ".") == stack(t.after, column) {
			continue
		}
		s, found := t.lastMove(column)
		if !found {
			s, found = t.lastChange(column)
		}
		if !found || !t.movers[s.line] || len(rows) > 8 || !canPull(before, rows, got) && !canPull(popped, rows, got) {
			return nil
		}
		blamed = t.blame(s, "moved").showing(t.end(), t.after).naming("puyo/pull-down")
	}
	return blamed
}

// canPull reports whether taking some rows out of a column one by one, in some order, gives another.
func canPull(column []byte, rows []int, want []byte) bool {
	for i, row := range rows {
		if canPull(slices.Concat([]byte{'.'}, column[:row], column[row+1:]), slices.Concat(rows[:i], rows[i+1:]), want) {
			return true
		}
	}
	return len(rows) == 0 && string(column) == string(want)
}

func (t turn) lastChange(column int) (state, bool) {
	for i := len(t.states) - 1; i > 0; i-- {
		if slices.ContainsFunc(Differences(t.states[i-1].board, t.states[i].board), func(at int) bool { return at%stride == column }) {
			return t.states[i], true
		}
	}
	return state{}, false
}

// early finds a fall in the middle of the scan, after which a group is erased or is gone.
func (t turn) early(erased int, left []int) *Fault {
	if erased == 0 || erased+1 == len(t.states) {
		return nil
	}
	fall, eraser := t.states[erased+1], t.states[erased].line
	again := slices.ContainsFunc(t.states[erased+1:], func(s state) bool { return s.line == eraser })
	if !t.movers[fall.line] || !again && (len(left) < 4 || !t.scansAgain(fall.at)) {
		return nil
	}
	// The fall is right in itself, so the fault is its call.
	for fall.frame.start > t.states[erased].at && fall.frame.callLine > 0 {
		fall = fall.outward()
	}
	return t.blame(fall, "early").showing(t.end(), t.after)
}

// scansAgain reports whether a line of the scan, which ran for many cells before the first change, also runs after an event.
func (t turn) scansAgain(after int) bool {
	counts := map[int]int{}
	for at := t.from; at < t.to; at++ {
		if e := t.run.events[at]; e.kind == 'L' && at < t.states[1].at {
			counts[e.line]++
		} else if e.kind == 'L' && at > after && counts[e.line] > 0 && e.frame.start < t.states[1].at && len(t.run.indexes(e.line)) > 1 {
			return true
		}
	}
	return false
}

func (t turn) wrongColumn(column int) *Fault {
	got, want := stack(t.end(), column), stack(t.after, column)
	s, found := t.lastMove(column)
	if !found || len(got) < len(want) {
		s, _ = t.lastChange(column)
	}
	switch {
	case s.frame == nil:
		return nil
	case len(got) < len(want):
		// The first time that the column has too few puyos, and never gets them back.
		i := len(t.states) - 1
		for i > 1 && len(stack(t.states[i-1].board, column)) < len(want) {
			i--
		}
		return t.blame(t.states[i], "lost").showing(t.end(), t.after)
	case len(got) == len(want):
		return t.blame(s, "moved").showing(t.end(), t.after)
	case t.end()[column] != '.' && strings.HasSuffix(got, want):
		return t.blame(s, "doubled").showing(t.end(), t.after).naming("puyo/top-kept")
	}
	return t.blame(s, "doubled").showing(t.end(), t.after)
}

// floating blames gravity for puyos that are left in the air, or its call if it did not run.
func (t turn) floating() *Fault {
	s, found := t.lastMove(-1)
	if !found && t.mover != nil {
		s, found = *t.mover, true
		for s.at = t.to; s.frame.callLine > 0 && !t.enters(s.frame.function); {
			s = s.outward()
		}
		if t.to == len(t.run.events)-1 && s.line != t.mover.line || !slices.ContainsFunc(t.run.events[t.from:t.to], func(e event) bool { return e.line == s.line-1 || e.line == s.line-2 }) {
			if f := t.stoppedEarly(t.run, t.from, t.number); f != nil {
				return f
			}
		}
	}
	if !found {
		return nil
	}
	return t.blame(s, "floating").showing(t.end(), t.after)
}

// enters reports whether a line of a function runs in the round.
func (t turn) enters(function string) bool {
	return slices.ContainsFunc(t.run.events[t.from:t.to], func(e event) bool { return e.frame.function == function })
}
