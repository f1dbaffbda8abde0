package process

import (
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tilefall/tilefall/internal/check"
)

const sampleInterval = 100 * time.Millisecond // each sample runs ps

// orphansAreOurs is false because orphans go to launchd, among everyone else's.
func orphansAreOurs() bool { return false }

func start(cmd *exec.Cmd, _ check.Limits) error { return cmd.Start() }

func isOrphan(e entry) bool { return e.parent == 1 }

// environment returns a process's arguments and variables, each ended by a zero byte.
func environment(pid int) []byte {
	variables, _ := unix.SysctlRaw("kern.procargs2", pid)
	return variables
}

// recentProcesses lists the user's processes that started after this one.
func recentProcesses() []entry {
	self, err := unix.SysctlKinfoProc("kern.proc.pid", os.Getpid())
	if err != nil {
		return nil
	}
	all, _ := unix.SysctlKinfoProcSlice("kern.proc.uid", os.Geteuid())
	var table []entry
	for i := range all {
		p := &all[i]
		if p.Proc.P_starttime.Nano() < self.Proc.P_starttime.Nano() {
			continue
		}
		if session, err := unix.Getsid(int(p.Proc.P_pid)); err == nil {
			table = append(table, entry{int(p.Proc.P_pid), int(p.Eproc.Ppid), session})
		}
	}
	return table
}

// measure asks ps, because the system's own call for this needs cgo.
func measure(pids []int) usage { return measureWithPS(pids) }

func peakMemory(usage *syscall.Rusage) int64 { return usage.Maxrss }
