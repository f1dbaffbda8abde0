package scene

import (
	"slices"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Replay tells a puzzle's replay: each move and its chain, the pairs to come,
// and whether the goal was met.
func Replay(puzzle nazo.Puzzle, replay nazo.Replay) Scene {
	story := newStory(rules.Tsu, replay.Start)
	story.Credit = credit(puzzle.Title, puzzle.Author)
	story.numbered = len(puzzle.Moves) > 0
	for _, move := range puzzle.Moves {
		story.upcoming = append(story.upcoming, upcomingOf(move))
	}
	switch {
	case len(replay.Turns) > 0:
		story.play(replay)
	case len(puzzle.Moves) > 0 && len(replay.Longest.Steps) == 0:
		story.Headline = []*message.Message{message.New("draw.not-played")}
	default:
		story.ownChain(replay.Longest)
	}
	last := story.result()
	if len(story.Panels) == 0 {
		last.Title, last.Lines = message.New("draw.start"), nil
	}
	if !puzzle.Goal.IsZero() {
		story.judgeGoal(puzzle.Goal, replay, &last)
	}
	if replay.GameOver {
		last.Badges = append(last.Badges, Badge{message.New("draw.dead"), false})
	}
	if slices.ContainsFunc(replay.Turns, func(turn nazo.Turn) bool { return !turn.Move.IsDrop() }) {
		story.Notes = append(story.Notes, message.New("draw.notation"))
	}
	return story.finish(last)
}

func upcomingOf(move nazo.Move) Upcoming {
	if move.IsDrop() {
		drop := Upcoming{Pivot: Garbage, Columns: move.Garbage[:], Notation: move.String()}
		if move.Hard {
			drop.Pivot = HardGarbage
		}
		return drop
	}
	return Upcoming{Pivot: letterOf(move.Pair.Pivot), Second: letterOf(move.Pair.Second), Notation: move.Pair.String()}
}

// play tells the turns, and sums them up.
func (s *story) play(replay nazo.Replay) {
	for i, turn := range replay.Turns {
		s.pause()
		s.move(i+1, turn)
		s.chain(turn.Outcome, func(step int) *message.Message { return message.New("draw.move-step", "move", i+1, "step", step) })
		if i == len(replay.Turns)-1 {
			break // the result shows what the last move achieved
		}
		latest := &s.Panels[len(s.Panels)-1]
		if turn.AllClear {
			latest.Badges = append(latest.Badges, Badge{message.New("draw.all-clear"), true})
		}
		if replay.SolvedAt == i+1 {
			latest.Badges = append(latest.Badges, Badge{message.New("draw.met"), true})
		}
	}
	s.Headline = replaySentences(replay)
}

func replaySentences(replay nazo.Replay) []*message.Message {
	moves, longest := len(replay.Turns), replay.Chains()
	first := slices.IndexFunc(replay.Turns, func(turn nazo.Turn) bool { return len(turn.Steps) > 0 })
	switch {
	case first < 0:
		return []*message.Message{message.New("draw.played-quiet", "moves", moves)}
	case replay.Turns[first].Score == replay.Score:
		return []*message.Message{
			message.New("draw.played-once", "move", first+1, "steps", longest),
			message.New("draw.score", "points", replay.Score, "sent", replay.Sent),
		}
	}
	return []*message.Message{
		message.New("draw.played", "moves", moves, "steps", longest),
		message.New("draw.played-score", "points", replay.Score, "sent", replay.Sent),
	}
}

// pause lets an animation show the starting field, or the fall that ended a
// chain, before the next pair comes.
func (s *story) pause() {
	if n := len(s.Panels); n == 0 || s.Panels[n-1].IsStep() {
		p := s.snapshot(message.New("draw.start"))
		p.Between = true
		s.Panels = append(s.Panels, p)
	}
}

// move adds the panel in which a pair or garbage has just landed.
func (s *story) move(number int, turn nazo.Turn) {
	s.field, s.upcoming = turn.Start, s.upcoming[1:]
	p := s.snapshot(message.New("draw.move", "move", number))
	for x := range puyo.Columns {
		height := turn.Start.Height(x)
		for y := turn.Before.Height(x); y < height; y++ {
			c := p.place(puyo.Pos{X: x, Y: y})
			c.Moved, c.From.Rows = true, int8(height-puyo.Rows)
		}
	}
	dropped := 2
	p.Lines = []*message.Message{message.New("draw.placed", "pair", turn.Move.Pair, "place", turn.Move.Placement)}
	if turn.Move.IsDrop() {
		dropped = upcomingOf(turn.Move).Dropped()
		p.Lines = []*message.Message{message.New("draw.drop", "n", dropped)}
		if turn.Move.Hard {
			p.Lines[0] = message.New("draw.hard-drop", "n", dropped)
		}
	}
	if lost := puyoCount(turn.Before) + dropped - puyoCount(turn.Start); lost > 0 {
		p.Lines = append(p.Lines, message.New("draw.lost", "n", lost))
	}
	s.Panels = append(s.Panels, p)
}

func (s *story) judgeGoal(goal nazo.Goal, replay nazo.Replay, last *Panel) {
	wish := Goal(goal)
	switch {
	case replay.Verdict == nazo.GoalMet:
		s.Headline = append(s.Headline, message.New("draw.goal-met", "goal", wish, "move", replay.SolvedAt))
		last.Badges = append(last.Badges, Badge{message.New("draw.met"), true})
	case replay.Verdict == nazo.GoalOpen && len(s.Panels) == 0:
		s.Headline = append([]*message.Message{message.New("draw.goal", "goal", wish)}, s.Headline...)
	case replay.Verdict == nazo.GoalOpen:
		s.Headline = append(s.Headline, message.New("draw.goal-open", "goal", wish))
	default:
		s.Headline = append(s.Headline, message.New("draw.goal-missed", "goal", wish))
		last.Badges = append(last.Badges, Badge{message.New("draw.not-met"), false})
	}
}
