package trace

import (
	"maps"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/puyo"
)

// This file tells the scan, the search and the erasing apart, when the wrong puyos pop.

// A mark is a change to a cell of a table other than the board, such as one of visited cells.
type mark struct {
	at, cell int
	table    string
	isSet    bool // or else put back as it first was
}

func (t turn) marks() (all []mark) {
	blank, last := map[string][]int{}, map[string][]int{}
	for at, e := range t.run.events[:t.to] {
		if e.kind != 'V' || len(e.value) < 2*cellCount || slices.ContainsFunc(t.copies, func(v view) bool { return v.name == e.name }) {
			continue
		}
		cells := make([]int, len(t.before))
		for cell, token := range t.view.cells(parseTable(e.value), t.before) {
			cells[cell] = token
		}
		if blank[e.name] == nil || slices.Contains(blank[e.name], missing) {
			blank[e.name], last[e.name] = cells, cells
		}
		for cell, token := range cells {
			if token != last[e.name][cell] && t.before[cell] != '.' && token != missing {
				all = append(all, mark{at, cell, e.name, token != blank[e.name][cell] && token != 0})
			}
		}
		last[e.name] = cells
	}
	return all
}

// searches returns the round's outermost calls that start from a puyo, up to an event.
func (t turn) searches(until int) (calls []*frame) {
	for _, call := range t.run.callsIn(t.states[0].at, until) {
		if _, ok := t.startOf(call); ok && (calls == nil || !call.within(calls[len(calls)-1])) {
			calls = append(calls, call)
		}
	}
	return calls
}

