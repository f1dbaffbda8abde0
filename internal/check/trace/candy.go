package trace

import (
	"cmp"
	"slices"
	"strings"
)

// A stretch is a run of one color.
type stretch struct {
	cells  []int // offsets
	inRow  bool
	number int // of its row or column, from 0
}

func (s stretch) has(cell int) bool { return slices.Contains(s.cells, cell) }

// stretches returns every run of a board, the longest first.
func stretches(board string) (all []stretch) {
	n, _ := dimensions(board)
	for line := range 2 * n {
		s := stretch{inRow: line < n, number: line % n}
		for i := range n {
			at := s.number*(n+1) + i
			if !s.inRow {
				at = i*(n+1) + s.number
			}
			if i > 0 && board[at] != board[s.cells[0]] {
				all, s.cells = append(all, s), nil
			}
			s.cells = append(s.cells, at)
		}
		all = append(all, s)
	}
	slices.SortStableFunc(all, func(a, b stretch) int { return len(b.cells) - len(a.cells) })
	return all
}

func longest(board string) int { return len(stretches(board)[0].cells) }

func longestThrough(board string, cell int) int {
	all := stretches(board)
	return len(all[slices.IndexFunc(all, func(s stretch) bool { return s.has(cell) })].cells)
}

// swaps returns the boards that one swap of different colors makes.
func swaps(board string) (boards []string) {
	n, _ := dimensions(board)
	for a := range board {
		for _, b := range []int{a + 1, a + n + 1} {
			if b < len(board) && board[a] != '/' && board[b] != '/' && board[a] != board[b] {
				cells := []byte(board)
				cells[a], cells[b] = cells[b], cells[a]
				boards = append(boards, string(cells))
			}
		}
	}
	return boards
}

func bestSwaps(board string, length int) []string {
	return slices.DeleteFunc(swaps(board), func(swapped string) bool { return longest(swapped) != length })
}

func isSideways(board, swapped string) bool {
	cells := Differences(board, swapped)
	return cells[1] == cells[0]+1
}

// A candyJudge asks which boards a program measured, and what it made of each.
type candyJudge struct {
	runs     []*run
	view     view
	counters []*counter
	offset   int // from the most that a counter reaches to the output: 1 if it counts pairs
}

func newCandyJudge(runs []*run, views []view) *candyJudge {
	// One function may measure the board, and then the board turned over. Only the key tells that from a swap.
	turns := map[int]bool{}
	for _, r := range slices.Concat(runs[1:2], runs) {
		legal := append(swaps(r.Board), r.Board)
		r.follow(views, func(board string) string {
			for turn := 1; turn < 8 && !slices.Contains(legal, board); turn++ {
				if back := turned(board, turn); (turns[turn] || r == runs[1]) && slices.Contains(legal, back) {
					turns[turn] = true
					return back
				}
			}
			if strings.Contains(board, ".") {
				return "" // a copy in the making
			}
			return board
		})
	}
	j := &candyJudge{runs: runs}
	if len(views) > 0 {
		j.view = views[0]
	}
	j.findCounters()
	return j
}

// turned returns one of a board's eight images.
func turned(board string, turn int) string {
	n, _ := dimensions(board)
	cells := []byte(board)
	for i := range n * n {
		row, column := turning(turn).index(i/n, i%n, n, n)
		cells[i/n*(n+1)+i%n] = board[row*(n+1)+column]
	}
	return string(cells)
}

func (j *candyJudge) right(r *run) []string {
	return slices.Repeat(append(bestSwaps(r.Board, r.Expected), r.Board)[:1], len(r.states))
}

// measures reports whether the program looked for runs in a state, and did not just pass through it.
func (j *candyJudge) measures(r *run, state int) bool {
	lines := 0
	for _, e := range r.events[r.states[state].at:r.end(state)] {
		if e.kind != 'L' {
			continue
		}
		if lines++; j.counters == nil && lines > 12 || slices.ContainsFunc(j.counters, func(c *counter) bool { return c.guard == e.line }) {
			return true
		}
	}
	return false
}

// outward returns the call of the function that a line is in.
func (s state) outward() state {
	s.line, s.frame = s.frame.callLine, s.frame.caller
	return s
}

// swapper returns the line of a change, or the call of a little function that made it.
func (s state) swapper() state {
	for s.frame.lines <= 8 && s.frame.callLine > 0 {
		s = s.outward()
	}
	return s
}

func (j *candyJudge) fault(r *run) *Fault {
	if !r.answers || r.passed() {
		return nil
	}
	for at, e := range r.events {
		if e.kind == 'L' && r.comparesCrossed(e.line) {
			return r.blame(at, "crossed").naming("candy/transposed")
		}
	}
	if len(r.states) == 0 {
		return nil
	}
	if f := j.strayed(r); f != nil {
		return f
	}
	if r.answer > r.Expected {
		return j.overcounted(r)
	}
	var best []int
	for i, s := range r.states {
		if longest(s.board) == r.Expected && (slices.Contains(swaps(r.Board), s.board) || s.board == r.Board && j.measures(r, i)) {
			best = append(best, i)
		}
	}
	if best != nil {
		return cmp.Or(r.misprinted(), j.undercounted(r, best))
	}
	return j.untried(r)
}

