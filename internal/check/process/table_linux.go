package process

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tilefall/tilefall/internal/check"
)

const (
	sampleInterval = 20 * time.Millisecond
	clockTick      = 10 * time.Millisecond // the unit of times in /proc
)

// orphansAreOurs reports whether only the programs' orphans can come to this
// process. Others come too if it is a container's first process, or if it
// replaced a shell that had jobs, which are now its children.
var orphansAreOurs = sync.OnceValue(func() bool {
	noChildren := unix.Waitid(unix.P_ALL, 0, &unix.Siginfo{}, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == unix.ECHILD
	return noChildren && os.Getpid() != 1
})

// self is this process, once it has asked to adopt orphans.
var self = sync.OnceValue(func() status {
	adopts.Store(unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == nil)
	s, _ := readStatus("/proc/self")
	return s
})

// adopts says that the kernel agreed, which an emulator may not.
var adopts atomic.Bool

// epoch is when the first program started. No older process can belong to a run.
var epoch atomic.Int64

func start(cmd *exec.Cmd, limits check.Limits) error {
	// Both must be settled before the first program starts.
	self()
	orphansAreOurs()
	cmd.SysProcAttr.Pdeathsig = unix.SIGKILL
	if err := cmd.Start(); err != nil {
		return err
	}
	if epoch.Load() == 0 {
		first, _ := readStatus(folder(cmd.Process.Pid))
		epoch.Store(first.started)
	}
	// A core dump is slow, and may land in the user's folder.
	unix.Prlimit(cmd.Process.Pid, unix.RLIMIT_CORE, &unix.Rlimit{}, nil)
	// The kernel ends an endless loop even while this process is stopped, as by Ctrl-Z.
	seconds := uint64(2*limits.Time/time.Second) + 5
	unix.Prlimit(cmd.Process.Pid, unix.RLIMIT_CPU, &unix.Rlimit{Cur: seconds, Max: seconds}, nil)
	return nil
}

func isOrphan(e entry) bool { return e.parent == self().pid && e.session != self().session }

func environment(pid int) []byte {
	variables, _ := os.ReadFile(folder(pid) + "/environ")
	return variables
}

func folder(pid int) string { return "/proc/" + strconv.Itoa(pid) }

// recentProcesses lists the processes that started since the epoch, and may be a
// program's. As this process adopts orphans, those are among its descendants,
// which are far fewer to read than all the processes of a busy machine.
func recentProcesses() (table []entry) {
	pids, complete := children(strconv.Itoa(self().pid))
	if complete = complete && adopts.Load(); !complete {
		pids = slices.DeleteFunc(list("/proc"), func(name string) bool { return name[0] < '0' || name[0] > '9' })
	}
	for i := 0; i < len(pids); i++ {
		if s, ok := readStatus("/proc/" + pids[i]); ok && s.started >= epoch.Load() {
			if table = append(table, s.entry); complete {
				more, _ := children(pids[i])
				pids = append(pids, more...)
			}
		}
	}
	return table
}

// children also reports whether the kernel lists them, which not every one does.
func children(pid string) (pids []string, listed bool) {
	for _, thread := range list("/proc/" + pid + "/task") {
		text, err := os.ReadFile("/proc/" + pid + "/task/" + thread + "/children")
		pids, listed = append(pids, strings.Fields(string(text))...), listed || err == nil
	}
	return pids, listed
}

func list(path string) []string {
	dir, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(0)
	return names
}

// A status is the stat file of a process or a thread.
type status struct {
	entry
	awake   bool
	cpu     time.Duration // with that of the children it has waited for
	started int64
}

func readStatus(path string) (s status, ok bool) {
	text, _ := os.ReadFile(path + "/stat")
	// The second field is a name in parentheses, which may hold anything.
	pid, _, _ := bytes.Cut(text, []byte(" "))
	fields := strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:]))
	if len(fields) < 20 {
		return s, false
	}
	field := func(number int) int64 { // as proc(5) numbers them
		n, _ := strconv.ParseInt(fields[number-3], 10, 64)
		return n
	}
	s.pid, _ = strconv.Atoi(string(pid))
	s.parent, s.session, s.started = int(field(4)), int(field(6)), field(22)
	s.awake = fields[0] == "R" || fields[0] == "D"
	s.cpu = time.Duration(field(14)+field(15)+field(16)+field(17)) * clockTick
	return s, true
}

func measure(pids []int) usage {
	var total usage
	var shared int64
	for _, pid := range pids {
		path := folder(pid)
		s, _ := readStatus(path)
		total.cpu += s.cpu
		total.awake = total.awake || s.awake || hasAwakeThread(path)
		total.memory = max(total.memory, readSize(path+"/status", "VmHWM:"))
		if len(pids) > 1 {
			// Pss counts a page once, however many forks share it.
			shared += readSize(path+"/smaps_rollup", "Pss:")
		}
	}
	total.memory = max(total.memory, shared)
	return total
}

func hasAwakeThread(path string) bool {
	for _, thread := range list(path + "/task") {
		if s, _ := readStatus(path + "/task/" + thread); s.awake {
			return true
		}
	}
	return false
}

// readSize returns the bytes on a line such as "VmHWM:  1024 kB", or 0.
func readSize(file, label string) int64 {
	text, _ := os.ReadFile(file)
	_, rest, _ := strings.Cut(string(text), "\n"+label)
	number, _, _ := strings.Cut(rest, "kB")
	kilobytes, _ := strconv.ParseInt(strings.TrimSpace(number), 10, 64)
	return kilobytes << 10
}

// peakMemory returns a finished child's peak, or 0 if it cannot be told. A child
// starts inside its parent's memory and the kernel charges it the parent's peak,
// so only a figure above that is the child's own. The margin covers the
// kernel's per-CPU counters, which lag.
func peakMemory(usage *syscall.Rusage) int64 {
	const margin = 4 << 20
	peak, ours := int64(usage.Maxrss)<<10, readSize("/proc/self/status", "VmHWM:")
	if peak <= ours+ours/8+margin {
		return 0
	}
	return peak
}
