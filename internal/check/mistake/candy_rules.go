package mistake

import "bytes"

// candyRules are the usual solution, with a field for each place where it can go
// wrong. The zero value is right.
type candyRules struct {
	skips      func(a, b cell, last int) bool // swaps that are never tried; b is right of or below a
	swapsEqual bool                           // harmless by itself, but it hides or shows other faults
	scoresAsIs bool                           // likewise: the board is also measured before any swap
	wraps      bool
	neverUndo  bool
	copies     []bool                      // in place of an exchange: b's color to a if true, a's to b if false
	scoreLine  func(line []byte) int       // in place of its longest run
	measure    func(g grid, a, b cell) int // in place of the best score of all lines
}

func (r candyRules) answer(board string) int {
	g := newGrid(board)
	best := 0
	if r.scoresAsIs {
		best = r.allLines(g)
	}
	for a := range g.cells {
		for _, b := range []cell{a.plus(right), a.plus(down)} {
			if r.wraps {
				b = cell{b.row % len(g), b.column % len(g)}
			}
			if g.contains(b) && (r.swapsEqual || g.at(a) != g.at(b)) && (r.skips == nil || !r.skips(a, b, len(g)-1)) {
				best = max(best, r.try(g, a, b))
			}
		}
	}
	return best
}

func (r candyRules) try(g grid, a, b cell) int {
	colorA, colorB := g.at(a), g.at(b)
	score := func(atA, atB byte) int {
		g.set(a, atA)
		g.set(b, atB)
		if !r.neverUndo {
			defer g.set(a, colorA)
			defer g.set(b, colorB)
		}
		if r.measure != nil {
			return r.measure(g, a, b)
		}
		return r.allLines(g)
	}
	if r.copies == nil {
		return score(colorB, colorA)
	}
	best := 0
	for _, fromB := range r.copies {
		if fromB {
			best = max(best, score(colorB, colorB))
		} else {
			best = max(best, score(colorA, colorA))
		}
	}
	return best
}

func (r candyRules) allLines(g grid) int {
	score := r.scoreLine
	if score == nil {
		score = longestRun
	}
	best := 0
	for i := range g {
		best = max(best, score(g[i]), score(g.column(i)))
	}
	return best
}

// exactly returns the rules as the only variant.
func (r candyRules) exactly() []Variant { return []Variant{r.answer} }

// inAnyStyle returns the rules with and without the harmless habits.
func (r candyRules) inAnyStyle() []Variant {
	equal, asIs := r, r
	equal.swapsEqual, asIs.scoresAsIs = true, true
	return []Variant{equal.answer, r.answer, asIs.answer}
}

func (g grid) column(column int) []byte {
	line := make([]byte, len(g))
	for row := range g {
		line[row] = g[row][column]
	}
	return line
}

func longestRun(line []byte) int {
	best, run := 1, 1
	for i := 1; i < len(line); i++ {
		if run++; line[i] != line[i-1] {
			run = 1
		}
		best = max(best, run)
	}
	return best
}

func longestRunButLast(line []byte) int {
	if rest := bytes.TrimRight(line, string(line[len(line)-1:])); len(rest) > 0 {
		return longestRun(rest)
	}
	return 0
}

func firstRun(line []byte) int { return len(line) - len(bytes.TrimLeft(line, string(line[:1]))) }

func lastRun(line []byte) int {
	return len(line) - len(bytes.TrimRight(line, string(line[len(line)-1:])))
}

func laterRunsShort(line []byte) int {
	rest := bytes.TrimLeft(line, string(line[:1]))
	return max(len(line)-len(rest), longestRun(rest)-1)
}

func equalPairsPlusOne(line []byte) int {
	count := 1
	for i := 1; i < len(line); i++ {
		if line[i] == line[i-1] {
			count++
		}
	}
	return count
}

func commonestColor(line []byte) int {
	best := 0
	for i := range line {
		best = max(best, bytes.Count(line, line[i:i+1]))
	}
	return best
}

func largestRegion(g grid, _, _ cell) int {
	best, marks := 0, g.marks()
	for c := range g.cells {
		if marks.at(c) == 0 {
			best = max(best, len(g.flood(c, []cell{up, down, left, right}, false, marks)))
		}
	}
	return best
}

func rowsOnly(g grid, _, _ cell) int {
	best := 0
	for _, row := range g {
		best = max(best, longestRun(row))
	}
	return best
}

func columnsOnly(g grid, _, _ cell) int {
	best := 0
	for i := range g {
		best = max(best, longestRun(g.column(i)))
	}
	return best
}

func touchedLines(g grid, a, b cell) int {
	return max(longestRun(g[a.row]), longestRun(g[b.row]), longestRun(g.column(a.column)), longestRun(g.column(b.column)))
}

// crossingLines leaves out the line that holds both cells.
func crossingLines(g grid, a, b cell) int {
	if a.row == b.row {
		return max(longestRun(g.column(a.column)), longestRun(g.column(b.column)))
	}
	return max(longestRun(g[a.row]), longestRun(g[b.row]))
}

// carriedRun keeps one counter through all rows, and another through all columns.
func carriedRun(g grid, _, _ cell) int {
	best := 1
	for _, lineAt := range []func(int) []byte{func(i int) []byte { return g[i] }, g.column} {
		run := 1
		for i := range g {
			line := lineAt(i)
			for j := 1; j < len(line); j++ {
				if run++; line[j] != line[j-1] {
					run = 1
				}
				best = max(best, run)
			}
		}
	}
	return best
}
