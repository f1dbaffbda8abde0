package fight

import (
	"math"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/internal/timing"
)

// A Judge is a small neural network that tells from the facts of a position the log of the odds of winning it.
type Judge struct {
	Direct Facts // what each fact adds by itself
	Hidden [32]Facts
	Output [32]float32
}

// Facts describe a position at the end of a line of play, each as a number near -1 to 1.
type Facts [factCount]float32

// Where each kind of fact begins. The threats come last, since most positions have none.
const (
	generalAt = 0             // a constant, margin time, and the opponent's chains in sight
	MineAt    = generalAt + 4 // see stance.describe
	TheirsAt  = MineAt + 12   //
	ThreatAt  = TheirsAt + 12 // the garbage that waits above the bot: see threat.describe
	AttackAt  = ThreatAt + 12 // and above the opponent
	answersAt = AttackAt + 12 // how the opponent can answer it with the pairs in sight
	factCount = answersAt + 8 //
)

// Odds returns the judge's answer. It can also give each neuron's sum.
func (j *Judge) Odds(facts *Facts, sums *[32]float32) float32 {
	from, to := 0, 0
	if facts[AttackAt] != 0 {
		from, to = AttackAt, factCount
	} else if facts[ThreatAt] != 0 {
		from, to = ThreatAt, AttackAt
	}
	if facts[AttackAt] != 0 && facts[ThreatAt] != 0 {
		from = ThreatAt
	}
	odds := dot(&j.Direct, facts, 0, ThreatAt) + dot(&j.Direct, facts, from, to)
	for n := range j.Hidden {
		sum := dot(&j.Hidden[n], facts, 0, ThreatAt) + dot(&j.Hidden[n], facts, from, to)
		sums[n] = sum
		odds += float32((sum + math.Float32frombits(math.Float32bits(sum)&^(1<<31))) * j.Output[n]) // twice the positive part
	}
	return odds
}

func dot(a, b *Facts, from, to int) float32 {
	var s0, s1, s2, s3 float32
	for i := uint(from); i < uint(to) && i < factCount-3; i += 4 {
		s0, s1, s2, s3 = s0+float32(a[i]*b[i]), s1+float32(a[i+1]*b[i+1]), s2+float32(a[i+2]*b[i+2]), s3+float32(a[i+3]*b[i+3])
	}
	return (s0 + s1) + (s2 + s3)
}

// Chance turns the judge's odds into the chance of winning. It is near the logistic function, in arithmetic that is the same everywhere.
func Chance(odds float32) float32 {
	e := 1 + max(odds, -odds)/64
	for range 6 {
		e = float32(e * e)
	}
	if odds < 0 {
		return 1 / (1 + e)
	}
	return 1 - 1/(1+e)
}

// A stance is what matters of a field.
type stance struct {
	curve            Curve
	main             float32 // the power of its main chain
	colored, garbage int
	height           int // of the column that loses
}

func (s *stance) set(field *puyo.Field, sight *Sight, brain *Brain) {
	f := (*kernel.Field)(field)
	*s = stance{brain.Curve(sight), sight.Direct[1], f.Colored().Count(), f.AnyGarbage().Count(), f.Filled().Height(2)}
}

// describe writes twelve facts about a side that has so many frames to itself before the other is free.
func (s *stance) describe(facts []float32, lead int, allClear bool) {
	c := &s.curve
	*(*[12]float32)(facts) = [12]float32{
		c.At(lead + 70), c.At(lead + 280), c.At(lead + 720), c.At(lead + 1700), 4 * c[Jab], s.main / 2,
		float32(s.colored) / 64, float32(s.garbage) / 32, float32(s.height) / 16, float32(max(s.height-8, 0)) / 4,
		float32(min(lead, 1024)) / 512, one(allClear),
	}
}

// A threat is garbage that waits above a side.
type threat struct {
	garbage  int
	frames   int     // from the side's next pair until the garbage can fall; if not positive, that pair comes too late
	inSight  float32 // the power of the best chain that the side is seen to have in time
	allClear bool
	buried   *stance // the side's field with the garbage on it
}

// mostBuried is the most garbage after which a field is still looked at.
const mostBuried = 48

// describe writes twelve facts.
func (t *threat) describe(facts []float32, s *stance, rate int) {
	garbage := t.garbage
	if t.allClear {
		garbage -= timing.AllClearGarbage
	}
	need, power := Power(garbage*rate), float32(0)
	if t.frames > 0 {
		power = max(s.curve.At(t.frames), t.inSight)
	}
	*(*[12]float32)(facts) = [12]float32{
		1, need, float32(min(t.garbage, 32)) / 32, clamp(float32(t.garbage+6*s.height-66) / 16),
		float32(min(max(t.frames, 0), 1536)) / 1024, clamp(float32(t.frames) / 128),
		power, clamp(2 * (power - need)), clamp(8 * (power - need)),
		t.buried.curve[3], t.buried.curve[6], t.buried.curve[middle] - s.curve[middle],
	}
}

func clamp(x float32) float32 { return min(max(x, -1), 1) }

func one(is bool) float32 {
	if is {
		return 1
	}
	return 0
}
