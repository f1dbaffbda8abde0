package cli

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

func ignoreClosedPipes() {}

func catchClosedPipes() {}

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}
