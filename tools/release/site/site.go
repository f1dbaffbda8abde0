// Package site builds the static site, which docs/web.md describes: the page
// of web/page, with web/site laid over it, and the routes as
// WebAssembly.
package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/tilefall/tilefall/internal/front/route"
	"github.com/tilefall/tilefall/internal/front/server"
	"github.com/tilefall/tilefall/tools/release/gotool"
)

// files holds contents by their paths, with slashes.
type files map[string][]byte

// engines are the programs of cmd/worker. Only the first is needed for the first answer.
var engines = []string{"core", "searches", "pictures", "checker"}

var browser = gotool.Target{OS: "js", Arch: "wasm"}

// Build returns the site's files. The same sources give the same bytes.
func Build(ctx context.Context) (fstest.MapFS, error) {
	root, err := gotool.Root(ctx)
	if err != nil {
		return nil, err
	}
	page, top := files{}, files{}
	for _, folder := range []string{"web/page", "web/site"} {
		if err := page.read(os.DirFS(filepath.Join(root, folder))); err != nil {
			return nil, err
		}
	}
	if page["outlines.js"], err = server.Outlines(); err != nil {
		return nil, err
	}
	if top["LICENSE.txt"], err = os.ReadFile(filepath.Join(root, "LICENSE")); err != nil {
		return nil, err
	}
	if top[gotool.NoticesName], err = page.addEngines(ctx); err != nil {
		return nil, err
	}
	if err := top.addPython(ctx); err != nil {
		return nil, err
	}
	sizes, err := top.addClang(ctx, page)
	if err != nil {
		return nil, err
	}
	clangFiles, _ := json.Marshal(sizes)
	page["js/site/built.js"] = fmt.Appendf(nil, "export const searchRoutes = %q.split(' ');\nexport const pythonFolder = %q;\nexport const clangFolder = %q;\nexport const clangFiles = %s;\n",
		strings.Join(slices.Sorted(maps.Keys(route.Searches())), " "), pythonFolder, clangFolder, clangFiles)
	if err := top.addPage(page); err != nil {
		return nil, err
	}
	site := fstest.MapFS{}
	for name, data := range top {
		site[name] = &fstest.MapFile{Data: data}
	}
	return site, nil
}

func (f files) read(folder fs.FS) error {
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		// Editors leave hidden files, and only the type checker reads declarations.
		if err == nil && !entry.IsDir() && !strings.HasPrefix(path.Base(name), ".") && !strings.HasSuffix(name, ".d.ts") {
			f[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}

// addEngines adds the WebAssembly programs and Go's script for them, and returns their notices.
func (f files) addEngines(ctx context.Context) ([]byte, error) {
	var programs []string
	for _, name := range engines {
		program := gotool.Module + "/cmd/worker/" + name
		built, err := browser.Build(ctx, program)
		if err != nil {
			return nil, err
		}
		f["worker/"+name+".wasm.gz"] = compress(built)
		programs = append(programs, program)
	}
	goRoot, err := browser.Run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	if f["worker/go.js"], err = os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js")); err != nil {
		return nil, err
	}
	return browser.Notices(ctx, append(programs, gotool.Module+"/web")...)
}

// compress does what a host can't be relied on to do. The page unpacks the file itself.
func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write(data)
	w.Close() // a Buffer never fails
	return packed.Bytes()
}

// versionFolder names a folder after all that it holds, so that no cache can
// give one version's file to another version's page.
func (f files) versionFolder() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(f[name]))
	}
	return fmt.Sprintf("page-%x", hash.Sum(nil)[:6])
}

// IsVersionFolder reports whether Build may have made a folder of this name.
func IsVersionFolder(name string) bool {
	return regexp.MustCompile(`^(page-[0-9a-f]{12}|(pyodide|clang)-\d+\.\d+\.\d+(-git\d+)?(-\d+)?)$`).MatchString(name)
}
