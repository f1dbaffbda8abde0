package draw

import (
	"fmt"
	"slices"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// Puyo tells a field's chain under the judge's rules: 12 rows, no score, and
// floating puyos taken as given.
func Puyo(field puyo.Field) Scene {
	story := newStory(JudgeGame, field)
	steps := field.Steps()
	story.Headline = []*message.Message{chainSentence(steps)}
	if !field.Settled() {
		story.Notes = []*message.Message{message.New("draw.floating")}
	}
	story.chain(steps, puyo.Attack{}, stepTitle)
	return story.finish(story.result())
}

// Tsu tells a field's chain under the real game's rules, with each step's sum
// and the garbage sent. Floating puyos fall first.
func Tsu(field puyo.Field) Scene {
	field.Settle()
	story := newStory(TsuGame, field)
	story.ownChain(field.Steps())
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
	allClear bool // the latest chain emptied the field
}

func newStory(game Game, field puyo.Field) *story {
	return &story{Scene: Scene{Game: game}, field: field}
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
func (s *story) ownChain(steps []puyo.Step) {
	s.chain(steps, puyo.Attack{}, stepTitle)
	s.Headline = append(s.Headline, chainSentence(steps))
	if len(steps) > 0 {
		s.Headline = append(s.Headline, message.New("draw.score", "points", s.totals.Score, "sent", s.totals.Sent))
	}
	if s.allClear {
		s.Headline = append(s.Headline, message.New("draw.all-clear"))
	}
}

// snapshot shows the field as it stands, its puyos arriving from the last fall.
func (s *story) snapshot(title *message.Message) Panel {
	rows := puyo.Rows
	if s.Game == JudgeGame {
		rows = puyo.VisibleRows
	}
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
func (s *story) chain(steps []puyo.Step, attack puyo.Attack, title func(step int) *message.Message) {
	for i, step := range steps {
		p := s.snapshot(title(i + 1))
		gone := slices.Clone(step.Garbage)
		for _, group := range step.Groups {
			p.Popped = append(p.Popped, Tally{letterOf(group.Color), len(group.Cells)})
			gone = append(gone, group.Cells...)
		}
		if len(step.Garbage) > 0 {
			p.Popped = append(p.Popped, Tally{Garbage, len(step.Garbage)})
		}
		for _, at := range gone {
			if at.Y < p.Rows {
				p.place(at).Wins = true
			}
		}
		if s.Game == TsuGame {
			p.Lines = s.score(step, &attack)
		}
		s.totals.Steps++
		s.totals.Popped += step.Popped()
		p.Totals = s.totals
		s.Panels = append(s.Panels, p)
		s.fall(gone, step.Field)
	}
	s.allClear = s.Game == TsuGame && len(steps) > 0 && s.field == puyo.Field{}
}

// score adds a step to the totals, and returns the caption that shows how.
func (s *story) score(step puyo.Step, attack *puyo.Attack) []*message.Message {
	multiplier := fmt.Sprintf("(%d+%d+%d)", step.ChainPower, step.ColorBonus, step.GroupBonus)
	if step.Multiplier() != step.ChainPower+step.ColorBonus+step.GroupBonus {
		multiplier = fmt.Sprint(step.Multiplier())
	}
	withoutBonus := puyo.Attack{Points: attack.Points}
	sent := attack.Send(step.Score)
	s.totals.Score += step.Score
	s.totals.Sent += sent
	lines := []*message.Message{
		message.Verbatim(fmt.Sprintf("10×%d×%s =\u00a0%d", step.Popped(), multiplier, step.Score)),
		message.New("draw.sends", "sent", sent),
	}
	if bonus := sent - withoutBonus.Send(step.Score); bonus > 0 {
		lines = append(lines, message.New("draw.clear-bonus", "bonus", bonus))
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
	if s.Game != TsuGame {
		return s.Scene
	}
	if s.totals.Steps > 0 {
		s.Notes = append(s.Notes, message.New("draw.sum"))
	}
	usesHiddenRow := func(p Panel) bool {
		return slices.ContainsFunc(p.Cells[:p.Columns], func(c Cell) bool { return c.Letter != Empty })
	}
	if slices.ContainsFunc(s.Panels, usesHiddenRow) {
		s.Notes = append(s.Notes, message.New("draw.hidden-row"))
	}
	return s.Scene
}
