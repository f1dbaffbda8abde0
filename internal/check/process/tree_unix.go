//go:build linux || darwin

package process

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tilefall/tilefall/internal/check"
)

// markerVariable is set in a program's environment. It tells whose a process is
// after it has left the program's session and lost its parent, as a daemon does.
const markerVariable = "TILEFALL_RUN"

// A tree is a program and everything that it has started.
type tree struct {
	leader   int
	marker   string
	sessions map[int]bool // those in which its processes were last seen
}

// An entry is one row of the system's process table.
type entry struct{ pid, parent, session int }

// running holds the live trees. The lock also covers starting one, so that a new
// leader is never taken for an orphan.
var running struct {
	sync.Mutex
	trees   map[*tree]bool
	started int
}

func startTree(cmd *exec.Cmd, limits check.Limits, stack int64) (*tree, error) {
	running.Lock()
	defer running.Unlock()
	running.started++
	t := &tree{marker: strconv.Itoa(os.Getpid()) + "." + strconv.Itoa(running.started)}
	cmd.Env = append(cmd.Env, markerVariable+"="+t.marker)
	// A session of its own also keeps the program away from the user's terminal.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	defer raiseStack(stack)()
	if err := start(cmd, limits); err != nil {
		return nil, err
	}
	t.leader = cmd.Process.Pid
	t.sessions = map[int]bool{t.leader: true}
	if running.trees == nil {
		running.trees = map[*tree]bool{}
	}
	running.trees[t] = true
	return t, nil
}

// raiseStack raises this process's limit, for the next program to inherit. Once
// that has started, it is too late: its memory is laid out by then.
func raiseStack(size int64) (restore func()) {
	var old unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &old) != nil || old.Cur >= uint64(size) {
		return func() {}
	}
	unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: min(uint64(size), old.Max), Max: old.Max})
	return func() { unix.Setrlimit(unix.RLIMIT_STACK, &old) }
}

// members lists the tree's processes, zombies included.
func (t *tree) members() []int {
	var members []int
	table := recentProcesses()
	found, sessions := map[int]bool{}, map[int]bool{t.leader: true}
	add := func(e entry) {
		members = append(members, e.pid)
		found[e.pid], sessions[e.session] = true, true
	}
	for _, e := range table {
		if t.sessions[e.session] || isOrphan(e) && t.claims(e) {
			add(e)
		}
	}
	for before := 0; before < len(members); {
		before = len(members)
		for _, e := range table {
			if !found[e.pid] && (found[e.parent] || sessions[e.session]) {
				add(e)
			}
		}
	}
	t.sessions = sessions
	return members
}

// claims reports whether an orphan is this tree's to end.
func (t *tree) claims(orphan entry) bool {
	running.Lock()
	defer running.Unlock()
	for other := range running.trees {
		if other.leader == orphan.session {
			return other == t
		}
	}
	variables := environment(orphan.pid)
	for other := range running.trees {
		if bytes.Contains(variables, []byte(markerVariable+"="+other.marker+"\x00")) {
			return other == t
		}
	}
	return orphansAreOurs()
}

func (t *tree) sample() usage { return measure(t.members()) }

// kill ends the leader and its group; release hunts down the rest.
func (t *tree) kill() { unix.Kill(-t.leader, unix.SIGKILL) }

// release ends what remains after the leader was waited for, and returns the leader's totals.
func (t *tree) release(state *os.ProcessState) usage {
	// The bound is for a process that cannot be killed, such as another user's.
	for attempt := range 100 {
		members := t.members()
		if len(members) == 0 {
			break
		}
		for _, pid := range members {
			unix.Kill(pid, unix.SIGKILL)
		}
		time.Sleep(time.Duration(attempt+1) * time.Millisecond)
		for _, pid := range members {
			unix.Wait4(pid, nil, unix.WNOHANG, nil)
		}
	}
	running.Lock()
	delete(running.trees, t)
	running.Unlock()
	return usage{cpu: state.UserTime() + state.SystemTime(), memory: peakMemory(state.SysUsage().(*syscall.Rusage))}
}

func crashName(state *os.ProcessState) string {
	status := state.Sys().(syscall.WaitStatus)
	if !status.Signaled() {
		return ""
	}
	if name := unix.SignalName(status.Signal()); name != "" {
		return name
	}
	return status.Signal().String()
}
