//go:build !unix

package program

import "os/exec"

// withChildren does nothing here: the programs that a command starts only see their input close.
func withChildren(*exec.Cmd) {}
