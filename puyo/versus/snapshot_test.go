package versus_test

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/tilefall/tilefall/puyo/versus"
)

// moveAtRandom decides for whoever is due, and lets some frames pass.
func moveAtRandom(m *versus.Match, random *rand.Rand) {
	for player := range 2 {
		you, now := m.View(player).You, m.Display(player)
		if legal := slices.Collect(you.Field.Placements(you.Pairs[0])); m.Due(player) && len(legal) > 0 {
			m.Place(player, versus.Input{Placement: legal[random.IntN(len(legal))], Frames: now.Elapsed + random.IntN(30)})
		}
	}
	m.Advance(m.Frame() + 1 + random.IntN(40))
}

func TestASnapshotRestoresTheMatchAndASpoiledOneDoesNoHarm(t *testing.T) {
	random, number := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\d+`)
	for sequence := 1; sequence <= 10; sequence++ {
		start, _ := versus.Start(sequence, 3, 7)
		m := start.Match
		for over := false; !over; _, over = m.Result() {
			moveAtRandom(&m, random)
			text := m.Snapshot()
			if again, err := versus.Restore(text); err != nil || !reflect.DeepEqual(again, m) {
				t.Fatalf("%s gives %+v, %v", text, again, err)
			}
			places := number.FindAllStringIndex(text, -1)
			at := places[random.IntN(len(places))]
			spoiled, err := versus.Restore(text[:at[0]] + []string{"-1", "0", "3", "19", "200", "2147483647"}[random.IntN(6)] + text[at[1]:])
			for i := 0; err == nil && i < 10; i++ {
				moveAtRandom(&spoiled, random)
			}
		}
	}
	for _, text := range []string{"", "{}", "null", `{"Numbers":[1]}`} {
		if _, err := versus.Restore(text); err == nil {
			t.Errorf("%q is restored", text)
		}
	}
}
