package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tilefall/tilefall/internal/message"
)

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		`예제 C:\boards\1.txt`:       `예제 C:\boards\1.txt`,
		"a\x1b[2Jb\r\n\t\a\x7f":    `a\x1b[2Jb\r\n\t\a\x7f`,
		"\u009b1m\u202e\u2028\x9b": `\u009b1m\u202e\u2028\x9b`,
	} {
		if got := escape(text); got != want {
			t.Errorf("escape(%q) = %q, want %q", text, got, want)
		}
	}
	if got := escapeLines("a\r\n\tb\rc\x1b"); got != "a\n\tb\\rc\\x1b" {
		t.Errorf("escapeLines gives %q", got)
	}
}

func TestDiagnosticsHaveNoControlCharacters(t *testing.T) {
	const odd = "\x1b]0;x\a\n"
	for _, args := range [][]string{
		{odd}, {"--" + odd}, {"-" + odd}, {"help", odd}, {"candy", odd}, {"candy", "--rules", odd},
		{"candy", "--lang", odd}, {"version", odd}, {"puyo", "https://" + odd}, {"completion", odd},
	} {
		stdout, stderr, _ := runOn(nil, args...)
		if strings.ContainsAny(stdout+stderr, "\x1b\a") || stdout+stderr == "" {
			t.Errorf("%q prints %q", args, stdout+stderr)
		}
	}
}

func environment(pairs string) func(string) string {
	return func(name string) string {
		for pair := range strings.FieldsSeq(pairs) {
			if value, found := strings.CutPrefix(pair, name+"="); found {
				return value
			}
		}
		return ""
	}
}

func TestLocaleLanguage(t *testing.T) {
	for _, tt := range []struct {
		env, system string
		want        message.Language
	}{
		{"", "", message.English},
		{"", "ko-KR", message.Korean},
		{"LANG=ko_KR.UTF-8", "", message.Korean},
		{"LANG=kok_IN", "", message.English},
		{"LANG=en_US", "ko-KR", message.English},
		{"LANG=en_US LC_MESSAGES=ko", "", message.Korean},
		{"LANG=ko_KR LC_MESSAGES=ko_KR LC_ALL=C", "", message.English},
	} {
		if got := localeLanguage(environment(tt.env), func() string { return tt.system }); got != tt.want {
			t.Errorf("%+v: got language %d", tt, got)
		}
	}
}

func TestTerminalColors(t *testing.T) {
	for env, want := range map[string]int{
		"TERM=xterm":                       16,
		"TERM=tmux-256color":               256,
		"TERM=xterm COLORTERM=truecolor":   1 << 24,
		"COLORTERM=truecolor NO_COLOR=yes": 0,
	} {
		if got := terminalColors(environment(env)); got != want {
			t.Errorf("%s: %d colors, want %d", env, got, want)
		}
	}
}

func TestProgressStaysOnOneLineAndLeavesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stderr strings.Builder
		a := newApp(nil, io.Discard, &stderr)
		bar := a.startProgressOn(screen{terminal: true, width: 40})
		bar.set(0.5, "가나다\x1b라마바사")
		time.Sleep(progressDelay + progressInterval/2)
		a.warnf("look")
		bar.set(-1, "7 cases")
		time.Sleep(progressInterval)
		bar.stop()
		time.Sleep(time.Minute)
		want := "\r[==========          ]  50%  가나다\\x1b\x1b[K" + eraseLine + "tilefall: warning: look\n\r7 cases  0:00\x1b[K" + eraseLine
		if stderr.String() != want {
			t.Errorf("got  %q\nwant %q", stderr.String(), want)
		}
	})
	if got := progressLine(0.25, "x", 30*time.Minute); !strings.HasSuffix(got, " 25%  x  ETA 1:30:00") {
		t.Errorf("got %q", got)
	}
}

func TestWriteFileIsWholeOrNothing(t *testing.T) {
	a, dir := newApp(nil, io.Discard, io.Discard), t.TempDir()
	name := filepath.Join(dir, "out")
	write := func(to, text string, failure error) error {
		return a.writeFile(to, func(w io.Writer) error { io.WriteString(w, text); return failure })
	}
	wantContent := func(want string) {
		t.Helper()
		got, _ := os.ReadFile(name)
		left, _ := filepath.Glob(filepath.Join(dir, ".tilefall*"))
		if string(got) != want || len(left) > 0 {
			t.Errorf("the file has %q, want %q; left behind: %v", got, want, left)
		}
	}
	if err := write(name, "old", nil); err != nil {
		t.Fatal(err)
	}
	for to, failure := range map[string]error{name: errors.New("failed"), dir: nil, filepath.Join(dir, "no", "out"): nil} {
		if err := write(to, "half", failure); err == nil || strings.Contains(err.Error(), ".tilefall-") {
			t.Errorf("%s: got error %v", to, err)
		}
		wantContent("old")
	}
	if runtime.GOOS == "windows" {
		return
	}

	link := filepath.Join(dir, "link")
	if err := errors.Join(os.Chmod(name, 0o600), os.Symlink("out", link), write(link, "new", nil)); err != nil {
		t.Fatal(err)
	}
	wantContent("new")
	if info, err := os.Stat(name); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the permissions were not kept: %v, %v", info.Mode(), err)
	}
	if err := errors.Join(os.Chmod(name, 0o400), write(name, "newer", nil)); !errors.Is(err, os.ErrPermission) {
		t.Errorf("a read-only file: got error %v", err)
	}
	wantContent("new")
}

func TestWriteFileKeepsWhatAStreamWritesToTheSameFile(t *testing.T) {
	for _, isStdout := range []bool{true, false} {
		name := filepath.Join(t.TempDir(), "log")
		log, err := os.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		a := newApp(nil, io.Discard, log)
		if isStdout {
			a = newApp(nil, log, io.Discard)
		}
		log.WriteString("before ")
		err = a.writeFile(name, func(w io.Writer) error { _, err := io.WriteString(w, "board"); return err })
		log.WriteString(" after")
		log.Close()
		if got, _ := os.ReadFile(name); err != nil || string(got) != "before board after" {
			t.Errorf("stdout %v: the file holds %q (%v)", isStdout, got, err)
		}
	}
}
