package review

import (
	"slices"

	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// heavyAttack is two rows. Good players take less rather than spend their chain.
const heavyAttack = 2 * puyo.Columns

// attack finds, for heavy garbage that began to fall after a move, the last pair that could have canceled it.
func (j judge) attack(i int) {
	if j[i].Fell < heavyAttack || i > 0 && j[i-1].Fell >= heavyAttack {
		return
	}
	for k := i; k >= 0 && j[k].Waiting >= heavyAttack && j[k].Chains == 0 && (k == i || j[k].Fell == 0); k-- {
		m := &j[k]
		// The smallest answer leaves the most.
		const aboveAnyScore = 1 << 30
		answer := m.best(func(o *Option) int {
			if m.canceledBy(o.Score) < max(m.Waiting, j[i].Fell) {
				return 0
			}
			return aboveAnyScore - o.Score
		})
		if answer != nil {
			j.add(k, m.had+j[i].Fell/puyo.Columns, answer, message.New("review.unanswered", "garbage", m.Waiting, "steps", answer.Chains, "cancels", m.canceledBy(answer.Score)))
			return
		}
	}
}

// loss finds the move after which a lost game could not be saved, if the visible pairs could have saved it until then.
func (j judge) loss() {
	const aboveAnyChain = 100
	if len(j) == 0 || !j[len(j)-1].dead {
		return
	}
	for i := len(j) - 1; i >= max(len(j)-coach.VisiblePairs, 0); i-- {
		m, rest := &j[i], j[i:]
		waiting := j[len(j)-1].Waiting
		for _, move := range rest[:len(rest)-1] {
			waiting += move.Fell + min(move.canceledBy(move.Score), move.Waiting)
		}
		waiting = max(waiting, rest.fell())
		unforeseen := waiting > m.Waiting && m.Rate > 0
		if unforeseen || i < len(j)-1 && rest.survives(&m.Option, waiting, luckiest) {
			return
		}
		saving := m.best(func(o *Option) int {
			if !rest.survives(o, waiting, unluckiest) {
				return 0
			}
			return 1 + o.worth()
		})
		if saving != nil {
			explanation := message.New("review.lost")
			if len(rest) > 1 {
				explanation = message.New("review.lost-by-force")
			}
			j.add(i, aboveAnyChain, saving, explanation)
			return
		}
	}
}

func (j judge) fell() (garbage int) {
	for _, m := range j {
		garbage += m.Fell
	}
	return garbage
}

// Garbage that fills no whole row falls on no column, or on all.
const luckiest, unluckiest = 0, puyo.Columns - 1

// survives reports whether an option for the first of these moves, and the best play of the rest,
// leave the player alive. Waiting garbage falls when some did, and at the end all that is left.
func (j judge) survives(o *Option, waiting, luck int) bool {
	waiting = max(waiting-j[0].canceledBy(o.Score), 0)
	falling, field := min(waiting, j[0].Fell), o.Field
	if len(j) == 1 {
		falling = waiting
	}
	rows := (falling + luck) / puyo.Columns
	field.DropGarbage([puyo.Columns]int{rows, rows, rows, rows, rows, rows})
	if field.Dead() || len(j) == 1 {
		return !field.Dead()
	}
	return slices.ContainsFunc(options(field, j[1].Pairs[0]), func(next Option) bool { return j[1:].survives(&next, waiting-falling, luck) })
}
