package nazo

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	// A search of fewer positions than this, before its last move, is over
	// before goroutines or a table would pay.
	smallSearch = 1000
	// A long search is cut into about this many tasks or more, to keep every
	// core busy and to measure progress by.
	enoughTasks = 4000
)

// search passes each solution's placements to accept, in order. It returns nil
// if it ran to the end, and otherwise accept's error or the context's.
func (p *plan) search(ctx context.Context, options Options, accept func(path []uint8) error) error {
	var stop atomic.Bool
	if len(p.moves) < 2 || p.positionsAt(len(p.moves)-1) < smallSearch {
		return p.searchHere(&stop, accept)
	}
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()

	// The table takes most of the memory, and solutions that wait their turn some of the rest.
	deadEnds := newTable(p.positionsAt(len(p.moves)-2), options.Memory/4*3)
	defer deadEnds.release()
	r := newRelay(p.tasks(&stop), options.Memory/32)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer r.close()
	defer stop.Store(true)
	for range min(options.Jobs, len(r.tasks)) {
		workers.Go(func() { r.work(newSearcher(p, deadEnds, &stop)) })
	}
	progress := func(done float64) {
		// Once the search has stopped, its tasks end without having been searched.
		if ctx.Err() == nil {
			options.Progress(done)
		}
	}
	if err := r.deliver(accept, progress); err != nil {
		return err
	}
	if stop.Load() {
		return ctx.Err()
	}
	return nil
}

func (p *plan) searchHere(stop *atomic.Bool, accept func(path []uint8) error) (err error) {
	s := newSearcher(p, nil, stop)
	s.emit = func(path []uint8) {
		if err == nil {
			err = accept(path)
			stop.Store(err != nil)
		}
	}
	s.searchFrom(&p.start, nil)
	return err
}

// tasks searches the first moves, and lists in order the positions and the solutions that they lead to.
func (p *plan) tasks(stop *atomic.Bool) (tasks []task) {
	s := newSearcher(p, nil, stop)
	s.splitDepth = 1
	for s.splitDepth < len(p.moves)-finaleMoves && p.positionsAt(s.splitDepth) < enoughTasks {
		s.splitDepth++
	}
	s.split = func(pos *position, path []uint8) { tasks = append(tasks, task{start: *pos, path: slices.Clone(path)}) }
	s.emit = func(path []uint8) { tasks = append(tasks, task{path: slices.Clone(path), solved: true}) }
	s.searchFrom(&p.start, nil)
	return tasks
}
