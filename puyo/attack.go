package puyo

const (
	pointsPerGarbage = 70
	allClearGarbage  = 30
)

// An Attack turns one player's scores into garbage for the opponent. The zero
// value is the start of a game.
type Attack struct {
	// Points is the remainder that has not sent any garbage yet.
	Points int
	// AllClear says that an all clear is waiting to be paid. Set it when a chain
	// leaves the field empty.
	AllClear bool
}

// Send returns the number of garbage puyos that the score of a step, or of a
// whole chain, sends: one for every 70 points, and 30 more after an all clear.
func (a *Attack) Send(score int) int {
	if score <= 0 {
		return 0
	}
	points := a.Points + score
	garbage := points / pointsPerGarbage
	if a.AllClear {
		garbage += allClearGarbage
	}
	*a = Attack{Points: points % pointsPerGarbage}
	return garbage
}
