package nazo_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// millions has more solutions than a test could wait for.
func millions(t *testing.T) nazo.Puzzle {
	puzzle, err := link.ParseText("pairs: RG RG RG RG RG RG RG RG RG\ngoal: chain>=1")
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func TestABacklogDoesNotPutOffAStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		summary, err := nazo.Solve(ctx, millions(t), nazo.Options{Jobs: 2, Memory: 16 << 20}, func(nazo.Solution) error {
			if ctx.Err() == nil {
				synctest.Wait() // until the workers have filled all their room
				cancel()
			}
			return nil
		})
		if want := (nazo.Summary{Count: 1 + 10_000}); summary != want || !errors.Is(err, context.Canceled) {
			t.Errorf("got %+v, %v; want %+v", summary, err, want)
		}
	})
}

func TestAStoppedSearchMakesNoProgress(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := nazo.Options{Memory: 1 << 10, Jobs: 1, Progress: func(done float64) {
		if ctx.Err() != nil {
			t.Fatalf("progress %v after the stop", done)
		}
	}}
	_, err := nazo.Solve(ctx, millions(t), options, func(nazo.Solution) error { cancel(); return nil })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// On WebAssembly nothing preempts the search, so these hang unless it steps aside by itself.
func TestASearchWhoseFirstTaskNeverEndsStillReportsAndStops(t *testing.T) {
	endless := typed(t, "pairs: RG BY RB GY RY GB RG BY RB GY RY GB RG BY RB GY\ngoal: chain=8")
	for jobs := 1; jobs <= 2; jobs++ {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, err := nazo.Solve(ctx, endless, nazo.Options{Jobs: jobs}, nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%d jobs, with a deadline: %v", jobs, err)
		}
		cancel()

		ctx, cancel = context.WithCancel(t.Context())
		reports := 0
		_, err := nazo.Solve(ctx, endless, nazo.Options{Jobs: jobs, Progress: func(float64) {
			if reports++; reports == 3 {
				cancel()
			}
		}}, nil)
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%d jobs, stopped by its progress: %v", jobs, err)
		}
	}
}
