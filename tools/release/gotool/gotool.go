// Package gotool builds Tilefall's programs so that the same sources give the
// same bytes, and gathers the licenses of what is linked into them.
package gotool

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Module is Tilefall's module path.
const Module = "github.com/tilefall/tilefall"

// A Target is a system to build for. The zero value is this one.
type Target struct{ OS, Arch string }

// Root returns the folder of the module's sources.
func Root(ctx context.Context) (string, error) {
	return Target{}.Run(ctx, "list", "-m", "-f", "{{.Dir}}", Module)
}

// Build returns the program of a main package, without its symbols.
func (t Target) Build(ctx context.Context, program string, linkFlags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "tilefall-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "program")
	link := "-ldflags=-s -w " + strings.Join(linkFlags, " ")
	if _, err := t.Run(ctx, "build", "-trimpath", "-buildvcs=false", link, "-o", path, program); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// Run runs the go command and returns what it prints. It overrides the user's
// settings that would change a program, or keep it from running on every CPU of its kind.
func (t Target) Run(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOWASM=", "GOEXPERIMENT=", "GOFIPS140=off", "GOFLAGS=-mod=readonly", "GOWORK=off")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}
