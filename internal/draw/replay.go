package draw

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const (
	maxQueue  = 4  // upcoming moves beside a field
	maxListed = 64 // upcoming moves in the notes
)

// Replay tells a puzzle's replay: each move and its chain, the pairs to come,
// and whether the goal was met.
func Replay(puzzle nazo.Puzzle, replay nazo.Replay) Scene {
	story := newStory(tsuGame, replay.Start)
	story.numbered = len(puzzle.Moves) > 0
	for _, move := range puzzle.Moves {
		story.upcoming = append(story.upcoming, upcomingOf(move))
	}
	switch {
	case len(replay.Turns) > 0:
		story.play(replay)
	case len(puzzle.Moves) > 0 && len(replay.Longest.Steps) == 0:
		story.headline = []phrase{say(message.ExplainNotPlayed)}
	default:
		story.ownChain(replay.Longest.Steps)
	}
	last := story.result()
	if len(story.panels) == 0 {
		last.title, last.lines = say(message.ExplainStart), nil
	}
	if !puzzle.Goal.IsZero() {
		story.judgeGoal(puzzle.Goal, replay, &last)
	}
	if n := len(replay.Turns); n > 0 && replay.Turns[n-1].Dead && !replay.Turns[n-1].GoalMet {
		last.badges = append(last.badges, badge{say(message.ExplainDead), false})
	}
	if len(story.upcoming) > 0 {
		story.notes = append(story.notes, say(message.ExplainToCome, listMoves(story.upcoming)))
	}
	if slices.ContainsFunc(replay.Turns, func(turn nazo.Turn) bool { return !turn.Move.IsDrop() }) {
		story.notes = append(story.notes, say(message.ExplainNotation))
	}
	return story.finish(last)
}

func upcomingOf(move nazo.Move) upcoming {
	if !move.IsDrop() {
		return upcoming{pivot: letterOf(move.Pair.Pivot), second: letterOf(move.Pair.Second)}
	}
	drop := upcoming{pivot: garbage}
	for _, n := range move.Garbage {
		drop.dropped += n
	}
	return drop
}

func listMoves(moves []upcoming) string {
	var names []string
	for _, move := range moves[:min(len(moves), maxListed)] {
		if move.pivot == garbage {
			names = append(names, fmt.Sprintf("%d%c", move.dropped, garbage))
		} else {
			names = append(names, string([]byte{move.pivot, move.second}))
		}
	}
	if len(moves) > maxListed {
		names = append(names, fmt.Sprint("+", len(moves)-maxListed))
	}
	return strings.Join(names, " ")
}

// play tells the turns, and sums them up.
func (s *story) play(replay nazo.Replay) {
	for i, turn := range replay.Turns {
		s.pause()
		s.move(i+1, turn)
		s.chain(turn.Steps, turn.Attack, func(step int) phrase { return say(message.ExplainMoveStep, i+1, step) })
		if i == len(replay.Turns)-1 {
			break // the result shows what the last move achieved
		}
		latest := &s.panels[len(s.panels)-1]
		if turn.AllClear {
			latest.badges = append(latest.badges, badge{say(message.ExplainAllClear), true})
		}
		if replay.SolvedAt == i+1 {
			latest.badges = append(latest.badges, badge{say(message.ExplainGoalMet), true})
		}
	}
	s.headline = replaySentences(replay)
}

func replaySentences(replay nazo.Replay) []phrase {
	moves, points := count(len(replay.Turns), message.UnitMoves), count(replay.Score, message.UnitPoints)
	longest := count(replay.Chains(), message.UnitSteps)
	first := slices.IndexFunc(replay.Turns, func(turn nazo.Turn) bool { return len(turn.Steps) > 0 })
	switch {
	case first < 0:
		return []phrase{say(message.ExplainPlayedQuiet, moves)}
	case replay.Turns[first].Score == replay.Score:
		return []phrase{say(message.ExplainPlayedOnce, first+1, longest), say(message.ExplainScore, points, replay.Sent)}
	}
	return []phrase{say(message.ExplainPlayed, moves, longest), say(message.ExplainPlayedScore, points, replay.Sent)}
}

// pause lets an animation show the starting field, or the fall that ended a
// chain, before the next pair comes.
func (s *story) pause() {
	if n := len(s.panels); n == 0 || s.panels[n-1].isStep() {
		p := s.snapshot(say(message.ExplainStart))
		p.between = true
		s.panels = append(s.panels, p)
	}
}

// move adds the panel in which a pair or garbage has just landed.
func (s *story) move(number int, turn nazo.Turn) {
	s.field, s.upcoming = turn.Start, s.upcoming[1:]
	p := s.snapshot(say(message.ExplainMove, number))
	for x := range puyo.Columns {
		height := turn.Start.Height(x)
		for y := turn.Before.Height(x); y < height; y++ {
			c := p.place(puyo.Pos{X: x, Y: y})
			c.moved, c.from.rows = true, int8(height-puyo.Rows)
		}
	}
	dropped := 2
	p.lines = []phrase{say(message.ExplainPlaced, turn.Move.Pair, turn.Move.Placement)}
	if turn.Move.IsDrop() {
		dropped = upcomingOf(turn.Move).dropped
		p.lines = []phrase{say(message.ExplainDrop, dropped)}
	}
	if lost := puyoCount(turn.Before) + dropped - puyoCount(turn.Start); lost > 0 {
		p.lines = append(p.lines, say(message.ExplainLost, count(lost, message.UnitPuyos)))
	}
	s.panels = append(s.panels, p)
}

func (s *story) judgeGoal(goal nazo.Goal, replay nazo.Replay, last *panel) {
	wish := goalInWords(goal)
	lost := len(replay.Turns) > 0 && replay.Turns[len(replay.Turns)-1].Dead
	switch {
	case replay.SolvedAt > 0:
		s.headline = append(s.headline, say(message.ExplainGoalMetAt, wish, replay.SolvedAt))
		last.badges = append(last.badges, badge{say(message.ExplainGoalMet), true})
	case len(replay.Remaining) > 0 && !lost:
		s.headline = append(s.headline, say(message.ExplainGoalOpen, wish))
	default:
		s.headline = append(s.headline, say(message.ExplainGoalMissed, wish))
		last.badges = append(last.badges, badge{say(message.ExplainGoalNotMet), false})
	}
}
