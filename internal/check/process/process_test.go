//go:build linux || darwin || windows

package process

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/check"
)

// The test binary plays the programs under test, chosen by this variable.
const roleVariable = "PROCESS_TEST_ROLE"

var roles = map[string]func(){
	"echo": func() {
		io.Copy(os.Stdout, os.Stdin)
		fmt.Fprint(os.Stderr, "a remark")
		os.Exit(3)
	},
	"spin": func() {
		for {
			runtime.Gosched()
		}
	},
	"sleep": func() { time.Sleep(time.Hour) },
	"nap":   func() { time.Sleep(10 * sampleInterval) },
	"flood": func() {
		for {
			os.Stdout.Write(make([]byte, 4096))
		}
	},
	"chatter": func() { fmt.Fprint(os.Stderr, "first", strings.Repeat("-", 1<<20), "last") },
	"hoard": func() {
		for {
			ballast = append(ballast, bytes.Repeat([]byte{1}, 1<<20))
		}
	},
	"use 100 MB":    func() { ballast = append(ballast, bytes.Repeat([]byte{1}, 100<<20)) },
	"delegate":      func() { child(os.Args[1]).Run() },
	"abandon":       func() { leaveBehind(child("sleep")) },
	"abandon, wait": func() { leaveBehind(child("sleep")); time.Sleep(time.Hour) },
}

var ballast [][]byte

func TestMain(m *testing.M) {
	if role := os.Getenv(roleVariable); role != "" {
		roles[role]()
		os.Exit(0)
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

func as(role string, args ...string) Command {
	self, _ := os.Executable()
	return Command{Args: append([]string{self}, args...), Env: []string{roleVariable + "=" + role}}
}

func child(role string) *exec.Cmd {
	command := as(role)
	cmd := exec.Command(command.Args[0])
	cmd.Env, cmd.Stdout = append(os.Environ(), command.Env...), os.Stdout
	return cmd
}

// leaveBehind starts a process and writes its id to the file that is this program's argument.
func leaveBehind(cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		panic(err)
	}
	os.WriteFile(os.Args[1]+".new", []byte(strconv.Itoa(cmd.Process.Pid)), 0o600)
	os.Rename(os.Args[1]+".new", os.Args[1])
}

var generous = check.Limits{Time: time.Minute, Memory: 2 << 30, Output: 1 << 20}

func mustRun(t *testing.T, command Command, limits check.Limits) check.Result {
	t.Helper()
	result, err := Run(t.Context(), command, limits)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func assertGone(t *testing.T, pidFile string) {
	t.Helper()
	text, err := os.ReadFile(pidFile)
	if err != nil {
		t.Fatal(err)
	}
	if pid, _ := strconv.Atoi(string(text)); alive(pid) {
		p, _ := os.FindProcess(pid)
		p.Kill()
		t.Errorf("process %d was left running", pid)
	}
}

func TestStreamsAndStatus(t *testing.T) {
	command := as("echo")
	command.Stdin = filepath.Join(t.TempDir(), "in")
	os.WriteFile(command.Stdin, []byte("3\r\nCCP\n"), 0o600)
	r := mustRun(t, command, generous)
	if r.Stdout != "3\r\nCCP\n" || r.Stderr != "a remark" || r.ExitCode != 3 || r.Crash != "" || r.Excess != check.WithinLimits || r.Succeeded() {
		t.Errorf("got %+v", r)
	}
}

func TestMissingProgramIsAnError(t *testing.T) {
	if _, err := Run(t.Context(), Command{Args: []string{"tilefall-no-such-program"}}, generous); !errors.Is(err, exec.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}

func TestLimits(t *testing.T) {
	short, small := generous, generous
	short.Time, small.Memory = 400*time.Millisecond, 64<<20
	for _, tt := range []struct {
		name    string
		command Command
		limits  check.Limits
		want    check.Excess
	}{
		{"endless loop", as("spin"), short, check.TooSlow},
		{"endless loop in a child", as("delegate", "spin"), short, check.TooSlow},
		{"endless sleep", as("sleep"), short, check.Asleep},
		{"endless output", as("flood"), generous, check.TooMuchOutput},
		{"runaway memory", as("hoard"), small, check.TooMuchMemory},
		{"runaway memory in a child", as("delegate", "hoard"), small, check.TooMuchMemory},
		{"a peak just before the end", as("use 100 MB"), small, check.TooMuchMemory},
	} {
		t.Run(tt.name, func(t *testing.T) {
			r := mustRun(t, tt.command, tt.limits)
			if r.Excess != tt.want || len(r.Stdout) > tt.limits.Output {
				t.Errorf("excess %d with %d bytes of output, want excess %d", r.Excess, len(r.Stdout), tt.want)
			}
		})
	}
}

func TestOnlyACrowdedRunGetsMoreTime(t *testing.T) {
	const used = 1200 * time.Millisecond
	for _, tt := range []struct {
		cpu, awake time.Duration
		want       check.Excess
	}{{used, used, check.TooSlow}, {used, 3 * used, check.WithinLimits}, {2 * used, 9 * used, check.TooSlow}} {
		r := watched{awake: tt.awake}
		if r.record(usage{cpu: tt.cpu}, check.Limits{Time: time.Second}); r.Excess != tt.want {
			t.Errorf("%v of CPU in %v: excess %d, want %d", tt.cpu, tt.awake, r.Excess, tt.want)
		}
	}
}

func TestLongStderrKeepsItsEnds(t *testing.T) {
	r := mustRun(t, as("chatter"), generous)
	if !r.Succeeded() || !strings.HasPrefix(r.Stderr, "first") || !strings.HasSuffix(r.Stderr, "last") || len(r.Stderr) > stderrHead+stderrTail+10 {
		t.Errorf("excess %d, %d bytes of stderr", r.Excess, len(r.Stderr))
	}
}

func TestParentMemoryIsNotCharged(t *testing.T) {
	ballast = append(ballast, bytes.Repeat([]byte{1}, 96<<20))
	defer func() { ballast = nil }()
	limits := generous
	limits.Memory = 64 << 20
	if r := mustRun(t, as("nap"), limits); !r.Succeeded() || r.Memory == 0 {
		t.Errorf("got %+v", r)
	}
}

func TestChildIsNotLeftBehind(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	if r := mustRun(t, as("abandon", pidFile), generous); !r.Succeeded() {
		t.Errorf("got %+v", r)
	}
	assertGone(t, pidFile)
}

func TestCancelEndsEverything(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for _, err := os.Stat(pidFile); err != nil && ctx.Err() == nil; _, err = os.Stat(pidFile) {
			time.Sleep(5 * time.Millisecond)
		}
		cancel()
	}()
	if _, err := Run(ctx, as("abandon, wait", pidFile), generous); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	assertGone(t, pidFile)
}

func TestRunsDoNotDisturbEachOther(t *testing.T) {
	var group sync.WaitGroup
	for range 6 {
		group.Go(func() {
			for range 5 {
				if r, err := Run(t.Context(), as("echo"), generous); err != nil || r.ExitCode != 3 {
					t.Errorf("got %+v, %v", r, err)
				}
			}
		})
	}
	group.Wait()
}
