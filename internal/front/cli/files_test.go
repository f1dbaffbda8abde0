package cli

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestNoCommandWritesOverItsInput(t *testing.T) {
	const board = "RR....\npairs: RR\ngoal: chain=1\n"
	for _, command := range []string{"convert F --to pon2 >>", "convert --to text < >>", "solve F >>", "puyo F >>", "puyo puyop.com/s/42 F >>", "convert puyop.com/s/42 F --to pon2 >>", "solve --keep-going < >>", "render puyo F -o F", "render puyo -o F <"} {
		name := filepath.Join(t.TempDir(), "board.svg")
		os.WriteFile(name, []byte(board), 0o666)
		var stdin io.Reader
		var stdout io.Writer = io.Discard
		var args []string
		for word := range strings.FieldsSeq(command) {
			file, err := os.OpenFile(name, os.O_RDWR|os.O_APPEND, 0)
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			switch word {
			case "<":
				stdin = file
			case ">>":
				stdout = file
			case "F":
				args = append(args, name)
			default:
				args = append(args, word)
			}
		}
		code := newSession(stdin, stdout, io.Discard).run(args)
		if got, _ := os.ReadFile(name); code != 2 || string(got) != board {
			t.Errorf("%s: exit code %d, and the file holds %.80q", command, code, got)
		}
	}
}

func TestAStalledReaderDoesNotHoldUpTheExit(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test can't send SIGTERM on Windows")
	}
	c := startChild(t, "solve")
	io.WriteString(c.in, countless)
	c.in.Close()
	c.out.Read(make([]byte, 1)) // and no more
	c.Process.Signal(syscall.SIGTERM)
	c.wantQuietExit(t, 130)
}

func TestALargeRegionIsReportedInItsTurn(t *testing.T) {
	large := "600\n" + strings.Repeat(strings.Repeat("C", 599)+"P\n", 600)
	got, _, _ := runOn(strings.NewReader("2\nCP\nPC\n"+large+"1 3\nZYZ\n"), "candy", "--rules", "region", "--json")
	lines := strings.Split(got, "\n")
	if len(lines) != 4 || !strings.Contains(lines[0], `"P"`) && !strings.Contains(lines[0], `"C"`) || !strings.Contains(lines[2], `"Z"`) ||
		!strings.HasPrefix(lines[1], `{"length":359399,`) || strings.Count(lines[1], "row") != 359399+2 {
		t.Errorf("got %d lines: %.200s", len(lines), got)
	}
}

func TestCheckSaysWhyALinkIsNoInput(t *testing.T) {
	_, stderr, code := runOn(nil, "check", "puyo", "--input", "puyop.com/s/420Aa9r9hj", "--", "never-run")
	if code != 2 || !strings.Contains(stderr, "link") || strings.Contains(stderr, "--rules") {
		t.Errorf("exit code %d: %s", code, stderr)
	}
}
