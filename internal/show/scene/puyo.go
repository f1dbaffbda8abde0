package scene

import (
	"fmt"
	"slices"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Puyo tells a field's chain. Where there is a score, it has each step's sum and the garbage sent.
func Puyo(field puyo.Field, game *rules.Rules) Scene {
	if game.FallsFirst {
		field.Settle()
	}
	story := newStory(game, field)
	if !field.Settled() {
		story.Notes = []*message.Message{message.New("draw.floating")}
	}
	story.ownChain(nazo.Run(field))
	return story.finish(story.result())
}

// A story is a puyo scene that is being written.
type story struct {
	Scene
	field    puyo.Field // as it stands now
	falls    [puyo.Columns][puyo.Rows]int8
	totals   Totals
	upcoming []Upcoming
	numbered bool // whether captions speak of columns
	hitsHard bool // some step touched hard garbage
	allClear bool // the latest chain emptied the field
}

func newStory(game *rules.Rules, field puyo.Field) *story {
	return &story{Scene: Scene{Rules: game}, field: field}
}

func stepTitle(step int) *message.Message { return message.New("draw.step", "step", step) }

func chainSentence(steps []puyo.Step) *message.Message {
	if len(steps) == 0 {
		return message.New("draw.no-chain")
	}
	popped := 0
	for _, step := range steps {
		popped += step.Popped()
	}
	return message.New("draw.chain", "steps", len(steps), "popped", popped)
}

// ownChain tells the chain that is ready on the field, and sums it up.
func (s *story) ownChain(outcome nazo.Outcome) {
	s.chain(outcome, stepTitle)
	s.Headline = append(s.Headline, chainSentence(outcome.Steps))
	if len(outcome.Steps) > 0 && s.Rules.Score {
		s.Headline = append(s.Headline, message.New("draw.score", "points", s.totals.Score, "sent", s.totals.Sent))
	}
	if s.allClear {
		s.Headline = append(s.Headline, message.New("draw.all-clear"))
	}
}

// snapshot shows the field as it stands, its puyos arriving from the last fall.
func (s *story) snapshot(title *message.Message) Panel {
	rows := s.Rules.Rows
	p := Panel{Grid: NewGrid(rows, puyo.Columns), Title: title, Totals: s.totals, Queue: s.upcoming}
	if s.numbered {
		p.ColumnNumbers = []int{1, 2, 3, 4, 5, 6}
	}
	for x := range puyo.Columns {
		for y := range rows {
			if c := s.field.At(x, y); c != puyo.Empty {
				*p.place(puyo.Pos{X: x, Y: y}) = Cell{Letter: letterOf(c), From: Offset{Rows: -s.falls[x][y]}}
			}
		}
	}
	s.falls = [puyo.Columns][puyo.Rows]int8{}
	return p
}

func letterOf(c puyo.Cell) byte { return c.String()[0] }

// place finds a cell by the coordinates of package puyo.
func (g Grid) place(at puyo.Pos) *Cell { return &g.Cells[(g.Rows-1-at.Y)*g.Columns+at.X] }

// chain adds a panel for each step.
func (s *story) chain(outcome nazo.Outcome, title func(step int) *message.Message) {
	for i, step := range outcome.Steps {
		p := s.snapshot(title(i + 1))
		gone := slices.Clone(step.Garbage)
		for _, group := range step.Groups {
			p.Popped = append(p.Popped, Tally{letterOf(group.Color), len(group.Cells)})
			gone = append(gone, group.Cells...)
		}
		for _, swept := range [...]Tally{{Garbage, len(step.Garbage) - len(step.Shattered)}, {HardGarbage, len(step.Shattered)}} {
			if swept.Count > 0 {
				p.Popped = append(p.Popped, swept)
			}
		}
		for _, at := range gone {
			if at.Y < p.Rows {
				p.place(at).Wins = true
			}
		}
		if s.Rules.Score {
			p.Lines = s.score(step, outcome.Sends[i])
		}
		s.totals.Steps++
		s.totals.Popped += step.Popped()
		p.Totals = s.totals
		s.Panels = append(s.Panels, p)
		s.fall(gone, step.Field)
	}
	s.allClear = s.Rules.Score && outcome.AllClear
}

// score adds a step to the totals, and returns the caption that shows how.
func (s *story) score(step puyo.Step, send nazo.Send) []*message.Message {
	s.totals.Score += step.Score
	s.totals.Sent += send.Garbage
	base, multiplier := fmt.Sprint("10×", step.Popped()), fmt.Sprintf("(%d+%d+%d)", step.ChainPower, step.ColorBonus, step.GroupBonus)
	if forHard := step.Base() - 10*step.Popped(); forHard > 0 {
		base, s.hitsHard = fmt.Sprintf("(%s+%d) ", base, forHard), true
	}
	if step.Multiplier() != step.ChainPower+step.ColorBonus+step.GroupBonus {
		multiplier = fmt.Sprint(step.Multiplier())
	}
	lines := []*message.Message{
		message.Verbatim(fmt.Sprintf("%s×%s =\u00a0%d", base, multiplier, step.Score)),
		message.New("draw.sends", "sent", send.Garbage),
	}
	if send.Bonus > 0 {
		lines = append(lines, message.New("draw.clear-bonus", "bonus", send.Bonus))
	}
	if len(step.Softened) > 0 {
		lines = append(lines, message.New("draw.softened", "n", len(step.Softened)))
	}
	return lines
}

// fall moves on to the field after a step, and notes how far each puyo fell.
func (s *story) fall(gone []puyo.Pos, after puyo.Field) {
	for _, at := range gone {
		s.field.Set(at.X, at.Y, puyo.Empty)
	}
	for x := range puyo.Columns {
		landing := 0
		for y := range puyo.Rows {
			if s.field.At(x, y) != puyo.Empty {
				s.falls[x][landing] = int8(y - landing)
				landing++
			}
		}
	}
	s.field = after
}

// result is the panel that ends a story.
func (s *story) result() Panel {
	p := s.snapshot(message.New("draw.result"))
	p.Lines = []*message.Message{message.New("draw.left", "n", puyoCount(s.field))}
	if s.allClear {
		p.Badges = []Badge{{message.New("draw.all-clear"), true}}
	}
	return p
}

func puyoCount(field puyo.Field) int { return puyo.Columns*puyo.Rows - field.Count(puyo.Empty) }

// finish adds the last panel, and the notes that the panels call for.
func (s *story) finish(last Panel) Scene {
	s.Panels = append(s.Panels, last)
	if s.Rules.Score && s.totals.Steps > 0 {
		s.Notes = append(s.Notes, message.New("draw.sum"))
	}
	if s.hitsHard {
		s.Notes = append(s.Notes, message.New("draw.hard"))
	}
	usesHiddenRow := func(p Panel) bool {
		return slices.ContainsFunc(p.Cells[:p.Columns], func(c Cell) bool { return c.Letter != Empty })
	}
	if s.Rules.HiddenRow && slices.ContainsFunc(s.Panels, usesHiddenRow) {
		s.Notes = append(s.Notes, message.New("draw.hidden-row"))
	}
	return s.Scene
}
