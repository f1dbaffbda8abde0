package trace

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A counter is a line that adds one to the length of a run.
type counter struct {
	line, guard int // the guard is the test that comes just before it
	name        string
	frame       *frame

	// fits counts the times that it reached the longest run of each part of the board that it may be meant for.
	fits  map[part]int
	times int
}

// A part is the rows, the columns, or both: all of them, or the one that an argument names. With neither, it is the list that the function is given.
type part struct {
	rows, columns bool
	arg           int // or -1
}

func (j *candyJudge) findCounters() {
	offsets, known, startsAtZero := map[int]int{}, map[int]*counter{}, false
	for _, r := range j.runs {
		most, lines := 0, [2]int{}
		for _, e := range r.events {
			if e.kind == 'L' {
				lines = [2]int{lines[1], e.line}
			}
			if !e.isNumber {
				continue
			}
			if _, asked := known[e.line]; !asked && r.raises(e.line, shortName(e.name)) {
				if known[e.line] = nil; !r.isIndex(shortName(e.name)) {
					known[e.line] = &counter{line: e.line, guard: lines[0], name: e.name, frame: e.frame, fits: map[part]int{}}
					j.counters = append(j.counters, known[e.line])
				}
			}
			if c := known[e.line]; c != nil && c.name == e.name {
				startsAtZero = startsAtZero || e.number == 1
				if most = max(most, e.number); strings.Contains(r.text(c.line), "if") || strings.Contains(r.text(c.line), "?") {
					c.guard = c.line
				}
			}
		}
		if r.answers && most > 0 {
			offsets[r.answer-most]++
		}
	}
	if startsAtZero && offsets[1] > 2*offsets[0] {
		j.offset = 1
	}
	for _, r := range j.runs {
		for state := range r.states {
			for _, c := range j.counters {
				j.learn(c, r, state)
			}
		}
	}
}

// A count is the most that a counter reached in one call, while the board was in one state.
type count struct {
	frame      *frame
	at, length int
}

func (j *candyJudge) counts(c *counter, r *run, state int) (all []count) {
	for at := r.states[state].at; at < r.end(state); at++ {
		e := r.events[at]
		if e.line != c.guard && e.line != c.line || e.frame.function != c.frame.function {
			continue
		}
		if len(all) == 0 || all[len(all)-1].frame != e.frame {
			all = append(all, count{e.frame, at, 1})
		}
		if last := &all[len(all)-1]; e.name == c.name && e.line == c.line && e.number+j.offset > last.length {
			last.at, last.length = at, e.number+j.offset
		}
	}
	return all
}

func (j *candyJudge) learn(c *counter, r *run, state int) {
	runs := stretches(r.states[state].board)
	for _, n := range j.counts(c, r, state) {
		if c.times++; r.longestIn(n.frame.list) == n.length {
			c.fits[part{}]++
		}
		for arg := -1; arg < len(n.frame.args); arg++ {
			for _, p := range []part{{true, false, arg}, {false, true, arg}, {true, true, arg}} {
				if i := slices.IndexFunc(runs, func(s stretch) bool { return j.covers(p, n.frame, s) }); i >= 0 && len(runs[i].cells) == n.length {
					c.fits[p]++
				}
			}
		}
	}
}

func (p part) goes(s stretch) bool { return s.inRow && p.rows || !s.inRow && p.columns }

func (j *candyJudge) covers(p part, call *frame, s stretch) bool {
	return p.goes(s) && (p.arg < 0 || p.arg < len(call.args) && call.args[p.arg] == s.number+j.view.top)
}

// meant returns the part that a counter fits most often, and whether it always does.
func (c *counter) meant() (p part, isRight bool) {
	parts := slices.SortedFunc(maps.Keys(c.fits), func(a, b part) int {
		order := func(p part) int { return 4*p.arg + map[bool]int{true: 1}[p.rows] + map[bool]int{true: 2}[p.columns] }
		return cmp.Or(c.fits[b]-c.fits[a], order(a)-order(b))
	})
	if parts == nil {
		return part{true, true, -1}, false
	}
	return parts[0], c.fits[parts[0]] == c.times
}

// longestIn returns the longest run among the first cells of a list, or 0 if it is no list of candies.
func (r *run) longestIn(list string) (most int) {
	cells, _ := dimensions(r.Board)
	t, length := parseTable(list), 0
	for i := 0; i < min(len(t), cells) && len(t[i]) == 1; i++ {
		if length++; i > 0 && t[i][0] != t[i-1][0] {
			length = 1
		}
		most = max(most, length)
	}
	return most
}

