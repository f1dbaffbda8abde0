package process

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/tilefall/tilefall/internal/check"
)

const sampleInterval = 50 * time.Millisecond

// The job calls are made directly because their wrappers take a buffer as a
// uintptr, which goes stale if the stack moves.
var (
	kernel32             = windows.NewLazySystemDLL("kernel32.dll")
	configureJob         = kernel32.NewProc("SetInformationJobObject")
	queryJob             = kernel32.NewProc("QueryInformationJobObject")
	ntResumeProcess      = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	getSystemTimes       = kernel32.NewProc("GetSystemTimes")
	getProcessMemoryInfo = kernel32.NewProc("K32GetProcessMemoryInfo")
)

// A tree is a job object: no process can leave it, and all of them end with it,
// even if this process is killed.
type tree struct {
	job, leader windows.Handle
	cpu, idle   time.Duration // the job's and the machine's, at the last sample
}

// accounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type accounting struct {
	user, kernel, _, _ int64 // in units of 100 ns
	_, _, active, _    uint32
}

func startTree(cmd *exec.Cmd, _ check.Limits, _ int64) (*tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, os.NewSyscallError("CreateJobObject", err)
	}
	t := &tree{job: job, idle: idleTime()}
	if err := t.start(cmd); err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

func (t *tree) start(cmd *exec.Cmd) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from opening a dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	ok, _, err := configureJob.Call(uintptr(t.job), windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits))
	if ok == 0 {
		return os.NewSyscallError("SetInformationJobObject", err)
	}
	// Suspended, it cannot start a child before it is in the job. In a group of
	// its own, it does not turn the user's Ctrl-C into a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		return err
	}
	if err := t.enlist(cmd.Process.Pid); err != nil {
		cmd.Process.Kill()
		cmd.Wait()
		return err
	}
	return nil
}

// enlist puts a suspended process in the job and lets it run.
func (t *tree) enlist(pid int) error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME | windows.PROCESS_QUERY_LIMITED_INFORMATION
	process, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return os.NewSyscallError("OpenProcess", err)
	}
	t.leader = process
	if err := windows.AssignProcessToJobObject(t.job, process); err != nil {
		return os.NewSyscallError("AssignProcessToJobObject", err)
	}
	if status, _, _ := ntResumeProcess.Call(uintptr(process)); status != 0 {
		return os.NewSyscallError("NtResumeProcess", windows.NTStatus(status))
	}
	return nil
}

func (t *tree) sample() usage {
	now := usage{cpu: t.cpuTime(), memory: t.workingSet()}
	idle := idleTime()
	// A program that got no CPU was asleep only if there was some to spare.
	now.awake = now.cpu > t.cpu || idle-t.idle < sampleInterval/4
	t.cpu, t.idle = now.cpu, idle
	return now
}

func (t *tree) kill() { windows.TerminateJobObject(t.job, 1) }

// release waits until the job's processes have let go of their files, and returns their totals.
func (t *tree) release(*os.ProcessState) usage {
	defer t.close()
	for attempt := 1; attempt <= 100 && t.account().active > 0; attempt++ {
		time.Sleep(time.Duration(attempt) * time.Millisecond)
	}
	_, peak := residentSize(t.leader)
	return usage{cpu: t.cpuTime(), memory: peak}
}

func (t *tree) close() {
	windows.CloseHandle(t.job)
	if t.leader != 0 {
		windows.CloseHandle(t.leader)
	}
}

func (t *tree) account() (a accounting) {
	queryJob.Call(uintptr(t.job), windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&a)), unsafe.Sizeof(a), 0)
	return a
}

func (t *tree) cpuTime() time.Duration {
	a := t.account()
	// The leader's own clock is for systems, such as Wine, whose jobs keep none.
	var created, exited, kernel, user windows.Filetime
	windows.GetProcessTimes(t.leader, &created, &exited, &kernel, &user)
	ticks := func(f windows.Filetime) int64 { return int64(f.HighDateTime)<<32 | int64(f.LowDateTime) }
	return time.Duration(max(a.user+a.kernel, ticks(user)+ticks(kernel))) * 100
}

// workingSet returns the job's resident bytes. The job's own peak would count
// committed pages, of which a JVM has hundreds of megabytes that it never touches.
func (t *tree) workingSet() int64 {
	var list struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		_, count uint32
		ids      [256]uintptr
	}
	queryJob.Call(uintptr(t.job), windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), unsafe.Sizeof(list), 0)
	var sum, largest int64
	for _, pid := range list.ids[:min(int(list.count), len(list.ids))] {
		process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
		if err != nil {
			continue
		}
		now, peak := residentSize(process)
		windows.CloseHandle(process)
		sum, largest = sum+now, max(largest, peak)
	}
	return max(sum, largest)
}

func residentSize(process windows.Handle) (now, peak int64) {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_, _      uint32
		peak, now uintptr
		_         [6]uintptr
	}
	getProcessMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.now), int64(counters.peak)
}

// idleTime returns how long the machine's cores have been idle, in sum.
func idleTime() time.Duration {
	var idle, kernel, user int64
	getSystemTimes.Call(uintptr(unsafe.Pointer(&idle)), uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	return time.Duration(idle) * 100
}

// crashName gives the common exceptions the names that they have on the
func crashName(state *os.ProcessState) string {
	switch status := windows.NTStatus(state.ExitCode()); status {
	case windows.STATUS_ACCESS_VIOLATION, windows.STATUS_STACK_OVERFLOW:
		return "SIGSEGV"
	case windows.STATUS_INTEGER_DIVIDE_BY_ZERO:
		return "SIGFPE"
	case windows.STATUS_ILLEGAL_INSTRUCTION:
		return "SIGILL"
	default:
		if status>>28 == 0xC {
			return fmt.Sprintf("exception %#X", uint32(status))
		}
		return ""
	}
}
