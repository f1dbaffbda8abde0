package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/puyo"
)

const (
	stride    = puyo.Columns + 1 // from a cell to the one below it, in a board's text
	cellCount = puyo.Columns * puyo.VisibleRows
)

// A round is one step of the right chain. The last pops nothing.
type round struct{ before, popped, after string }

func rounds(board string) (all []round) {
	f, _ := puyo.Parse(settled(board))
	for _, step := range f.Steps() {
		r := round{before: board}
		popped := []byte(board)
		for _, group := range step.Groups {
			for _, p := range group.Cells {
				popped[(puyo.VisibleRows-1-p.Y)*stride+p.X] = '.'
			}
		}
		r.popped, r.after = string(popped), settled(string(popped))
		all, board = append(all, r), r.after
	}
	return append(all, round{before: board, popped: board, after: board})
}

// stack returns the puyos of a column, from the top.
func stack(board string, column int) string {
	var puyos []byte
	for at := column; at < len(board); at += stride {
		if board[at] != '.' {
			puyos = append(puyos, board[at])
		}
	}
	return string(puyos)
}

func settled(board string) string {
	cells := []byte(board)
	for column := range puyo.Columns {
		puyos := stack(board, column)
		for row, letter := range []byte(strings.Repeat(".", puyo.VisibleRows-len(puyos)) + puyos) {
			cells[row*stride+column] = letter
		}
	}
	return string(cells)
}

// A puyoJudge cuts a run into the program's own rounds, and compares the end of each with the right one.
type puyoJudge struct {
	runs    []*run
	view    view
	copies  []view
	marker  int    // the line that starts a round, or 0
	counter string // the variable that is printed

	movers  map[int]bool // the lines of its gravity
	mover   *state       // a change by one of them
	erasers []state      // the first change of each run, unless that was gravity's

	cellTakers map[parameters]bool // what takesCell has found
}

func newPuyoJudge(runs []*run, views []view) *puyoJudge {
	j := &puyoJudge{runs: runs, copies: views, movers: map[int]bool{}, cellTakers: map[parameters]bool{}}
	whole := func(board string) string { return board }
	// Of several copies of the board, the real one is most often right.
	best := -1
	for _, v := range views {
		score := 0
		for _, r := range runs {
			r.follow([]view{v}, whole)
			for i := 1; i < len(r.states); i++ {
				if changed := Differences(r.states[i-1].board, r.states[i].board); len(changed) <= 2 && r.states[i].board[changed[len(changed)-1]] != '.' {
					score += 1 << 8 // a copy gets its falls all at once
				}
			}
			score += len(r.states)
			// A copy that a search uses up ends empty, whatever is right.
			for _, right := range rounds(r.Board) {
				if strings.Trim(right.after, "./") != "" && slices.ContainsFunc(r.states, func(s state) bool { return s.board == right.after }) {
					score += 1 << 24
				}
			}
		}
		if score >= best { // the first is often just the input
			j.view, best = v, score
		}
	}
	for _, r := range runs {
		if best >= 0 {
			r.follow([]view{j.view}, whole)
		}
	}
	j.marker, j.counter = findMarker(runs), findCounter(runs)
	j.findRoles()
	return j
}

// findRoles takes for gravity the lines that move a puyo, and those close by that change the board just before or after.
func (j *puyoJudge) findRoles() {
	for _, r := range j.runs {
		had := r.Board
		for i := 1; i < len(r.states); i++ {
			s := &r.states[i]
			if slices.ContainsFunc(Differences(r.states[i-1].board, s.board), func(at int) bool { return s.board[at] != '.' && s.board[at] != had[at] }) {
				j.movers[s.line], j.mover = true, cmp.Or(j.mover, s)
				for _, near := range r.states[i-1 : min(i+2, len(r.states))] {
					if near.frame.function == s.frame.function && near.at > r.states[1].at && near.line != r.states[1].line {
						j.movers[near.line] = true
					}
				}
			}
			// What a search erases and puts back has not moved.
			kept := []byte(had)
			for at := range kept {
				if s.board[at] != '.' {
					kept[at] = s.board[at]
				}
			}
			had = string(kept)
		}
	}
	for _, r := range j.runs {
		if len(r.states) > 1 && !j.movers[r.states[1].line] {
			j.erasers = append(j.erasers, r.states[1])
		}
	}
}

// findMarker returns the line that runs once a round, while the board is at rest.
func findMarker(runs []*run) (marker int) {
	type tally struct{ fits, rests, most int }
	tallies := map[int]*tally{}
	var order []int
	var first map[int]int
	runs = slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return len(r.states) == 0 || !r.answers })
	for _, r := range runs {
		counts, right := map[int]int{}, rounds(r.Board)
		for at, e := range r.events {
			if e.kind != 'L' || at < r.states[0].at {
				continue
			}
			if tallies[e.line] == nil {
				tallies[e.line], order = &tally{}, append(order, e.line)
			}
			if n := counts[e.line]; n < len(right) && r.states[r.stateAt(at)].board == right[n].before {
				tallies[e.line].rests++
			}
			counts[e.line]++
		}
		if r == runs[0] {
			first = counts
		}
		// A program may leave out the last round, in which nothing pops, or always go round as often as the longest chain could need.
		for line, count := range counts {
			if t := tallies[line]; slices.Contains([]int{r.Expected, r.Expected + 1, r.answer, r.answer + 1}, count) || count >= cellCount/4 && count == first[line] {
				t.fits, t.most = t.fits+1, max(t.most, count)
			}
		}
	}
	best := tally{}
	for _, line := range order {
		if t := *tallies[line]; t.most > 1 && 5*t.fits > 4*len(runs) && t.rests > best.rests && (t.most < cellCount/4 || t.rests > len(runs)) {
			marker, best = line, t
		}
	}
	return marker
}

