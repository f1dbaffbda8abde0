package nazo

import (
	"sync"
	"sync/atomic"
	"time"
)

// A task is the part of a search that begins with some first moves.
type task struct {
	path   []uint8
	solved bool     // the path is a solution already
	start  position // where it leads otherwise

	waiting []uint8 // solutions that have not been delivered, each followed by endOfPath
	done    bool
}

const endOfPath = 0xff

// A relay hands tasks to workers, and their solutions to the caller in task
// order. A worker waits while too many solutions do.
type relay struct {
	tasks []task
	next  atomic.Int64 // the first task that no worker has taken

	lock           sync.Mutex
	news, room     sync.Cond
	head           int   // the task being delivered
	held, capacity int64 // bytes of waiting solutions
	finished       int   // tasks
	nextProgress   time.Time
	closed         bool
}

func newRelay(tasks []task, capacity int64) *relay {
	// With any capacity, a worker waits only while solutions do, and those keep the caller awake.
	r := &relay{tasks: tasks, capacity: max(capacity, 1)}
	r.news.L, r.room.L = &r.lock, &r.lock
	return r
}

// work searches tasks until none is left.
func (r *relay) work(s *searcher) {
	var i int
	s.emit = func(path []uint8) error { r.post(i, path); return nil }
	for {
		if i = int(r.next.Add(1) - 1); i >= len(r.tasks) {
			return
		}
		s.do(&r.tasks[i])
		r.finish(i)
	}
}

// finish marks a task done. Waking the caller can cost more than a task, so
// when there is only progress to tell, that waits for a while.
func (r *relay) finish(i int) {
	const progressEvery = 20 * time.Millisecond
	now := time.Now()
	r.lock.Lock()
	defer r.lock.Unlock()
	r.tasks[i].done = true
	r.finished++
	if r.held > 0 || r.finished == len(r.tasks) || now.After(r.nextProgress) {
		r.nextProgress = now.Add(progressEvery)
		r.news.Signal()
	}
}

func (r *relay) post(i int, path []uint8) {
	r.lock.Lock()
	defer r.lock.Unlock()
	t := &r.tasks[i]
	// The head may post even when the later tasks hold all the room, or nothing would move.
	const headRoom = 4096
	for !r.closed && r.held >= r.capacity && (i != r.head || len(t.waiting) >= headRoom) {
		r.room.Wait()
	}
	t.waiting = append(append(t.waiting, path...), endOfPath)
	r.held += int64(len(path) + 1)
	r.news.Signal()
}

// take waits for solutions of task i, or for its end.
func (r *relay) take(i int) (paths []uint8, done bool) {
	r.lock.Lock()
	defer r.lock.Unlock()
	t := &r.tasks[i]
	r.head = i
	r.room.Broadcast()
	for len(t.waiting) == 0 && !t.done {
		r.news.Wait()
	}
	paths, t.waiting = t.waiting, nil
	r.held -= int64(len(paths))
	return paths, t.done
}

// deliver passes on every task's solutions, until accept returns an error.
func (r *relay) deliver(accept func(path []uint8) error, progress func(done float64)) error {
	for i := range r.tasks {
		for done := false; !done; {
			var paths []uint8
			paths, done = r.take(i)
			for start, end := 0, 0; end < len(paths); end++ {
				if paths[end] != endOfPath {
					continue
				}
				if err := accept(paths[start:end]); err != nil {
					return err
				}
				start = end + 1
			}
		}
		progress(float64(i+1) / float64(len(r.tasks)))
	}
	return nil
}

// close lets waiting workers go.
func (r *relay) close() {
	r.lock.Lock()
	defer r.lock.Unlock()
	r.closed = true
	r.room.Broadcast()
}
