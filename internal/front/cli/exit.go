package cli

import (
	"context"
	"errors"
	"fmt"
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
func (a *session) exitCode(err error) int {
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
	a.tell(err)
	return int(exitFailure)
}
