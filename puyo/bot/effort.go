package bot

// Efforts, in positions a move. docs/performance.md has the strength and the cost of each.
const (
	LowEffort     = 5_000
	DefaultEffort = 25_000
	HighEffort    = 400_000
	MaxEffort     = 10_000_000
)

// maxJobs keeps the memory of a search under 100 MB on any machine.
const maxJobs = 32

// A shape is how a search spends its effort.
type shape struct {
	guesses int // at the pairs that are not visible yet
	ahead   int // pairs in each guess
	width   int // positions that are kept after each pair
}

const (
	maxAhead = 8 // at MaxEffort
	maxDepth = MaxVisible + maxAhead

	childrenEach = 17 // the different fields that a pair makes of one, on average

	// opening is the number of puyos below which a move matters little, and gets a third of the guesses.
	opening = 24
)

// shapeOf returns the shape for a field with so many puyos.
func shapeOf(effort, puyos int) shape {
	s := shape{ahead: 2, width: 1}
	for enough := 6000; enough <= effort; enough *= 4 {
		s.ahead++
	}
	parents := effort / childrenEach / s.ahead
	// A beam about as wide as the guesses are many plays best.
	for (s.width+1)*(s.width+1) <= parents {
		s.width++
	}
	if s.guesses = max(parents/s.width, 1); puyos < opening {
		s.guesses = (s.guesses + 2) / 3
	}
	return s
}
