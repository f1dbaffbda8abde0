package puyo

import "github.com/tilefall/tilefall/internal/kernel"

// Pop plays one step of a chain: the groups pop, and the rest falls. The score
// depends on which step of its chain this is, counting from 1. Pop returns the
// places that were emptied, as they were before the fall, and the score, which
// is 0 exactly when nothing pops. Unlike [Field.Steps], it does not allocate.
func (f *Field) Pop(step int) (gone Mask, score int) {
	var vanished kernel.Field
	softened, popped := f.bits().Step(&vanished)
	if !popped {
		return Mask{}, 0
	}
	return Mask{vanished.Filled()}, kernel.Rate(&vanished, softened, min(max(step, 1), kernel.MaxSteps)-1).Points()
}
