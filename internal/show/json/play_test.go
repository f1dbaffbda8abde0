package json_test

import (
	"testing"

	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/link"
)

func TestAGamesLinkReplaysIt(t *testing.T) {
	for colors := 3; colors <= 5; colors++ {
		pairs, _ := puyo.Sequence(colors, colors)
		played, _ := bot.Play(t.Context(), pairs, 2, bot.Options{Effort: 500})
		game, err := json.NewGame(colors, played)
		if err != nil {
			t.Fatal(err)
		}
		record, err := link.Parse(game.Link)
		if err != nil {
			t.Fatal(err)
		}
		replay, err := record.Replay()
		best := 0
		for _, turn := range replay.Turns {
			best = max(best, turn.Score)
		}
		if err != nil || len(replay.Turns) != game.Moves || best != game.Score || best == 0 {
			t.Errorf("%+v replays in %d moves with %d points (error: %v)", game, len(replay.Turns), best, err)
		}
	}
}
