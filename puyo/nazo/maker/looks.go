package maker

import "github.com/tilefall/tilefall/internal/kernel"

// looks holds what sets a random field apart from one that a person built.
type looks struct {
	puyos, colored int
	tallest        int
	steepest       int // the largest difference in height between neighboring columns
	unevenness     int // the sum of the squares of those differences
	gaps           int // empty columns between others
	loners         int // colored puyos that touch none of their color
}

func looksOf(f *kernel.Field) looks {
	filled := f.Filled()
	l := looks{puyos: filled.Count(), colored: f.Colored().Count()}
	previous := -1 // the latest column that has puyos
	for x := range kernel.Columns {
		height := filled.Height(x)
		if height == 0 {
			continue
		}
		l.tallest = max(l.tallest, height)
		if previous >= 0 {
			difference := max(height-filled.Height(x-1), filled.Height(x-1)-height)
			l.steepest, l.unevenness, l.gaps = max(l.steepest, difference), l.unevenness+difference*difference, l.gaps+x-1-previous
		}
		previous = x
	}
	for code := kernel.FirstColor; code <= kernel.LastColor; code++ {
		cells := f.Cells(code)
		l.loners += cells.Without(neighbors(cells)).Count()
	}
	return l
}

// blemish is lower for a field that looks more like a published one.
func (l looks) blemish() int { return l.unevenness + 20*l.gaps + 10*l.loners + l.tallest*l.tallest/2 }

// tidy reports whether the field is within what most published puzzles keep
// to, or within a looseness of that. The smallest ones are often scattered.
func (l looks) tidy(looseness int) bool {
	return l.steepest <= 4+looseness/2 && l.tallest <= 4+l.puyos/6+looseness/2 &&
		(l.puyos < 8 || (l.gaps == 0 || looseness > 3) && 10*(l.loners-1) <= (3+looseness)*l.colored)
}
