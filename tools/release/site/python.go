package site

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha512"
	_ "embed"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/tools/release/gotool"
)

// To move to another release, take both from "npm view pyodide version dist.integrity", and review pyodide-licenses.txt.
const (
	pyodideVersion   = "314.0.8"
	pyodideIntegrity = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)

// pythonFolder is apart from the page's, so that a new page doesn't make visitors download Python again.
const pythonFolder = "pyodide-" + pyodideVersion

var pyodideFiles = []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"}

const pyodideNotice = `

Pyodide ` + pyodideVersion + `
================

The folder ` + pythonFolder + ` holds files of the npm package "pyodide", compressed
and otherwise unchanged. Pyodide is by the Pyodide contributors and Mozilla, under
the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/` + pyodideVersion + `

`

// pyodideLicenses names what is compiled into Pyodide, with the texts that its package leaves out.
//
//go:embed pyodide-licenses.txt
var pyodideLicenses string

// addPython adds Pyodide, and credits it in the notices.
func (f files) addPython(ctx context.Context) error {
	packed, err := fetchPyodide(ctx)
	if err != nil {
		return err
	}
	return f.unpackPyodide(packed)
}

func fetchPyodide(ctx context.Context) ([]byte, error) {
	dir, err := os.MkdirTemp("", "tilefall-pyodide-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	npm := exec.CommandContext(ctx, "npm", "pack", "--prefer-offline", "--ignore-scripts", "pyodide@"+pyodideVersion)
	npm.Dir = dir
	if output, err := npm.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the site's Python comes from npm, which failed: %w\n%s", err, bytes.TrimSpace(output))
	}
	return os.ReadFile(filepath.Join(dir, pythonFolder+".tgz"))
}

func (f files) unpackPyodide(packed []byte) error {
	sum := sha512.Sum512(packed)
	if got := "sha512-" + base64.StdEncoding.EncodeToString(sum[:]); got != pyodideIntegrity {
		return fmt.Errorf("npm's pyodide %s has the checksum %s, not the pinned one", pyodideVersion, got)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	for archive, left := tar.NewReader(unpacked), len(pyodideFiles); left > 0; {
		header, err := archive.Next()
		if err != nil {
			return fmt.Errorf("pyodide %s lacks one of %v: %w", pyodideVersion, pyodideFiles, err)
		}
		if name := strings.TrimPrefix(header.Name, "package/"); slices.Contains(pyodideFiles, name) {
			data, err := io.ReadAll(archive)
			if err != nil {
				return err
			}
			f[pythonFolder+"/"+name+".gz"] = compress(data)
			left--
		}
	}
	f[gotool.NoticesName] = append(f[gotool.NoticesName], pyodideNotice+pyodideLicenses...)
	return nil
}
