//go:build e2e

package check_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// needCompiler skips the test unless the tool for a source's language is
// installed. In CI it fails instead, for every language but Kotlin and Swift.
func needCompiler(t testing.TB, source string) {
	t.Helper()
	tool := map[string]string{
		".py": "python3", ".c": "gcc", ".cpp": "g++", ".java": "javac",
		".go": "go", ".js": "node", ".rs": "rustc", ".kt": "kotlinc",
		".cs": "mcs", ".rb": "ruby", ".swift": "swiftc",
	}[filepath.Ext(source)]
	if _, err := exec.LookPath(tool); err == nil {
		return
	}
	if os.Getenv("CI") == "true" && tool != "kotlinc" && tool != "swiftc" {
		t.Fatalf("%s is not installed, and CI must test %s", tool, filepath.Base(source))
	}
	t.Skipf("%s is not installed", tool)
}

// sourceFile writes a source file in a folder of its own, and returns its path.
func sourceFile(t testing.TB, name, text string) string {
	t.Helper()
	needCompiler(t, name)
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
