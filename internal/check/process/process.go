// Package process runs a program under limits on time, memory and output, and
// leaves none of its processes behind. It guards against accidents, not against
// a hostile program: it is not a sandbox.
//
// Time is CPU time, so a busy machine slows a run down without
// failing it. Memory is what is resident, not the address space, of
// which the JVM, Node and Go reserve gigabytes that they never touch.
package process

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"time"

	"github.com/tilefall/tilefall/internal/check"
)

// A Command is a program to start. It never goes through a shell.
type Command struct {
	Args  []string // the program, then its arguments
	Dir   string   // empty for the current folder
	Env   []string // added to the few variables that it inherits
	Stdin string   // the file to read, or empty for none
	Stack int64    // bytes for the main thread, as far as the system allows; 0 for its default
}

// watched is a result in the making.
type watched struct {
	check.Result
	awake time.Duration // running or waiting for a core, by the samples
}

// usage is one look at a process tree.
type usage struct {
	cpu    time.Duration
	memory int64
	awake  bool // some thread is running, or waiting for a core or a disk
}

// Run runs a command to its end. An error means that it could not be started or
// that ctx ended; whatever the program itself does is in the Result.
func Run(ctx context.Context, command Command, limits check.Limits) (check.Result, error) {
	if err := ctx.Err(); err != nil {
		return check.Result{}, err
	}
	// Linux ties the child's parent-death signal to the thread that started it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	cmd := exec.Command(command.Args[0], command.Args[1:]...)
	cmd.Dir = command.Dir
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), isPrivate), command.Env...)
	if command.Stdin != "" {
		stdin, err := os.Open(command.Stdin)
		if err != nil {
			return check.Result{}, err
		}
		defer stdin.Close()
		cmd.Stdin = stdin
	}
	output, err := capture(limits.Output)
	if err != nil {
		return check.Result{}, err
	}
	cmd.Stdout, cmd.Stderr = output.stdout.writer, output.stderr.writer
	tree, err := startTree(cmd, limits, command.Stack)
	if err != nil {
		output.finish()
		return check.Result{}, err
	}

	exited := make(chan struct{})
	go func() {
		cmd.Wait() // how it ended is in cmd.ProcessState
		close(exited)
	}()
	result := watch(ctx, tree, limits, exited, output.overflow)
	tree.kill()
	<-exited
	total := tree.release(cmd.ProcessState)
	result.Stdout, result.Stderr = output.finish()
	if err := ctx.Err(); err != nil {
		return check.Result{}, err
	}

	result.ExitCode, result.Crash = cmd.ProcessState.ExitCode(), crashName(cmd.ProcessState)
	result.record(total, limits)
	if len(result.Stdout) > limits.Output {
		result.Excess, result.Stdout = check.TooMuchOutput, result.Stdout[:limits.Output]
	}
	return result.Result, nil
}

// watch returns when the program has exited or has to be stopped.
func watch(ctx context.Context, tree *tree, limits check.Limits, exited, overflow <-chan struct{}) watched {
	ticker := time.NewTicker(sampleInterval)
	defer ticker.Stop()
	var result watched
	var asleep time.Duration
	for samples := 1; result.Excess == check.WithinLimits; samples++ {
		select {
		case <-ctx.Done():
			return result
		case <-exited:
			return result
		case <-overflow:
			return result
		case <-ticker.C:
		}
		now := tree.sample()
		// Samples are counted in place of the clock, which also runs while the machine is suspended.
		if !now.awake {
			asleep += sampleInterval
		} else {
			result.awake += sampleInterval
		}
		result.record(now, limits)
		stuck := (time.Duration(samples)*sampleInterval-time.Minute)/patience > limits.Time
		if result.Excess == check.WithinLimits && (asleep > limits.Time+sampleInterval || stuck) {
			result.Excess = check.Asleep
		}
	}
	return result
}

// patience ends a program that neither runs nor is seen to sleep, as on a dead
// network drive, after a minute and this many times its time limit.
const patience = 100

func (r *watched) record(now usage, limits check.Limits) {
	r.Time, r.Memory = max(r.Time, now.cpu), max(r.Memory, now.memory)
	switch {
	case r.Excess != check.WithinLimits:
	case r.Memory > limits.Memory:
		r.Excess = check.TooMuchMemory
	case r.Time > timeAllowed(limits.Time, r.Time, r.awake):
		r.Excess = check.TooSlow
	}
}

// timeAllowed adds half to the limit of a program that had to wait for a core.
// Shared cores and caches make the same work cost that much more CPU time.
func timeAllowed(limit, cpu, awake time.Duration) time.Duration {
	if awake > cpu+cpu/4 {
		return limit + limit/2
	}
	return limit
}
