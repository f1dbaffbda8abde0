//go:build unix

package cli

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
)

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} }

// ignoreClosedPipes turns SIGPIPE into an error from Write, so that commands clean up.
func ignoreClosedPipes() { signal.Ignore(syscall.SIGPIPE) }

// catchClosedPipes has the same effect, costs more, and is not inherited by child processes.
func catchClosedPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