// isLength reports whether an event gives a number that may be a run's length.
func (r *run) isLength(e event, length int) bool {
	return e.kind == 'R' && e.frame.hasResult && e.frame.result == length ||
		e.isNumber && e.number == length && e.frame.lines > 0 && !r.isIndex(shortName(e.name)) && r.sets(e.line, shortName(e.name))
}

// overcounted blames the first line that came to the output, which no run of any board is as long as.
func (j *candyJudge) overcounted(r *run) *Fault {
	found := -1
	for at := len(r.events) - 1; at > r.states[0].at; at-- {
		if e := r.events[at]; e.isNumber && e.number+j.offset == r.answer && slices.ContainsFunc(j.counters, func(c *counter) bool { return c.line == e.line && c.name == e.name }) {
			found = at
		}
	}
	n, _ := dimensions(r.Board)
	for at := r.states[0].at; at < len(r.events) && found < 0; at++ {
		// The board's side is the same number on every line that has it.
		if e := r.events[at]; r.isLength(e, r.answer) && (r.answer != n || e.kind == 'R' || r.mentions(r.events[r.lastOutput].line, shortName(e.name))) {
			found = at
		}
	}
	if found < 0 {
		return r.misprinted()
	}
	if f := j.holed(r, found); f != nil {
		return f
	}
	e, board := r.events[found], r.states[r.stateAt(found)].board
	if s := (state{line: e.line, frame: e.frame}); r.longestIn(e.frame.list) >= r.answer {
		for r.longestIn(s.frame.list) >= r.answer && s.frame.callLine > 0 {
			s = s.outward()
		}
		return r.blameLine(found, s.line, s.frame, "no-line", "got", r.answer).showing(board, "")
	}
	f := r.blame(found, "overcounted", "name", shortName(e.name), "got", r.answer, "right", r.Expected)
	if e.kind == 'R' {
		f = r.blame(found, "returned", "function", e.frame.function, "got", r.answer, "right", longest(board))
	}
	return f.showing(board, "", stretches(board)[0].cells...)
}

// holed blames a swap with a cell outside the board, which no state shows, if at some event the board really has a run as long as the output.
func (j *candyJudge) holed(r *run, until int) *Fault {
	since, board := -1, r.Board
	for at := r.states[0].at; at < until; at++ {
		if e := r.events[at]; e.name == j.view.name {
			if board = j.view.read(parseTable(e.value), r.Board); !strings.Contains(board, ".") {
				since = -1
			} else if since < 0 && strings.Count(board, ".") == 1 {
				since = at
			}
		}
	}
	// A list that loses whole rows, or all its cells, is only the input being used up.
	if since < 0 || strings.Trim(board, "./") == "" || longest(board) < r.answer {
		return nil
	}
	s := state{line: r.events[since].line, frame: r.events[since].frame}.swapper()
	return r.blameLine(since, s.line, s.frame, "no-swap")
}

// undercounted explains why some states with the right answer on their board did not give it.
func (j *candyJudge) undercounted(r *run, states []int) *Fault {
	var blamed *Fault
	rank := 0
	near, oneSided := j.staysNear()
	for _, state := range states {
		s := r.states[state]
		missed := stretches(s.board)[0]
		propose := func(worth int, f *Fault) {
			if worth > rank {
				blamed, rank = f.showing(s.board, "", missed.cells...), worth
			}
		}
		if len(missed.cells) < r.Expected { // it swaps only in its mind
			s.board = bestSwaps(r.Board, r.Expected)[0]
			missed = stretches(s.board)[0]
		}
		if swapper := s.swapper(); state > 0 && slices.ContainsFunc(j.counters, func(c *counter) bool {
			p, _ := c.meant()
			return p.goes(missed) && c.fits[p] == c.times && j.counts(c, r, state) == nil
		}) {
			propose(1, r.blameLine(s.at, swapper.line, swapper.frame, "unmeasured", "right", r.Expected))
		}
		for _, c := range j.counters {
			p, isRight := c.meant()
			for _, n := range j.counts(c, r, state) {
				switch {
				case n.length == r.Expected && s.board == r.states[state].board:
					propose(9, j.dropped(r, c, n.at))
				case near && n.frame.callLine > 0 && (oneSided || !slices.ContainsFunc(Differences(s.board, r.Board), missed.has)):
					propose(2, r.unmeasured(n, s))
				case isRight && n.frame.callLine > 0 && p.arg >= 0 && (p.goes(missed) || p == part{}):
					propose(2, r.unmeasured(n, s))
				case isRight:
				case n.frame.hasResult && n.frame.result < r.Expected && n.frame.start > s.at && p.arg < 0 && j.covers(p, n.frame, missed):
					propose(5, r.blameLine(n.frame.end, c.line, n.frame, "returned", "function", n.frame.function, "got", n.frame.result, "right", r.Expected))
				case j.covers(p, n.frame, missed), r.longestIn(n.frame.list) == r.Expected:
					propose(4, r.blameLine(n.at, c.line, n.frame, "undercounted", "name", shortName(c.name), "right", r.Expected))
				case p.arg >= 0 && 10*c.fits[p] > 7*c.times && n.frame.callLine > 0 && p.goes(missed): // it is about another line
					propose(2, r.unmeasured(n, s))
				default:
					propose(3, r.blameLine(n.at, c.line, n.frame, "undercounted", "name", shortName(c.name), "right", r.Expected))
				}
			}
		}
		if len(j.counters) == 2 {
			first, _ := j.counters[0].meant()
			if second, isRight := j.counters[1].meant(); isRight && first == second && first.rows != first.columns && !first.goes(missed) {
				propose(3, r.blameLine(s.at, j.counters[1].guard, j.counters[1].frame, "same-way", "other", j.counters[0].guard))
			}
		}
		for _, call := range r.callsIn(s.at, r.end(state)) {
			if j.counters == nil && call.hasResult && call.result < r.Expected && j.measuresAll(call.function) {
				propose(2, r.blame(call.end, "returned", "function", call.function, "got", call.result, "right", r.Expected))
			}
		}
	}
	return blamed
}

