//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// withChildren makes a command's Cancel reach the programs that it starts, as "go run" does one.
func withChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
