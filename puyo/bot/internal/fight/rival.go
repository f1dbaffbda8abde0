package fight

import (
	"slices"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/internal/timing"
	"github.com/tilefall/tilefall/puyo/versus"
)

// A rival is what the bot makes of its opponent, once for each move.
type rival struct {
	versus.Side // with any garbage on the field that falls before its next pair
	stance
	shots       []shot
	best, jab   float32 // the powers of its best shot, and of its best that is a jab
	buried      [mostBuried + 2]stance
	knowsBuried [mostBuried + 2]bool
}

// A shot is a chain that the opponent can fire with the pairs in sight.
type shot struct {
	field puyo.Field // after it
	puyo.Result
	due, end int     // the frames from the opponent's next pair until the one that fires is due, and until the chain ends
	keeps    float32 // what the field is worth afterward
}

const longestSteering = 28 // frames, at best speed

// watch looks at the opponent.
func (s *Search) watch(side versus.Side) {
	r := &s.rival
	r.Side, r.shots, r.best, r.jab, r.knowsBuried = side, r.shots[:0], 0, 0, [mostBuried + 2]bool{}
	r.FreeAt = max(r.FreeAt, s.view.Frame-longestSteering) // a slow player has not used the time
	r.Field.DropGarbage(timing.Spread(r.Falling, s.luck))
	r.Ready -= r.Falling
	s.gauge.Look([]puyo.Field{r.Field}, func(_ int, sight *Sight) { r.stance.set(&r.Field, sight, s.Brain) })
	if !r.Field.Dead() {
		s.findShots(&r.Field, r.Pairs[:s.Watch], 0)
	}
	s.fields = s.fields[:0]
	for i := range r.shots {
		s.fields = append(s.fields, r.shots[i].field)
	}
	s.gauge.Look(s.fields, func(i int, sight *Sight) {
		shot, after := &r.shots[i], s.Brain.Curve(sight)
		if shot.keeps, r.best = after[Middle], max(r.best, Power(shot.Score)); IsJab(shot.Chains, &r.curve, &after) {
			r.jab = max(r.jab, Power(shot.Score))
		}
	})
	if s.Wary {
		r.stance.credit()
	}
}

// credit raises a curve to what a good builder gets from so many puyos. The curves know only the bot's own
// way to build, and take other players' chains, which are often joined up last, for a fraction of their worth.
func (s *stance) credit() {
	const usualPair, spare, full, most = 46, 12, 72, 0.95 // frames; puyos that add nothing, and that make a power of 1
	for k := Middle - 1; k < Jab; k++ {
		puyos := min(s.colored+2*Deadlines[k]/usualPair, puyo.Columns*puyo.Rows) - 2*s.garbage
		power, share := min(float32(puyos-spare)/full, most), min(float32(k-1)/4, 1) // joining up takes time
		s.curve[k] += float32(share * max(power-s.curve[k], 0))
	}
}

// findShots lists a few shots of each length, for each pair: those that score most.
func (s *Search) findShots(field *puyo.Field, pairs []puyo.Pair, due int) {
	if len(pairs) == 0 {
		return
	}
	r, play := &s.rival, s.movers[len(pairs)-1].Outcomes
	if len(pairs) == 1 {
		play = s.movers[0].Shots
	}
	outcomes := play(field, pairs[0])
	for i := range outcomes {
		o := &outcomes[i]
		if o.Field.Dead() {
			continue
		}
		if o.Chains > 0 {
			const slot = 48 // frames within which shots are as quick as each other
			found := shot{field: o.Field, Result: o.Result, due: due, end: due + o.Frames}
			switch at := slices.IndexFunc(r.shots, func(old shot) bool { return old.Chains == o.Chains && (old.due+slot-1)/slot == (due+slot-1)/slot }); {
			case at < 0:
				r.shots = append(r.shots, found)
			case o.Score > r.shots[at].Score || o.Score == r.shots[at].Score && due < r.shots[at].due:
				r.shots[at] = found
			}
		}
		if o.Chains <= 1 {
			s.findShots(&o.Field, pairs[1:], due+o.Frames)
		}
	}
}

// buriedBy returns the opponent's stance under so much garbage.
func (s *Search) buriedBy(garbage int) *stance {
	r := &s.rival
	if garbage = min(garbage, mostBuried+1); garbage <= mostBuried && !r.knowsBuried[garbage] {
		field := r.Field
		field.DropGarbage(timing.Spread(garbage, s.luck))
		if r.buried[garbage], r.knowsBuried[garbage] = (stance{}), true; !field.Dead() {
			s.gauge.Look([]puyo.Field{field}, func(_ int, sight *Sight) { r.buried[garbage].set(&field, sight, s.Brain) })
		}
	}
	return &r.buried[garbage]
}

// answers writes five facts about the shots that come in time against a threat, and returns the power of the best.
func (r *rival) answers(facts []float32, t *threat, rate int) float32 {
	const tolerable = 4 // garbage that an answer may leave
	var best int
	var cheapest *shot
	need := (t.garbage-tolerable-int(one(r.AllClear))*timing.AllClearGarbage)*rate - r.Remainder
	for i := range r.shots {
		if shot := &r.shots[i]; shot.due < t.frames {
			if best = max(best, shot.Score); shot.Score >= need && (cheapest == nil || shot.keeps > cheapest.keeps) {
				cheapest = shot
			}
		}
	}
	if facts[0] = Power(best); cheapest != nil {
		facts[1], facts[2], facts[3] = 1, 2*(cheapest.keeps-r.curve[Middle]), Power(cheapest.Score-need)
		facts[4] = clamp(float32(cheapest.end-t.frames) / 512)
	}
	return facts[0]
}
