package nazo

import (
	"cmp"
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

// search passes each solution's placements to accept, in order. Its error is nil
// if it ran to the end, and otherwise accept's, the context's or ErrBudget.
func (p *plan) search(ctx context.Context, options Options, accept func(path []uint8) error) (positions int64, err error) {
	s := newSearcher(ctx, p, nil, options.Budget)
	defer s.release()
	if len(p.moves) < 2 || p.positionsAt(len(p.moves)-1) < smallSearch {
		s.emit = accept
		s.searchFrom(&p.start, nil)
		return s.positions, s.err
	}

	tasks := s.listTasks()
	// The table takes most of the memory, and solutions that wait their turn some of the rest.
	s.deadEnds = newTable(p.positionsAt(len(p.moves)-2), options.Memory/4*3)
	defer s.deadEnds.release()
	progress := func(done float64) {
		// Once the search has stopped, its tasks end without having been searched.
		if ctx.Err() == nil {
			options.Progress(done)
		}
	}
	if options.Jobs > 1 {
		err = s.shareOut(newRelay(tasks, options.Memory/32), options.Jobs, accept, progress)
		return s.positions, err
	}
	s.emit = accept
	for i := range tasks {
		if s.do(&tasks[i]); s.err != nil {
			break
		}
		progress(float64(i+1) / float64(len(tasks)))
	}
	return s.positions, s.err
}

// shareOut has other goroutines search the relay's tasks, and adds their positions to its own.
func (s *searcher) shareOut(r *relay, jobs int, accept func(path []uint8) error, progress func(done float64)) error {
	ctx, stop := context.WithCancel(s.ctx)
	var workers sync.WaitGroup
	var positions atomic.Int64
	defer func() {
		stop()
		r.close()
		workers.Wait()
		s.positions += positions.Load()
	}()
	for range min(jobs, len(r.tasks)) {
		workers.Go(func() {
			worker := newSearcher(ctx, s.plan, s.deadEnds, 0)
			defer worker.release()
			r.work(worker)
			positions.Add(worker.positions)
		})
	}
	err := r.deliver(accept, progress)
	return cmp.Or(err, s.ctx.Err())
}

// listTasks searches the first moves, and lists in order the positions and the solutions that they lead to.
func (s *searcher) listTasks() (tasks []task) {
	s.splitDepth = 1
	for s.splitDepth < len(s.moves)-finaleMoves && s.positionsAt(s.splitDepth) < enoughTasks {
		s.splitDepth++
	}
	s.split = func(pos *position, path []uint8) { tasks = append(tasks, task{start: *pos, path: slices.Clone(path)}) }
	s.emit = func(path []uint8) error {
		tasks = append(tasks, task{path: slices.Clone(path), solved: true})
		return nil
	}
	s.searchFrom(&s.start, nil)
	s.splitDepth = 0
	return tasks
}

func (s *searcher) do(t *task) {
	if t.solved {
		s.solved(t.path)
	} else {
		s.searchFrom(&t.start, t.path)
	}
}
