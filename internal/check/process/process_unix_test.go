//go:build linux || darwin

package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"
)

func alive(pid int) bool { return syscall.Kill(pid, 0) == nil }

func init() {
	detached := func(cmd *exec.Cmd) *exec.Cmd {
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		return cmd
	}
	roles["daemon"] = func() { leaveBehind(detached(child("sleep"))) }
	roles["daemon, wait"] = func() { roles["daemon"](); time.Sleep(time.Hour) }
	roles["unmarked daemon"] = func() {
		os.Unsetenv(markerVariable)
		roles["daemon"]()
	}
	roles["new group"] = func() {
		cmd := child("sleep")
		cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		leaveBehind(cmd)
	}
	// As after "job & exec tilefall check": the job's daemon is orphaned during a run.
	roles["run beside a job"] = func() {
		job := detached(child("late daemon"))
		job.Args = append(job.Args, os.Args[1])
		job.Stdout = nil
		begin, _ := job.StdinPipe()
		job.Start()
		Run(context.Background(), as("nap"), generous)
		begin.Close()
		job.Wait()
		Run(context.Background(), as("nap"), generous)
	}
	roles["late daemon"] = func() { io.ReadAll(os.Stdin); leaveBehind(child("sleep")) }
	if os.Getenv(roleVariable) == "" {
		orphansAreOurs() // before any test has a child
	}
	roles["killed"] = func() { syscall.Kill(os.Getpid(), syscall.SIGKILL) }
}

func TestDetachedChildIsNotLeftBehind(t *testing.T) {
	for _, role := range []string{"new group", "daemon", "daemon, wait", "unmarked daemon"} {
		t.Run(role, func(t *testing.T) {
			if role == "unmarked daemon" && !orphansAreOurs() {
				t.Skip("this system does not say whose an orphan was")
			}
			limits := generous
			limits.Time = time.Second
			pidFile := filepath.Join(t.TempDir(), "pid")
			mustRun(t, as(role, pidFile), limits)
			assertGone(t, pidFile)
		})
	}
}

func TestOtherChildrenAreSpared(t *testing.T) {
	bystander := child("sleep")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	defer bystander.Wait()
	defer bystander.Process.Kill()
	mustRun(t, as("daemon", filepath.Join(t.TempDir(), "pid")), generous)
	if !alive(bystander.Process.Pid) {
		t.Error("a process outside the run was killed")
	}
}

func TestOrphansOfOtherChildrenAreSpared(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	checker := child("run beside a job")
	checker.Args = append(checker.Args, pidFile)
	if err := checker.Run(); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(pidFile)
	pid, err := strconv.Atoi(string(text))
	if err != nil || !alive(pid) {
		t.Fatalf("the job's process %q was killed", text)
	}
	syscall.Kill(pid, syscall.SIGKILL)
	syscall.Wait4(pid, nil, 0, nil) // this process may have adopted it
}

func TestSignalIsNamed(t *testing.T) {
	if r := mustRun(t, as("killed"), generous); r.Crash != "SIGKILL" || r.Succeeded() {
		t.Errorf("got %+v", r)
	}
}

// A program that waits for a core must never count as asleep.
func TestStarvedProgramIsAwake(t *testing.T) {
	var pids []int
	for range min(3*runtime.NumCPU(), 12) {
		cmd := exec.Command("/bin/sh", "-c", "while :; do :; done")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		defer cmd.Wait()
		defer cmd.Process.Kill()
		pids = append(pids, cmd.Process.Pid)
	}
	for name, measure := range map[string]func([]int) usage{"native": measure, "ps": measureWithPS} {
		for _, pid := range pids[:3] {
			if now := measure([]int{pid}); !now.awake {
				t.Errorf("%s: got %+v", name, now)
			}
		}
	}
}

func TestPS(t *testing.T) {
	if now := measureWithPS([]int{os.Getpid()}); now.memory < 1<<20 {
		t.Errorf("this process has %+v", now)
	}
	for text, want := range map[string]usage{
		"Ss     1024   0:01.50\nR+  2048   1:00.25\n": {61750 * time.Millisecond, 3 << 20, true},
		"Sl 1024 01:00:02\n":                          {time.Hour + 2*time.Second, 1 << 20, false},
	} {
		if got := parsePS(text); got != want {
			t.Errorf("parsePS(%q) = %+v, want %+v", text, got, want)
		}
	}
}
