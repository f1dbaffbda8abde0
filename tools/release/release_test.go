package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func unpack(name string, data []byte) (members []file) {
	if strings.HasSuffix(name, ".zip") {
		for _, m := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			members = append(members, file{m.Name, must(io.ReadAll(must(m.Open()))), m.Mode()&0o111 != 0})
		}
		return members
	}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for {
		header, err := archive.Next()
		if err == io.EOF {
			return members
		}
		members = append(members, file{must(header, err).Name, must(io.ReadAll(archive)), header.Mode&0o111 != 0})
	}
}

func TestRelease(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the command")
	}
	const version = "v1.2.3-rc.1"
	host := []string{runtime.GOOS + "/" + runtime.GOARCH}
	paths := must(release(t.Context(), version, host, filepath.Join(t.TempDir(), "dist")))
	name, archive := filepath.Base(paths[0]), must(os.ReadFile(paths[0]))
	if got, want := string(must(os.ReadFile(paths[1]))), fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name); got != want {
		t.Errorf("the checksums are %q, want %q", got, want)
	}

	folder := "tilefall_" + version + "_" + runtime.GOOS + "_" + runtime.GOARCH + "/"
	members := map[string][]byte{}
	for _, m := range unpack(name, archive) {
		members[strings.TrimSuffix(strings.TrimPrefix(m.name, folder), ".exe")] = m.data
	}
	for _, name := range []string{"tilefall", "LICENSE", "THIRD-PARTY-NOTICES.txt", "docs/releasing.md", "examples/candy.txt"} {
		if len(members[name]) == 0 {
			t.Fatalf("the archive lacks %s%s", folder, name)
		}
	}
	checkProgram(t, members["tilefall"], version, string(members["THIRD-PARTY-NOTICES.txt"]))

	t.Setenv("GOFLAGS", "-tags=purego")
	t.Setenv("GOAMD64", "v3")
	t.Setenv("CGO_ENABLED", "1")
	again := must(release(t.Context(), version, host, t.TempDir()))
	if !bytes.Equal(must(os.ReadFile(again[0])), archive) {
		t.Error("a second build, under other settings, gives other bytes")
	}
}

func checkProgram(t *testing.T, program []byte, version, notices string) {
	path := filepath.Join(t.TempDir(), "tilefall.exe")
	if err := os.WriteFile(path, program, 0o755); err != nil {
		t.Fatal(err)
	}
	if got := string(must(exec.Command(path, "version").Output())); !strings.Contains(got, " "+version+" ") {
		t.Errorf("tilefall version prints %q, want %s", got, version)
	}
	info := must(buildinfo.ReadFile(path))
	for _, setting := range []string{"CGO_ENABLED=0", "-trimpath=true"} {
		if !strings.Contains(info.String(), setting) {
			t.Errorf("the command was not built with %s:\n%v", setting, info)
		}
	}
	want := []string{"The Go Authors"}
	for _, linked := range info.Deps {
		want = append(want, linked.Path+" "+linked.Version)
	}
	if bytes.Contains(program, []byte("Bigelow & Holmes")) {
		want = append(want, "Bigelow & Holmes")
	}
	for _, text := range want {
		if !strings.Contains(notices, text) {
			t.Errorf("the notices do not mention %s", text)
		}
	}
}

func TestFailureWritesNothing(t *testing.T) {
	for _, tt := range []struct{ version, target, want string }{
		{"1.2.3", "linux/amd64", "not a version"},
		{"v1.2", "linux/amd64", "not a version"},
		{"v1.02.3", "linux/amd64", "not a version"},
		{"v1.2.3-a b", "linux/amd64", "not a version"},
		{"v1.2.3-a/b", "linux/amd64", "not a version"},
		{"v1.2.3", "linux", "not a target"},
		{"v1.2.3", "linux/abacus", "unsupported GOOS/GOARCH"},
	} {
		out := t.TempDir()
		_, err := release(t.Context(), tt.version, []string{tt.target}, out)
		if err == nil || !strings.Contains(err.Error(), tt.want) || len(must(os.ReadDir(out))) > 0 {
			t.Errorf("%+v gave %v and left %v", tt, err, must(os.ReadDir(out)))
		}
	}
}

func TestArchivesKeepNamesAndModes(t *testing.T) {
	members := []file{{"tilefall", []byte("program"), true}, {"docs/a.md", []byte("text"), false}}
	want := []file{{"top/tilefall", []byte("program"), true}, {"top/docs/a.md", []byte("text"), false}}
	for _, archive := range []file{must(tarArchive("top", members)), must(zipArchive("top", members))} {
		if got := unpack(archive.name, archive.data); !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds %v, want %v", archive.name, got, want)
		}
	}
}

func tree(names ...string) fs.FS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{}
	}
	return files
}

func TestDocuments(t *testing.T) {
	want := []string{"LICENSE", "README.ko.md", "README.md", "docs/cli.md", "docs/images/chain.gif", "examples/puyo.txt"}
	var got []string
	for _, document := range must(readDocuments(tree(append([]string{"go.mod", "docs/images/.DS_Store", "docs/cli.md~"}, want...)...))) {
		got = append(got, document.name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
