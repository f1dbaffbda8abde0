package build

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/check/source"
)

func TestMissingToolIsNamed(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	try := func(name, want string) {
		path := filepath.Join(dir, name)
		os.WriteFile(path, nil, 0o600)
		if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q in it", name, err, want)
		}
	}
	for name, want := range map[string]string{
		"a.py": "python3", "a.c": "gcc", "a.CPP": "g++", "a.java": "javac", "a.go": "needs go", "a.js": "node", "a.rs": "rustc", "a.kt": "kotlinc",
		"a.cs": "dotnet / mcs", "a.swift": "swiftc", "a.rb": "ruby",
	} {
		try(name, want)
	}
	if runtime.GOOS != "windows" {
		for _, stub := range []string{"javac", "java", "python3"} {
			os.WriteFile(filepath.Join(dir, stub), []byte("#!/bin/sh\necho Unable to locate a runtime >&2; exit 1"), 0o700)
		}
		try("a.java", "javac, which does not work here: Unable to locate")
		try("a.py", "python3, which does not work here: Unable to locate")
	}
}

func TestUnreadableSources(t *testing.T) {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "folder.c"), 0o700)
	os.WriteFile(filepath.Join(dir, "binary.c"), []byte("\x7fELF\x00"), 0o600)
	os.WriteFile(filepath.Join(dir, "huge.c"), make([]byte, source.MaxSize+1), 0o600)
	for name, want := range map[string]string{"folder.c": "not a regular file", "binary.c": "is binary", "huge.c": "larger than", "absent.c": "absent.c"} {
		if _, err := Open(t.Context(), filepath.Join(dir, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
