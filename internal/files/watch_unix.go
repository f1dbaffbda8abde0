//go:build unix

package files

import (
	"io"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// Watch returns a reader of a pipe or a terminal, and a way to ask whether a
// read would return within some time.
func Watch(file *os.File) (io.Reader, func(time.Duration) bool) {
	watched := []unix.PollFd{{Fd: int32(file.Fd()), Events: unix.POLLIN}}
	return file, func(wait time.Duration) bool {
		deadline := time.Now().Add(wait)
		for {
			n, err := unix.Poll(watched, int(max(time.Until(deadline).Milliseconds(), 0)))
			if err != unix.EINTR {
				// Where the system can't tell, an answer too early beats a deadlock.
				return n > 0 && watched[0].Revents&unix.POLLNVAL == 0
			}
		}
	}
}
