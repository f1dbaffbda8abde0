package bot

import (
	"context"
	"slices"
	"sync"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/fight"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
	"github.com/tilefall/tilefall/puyo/internal/timing"
	"github.com/tilefall/tilefall/puyo/versus"
)

// PositionOf returns the position of a player in a match.
func PositionOf(view versus.View) Position {
	you := &view.You
	return Position{
		Field: you.Field, Pairs: you.Pairs[:], Opponent: &view.Opponent,
		Frame: view.Frame, Ready: you.Ready, Coming: you.Coming, Attack: puyo.Attack{Points: you.Remainder, AllClear: you.AllClear},
	}
}

// styleOf shares an effort out between the visible pairs and guesses at the later ones.
func styleOf(effort int) fight.Style {
	width := min(max(effort/5/childrenEach, 1), 400)
	return fight.Style{Pairs: MaxVisible, Watch: MaxVisible, Wary: true, Width: width, Guesses: max(effort-2*childrenEach*width, 0) / fight.GuessEffort}
}

var fighters sync.Pool

// thinkOfFight is Think for a position with an opponent.
func thinkOfFight(ctx context.Context, p Position, style fight.Style, seed uint64) (advice Advice, err error) {
	view, err := p.view(&style)
	if err != nil || view.You.Field.Dead() {
		return advice, err
	}
	if you := &view.You; you.Field.Count(puyo.Empty) > puyo.Columns*puyo.Rows-opening && you.Ready+you.Coming == 0 {
		style.Guesses /= 3
	}
	s, _ := fighters.Get().(*fight.Search)
	if s == nil {
		s = &fight.Search{Brain: fight.Learned()}
	}
	defer fighters.Put(s)
	s.Style, s.Positions, s.Stopped = style, 0, func() bool { return stopped(ctx) }
	game := puyo.Game{Field: view.You.Field}
	colors := rename(&view)
	lines := s.Rank(view, colors, seed)
	if err := ctx.Err(); err != nil {
		return advice, err
	}
	for _, line := range lines {
		hope := float64(max(line.Hope, 0))
		advice.Choices = append(advice.Choices, Choice{line.Moves[0], max(line.Chain.Score, int(hope*hope*network.Target)), float64(line.Chance)})
	}
	for i, at := range lines[0].Moves[:lines[0].Known] {
		move := Move{Pair: p.Pairs[i], Placement: at, Placed: true}
		turn, _ := game.Play(move) // the search has played it
		if advice.Plan.Moves, advice.Plan.Chain = append(advice.Plan.Moves, move), turn.Result; turn.Chains > 0 {
			break
		}
	}
	advice.Positions = s.Positions
	return advice, nil
}

// view checks a position with an opponent, and limits a style to the pairs that it has.
func (p Position) view(style *fight.Style) (versus.View, error) {
	p.Pairs = p.Pairs[:min(len(p.Pairs), style.Pairs)]
	if err := checkPairs(p.Pairs); err != nil {
		return versus.View{}, err
	}
	view := versus.View{Frame: p.Frame, Rate: timing.Rate(p.Frame), Opponent: *p.Opponent}
	you, other := &view.You, &view.Opponent
	*you = versus.Side{Field: p.Field, Ready: p.Ready, Coming: p.Coming, Remainder: p.Attack.Points, AllClear: p.Attack.AllClear}
	names := [...]string{"Frame", "Ready", "Coming", "Attack", "Opponent.Ready", "Opponent.Falling", "Opponent.Remainder", "Opponent.FreeAt"}
	for i, count := range [...]*int{&view.Frame, &you.Ready, &you.Coming, &you.Remainder, &other.Ready, &other.Falling, &other.Remainder, &other.FreeAt} {
		if *count = min(*count, 1<<22); *count < 0 {
			return view, negative(names[i])
		}
	}
	other.Falling = min(other.Falling, other.Ready, timing.MostGarbage)
	style.Pairs = copy(you.Pairs[:], p.Pairs)
	if other.FreeAt > view.Frame {
		style.Watch = min(style.Watch, MaxVisible-1) // with no pair in hand, a player shows only the previews
	}
	if unknown := slices.IndexFunc(other.Pairs[:style.Watch], func(pair puyo.Pair) bool { return !pair.Pivot.IsColor() || !pair.Second.IsColor() }); unknown >= 0 {
		style.Watch = unknown
	}
	clear(other.Pairs[style.Watch:])
	for _, field := range [...]*puyo.Field{&you.Field, &other.Field} {
		field.Settle()
		field.Run()
	}
	return view, nil
}

// rename names a view's colors in the order in which they appear, so that no move
// depends on which is which. It returns how many colors seem to be in play.
func rename(view *versus.View) (colors int) {
	names, seen := [puyo.HardGarbage + 1]puyo.Cell{puyo.Garbage: puyo.Garbage, puyo.HardGarbage: puyo.HardGarbage}, 0
	name := func(cell puyo.Cell) puyo.Cell {
		if cell.IsColor() {
			if seen++; names[cell] == puyo.Empty {
				names[cell] = puyo.Red + puyo.Cell(colors)
				colors++
			}
		}
		return names[cell]
	}
	for _, side := range [...]*versus.Side{&view.You, &view.Opponent} {
		for i, pair := range side.Pairs {
			side.Pairs[i] = puyo.Pair{Pivot: name(pair.Pivot), Second: name(pair.Second)}
		}
		var renamed kernel.Field
		for x := range puyo.Columns {
			for y := range side.Field.Height(x) {
				renamed.Fill(kernel.CellAt(x, y), kernel.Code(name(side.Field.At(x, y))))
			}
		}
		side.Field = puyo.Field(renamed)
	}
	if seen < 2*convincing { // the two sides show the same pairs
		return max(colors, usualColors)
	}
	return colors
}
