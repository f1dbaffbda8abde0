// Bot is a small player for tilefall match. It builds toward the longest chain that a
// few more puyos would start, and fires at five steps, or when it is in danger.
//
//	go build -o mybot ./examples/bot
//	tilefall match run:./mybot level:3 --games 10
package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

func main() {
	for lines := json.NewDecoder(os.Stdin); ; {
		var view versus.View
		if lines.Decode(&view) != nil {
			return // the game is over
		}
		you := view.You
		inDanger := you.Ready+you.Coming >= 6 || you.Field.Count(puyo.Empty) < 20
		best, _ := search(puyo.Game{Field: you.Field, Pairs: you.Pairs[:2]}, inDanger)
		fmt.Println(best)
	}
}

// search tries the pairs that are left in every way.
func search(game puyo.Game, inDanger bool) (best puyo.Placement, most int) {
	most = math.MinInt
	for at := range game.Field.Placements(game.Pair(0)) {
		next, value := game, 0
		switch turn, _ := next.Place(at); {
		case next.Over:
			value = -1_000_000
		case turn.Chains >= 5 || inDanger && turn.Chains >= 2:
			value = 10_000 + turn.Score - next.Placed
		case next.Placed < len(next.Pairs):
			_, value = search(next, inDanger)
		default:
			value = promise(next.Field)
		}
		if value > most {
			best, most = at, value
		}
	}
	return best, most
}

// promise likes a long chain that lacks little, joined puyos, and low columns.
func promise(field puyo.Field) (value int) {
	var keys [puyo.MaxKeys]puyo.Key
	var fields [puyo.MaxKeys]puyo.Field
	for i := range field.Keys(keys[:], fields[:]) {
		value = max(value, 200*fields[i].Chains()-50*keys[i].Needs)
	}
	for x := range puyo.Columns {
		value -= field.Height(x) * field.Height(x)
	}
	joined := field.Connections()
	return value + 20*joined.Twos + 50*joined.Threes
}
