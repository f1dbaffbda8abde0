package scene

import (
	"slices"
	"strconv"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/review"
	"github.com/tilefall/tilefall/internal/rules"
)

// ReviewSummary sums up a game, with a graph of its chains.
func ReviewSummary(r review.Review) Scene {
	const framesASecond = 60.0
	scene := Scene{Rules: rules.Tsu, Credit: credit(r.Record.Title, r.Record.Author), Headline: []*message.Message{message.New("review.headline", "moves", len(r.Moves), "steps", r.Longest)}}
	if r.Sequence > 0 {
		scene.Credit = message.New("review.side", "player", tidy(r.Names[0]), "other", tidy(r.Names[1]), "sequence", strconv.Itoa(r.Sequence))
	}
	for _, m := range r.Moves {
		scene.Graph = append(scene.Graph, Bar{Ready: m.Potential, Started: m.Chains, Marked: len(m.Findings) > 0})
	}
	var numbers []string
	for _, f := range r.Moments {
		numbers = append(numbers, strconv.Itoa(f.Move))
	}
	moments := message.New("review.moments", "moves", numbers)
	if numbers == nil {
		moments = message.New("review.nothing")
	}
	scene.Notes = []*message.Message{
		message.New("review.graph"), moments, message.New("review.used", "used", r.Used, "puyos", r.Puyos),
		message.New("review.splits", "splits", r.Splits, "seconds", strconv.FormatFloat(float64(r.SplitFrames)/framesASecond, 'f', 1, 64)),
	}
	if numbers != nil {
		scene.Notes = append(scene.Notes, message.New("hint.numbers"))
	}
	return scene
}

// Finding shows the chain before a move, after it, and after a better one.
func Finding(m *review.Move, f review.Finding) Scene {
	scene := Scene{Rules: rules.Tsu, Headline: []*message.Message{message.New("review.finding", "move", m.Number, "explanation", f.Explanation)}}
	add := func(title *message.Message, p review.Picture, o *review.Option) {
		panel := numberedPanel(title, p.Field, slices.Concat(p.Pair, p.Key))
		if o != nil {
			panel.Lines = append(panel.Lines, message.Verbatim(m.Pairs[0].String()+"@"+o.Placement.String()))
		}
		if o != nil && o.Chains > 0 {
			panel.Lines = append(panel.Lines, message.New("review.fires", "steps", p.Chains))
		} else if len(p.Key) > 0 {
			key := p.Key[0]
			panel.Lines = append(panel.Lines, message.New("review.ready", "steps", p.Chains, "needs", len(p.Key), "color", p.Field.At(key.X, key.Y).String(), "column", key.X+1))
		}
		scene.Panels = append(scene.Panels, panel)
	}
	add(message.New("review.title-before"), m.Found(), nil)
	add(message.New("review.title-played"), m.After(&m.Option), &m.Option)
	if f.Better != nil {
		add(message.New("review.title-better"), m.After(f.Better), f.Better)
	}
	return scene
}
