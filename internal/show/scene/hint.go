package scene

import (
	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
)

// Hint shows the longest chain that key puyos would start, the best placement of
// the next pair, and the chain that the bot plans. Only text shows their numbers.
func Hint(hint coach.Hint) Scene {
	scene := Scene{Rules: rules.Tsu}
	add := func(title *message.Message, field puyo.Field, dropped []puyo.Pos, lines ...*message.Message) {
		p := numberedPanel(title, field, dropped)
		p.Lines = lines
		scene.Panels = append(scene.Panels, p)
	}
	if len(hint.Triggers) == 0 {
		scene.Headline = append(scene.Headline, message.New("hint.no-key"))
		add(message.New("hint.title-field"), hint.Field, nil)
	} else {
		best := hint.Triggers[0]
		scene.Headline = append(scene.Headline, triggerSentence(best))
		add(message.New("hint.title-key"), best.Field, best.Cells, chainLine(best.Result))
	}
	if len(hint.Triggers) > 0 || hint.Plan != nil && hint.Plan.Chain.Chains > 0 {
		scene.Notes = append(scene.Notes, message.New("hint.numbers"))
	}
	for _, other := range hint.Triggers[min(1, len(hint.Triggers)):] {
		if other.Chains > 1 {
			scene.Notes = append(scene.Notes, triggerSentence(other))
		}
	}

	switch plan := hint.Plan; {
	case hint.Field.Dead():
		scene.Headline = append(scene.Headline, message.New("hint.game-over"))
	case plan == nil:
		scene.Notes = append(scene.Notes, message.New("hint.no-pair"))
	default:
		best, pair := hint.Choices[0], hint.Pairs[0].String()
		scene.Headline = append(scene.Headline, message.New("hint.best", "pair", pair, "placement", best.Placement.String(), "points", best.Rounded()))
		add(message.New("hint.title-move"), best.Field, best.Cells, message.Verbatim(pair+"@"+best.Placement.String()))
		if plan.Field != best.Field {
			add(message.New("hint.title-plan"), plan.Field, plan.Last, chainLine(plan.Chain))
		}
		var others []*message.Message
		for _, c := range hint.Best()[1:] {
			others = append(others, message.New("hint.choice", "placement", c.Placement.String(), "points", c.Rounded()))
		}
		if len(others) > 0 {
			scene.Notes = append(scene.Notes, message.New("hint.next-best", "choices", others))
		}
		scene.Notes = append(scene.Notes, message.New("hint.plan", "moves", plan.Notation()), message.New("hint.notation"))
	}
	return scene
}

func triggerSentence(t coach.Trigger) *message.Message {
	sentence := message.New("hint.key", "needs", t.Needs, "color", t.Color.String(), "column", t.X+1, "steps", t.Chains, "points", t.Score)
	if !t.Reachable {
		return message.New("hint.out-of-reach", "sentence", sentence)
	}
	return sentence
}

func chainLine(chain puyo.Result) *message.Message {
	return message.New("hint.chain", "steps", chain.Chains, "points", chain.Score)
}

// numberedPanel shows a field with the puyos that were just dropped on it, and the step in which each pops.
func numberedPanel(title *message.Message, field puyo.Field, dropped []puyo.Pos) Panel {
	story := newStory(rules.Tsu, field)
	story.numbered = true
	p := story.snapshot(title)
	for x, steps := range coach.Order(field) {
		for y, step := range steps {
			p.place(puyo.Pos{X: x, Y: y}).Step = uint8(step)
		}
	}
	for _, at := range dropped {
		p.place(at).Moved = true
	}
	return p
}