// strayed finds a board that no single swap makes, which the program measured, if that accounts for its answer.
func (j *candyJudge) strayed(r *run) *Fault {
	legal := append(swaps(r.Board), r.Board)
	first, most, cause := -1, 0, false
	for i, s := range r.states {
		if !j.measures(r, i) {
			continue
		}
		if most = max(most, longest(s.board)); !slices.Contains(legal, s.board) && first < 0 {
			first = i
		}
		cause = cause || first >= 0 && longest(s.board) == r.answer
	}
	if first < 0 || !(cause && r.answer > r.Expected || most < r.Expected) && len(Differences(r.states[first].board, r.Board)) < 5 {
		return nil
	}
	last := first - 1
	for !slices.Contains(legal, r.states[last].board) {
		last--
	}
	s, id := r.states[first], "no-swap"
	if before := r.states[last].board; before != r.Board && slices.Contains(swaps(before), s.board) {
		id, s = "not-undone", r.states[last].swapper()
	} else if slices.Equal(slices.Sorted(slices.Values([]byte(s.board))), slices.Sorted(slices.Values([]byte(r.Board)))) && len(Differences(s.board, before)) <= 2 {
		for s = s.swapper(); len(s.frame.args) >= 4 && s.frame.callLine > 0; { // it exchanges what it is told to
			s = s.outward()
		}
	}
	return r.blameLine(r.states[first].at, s.line, s.frame, id).showing(r.states[first].board, r.Board)
}

// untried blames the line that swaps in the direction of a best swap, none of which was made.
func (j *candyJudge) untried(r *run) *Fault {
	best := bestSwaps(r.Board, r.Expected)
	var like *state // a swap that was made
	seenIn, hidden := r, false
	for _, other := range j.runs {
		most := 0
		for i, s := range other.states {
			most = max(most, longest(s.board))
			if !slices.Contains(swaps(other.Board), s.board) {
				continue
			}
			if like == nil || len(best) > 0 && isSideways(seenIn.Board, like.board) != isSideways(r.Board, best[0]) && isSideways(other.Board, s.board) == isSideways(r.Board, best[0]) {
				like, seenIn = &other.states[i], other
			}
		}
		hidden = hidden || other.answers && other.answer > most && other.passed()
	}
	switch {
	case len(best) == 0 || like == nil:
		return j.unswapped(r)
	case hidden: // it also makes swaps that its board does not show
		return nil
	}
	s := like.swapper()
	for s.frame.callLine > 0 && len(s.frame.args) >= 2 && !j.wasSentTo(r, s.frame, seenIn.Board, like.board, best) {
		s = s.outward()
	}
	return r.blameLine(len(r.events)-1, s.line, s.frame, "untried", "right", r.Expected).showing(r.Board, best[0])
}

// wasSentTo reports whether a function that made one swap in some call was also called for one of some others.
func (j *candyJudge) wasSentTo(r *run, call *frame, before, after string, others []string) bool {
	place := func(board, swapped string, cell int) [2]int {
		n, _ := dimensions(board)
		at := Differences(board, swapped)[cell]
		return [2]int{at / (n + 1), at % (n + 1)}
	}
	return slices.ContainsFunc(others, func(other string) bool {
		// Either cell may come first, and either of its indexes. The call shows which ways are possible.
		for way := range 4 {
			args, fits := slices.Clone(call.args), true
			for i := range min(len(args)&^1, 4) {
				cell, index := (i/2+way/2)%2, (i+way)%2
				fits = fits && args[i] == place(before, after, cell)[index]+j.view.top
				args[i] = place(r.Board, other, cell)[index] + j.view.top
			}
			if fits && !slices.ContainsFunc(r.calls, func(c *frame) bool { return c.function == call.function && slices.Equal(c.args, args) }) {
				return false
			}
		}
		return true // also if its arguments are no cells
	})
}

// unswapped is for a program whose board never changes. It may work the swaps out as it counts, or its swap may do nothing.
func (j *candyJudge) unswapped(r *run) *Fault {
	if slices.ContainsFunc(j.runs, func(r *run) bool { return r.answers && r.answer != longest(r.Board) }) {
		return j.undercounted(r, []int{0})
	}
	for at, e := range r.events {
		if best := bestSwaps(r.Board, r.Expected); e.kind == 'L' && len(best) > 0 && r.seemsToSwap(e.line) {
			return r.blame(at, "unchanged").showing(r.Board, best[0])
		}
	}
	return nil
}
