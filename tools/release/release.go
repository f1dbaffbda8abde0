package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/tools/release/gotool"
)

const (
	command        = gotool.Module + "/cmd/tilefall"
	versionSymbol  = gotool.Module + "/internal/front/cli.version"
	versionPattern = `^v(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?$`
)

// A file is an archive, or a member of one.
type file struct {
	name       string // with slashes
	data       []byte
	executable bool
}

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
	root, err := gotool.Root(ctx)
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
		var archive file
		if t == siteTarget {
			archive, err = siteArchive(ctx, version)
		} else {
			archive, err = commandArchive(ctx, t, version, documents)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path.Join(t.OS, t.Arch), err)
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

func parseTargets(names []string) ([]gotool.Target, error) {
	var targets []gotool.Target
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		system, arch, _ := strings.Cut(name, "/")
		if name != siteTarget.OS && (system == "" || arch == "") {
			return nil, fmt.Errorf("%q is not a target; use the form linux/amd64, or site", name)
		}
		targets = append(targets, gotool.Target{OS: system, Arch: arch})
	}
	return targets, nil
}

// commandArchive builds the command and packs it with the documents and its notices.
func commandArchive(ctx context.Context, t gotool.Target, version string, documents []file) (file, error) {
	program, err := t.Build(ctx, command, "-X", versionSymbol+"="+version)
	if err != nil {
		return file{}, err
	}
	notices, err := t.Notices(ctx, command)
	if err != nil {
		return file{}, err
	}
	name, pack := "tilefall", tarArchive
	if t.OS == "windows" {
		name, pack = "tilefall.exe", zipArchive
	}
	members := append([]file{{name, program, true}, {gotool.NoticesName, notices, false}}, documents...)
	return pack(strings.Join([]string{"tilefall", version, t.OS, t.Arch}, "_"), members)
}

// readDocuments returns the license, the READMEs and what they link to.
func readDocuments(root fs.FS) ([]file, error) {
	names := []string{"LICENSE"}
	for _, pattern := range []string{"README*.md", "CHANGELOG.md", "docs/*.md", "docs/images/*.*", "examples/*.txt", "examples/*/main.go"} {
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
	var paths []string
	for _, f := range files {
		path := filepath.Join(dir, f.name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return nil, err
		}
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