// reached returns the puyos that a search marked or went on from, and the event at which it last spread.
func (t turn) reached(search *frame, marks []mark) (cells []int, spread int) {
	start, _ := t.startOf(search)
	cells, spread = []int{start}, -1
	for _, m := range marks {
		if m.isSet && search.start < m.at && m.at < search.end && t.run.events[m.at].frame.lines > 0 {
			cells, spread = append(cells, m.cell), m.at
		}
	}
	if spread < 0 { // it may mark the board itself
		cells = append(cells, Differences(t.run.states[t.run.stateAt(search.start)].board, t.run.states[t.run.stateAt(search.end)].board)...)
	}
	for _, call := range t.run.callsIn(search.start+1, search.end) {
		if call.function == search.function {
			spread = call.start - 1
			if at, ok := t.startOf(call); ok && len(t.run.callsIn(call.start+1, call.end)) > 0 || ok && call.lines > 7 {
				cells = append(cells, at)
			}
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells), spread
}

func (t turn) blameSearch(search *frame, spread int, id string) *Fault {
	line := t.run.events[search.start].line
	if spread >= 0 && t.run.events[spread].frame.function == search.function {
		line = t.run.events[spread].line
	}
	return t.run.blameLine(search.end, line, search, id, "function", search.function, "round", t.number)
}

// miscounted returns a fault if a search found a whole group, and did not pass its size on.
func (t turn) miscounted(search *frame, spread, size int) *Fault {
	if search.hasResult && t.countsCells(search.function) {
		if search.result == size {
			return nil
		}
		return t.run.blameLine(search.end, search.line, search, "size", "function", search.function, "got", search.result, "right", size)
	}
	// One that gives a verdict, or erases by itself, has decided. Any other leaves a count or a list.
	decides := search.hasResult || slices.ContainsFunc(t.erasers, func(s state) bool { return s.frame.isUnder(search.function) })
	last := map[string]int{}
	for _, e := range t.run.events[search.start:search.end] {
		if e.isNumber && t.run.raises(e.line, shortName(e.name)) && !t.run.isIndex(shortName(e.name)) {
			last[e.name] = e.number
		} else if t.run.grows(e.line) && (strings.HasPrefix(e.value, "[[") || strings.HasPrefix(e.value, "[n")) && !t.run.isDrained(shortName(e.name)) {
			last[e.name] = len(parseTable(e.value))
		}
	}
	if counts := slices.Collect(maps.Values(last)); counts != nil && !decides && slices.Min(counts) == size && (slices.Max(counts) == size || size > 3) {
		return nil
	}
	if i := slices.IndexFunc(t.erasers, func(s state) bool { return s.frame.function == search.function }); i >= 0 {
		return t.run.blameLine(search.end, t.erasers[i].line, search, "judged", "function", search.function, "right", size)
	}
	f := t.blameSearch(search, spread, "")
	return t.run.blameLine(search.end, f.Line, search, "judged", "function", search.function, "right", size)
}

// extra explains puyos that were erased and should have stayed.
func (t turn) extra(cells []int, erased int) *Fault {
	cell, i := cells[0], erased
	for t.states[i-1].board[cell] == '.' {
		i--
	}
	s := t.states[i]
	f := t.blame(s, "extra")
	marks := t.marks()
	for _, search := range slices.Backward(t.searches(s.at)) {
		start, _ := t.startOf(search)
		reached, spread := t.reached(search, marks)
		group := groupOf(t.before, start)
		if !slices.Contains(reached, cell) && !slices.Contains(group, cell) {
			continue
		}
		if slices.ContainsFunc(reached, func(at int) bool { return !slices.Contains(group, at) }) {
			f = t.blameSearch(search, spread, "overreached")
		} else if counter := t.counterOf(search); counter.end > s.at {
			break // it erases as it goes
		} else if slices.ContainsFunc(group, func(at int) bool { return t.states[erased].board[at] != '.' }) {
			break
		} else if wrong := t.miscounted(counter, spread, len(group)); wrong != nil {
			f = wrong
		} else {
			for s.frame.callLine > 0 && !counter.within(s.frame) {
				s = s.outward()
			}
			f = t.blame(s, "extra")
		}
		break
	}
	f.at = t.states[erased].at
	return f.showing(t.states[erased].board, t.popped, cells...)
}

// counterOf returns the search before one that only erases what that has found, or else the one itself.
func (t turn) counterOf(search *frame) *frame {
	start, _ := t.startOf(search)
	all := t.searches(search.start)
	if last := len(all) - 1; last >= 0 && all[last].function != search.function {
		if at, _ := t.startOf(all[last]); at == start {
			return all[last]
		}
	}
	return search
}

// missed explains a cell that should have popped.
func (t turn) missed(cell int, erased state) *Fault {
	group := groupOf(t.before, cell)
	stayed := slices.DeleteFunc(slices.Clone(group), func(at int) bool { return erased.board[at] == '.' })
	f := t.whyMissed(group, stayed)
	if f == nil {
		return nil
	}
	f.at = max(f.at, erased.at)
	return f.showing(erased.board, t.popped, stayed...)
}

func (t turn) whyMissed(group, stayed []int) *Fault {
	marks, whole := t.marks(), len(stayed) == len(group)
	if f := t.takeover(); f != nil && whole {
		return f
	}
	if f := t.stale(marks, stayed); f != nil {
		return f
	}
	searches := t.searches(t.to)
	i := -1
	for k, call := range searches {
		// One that finds its cell visited returns at once.
		if at, _ := t.startOf(call); slices.Contains(group, at) && (i < 0 || searches[i].lines <= 4 && call.lines > 4) {
			i = k
		}
	}
	if i < 0 {
		return t.unsearched(group, marks, whole)
	}
	search := searches[i]
	reached, spread := t.reached(search, marks)
	if t.passesDepth(search) && search.result <= 1 { // one that returns a count may be passing that on
		return t.blameSearch(search, spread, "depth").naming("puyo/depth")
	}
	if spread >= 0 && slices.ContainsFunc(group, func(at int) bool { return !slices.Contains(reached, at) }) {
		return t.blameSearch(search, spread, "searched.part")
	}
	if whole || search.hasResult && t.countsCells(search.function) {
		if f := t.miscounted(search, spread, len(group)); f != nil {
			return f
		}
	}
	if len(t.erasers) == 0 {
		return t.run.blameLine(search.end, search.callLine, search.caller, "left", "round", t.number)
	}
	s := t.erasers[0]
	for s.at = search.end; whole && s.frame.callLine > 0 && !t.enters(s.frame.function); {
		s = s.outward()
	}
	if whole {
		return t.blame(s, "left")
	} else if f := t.miscounted(search, spread, len(group)); f != nil && !search.hasResult && !slices.ContainsFunc(searches[i+1:], func(c *frame) bool { return c.function == s.frame.function }) {
		return t.blameSearch(search, spread, "searched.part") // its list is short
	}
	return t.blame(s, "left.part")
}

// unsearched is for a group from which no function was started.
func (t turn) unsearched(group []int, marks []mark, whole bool) *Fault {
	for _, r := range t.runs {
		for _, call := range r.calls {
			if _, ok := t.startOf(call); ok && whole {
				return t.run.blameLine(t.from, call.callLine, call.caller, "unsearched", "round", t.number)
			}
		}
	}
	// The search takes no cell, so only its marks show it.
	var last *mark
	unmarked := slices.Clone(group)
	for i, m := range marks {
		if m.isSet && m.at > t.states[0].at && (slices.Contains(group, m.cell) || len(unmarked) == len(group)) {
			last, unmarked = &marks[i], slices.DeleteFunc(unmarked, func(at int) bool { return at == m.cell })
		}
	}
	switch {
	case last != nil && len(unmarked) > 0 && len(unmarked) < len(group):
		return t.run.blame(last.at, "unreached", "round", t.number)
	case len(t.erasers) > 0 && (len(unmarked) == 0 || last == nil && !whole || last != nil && t.run.events[last.at].frame.function == t.erasers[0].frame.function):
		s := t.erasers[0]
		s.at = t.from
		return t.blame(s, map[bool]string{true: "left", false: "left.part"}[whole])
	case len(t.erasers) > 0 && whole && len(unmarked) == len(group):
		s := t.erasers[0]
		for s.at = t.from; s.frame.callLine > 0 && !t.enters(s.frame.function); {
			s = s.outward()
		}
		if s.frame.lines > cellCount && (last == nil || t.run.events[last.at].frame.isUnder(s.frame.function)) { // it has the scan
			return t.blame(s, "left")
		}
	case len(unmarked) == 0:
		return t.run.blame(last.at, "left", "round", t.number)
	}
	return nil
}

// stale finds a puyo that kept the mark of an earlier round, and blames the line that clears the other marks, or else the round's start.
func (t turn) stale(marks []mark, cells []int) *Fault {
	for i, m := range slices.Backward(marks) {
		if !m.isSet || m.at > t.states[0].at || t.number == 1 || !slices.Contains(cells, m.cell) ||
			slices.ContainsFunc(marks[i+1:], func(later mark) bool { return later.table == m.table && later.cell == m.cell }) ||
			!slices.ContainsFunc(t.run.events[t.from:t.to], func(e event) bool { return t.run.mentions(e.line, shortName(m.table)) }) {
			continue
		}
		at := t.from
		if j := slices.IndexFunc(marks[i:], func(later mark) bool { return later.table == m.table && !later.isSet }); j >= 0 {
			at = marks[i+j].at
		}
		return t.run.blame(at, "stale", "name", shortName(m.table), "round", t.number).naming("puyo/stale-marks")
	}
	return nil
}

// takeover finds a line that sets the variable of a loop of the scan, which then goes on from the wrong cell.
func (t turn) takeover() *Fault {
	loops, taken := map[string]int{}, map[string]int{} // by variable: the line of its loop, and the event that took it over
	scanned := map[int]bool{}
	blame := func(at int) *Fault {
		return t.run.blame(at, "takeover", "name", shortName(t.run.events[at].name), "round", t.number).naming("puyo/scan-variable")
	}
	for at := t.states[0].at; at < t.to; at++ {
		e := t.run.events[at]
		if key := e.frame.function + shortName(e.name); e.isNumber && loops[key] != 0 && t.run.isWithin(e.line, loops[key]) && t.run.sets(e.line, shortName(e.name)) {
			taken[key] = at
		}
		if e.kind != 'L' {
			continue
		}
		if key := e.frame.function + t.run.loopVariable(e.line); key != e.frame.function && (loops[key] == 0 || !t.run.isWithin(e.line, loops[key])) {
			// A loop that counts goes on from whatever its variable holds.
			if by := taken[key]; by > 0 && loops[key] == e.line && strings.Contains(t.run.text(e.line), ";") {
				return blame(by)
			}
			loops[key], taken[key] = e.line, 0
		}
		clean := true
		for _, name := range t.run.words(e.line) {
			by := taken[e.frame.function+name]
			if by > 0 && scanned[e.line] && e.line < t.run.events[by].line && !t.run.sets(e.line, name) && t.run.isWithin(e.line, loops[e.frame.function+name]) {
				return blame(by)
			}
			clean = clean && by == 0
		}
		scanned[e.line] = scanned[e.line] || clean
	}
	return nil
}

// passesDepth reports whether each recursive call of a search gets a number one higher than its caller's, which is tested as a size.
func (t turn) passesDepth(search *frame) bool {
	inner := slices.DeleteFunc(slices.Clone(t.run.callsIn(search.start+1, search.end)), func(c *frame) bool { return c.function != search.function || c.caller.function != c.function })
	for arg := range search.args {
		if len(inner) > 0 && t.run.testsForFour(shortName(search.names[arg])) && !slices.ContainsFunc(inner, func(c *frame) bool {
			return arg >= min(len(c.args), len(c.caller.args)) || c.args[arg] != c.caller.args[arg]+1
		}) {
			return true
		}
	}
	return false
}

// startOf returns the cell that a call is about, if its function always gets a puyo's two indexes.
func (j *puyoJudge) startOf(call *frame) (offset int, ok bool) {
	for a := range call.args {
		for b := range call.args {
			if a != b && j.takesCell(parameters{call.function, a, b}) {
				return j.cellAt(call.args[a], call.args[b])
			}
		}
	}
	return 0, false
}

func (j *puyoJudge) cellAt(first, second int) (offset int, ok bool) {
	for cell := range cellCount {
		if a, b := j.view.index(cell/puyo.Columns, cell%puyo.Columns, puyo.VisibleRows, puyo.Columns); a == first && b == second {
			return cell + cell/puyo.Columns, true
		}
	}
	return 0, false
}

// outerCalls yields the calls of a function, apart from its recursion, with the board at each.
func (j *puyoJudge) outerCalls(function string) func(func(*frame, string) bool) {
	return func(yield func(*frame, string) bool) {
		for _, r := range j.runs {
			for _, call := range r.calls {
				if len(r.states) > 0 && call.function == function && call.caller.function != function && !yield(call, r.states[r.stateAt(call.start)].board) {
					return
				}
			}
		}
	}
}

// parameters are two of a function's, by their places.
type parameters struct {
	function string
	a, b     int
}

func (j *puyoJudge) takesCell(p parameters) bool {
	if _, asked := j.cellTakers[p]; !asked {
		puyos, longest := 0, 0
		for call, board := range j.outerCalls(p.function) {
			if max(p.a, p.b) >= len(call.args) {
				continue
			}
			longest = max(longest, call.lines)
			if at, ok := j.cellAt(call.args[p.a], call.args[p.b]); !ok || call.lines > 8 && board[at] == '.' {
				puyos -= 3
			} else if board[at] != '.' {
				puyos++
			}
		}
		j.cellTakers[p] = puyos > 0 && longest > 4 // a shorter one only tests a cell
	}
	return j.cellTakers[p]
}

// countsCells reports whether a function mostly returns the size of the group at which it starts.
func (j *puyoJudge) countsCells(function string) bool {
	balance := 0
	for call, board := range j.outerCalls(function) {
		if at, ok := j.startOf(call); ok && call.hasResult && len(groupOf(board, at)) > 1 {
			balance += map[bool]int{true: 1, false: -1}[call.result == len(groupOf(board, at))]
		}
	}
	return balance > 0
}

func groupOf(board string, start int) []int {
	group := []int{start}
	for i := 0; i < len(group) && board[start] != '.'; i++ {
		for _, step := range []int{-1, 1, -stride, stride} {
			if at := group[i] + step; 0 <= at && at < len(board) && board[at] == board[start] && !slices.Contains(group, at) {
				group = append(group, at)
			}
		}
	}
	return group
}
