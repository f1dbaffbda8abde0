package fight

import (
	"math"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
	"github.com/tilefall/tilefall/puyo/internal/timing"
)

// A Judge tells from the facts of a position the log of the odds of winning it. It has
// an expert for peace, one for an attack by the bot, and one for garbage above the bot.
type Judge [3]Expert

// An Expert is a neural network with one hidden layer, in blocks of sixteen neurons.
type Expert [2]struct {
	Weights [factCount]kernel.Row
	Output  kernel.Row
}

// Sums are those of an expert's neurons.
type Sums [len(Expert{})]kernel.Row

// Facts describe a position at the end of a line of play, each as a number near -1 to 1.
type Facts [factCount]float32

// Where each kind of fact begins.
const (
	generalAt = 0                      // a constant, margin time, and the opponent's chains in sight
	MineAt    = generalAt + 4          // see stance.describe
	TheirsAt  = MineAt + stanceFacts   //
	AttackAt  = TheirsAt + stanceFacts // the garbage that waits above the opponent: see threat.describe
	answersAt = AttackAt + threatFacts // how the opponent can answer it with the pairs in sight
	ThreatAt  = answersAt + 8          // the garbage that waits above the bot
	factCount = ThreatAt + threatFacts //

	stanceFacts, threatFacts = 19, 16
)

// Case returns which expert judges the facts, and those of them that it needs.
func (f *Facts) Case() (expert int, told []float32) {
	switch {
	case f[ThreatAt] != 0:
		return 2, f[:]
	case f[AttackAt] != 0:
		return 1, f[:ThreatAt]
	}
	return 0, f[:AttackAt]
}

// Odds returns the judge's answer, and sets the sums of the neurons that gave it.
func (j *Judge) Odds(facts *Facts, sums *Sums) float32 {
	expert, told := facts.Case()
	for b := range sums {
		kernel.Active.Mix(&sums[b], j[expert][b].Weights[:], told)
	}
	var odds [2]float32
	for b := range sums {
		sum, output := &sums[b], &j[expert][b].Output
		for n := 0; n < len(sum); n += 2 {
			odds[0] += float32(positive(sum[n]) * output[n])
			odds[1] += float32(positive(sum[n+1]) * output[n+1])
		}
	}
	return odds[0] + odds[1]
}

// positive is max(x, 0), without a branch.
func positive(x float32) float32 {
	bits := int32(math.Float32bits(x))
	return math.Float32frombits(uint32(bits &^ (bits >> 31)))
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
	steps            int     // of its main chain
	colored, garbage int
	height           int // of the column that loses
}

func (s *stance) set(field *puyo.Field, sight *Sight, brain *Brain) {
	f := (*kernel.Field)(field)
	*s = stance{brain.Curve(sight), sight.Direct[1], network.MainSteps(&sight.Inputs), f.Colored().Count(), f.AnyGarbage().Count(), f.Filled().Height(2)}
}

// describe writes the facts about a side that has so many frames to itself before the other is free.
func (s *stance) describe(facts []float32, lead int, allClear bool) {
	c := &s.curve
	*(*[stanceFacts]float32)(facts) = [stanceFacts]float32{
		c.At(lead + 70), c.At(lead + 280), c.At(lead + 720), c.At(lead + 1700), s.main / 2, float32(s.steps) / 16,
		4 * c[Jab], 8 * c[QuickJab], 3 * c[Parry], c[Dusted], c[Buried], c[Second], c[0],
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

func (t *threat) describe(facts []float32, s *stance, rate int) {
	garbage := t.garbage
	if t.allClear {
		garbage -= timing.AllClearGarbage
	}
	need, power := Power(garbage*rate), float32(0)
	if t.frames > 0 {
		power = max(s.curve.At(t.frames), t.inSight)
	}
	unanswered := float32(garbage) - float32(power*power)*network.Target/float32(rate)
	*(*[threatFacts]float32)(facts) = [threatFacts]float32{
		1, need, float32(min(t.garbage, 32)) / 32, clamp(float32(t.garbage+6*s.height-66) / 16),
		float32(min(max(t.frames, 0), 1536)) / 1024, clamp(float32(t.frames) / 128),
		power, clamp(2 * (power - need)), clamp(8 * (power - need)),
		t.buried.curve[3], t.buried.curve[6], t.buried.curve[Middle] - s.curve[Middle],
		min(max(unanswered, 0)/32, 1), clamp(unanswered / 128), clamp(8 * (s.curve[Parry] - need)), float32(t.buried.height) / 16,
	}
}

func clamp(x float32) float32 { return min(max(x, -1), 1) }

func one(is bool) float32 {
	if is {
		return 1
	}
	return 0
}
