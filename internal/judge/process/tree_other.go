//go:build !linux && !darwin && !windows

package process

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"time"
)

const sampleInterval = time.Second

// A tree cannot be started here: there is no way to watch it or to clean it up.
type tree struct{}

func startTree(*exec.Cmd, Limits) (*tree, error) {
	return nil, fmt.Errorf("running a program needs Linux, macOS or Windows, and this is %s", runtime.GOOS)
}

func (*tree) sample() usage                  { return usage{} }
func (*tree) kill()                          {}
func (*tree) release(*os.ProcessState) usage { return usage{} }
func crashName(*os.ProcessState) string      { return "" }
