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
	"path"
	"path/filepath"
	"strings"

	"github.com/tilefall/tilefall/tools/release/gotool"
)

// An npmPackage is pinned. To move to another release, take both from "npm view NAME version dist.integrity", and review its licenses.
type npmPackage struct{ name, version, integrity string }

var (
	pyodide = npmPackage{"pyodide", "314.0.8", "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="}
	clang   = npmPackage{"@yowasp/clang", "22.0.0-git20695-13", "nNIUdoQKrttdSEvO7gpkgczB1fhRtiWEqxYNJHloD9EBf0HBu1bvcYnkTYTmUacXDItRGTFWnogWKnfSe+04Cg=="}
	wasi    = npmPackage{"@bjorn3/browser_wasi_shim", "0.4.2", "/iHkCVUG3VbcbmEHn5iIUpIrh7a7WPiwZ3sHy4HZKZzBdSadwdddYDZAII2zBvQYV0Lfi8naZngPCN7WPHI/hA=="}
)

// These folders are apart from the page's, so that a new page doesn't make visitors download a language again.
var (
	pythonFolder = "pyodide-" + pyodide.version
	clangFolder  = "clang-" + clang.version
)

var pyodideNotice = `

Pyodide ` + pyodide.version + `
================

The folder ` + pythonFolder + ` holds files of the npm package "pyodide", compressed
and otherwise unchanged. Pyodide is by the Pyodide contributors and Mozilla, under
the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/` + pyodide.version + `

`

// pyodideLicenses names what is compiled into Pyodide, with the texts that its package leaves out.
//
//go:embed pyodide-licenses.txt
var pyodideLicenses string

const clangNotice = `

Clang, LLD and libc++ %s
================

The folder %s holds files of the npm package "@yowasp/clang",
compressed and otherwise unchanged. The package is by Catherine and the YoWASP
project: https://github.com/YoWASP/clang
It contains wasi-libc, which has parts of musl (MIT) and cloudlibc (BSD-2-Clause):
https://github.com/WebAssembly/wasi-libc/blob/main/LICENSE

The LLVM Project is under the Apache License v2.0 with LLVM Exceptions:

%s

---- LLVM Exceptions to the Apache 2.0 License ----

As an exception, if, as a result of your compiling your source code, portions
of this Software are embedded into an Object form of such source code, you
may redistribute such embedded portions in such Object form without complying
with the conditions of Sections 4(a), 4(b) and 4(d) of the License.

In addition, if you combine or link compiled forms of this Software with
software that is licensed under the GPLv2 ("Combined Software") and if a
court of competent jurisdiction determines that the patent provision (Section
3), the indemnity provision (Section 9) or other Section of the License
conflicts with the conditions of the GPLv2, you may retroactively and
prospectively choose to deem waived or otherwise exclude such Section(s) of
the License, but only in their entirety and only with respect to the Combined
Software.


browser_wasi_shim %s
================

The page's folder native/wasi holds files of the npm package "@bjorn3/browser_wasi_shim",
by bjorn3 and contributors, under the Apache License 2.0 above or this one:

%s`

// addPython adds Pyodide, and credits it in the notices.
func (f files) addPython(ctx context.Context) error {
	all, err := pyodide.fetch(ctx)
	for _, name := range []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"} {
		f[pythonFolder+"/"+name+".gz"] = compress(all[name])
	}
	f[gotool.NoticesName] = append(f[gotool.NoticesName], pyodideNotice+pyodideLicenses...)
	return err
}

// addClang adds the compiler, and to the page what runs its programs. It returns the size of each of the compiler's files.
func (f files) addClang(ctx context.Context, page files) (sizes map[string]int, err error) {
	compiler, err := clang.fetch(ctx)
	if err != nil {
		return nil, err
	}
	sizes = map[string]int{}
	for name, data := range compiler {
		if name, isCode := strings.CutPrefix(name, "gen/"); isCode {
			if path.Ext(name) != ".js" {
				name, data = name+".gz", compress(data)
			}
			f[clangFolder+"/"+name], sizes[name] = data, len(data)
		}
	}
	shim, err := wasi.fetch(ctx)
	for name, data := range shim {
		if path.Dir(name) == "dist" && path.Ext(name) == ".js" {
			page["native/wasi/"+path.Base(name)] = data
		}
	}
	f[gotool.NoticesName] = fmt.Appendf(f[gotool.NoticesName], clangNotice, clang.version, clangFolder, shim["LICENSE-APACHE"], wasi.version, shim["LICENSE-MIT"])
	return sizes, err
}

// fetch returns a package's files.
func (p npmPackage) fetch(ctx context.Context) (files, error) {
	dir, err := os.MkdirTemp("", "tilefall-npm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	npm := exec.CommandContext(ctx, "npm", "pack", "--prefer-offline", "--ignore-scripts", p.name+"@"+p.version)
	npm.Dir = dir
	if output, err := npm.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the site's %s comes from npm, which failed: %w\n%s", p.name, err, bytes.TrimSpace(output))
	}
	packed, err := os.ReadFile(filepath.Join(dir, strings.NewReplacer("@", "", "/", "-").Replace(p.name)+"-"+p.version+".tgz"))
	if err != nil {
		return nil, err
	}
	if sum := sha512.Sum512(packed); base64.StdEncoding.EncodeToString(sum[:]) != p.integrity {
		return nil, fmt.Errorf("npm's %s %s does not have the pinned checksum", p.name, p.version)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	for archive, all := tar.NewReader(unpacked), (files{}); ; {
		header, err := archive.Next()
		if err == io.EOF {
			return all, nil
		} else if err == nil {
			all[strings.TrimPrefix(header.Name, "package/")], err = io.ReadAll(archive)
		}
		if err != nil {
			return nil, err
		}
	}
}
