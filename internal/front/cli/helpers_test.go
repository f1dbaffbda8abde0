package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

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

func TestWriteFileKeepsWhatAStreamWritesToTheSameFile(t *testing.T) {
	for _, isStdout := range []bool{true, false} {
		name := filepath.Join(t.TempDir(), "log")
		log, err := os.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		a := newSession(nil, io.Discard, log)
		if isStdout {
			a = newSession(nil, log, io.Discard)
		}
		log.WriteString("before ")
		err = a.writeFile(name, []byte("board"), func([]byte) bool { return true })
		log.WriteString(" after")
		log.Close()
		if got, _ := os.ReadFile(name); err != nil || string(got) != "before board after" {
			t.Errorf("stdout %v: the file holds %q (%v)", isStdout, got, err)
		}
	}
}
