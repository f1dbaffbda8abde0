//go:build !linux && !darwin && !windows

package process

import (
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/message"
)

const sampleInterval = time.Second

// A tree cannot be started here: there is no way to watch it or to clean it up.
type tree struct{}

func startTree(*exec.Cmd, check.Limits, int64) (*tree, error) {
	return nil, message.New("check.no-processes", "system", runtime.GOOS)
}

func (*tree) sample() usage                  { return usage{} }
func (*tree) kill()                          {}
func (*tree) release(*os.ProcessState) usage { return usage{} }
func crashName(*os.ProcessState) string      { return "" }
