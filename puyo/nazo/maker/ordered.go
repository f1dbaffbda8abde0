package maker

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"time"
)

// inOrder does work on each input, on several goroutines, and gives the results
// to use in the inputs' order. It calls use, and now and then tick, on the
// caller's goroutine. An error from use, or the context's, ends it. It returns
// only when every goroutine has.
func inOrder[In, Out any](ctx context.Context, jobs int, inputs iter.Seq[In], work func(context.Context, In) Out, tick func(), use func(Out) error) error {
	type task struct {
		in  In
		out chan Out
	}
	// Tasks differ much in length, so the workers may run well ahead of the one awaited.
	const lead = 32
	tasks := make(chan task, lead*jobs)
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer close(tasks)
	defer cancel()
	for range jobs {
		workers.Go(func() {
			for t := range tasks {
				t.out <- work(ctx, t.in)
				stepAside()
			}
		})
	}
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	var waiting []chan Out
	useUntil := func(left int) error {
		for len(waiting) > left && ctx.Err() == nil {
			select {
			case <-ticker.C:
				tick()
			case out := <-waiting[0]:
				if err := use(out); err != nil {
					return err
				}
				waiting = waiting[1:]
			}
		}
		if len(waiting) == 0 {
			return nil
		}
		return ctx.Err()
	}
	for in := range inputs {
		t := task{in, make(chan Out, 1)}
		waiting = append(waiting, t.out)
		tasks <- t
		if err := useUntil(cap(tasks) - 1); err != nil {
			return err
		}
	}
	return useUntil(0)
}

// stepAside lets timers run. WebAssembly preempts no goroutine, so a context's
// deadline would otherwise never come.
func stepAside() {
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
}

// reporter returns a tick that tells progress, if that is not nil, the latest share.
func reporter(progress func(done float64), done *float64) func() {
	return func() {
		if progress != nil {
			progress(*done)
		}
	}
}
