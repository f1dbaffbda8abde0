package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"
)

// An exitStatus, returned as a command's error, ends the run with that code and no message.
type exitStatus int

const (
	exitFinding     exitStatus = 1 // a verdict other than AC, or a puzzle with no solution
	exitFailure     exitStatus = 2
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// exitCode reports a command's error, and returns the code that goes with it.
func (a *app) exitCode(err error) int {
	a.stderr.setStatus("")
	if err == nil {
		err = a.stdout.failure()
	}
	var status exitStatus
	switch {
	case errors.As(err, &status):
		return int(status)
	case err == nil, errors.Is(err, errClosedPipe):
		return 0
	case errors.Is(err, context.Canceled):
		return int(exitInterrupted)
	}
	a.diagnose("", err.Error())
	return int(exitFailure)
}

// usageError is for a command line that makes no sense. It points to the help.
func usageError(cmd *cobra.Command, format string, args ...any) error {
	return fmt.Errorf("%s; see '%s --help'", fmt.Sprintf(format, args...), cmd.CommandPath())
}

// fileError words a failure as "FILE: cause", without the name of the system call.
func fileError(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
