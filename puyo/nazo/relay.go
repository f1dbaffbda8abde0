package nazo

import (
	"sync"
	"sync/atomic"
	"time"
)

// A relay hands tasks to workers, and their solutions to the caller in task
// order. A worker waits while too many solutions do.
type relay struct {
	tasks    []task
	anyOrder bool         // all tasks share one box, so no solution waits for another
	next     atomic.Int64 // the first task that no worker has taken

	lock           sync.Mutex
	news, room     sync.Cond
	boxes          []box
	head           int   // the box being delivered
	held, capacity int64 // bytes of waiting solutions
	finished       int   // tasks
	nextProgress   time.Time
	progressDue    bool
	closed         bool
}

// A box holds the solutions of a task.
type box struct {
	waiting []uint8 // those that have not been delivered, each followed by endOfPath
	done    bool
}

const endOfPath = 0xff

func newRelay(tasks []task, capacity int64, anyOrder bool) *relay {
	// With any capacity, a worker waits only while solutions do, and those keep the caller awake.
	r := &relay{tasks: tasks, anyOrder: anyOrder, boxes: make([]box, len(tasks)), capacity: max(capacity, 1)}
	if anyOrder {
		r.boxes = r.boxes[:1]
	}
	r.news.L, r.room.L = &r.lock, &r.lock
	return r
}

// work searches tasks until none is left.
func (r *relay) work(s *searcher, job int) {
	var box int
	post := func(path []uint8) error {
		r.post(box, path)
		return nil
	}
	s.takeOn(job, r.anyOrder, post, func() { r.report(box, 0) })
	for i := r.next.Add(1) - 1; i < int64(len(r.tasks)); i = r.next.Add(1) - 1 {
		box = min(int(i), len(r.boxes)-1)
		s.do(&r.tasks[i])
		r.report(box, 1)
	}
}

// report says that a worker has finished one more task of a box, or none. Waking the caller
// can cost more than a task, so when there is only progress to tell, that waits for a while.
func (r *relay) report(box, finished int) {
	const progressEvery = 20 * time.Millisecond
	now := time.Now()
	r.lock.Lock()
	defer r.lock.Unlock()
	r.finished += finished
	allDone := r.finished == len(r.tasks)
	if allDone || finished > 0 && !r.anyOrder {
		r.boxes[box].done = true
	}
	if now.After(r.nextProgress) {
		r.nextProgress, r.progressDue = now.Add(progressEvery), true
	}
	if r.held > 0 || allDone || r.progressDue {
		r.news.Signal()
	}
}

func (r *relay) post(box int, path []uint8) {
	r.lock.Lock()
	defer r.lock.Unlock()
	b := &r.boxes[box]
	// The head may post even when the later boxes hold all the room, or nothing would move.
	const headRoom = 4096
	for !r.closed && r.held >= r.capacity && (box != r.head || len(b.waiting) >= headRoom) {
		r.room.Wait()
	}
	if !r.closed {
		b.waiting = append(append(b.waiting, path...), endOfPath)
		r.held += int64(len(path) + 1)
		r.news.Signal()
	}
}

// take waits for solutions in a box, for its end, or until it is time to tell of progress.
func (r *relay) take(box int) (paths []uint8, done bool, finished int) {
	r.lock.Lock()
	defer r.lock.Unlock()
	b := &r.boxes[box]
	r.head = box
	r.room.Broadcast()
	for len(b.waiting) == 0 && !b.done && !r.progressDue {
		r.news.Wait()
	}
	paths, b.waiting, r.progressDue = b.waiting, nil, false
	r.held -= int64(len(paths))
	return paths, b.done, r.finished
}

// deliver passes on every task's solutions, until accept returns an error.
func (r *relay) deliver(accept func(path []uint8) error, progress func(done int)) error {
	for box := 0; box < len(r.boxes); {
		paths, done, finished := r.take(box)
		for start, end := 0, 0; end < len(paths); end++ {
			if paths[end] != endOfPath {
				continue
			}
			if err := accept(paths[start:end]); err != nil {
				return err
			}
			start = end + 1
		}
		if done {
			box++
		}
		if !r.anyOrder {
			finished = box // those that the caller has seen
		}
		progress(finished)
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
