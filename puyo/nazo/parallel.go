package nazo

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
)

const (
	// A search of fewer positions than this, before its last move, is over
	// before goroutines or tables would pay.
	smallSearch = 20_000
	// A long search is cut into about this many tasks or more, to keep every
	// core busy and to measure progress by.
	enoughTasks = 2000
	// A task with fewer moves than this would not fill the screen.
	shortestTask = 4
)

// search passes each solution's placements to accept. Its error is nil if it ran
// to the end, and otherwise accept's, the context's or ErrBudget.
func (p *plan) search(ctx context.Context, options Options, accept func(path []uint8) error) (positions int64, err error) {
	s := newSearcher(ctx, p, options.Budget)
	defer s.release()
	if p.positionsAt(len(p.moves)-1) < smallSearch {
		if s.emit = accept; options.Share == 0 {
			s.searchFrom(&p.start, nil)
		}
		return s.positions, s.err
	}

	// The table takes most of the memory. The searchers, and the solutions that wait their turn, take some of the rest.
	jobMemory := int64(unsafe.Sizeof(*s)) + int64(len(p.moves))*int64(unsafe.Sizeof(level{}))
	jobs := int(min(int64(options.Jobs), max(options.Memory/8/jobMemory, 2)))
	if p.deadEnds == nil {
		p.deadEnds = newTable(p.positionsAt(len(p.moves)-screenedMoves-1), options.Memory/4*3)
	}
	tasks := s.listTasks()
	p.part = newPart(options, len(p.moves))
	if options.AnyOrder {
		accept = withoutRepeats(accept)
	}
	progress := func(done int) {
		// Once the search has stopped, its tasks end without having been searched.
		if ctx.Err() == nil {
			options.Progress(float64(done) / float64(len(tasks)))
		}
	}
	if jobs == 1 || s.err != nil || len(tasks) == 0 {
		s.doAll(tasks, options.AnyOrder, accept, progress)
	} else {
		s.shareOut(newRelay(tasks, options.Memory/64, options.AnyOrder), jobs, accept, progress)
	}
	return s.positions, s.err
}

// A task is the part of a search that begins with some first moves.
type task struct {
	path   []uint8
	solved bool     // the path is a solution already
	start  position // where it leads otherwise
}

// listTasks searches the first moves, and lists in order the positions and the solutions that they lead to.
func (s *searcher) listTasks() (tasks []task) {
	s.splitDepth = 1
	for s.splitDepth < len(s.moves)-shortestTask && s.positionsAt(s.splitDepth) < enoughTasks {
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

// takeOn readies a searcher for the tasks of a long search. Between their
// positions it says that it is alive, and anneals if any order will do.
func (s *searcher) takeOn(job int, anyOrder bool, emit func(path []uint8) error, alive func()) {
	s.remembers, s.emit, s.aside = true, emit, alive
	clear(s.screen.recent[:])
	if anyOrder {
		annealer := newAnnealer(s.plan, job)
		s.aside = func() {
			alive()
			s.positions += annealer.work(func(path []uint8) { s.pass(append(slices.Clip(path), annealed)) })
		}
	}
}

func (s *searcher) do(t *task) {
	if t.solved {
		s.solved(t.path)
	} else {
		s.searchFrom(&t.start, t.path)
	}
}

// doAll searches the tasks on the caller's goroutine.
func (s *searcher) doAll(tasks []task, anyOrder bool, accept func(path []uint8) error, progress func(done int)) {
	done := 0
	s.takeOn(0, anyOrder, accept, func() { progress(done) })
	for done < len(tasks) && s.err == nil {
		if s.do(&tasks[done]); s.err == nil {
			done++
			progress(done)
		}
	}
}

// shareOut has other goroutines search the relay's tasks, and takes over their positions and their end.
func (s *searcher) shareOut(r *relay, jobs int, accept func(path []uint8) error, progress func(done int)) {
	ctx, stop := context.WithCancel(s.ctx)
	var workers sync.WaitGroup
	var positions atomic.Int64
	defer func() {
		stop()
		r.close()
		workers.Wait()
		s.positions += positions.Load()
	}()
	for job := range min(jobs, len(r.tasks)) {
		workers.Go(func() {
			worker := newSearcher(ctx, s.plan, 0)
			defer worker.release()
			r.work(worker, job)
			positions.Add(worker.positions)
		})
	}
	err := r.deliver(accept, progress)
	s.err = cmp.Or(err, s.ctx.Err())
}
