package files

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestWriteIsWholeOrNothing(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "out")
	write := func(to, text string) error {
		return Write(to, []byte(text), func() func() {
			return func() {
				if left, _ := filepath.Glob(filepath.Join(dir, ".tilefall*")); len(left) > 0 {
					t.Errorf("the exit was let go while %v existed", left)
				}
			}
		})
	}
	wantContent := func(want string) {
		t.Helper()
		got, _ := os.ReadFile(name)
		left, _ := filepath.Glob(filepath.Join(dir, ".tilefall*"))
		if string(got) != want || len(left) > 0 {
			t.Errorf("the file has %q, want %q; left behind: %v", got, want, left)
		}
	}
	if err := write(name, "old"); err != nil {
		t.Fatal(err)
	}
	for _, to := range []string{dir, filepath.Join(dir, "no", "out")} {
		if err := write(to, "half"); err == nil || strings.Contains(err.Error(), ".tilefall-") {
			t.Errorf("%s: got error %v", to, err)
		}
		wantContent("old")
	}
	if runtime.GOOS == "windows" {
		return
	}

	link := filepath.Join(dir, "link")
	if err := errors.Join(os.Chmod(name, 0o600), os.Symlink("out", link), write(link, "new")); err != nil {
		t.Fatal(err)
	}
	wantContent("new")
	if info, err := os.Stat(name); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the permissions were not kept: %v, %v", info.Mode(), err)
	}
	if err := errors.Join(os.Chmod(name, 0o400), write(name, "newer")); !errors.Is(err, os.ErrPermission) {
		t.Errorf("a read-only file: got error %v", err)
	}
	wantContent("new")
}