// staysNear reports whether the counters always reach just the longest run through a swapped cell, and whether that is always the same one of the two.
// Then they count rightly, where they are asked to.
func (j *candyJudge) staysNear() (near, oneSided bool) {
	var fits [2]int
	times := 0
	for _, r := range j.runs {
		for state, s := range r.states {
			most, swapped := 0, Differences(s.board, r.Board)
			for _, c := range j.counters {
				for _, n := range j.counts(c, r, state) {
					most = max(most, n.length)
				}
			}
			if len(swapped) != 2 || most == 0 {
				continue
			}
			first, second := longestThrough(s.board, swapped[0]), longestThrough(s.board, swapped[1])
			if times++; most != first && most != second {
				return false, false
			}
			for i, length := range []int{first, second} {
				if length == most {
					fits[i]++
				}
			}
		}
	}
	return times > 0, times > 0 && max(fits[0], fits[1]) == times
}

// measuresAll reports whether a function mostly returns the longest run of the whole board.
func (j *candyJudge) measuresAll(function string) bool {
	fits, calls := 0, 0
	for _, r := range j.runs {
		for _, call := range r.calls {
			if call.function == function && len(r.states) > 0 && len(call.args) < 2 {
				if calls++; call.result == longest(r.states[r.stateAt(call.start)].board) {
					fits++
				}
			}
		}
	}
	return 2*fits > calls
}

// dropped follows a right length from its counter, through variables and results, to where it is lost.
func (j *candyJudge) dropped(r *run, c *counter, from int) *Fault {
	holder, name := from, shortName(c.name)
	for at := from + 1; at < len(r.events); at++ {
		e, held := r.events[at], r.events[holder]
		isCopy := r.isLength(e, r.Expected) || r.isLength(e, r.Expected-j.offset)
		switch {
		case isCopy && r.mentions(e.line, name) && (e.kind == 'V' || held.frame.within(e.frame)):
			holder, name = at, cmp.Or(shortName(e.name), e.frame.function)
		case held.kind == 'R' && e.kind == 'L':
			return r.blameLine(at, held.frame.callLine, held.frame.caller, "dropped", "name", name, "right", r.Expected)
		case e.name == held.name && e.isNumber && holder != from && (at <= held.frame.end || !strings.Contains(e.name, ".")):
			return r.blame(at, "replaced", "name", name, "got", e.number, "right", r.Expected)
		case e.name == held.name && e.isNumber:
			return r.blame(holder, "dropped", "name", name, "right", r.Expected)
		}
	}
	return r.blame(holder, "dropped", "name", name, "right", r.Expected)
}

// unmeasured blames the line that chooses what to measure: the first call outward that is about more than one line.
func (r *run) unmeasured(n count, s state) *Fault {
	caller := state{frame: n.frame}.outward()
	for caller.frame.start > s.at && caller.frame.callLine > 0 && (len(caller.frame.args) == 1 || caller.frame.list != "") {
		caller = caller.outward()
	}
	return r.blameLine(n.at, caller.line, caller.frame, "unmeasured", "right", r.Expected)
}
