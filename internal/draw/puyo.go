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
	story := newStory(judgeGame, field)
	steps := field.Steps()
	story.headline = []phrase{chainSentence(steps)}
	if !field.Settled() {
		story.notes = []phrase{say(message.ExplainFloating)}
	}
	story.chain(steps, puyo.Attack{}, stepTitle)
	return story.finish(story.result())
}

// Tsu tells a field's chain under the real game's rules, with each step's sum
// and the garbage sent. Floating puyos fall first.
func Tsu(field puyo.Field) Scene {
	field.Settle()
	story := newStory(tsuGame, field)
	story.ownChain(field.Steps())
	return story.finish(story.result())
}

// A story is a puyo scene that is being written.
type story struct {
	Scene
	field    puyo.Field // as it stands now
	falls    [puyo.Columns][puyo.Rows]int8
	totals   totals
	upcoming []upcoming
	numbered bool // whether captions speak of columns
	allClear bool // the latest chain emptied the field
}

func newStory(game game, field puyo.Field) *story {
	return &story{Scene: Scene{game: game}, field: field}
}

func stepTitle(step int) phrase { return say(message.ExplainStep, step) }

func chainSentence(steps []puyo.Step) phrase {
	if len(steps) == 0 {
		return say(message.ExplainNoChain)
	}
	popped := 0
	for _, step := range steps {
		popped += step.Popped()
	}
	return say(message.ExplainChain, count(len(steps), message.UnitSteps), count(popped, message.UnitPuyos))
}

// ownChain tells the chain that is ready on the field, and sums it up.
func (s *story) ownChain(steps []puyo.Step) {
	s.chain(steps, puyo.Attack{}, stepTitle)
	s.headline = append(s.headline, chainSentence(steps))
	if len(steps) > 0 {
		s.headline = append(s.headline, say(message.ExplainScore, count(s.totals.score, message.UnitPoints), s.totals.sent))
	}
	if s.allClear {
		s.headline = append(s.headline, say(message.ExplainAllClear))
	}
}

// snapshot shows the field as it stands, its puyos arriving from the last fall.
func (s *story) snapshot(title phrase) panel {
	rows := puyo.Rows
	if s.game == judgeGame {
		rows = puyo.VisibleRows
	}
	p := panel{grid: newGrid(rows, puyo.Columns), title: title, totals: s.totals}
	p.queue, p.queued = s.upcoming[:min(len(s.upcoming), maxQueue)], len(s.upcoming)
	if s.numbered {
		p.columnNumbers = []int{1, 2, 3, 4, 5, 6}
	}
	for x := range puyo.Columns {
		for y := range rows {
			if c := s.field.At(x, y); c != puyo.Empty {
				*p.place(puyo.Pos{X: x, Y: y}) = cell{letter: letterOf(c), from: offset{rows: -s.falls[x][y]}}
			}
		}
	}
	s.falls = [puyo.Columns][puyo.Rows]int8{}
	return p
}

func letterOf(c puyo.Cell) byte { return c.String()[0] }

// place finds a cell by the coordinates of package puyo.
func (g grid) place(at puyo.Pos) *cell { return g.cell(g.rows-1-at.Y, at.X) }

// chain adds a panel for each step.
func (s *story) chain(steps []puyo.Step, attack puyo.Attack, title func(step int) phrase) {
	for i, step := range steps {
		p := s.snapshot(title(i + 1))
		gone := slices.Clone(step.Garbage)
		for _, group := range step.Groups {
			p.popped = append(p.popped, tally{letterOf(group.Color), len(group.Cells)})
			gone = append(gone, group.Cells...)
		}
		if len(step.Garbage) > 0 {
			p.popped = append(p.popped, tally{garbage, len(step.Garbage)})
		}
		for _, at := range gone {
			if at.Y < p.rows {
				p.place(at).wins = true
			}
		}
		if s.game == tsuGame {
			p.lines = s.score(step, &attack)
		}
		s.totals.steps++
		s.totals.popped += step.Popped()
		p.totals = s.totals
		s.panels = append(s.panels, p)
		s.fall(gone, step.Field)
	}
	s.allClear = s.game == tsuGame && len(steps) > 0 && s.field == puyo.Field{}
}

// score adds a step to the totals, and returns the caption that shows how.
func (s *story) score(step puyo.Step, attack *puyo.Attack) []phrase {
	multiplier := fmt.Sprintf("(%d+%d+%d)", step.ChainPower, step.ColorBonus, step.GroupBonus)
	if step.Multiplier() != step.ChainPower+step.ColorBonus+step.GroupBonus {
		multiplier = fmt.Sprint(step.Multiplier())
	}
	withoutBonus := puyo.Attack{Points: attack.Points}
	sent := attack.Send(step.Score)
	s.totals.score += step.Score
	s.totals.sent += sent
	lines := []phrase{
		verbatim(fmt.Sprintf("10×%d×%s =%c%d", step.Popped(), multiplier, noBreak, step.Score)),
		say(message.ExplainSends, sent),
	}
	if bonus := sent - withoutBonus.Send(step.Score); bonus > 0 {
		lines = append(lines, say(message.ExplainClearBonus, bonus))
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
func (s *story) result() panel {
	p := s.snapshot(say(message.ExplainResult))
	p.lines = []phrase{say(message.ExplainLeft, count(puyoCount(s.field), message.UnitPuyos))}
	if s.allClear {
		p.badges = []badge{{say(message.ExplainAllClear), true}}
	}
	return p
}

func puyoCount(field puyo.Field) int { return puyo.Columns*puyo.Rows - field.Count(puyo.Empty) }

// finish adds the last panel, and the notes that the panels call for.
func (s *story) finish(last panel) Scene {
	s.panels = append(s.panels, last)
	if s.game != tsuGame {
		return s.Scene
	}
	if s.totals.steps > 0 {
		s.notes = append(s.notes, say(message.ExplainSum))
	}
	usesHiddenRow := func(p panel) bool {
		return slices.ContainsFunc(p.cells[:p.columns], func(c cell) bool { return c.letter != empty })
	}
	if slices.ContainsFunc(s.panels, usesHiddenRow) {
		s.notes = append(s.notes, say(message.ExplainHiddenRow))
	}
	return s.Scene
}
