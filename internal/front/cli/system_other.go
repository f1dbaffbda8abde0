//go:build !unix && !windows

package cli

import (
	"errors"
	"os"
	"syscall"
)

func stopSignals() []os.Signal { return nil }

func ignoreClosedPipes() {}

func catchClosedPipes() {}

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
