package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	module         = "github.com/tilefall/tilefall"
	command        = module + "/cmd/tilefall"
	versionSymbol  = module + "/internal/cli.version"
	versionPattern = `^v(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?$`
)

// A file is an archive, or a member of one.
type file struct {
	name       string // with slashes
	data       []byte
	executable bool
}

// A target is a system to build for. The zero value is this one.
type target struct{ os, arch string }

// release writes a version's archives and checksums to a folder, and returns
// their paths. It writes nothing unless every target builds.
func release(ctx context.Context, version string, targetNames []string, out string) ([]string, error) {
	if !regexp.MustCompile(versionPattern).MatchString(version) {
		return nil, fmt.Errorf("%q is not a version; use the form v1.2.3 or v1.2.3-rc.1", version)
	}
	targets, err := parseTargets(targetNames)
	if err != nil {
		return nil, err
	}
	root, err := target{}.goTool(ctx, "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return nil, err
	}
	documents, err := readDocuments(os.DirFS(root))
	if err != nil {
		return nil, err
	}

	var files []file
	var checksums bytes.Buffer
	for _, t := range targets {
		archive, err := t.archive(ctx, version, documents)
		if err != nil {
			return nil, fmt.Errorf("%s/%s: %w", t.os, t.arch, err)
		}
		files = append(files, archive)
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	files = append(files, file{name: "tilefall_" + version + "_checksums.txt", data: checksums.Bytes()})
	if out == "" {
		out = filepath.Join(root, "dist")
	}
	return writeFiles(out, files)
}

func parseTargets(names []string) ([]target, error) {
	var targets []target
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		system, arch, _ := strings.Cut(name, "/")
		if system == "" || arch == "" {
			return nil, fmt.Errorf("%q is not a target; use the form linux/amd64", name)
		}
		targets = append(targets, target{system, arch})
	}
	return targets, nil
}

// archive builds the command and packs it with the documents and its notices.
func (t target) archive(ctx context.Context, version string, documents []file) (file, error) {
	program, err := t.build(ctx, version)
	if err != nil {
		return file{}, err
	}
	notices, err := t.notices(ctx)
	if err != nil {
		return file{}, err
	}
	members := append([]file{program, notices}, documents...)
	folder := strings.Join([]string{"tilefall", version, t.os, t.arch}, "_")
	if t.os == "windows" {
		return zipArchive(folder, members)
	}
	return tarArchive(folder, members)
}

func (t target) build(ctx context.Context, version string) (file, error) {
	dir, err := os.MkdirTemp("", "tilefall-release-")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(dir)
	program := file{name: "tilefall", executable: true}
	if t.os == "windows" {
		program.name += ".exe"
	}
	path := filepath.Join(dir, program.name)
	linkFlags := "-ldflags=-s -w -X " + versionSymbol + "=" + version
	if _, err := t.goTool(ctx, "build", "-trimpath", "-buildvcs=false", linkFlags, "-o", path, command); err != nil {
		return file{}, err
	}
	program.data, err = os.ReadFile(path)
	return program, err
}

// goTool runs the go command for a target and returns what it prints. It
// overrides the user's settings that would change the binary, or keep it from
// running on every CPU of its kind.
func (t target) goTool(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOEXPERIMENT=", "GOFIPS140=off", "GOFLAGS=-mod=readonly", "GOWORK=off")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}

// readDocuments returns the license, the READMEs and what they link to.
func readDocuments(root fs.FS) ([]file, error) {
	names := []string{"LICENSE"}
	for _, pattern := range []string{"README*.md", "docs/*.md", "docs/images/*.*", "examples/*.txt", "examples/*/main.go"} {
		matches, err := fs.Glob(root, pattern)
		if err != nil {
			return nil, err
		}
		names = append(names, matches...)
	}
	var documents []file
	for _, name := range names {
		if strings.Contains(name, "/.") {
			continue // left by an editor or a file manager
		}
		data, err := fs.ReadFile(root, name)
		if err != nil {
			return nil, err
		}
		documents = append(documents, file{name: name, data: data})
	}
	return documents, nil
}

// writeFiles writes each file whole or not at all.
func writeFiles(dir string, files []file) ([]string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	var paths []string
	for _, f := range files {
		path := filepath.Join(dir, f.name)
		partial := path + ".partial"
		err := os.WriteFile(partial, f.data, 0o666)
		if err == nil {
			err = os.Rename(partial, path)
		}
		if err != nil {
			os.Remove(partial)
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}
