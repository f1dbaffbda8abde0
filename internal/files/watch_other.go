//go:build !unix

package files

import (
	"io"
	"os"
	"time"

	"github.com/tilefall/tilefall/internal/read"
)

// Watch returns a reader of a pipe or a terminal, and a way to ask whether a
// read would return within some time.
func Watch(file *os.File) (io.Reader, func(time.Duration) bool) {
	ahead := read.NewReadAhead(file)
	return ahead, ahead.Ready
}
