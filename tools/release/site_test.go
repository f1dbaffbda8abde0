//go:build e2e

package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestSiteReplacesAnEarlierOneAndIsPacked(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, tree("index.html", "page-0123456789ab/js/main.js", "pyodide-0.1.2/python", ".git/HEAD", "page-notes/mine")); err != nil {
		t.Fatal(err)
	}
	if err := writeSite(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	for name, kept := range map[string]bool{"page-0123456789ab": false, "pyodide-0.1.2": false, ".git/HEAD": true, "page-notes/mine": true} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != kept {
			t.Errorf("%s: got %v, want it kept: %v", name, err, kept)
		}
	}

	path := must(release(t.Context(), "v1.2.3", []string{"site"}, t.TempDir()))[0]
	packed := fstest.MapFS{}
	for _, m := range unpack(path, must(os.ReadFile(path))) {
		name := strings.TrimPrefix(m.name, "tilefall_v1.2.3_site/")
		packed[name] = &fstest.MapFile{Data: m.data}
		if !bytes.Equal(m.data, must(os.ReadFile(filepath.Join(dir, name)))) {
			t.Errorf("%s differs between two builds", name)
		}
	}
	for _, credit := range []string{"The Go Authors", "Pyodide", "Noto Sans CJK", "PYTHON SOFTWARE FOUNDATION LICENSE", "libmpdec", "expat", "libffi", "zstd", "--- preact", "--- @codemirror/view"} {
		if !bytes.Contains(must(fs.ReadFile(packed, "THIRD-PARTY-NOTICES.txt")), []byte(credit)) {
			t.Errorf("the notices do not mention %s", credit)
		}
	}
}

func TestSiteLeavesOtherFoldersAlone(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, tree("index.html")); err != nil {
		t.Fatal(err)
	}
	if err := writeSite(t.Context(), dir); err == nil || len(must(os.ReadDir(dir))) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, must(os.ReadDir(dir)))
	}
}
