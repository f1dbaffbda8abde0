package bot

// Efforts, in positions a move. docs/performance.md has the strength and the cost of each.
const (
	LowEffort     = 5_000
	DefaultEffort = 25_000
	HighEffort    = 100_000
	MaxEffort     = 10_000_000
)

// maxJobs and maxWidth keep the memory of a search under 100 MB on any machine.
const (
	maxJobs  = 32
	maxWidth = 256
)

// A shape is how a search spends its effort.
type shape struct {
	guesses int // at the pairs that are not visible yet
	ahead   int // pairs in each guess
	width   int // positions that are kept after each pair
}

const (
	maxAhead = 16
	maxDepth = MaxVisible + maxAhead

	childrenEach = 16 // the different fields that a pair makes of one, on average
)

func shapeOf(effort int) shape {
	s := shape{guesses: 6, ahead: 4}
	for e := effort; e >= 10_000; e /= 4 {
		s.guesses, s.ahead = s.guesses+6, min(s.ahead+2, maxAhead)
	}
	parents := effort / childrenEach / s.ahead
	s.width = min(max(parents/s.guesses, 1), maxWidth)
	s.guesses = max(parents/s.width, 1)
	return s
}