// findCounter returns the variable that only grows, and ends as the output of every run.
func findCounter(runs []*run) string {
	fits, answered := map[string]int{}, 0
	var order []string
	for _, r := range runs {
		if !r.answers || r.answer == 0 {
			continue
		}
		answered++
		last, fell := map[string]int{}, map[string]bool{}
		for _, e := range r.events {
			if before, known := last[e.name]; e.isNumber {
				fell[e.name], last[e.name] = fell[e.name] || known && e.number < before && before < 100, e.number
				if !known {
					order = append(order, e.name)
				}
			}
		}
		for name, number := range last {
			if number == r.answer && !fell[name] {
				fits[name]++
			}
		}
	}
	if i := slices.IndexFunc(order, func(name string) bool { return fits[name] == answered }); i >= 0 {
		return order[i]
	}
	return ""
}

// starts returns the events at which the program's rounds start.
func (j *puyoJudge) starts(r *run) (events []int) {
	for at, e := range r.events {
		if e.kind == 'L' && e.line == j.marker && len(r.states) > 0 && at > r.states[0].at {
			events = append(events, at)
		}
	}
	if j.marker == 0 && len(r.states) > 0 && (r.answer < 2 || r.Expected < 2) {
		return []int{r.states[0].at} // it never gets to a second
	}
	return events
}

func (j *puyoJudge) right(r *run) (boards []string) {
	right, starts := rounds(r.Board), j.starts(r)
	n, erasing := 0, true
	for _, s := range r.states {
		next, _ := slices.BinarySearch(starts, s.at)
		if starts == nil && len(boards) > 0 && r.states[len(boards)-1].board == right[n].after {
			next = n + 2
		}
		if next = min(next-1, len(right)-1); next > n {
			n, erasing = next, true
		}
		if erasing = erasing && right[n].isErasing(s.board); erasing {
			boards = append(boards, right[n].popped)
		} else {
			boards = append(boards, right[n].after)
		}
	}
	return boards
}

// isErasing reports whether a board lacks only cells that pop in this round.
func (r round) isErasing(board string) bool {
	return !slices.ContainsFunc(Differences(board, r.before), func(at int) bool { return board[at] != r.popped[at] })
}

func (j *puyoJudge) fault(r *run) *Fault {
	right, starts := rounds(r.Board), j.starts(r)
	for n, from := range starts {
		to := len(r.events) - 1
		if n+1 < len(starts) {
			to = starts[n+1]
		} else if !r.answers {
			return nil
		}
		t := turn{j, r, right[min(n, len(right)-1)], n + 1, from, to, r.states[r.stateAt(from) : r.stateAt(to)+1]}
		if t.states[0].board != t.before {
			return nil
		}
		if end := t.states[len(t.states)-1].board; end != t.after {
			f := t.fault()
			if f != nil && r.answers && !r.passed() {
				rest := len(rounds(settled(end))) - 1
				f.proven = end == t.before && r.answer == n || end != t.before && r.answer == n+1+rest
			}
			return f
		}
	}
	if !r.answers || r.passed() || starts == nil {
		return nil
	}
	if len(starts) < len(right)-1 || len(starts) < len(right) && r.answer < r.Expected {
		if f := j.stoppedEarly(r, starts[len(starts)-1], len(starts)); f != nil || len(starts) < len(right)-1 {
			return f
		}
	}
	for at, e := range slices.Backward(r.events) {
		if e.name == j.counter && e.kind == 'V' && e.number > 0 {
			return r.blame(at, "count", "name", shortName(e.name), "got", r.answer, "right", r.Expected)
		}
	}
	return cmp.Or(r.misprinted(), j.stoppedEarly(r, starts[0], 1))
}

// stoppedEarly blames the line that took back the sign that something had popped. That is the
// variable that is not 0 at the end of every round that pops, and is 0 at the end of the others.
func (j *puyoJudge) stoppedEarly(r *run, from, round int) *Fault {
	fits, all := map[string]int{}, 0
	for _, other := range j.runs {
		ends := append(j.starts(other), len(other.events))[1:]
		if !other.passed() || len(ends) < 2 {
			continue
		}
		values, at := map[string]int{}, 0
		for n, end := range ends {
			for ; at < end; at++ {
				if e := other.events[at]; e.isNumber {
					values[e.name] = e.number
				}
			}
			all++
			for name, value := range values {
				if (value != 0) == (n < other.Expected) {
					fits[name]++
				}
			}
		}
	}
	wasSet := map[string]bool{}
	for at := from; at < len(r.events); at++ {
		if e := r.events[at]; e.isNumber && all > 0 && fits[e.name] == all {
			if wasSet[e.name] && e.number == 0 {
				return r.blame(at, "stopped", "name", shortName(e.name), "round", round)
			}
			wasSet[e.name] = e.number != 0
		}
	}
	// Or it was never set, by the line that sets it on other boards.
	for _, other := range j.runs {
		for _, e := range other.events {
			if e.isNumber && e.number != 0 && all > 0 && fits[e.name] == all && !wasSet[e.name] {
				return r.blameLine(len(r.events)-1, e.line, e.frame, "stopped", "name", shortName(e.name), "round", round)
			}
		}
	}
	return nil
}
