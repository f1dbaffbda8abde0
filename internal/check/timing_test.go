package check

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"
)

// looping hangs on the fields of two steps. Its copy reads the field, empties it, and loops at line 3.
func looping() (Solution, program) {
	s := solving(Puyo(), func(b string) int { return when(referenceAnswer(b) == 2, -99) }).solution()
	followed := program(func(_ context.Context, input Input, _ Limits) (Result, error) {
		rows := `["` + strings.Join(strings.Fields(input.Text), `","`) + `"]`
		empty := strings.NewReplacer("R", ".", "G", ".", "B", ".", "P", ".", "Y", ".").Replace(rows)
		return Result{Stdout: fmt.Sprintf("\x1eL 1\n\x1eV a %s\n\x1eL 2\n\x1eV a %s\n%s\x1eE\n", rows, empty, strings.Repeat("\x1eL 3\n", 20))}, nil
	})
	s.Probe = func(context.Context) (Program, error) { return followed, nil }
	return s, followed
}

func TestALateTraceBlamesNothing(t *testing.T) {
	s, followed := looping()
	if f := checkFake(t, s, Puyo()).Failure; f.TraceLate || f.Blamed() == nil || f.Blamed().Line != 3 {
		t.Fatalf("in time: %+v", f)
	}
	// The first two runs make the replay, and the rest show what is normal.
	for slow := range 4 {
		runs := 0
		s.Probe = func(context.Context) (Program, error) {
			return program(func(ctx context.Context, input Input, limits Limits) (Result, error) {
				result, err := followed(ctx, input, limits)
				if runs++; runs-1 == slow {
					result.Excess = TooSlow
				}
				return result, err
			}), nil
		}
		r, err := Check(t.Context(), s, Options{Game: Puyo(), Jobs: 1})
		if f := r.Failure; err != nil || r.Verdict != TimeLimit || !f.TraceLate || f.Blamed() != nil || (f.Trace != nil) != (slow >= 2) {
			t.Errorf("run %d is slow: %+v, %v", slow, f, err)
		}
	}
}

func TestATraceEndsAtItsTime(t *testing.T) {
	s, _ := looping()
	stuck := program(func(ctx context.Context, _ Input, _ Limits) (Result, error) {
		<-ctx.Done()
		return Result{}, ctx.Err()
	})
	for _, s.Probe = range []func(context.Context) (Program, error){
		func(context.Context) (Program, error) { return stuck, nil },
		func(ctx context.Context) (Program, error) { <-ctx.Done(); return nil, ctx.Err() },
	} {
		r, err := Check(t.Context(), s, Options{Game: Puyo(), Jobs: 2, TraceTime: time.Millisecond})
		if err != nil || r.Verdict != TimeLimit || !r.Failure.TraceLate || r.Failure.Trace != nil {
			t.Errorf("got %+v, %v", r, err)
		}
	}
}

func TestATimeoutIsTracedWhileItRepeats(t *testing.T) {
	for _, ending := range []Result{{Excess: TooSlow}, {Excess: TooMuchMemory}, {ExitCode: 1}} {
		var reports []Report
		for _, jobs := range []int{1, 2} {
			s, followed := looping()
			hangs, traced := s.Program, make(chan struct{})
			tell := sync.OnceFunc(func() { close(traced) })
			s.Probe = func(context.Context) (Program, error) { tell(); return followed, nil }
			s.Program = program(func(ctx context.Context, input Input, limits Limits) (Result, error) {
				result, err := hangs.Run(ctx, input, limits)
				if result.Time < time.Second {
					return result, err
				} else if jobs == 1 {
					return ending, nil
				}
				select {
				case <-traced:
					return ending, nil
				case <-ctx.Done():
					return Result{}, ctx.Err()
				}
			})
			r, err := Check(t.Context(), s, Options{Game: Puyo(), Jobs: jobs, ShrinkTime: time.Hour})
			if err != nil || r.Verdict != (outcome{Result: ending}).judge() {
				t.Fatalf("ending in %+v: %+v, %v", ending, r, err)
			}
			reports = append(reports, Report{Cases: r.Cases, Failure: r.Failure, Hints: r.Hints})
		}
		if !reflect.DeepEqual(reports[0], reports[1]) {
			t.Errorf("one core: %+v\ntwo: %+v", reports[0].Failure, reports[1].Failure)
		}
	}
}
