package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
)

// runOn runs a command line in this process.
func runOn(stdin io.Reader, args ...string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = newSession(stdin, &out, &errs).run(args)
	return out.String(), errs.String(), code
}

// columnsOf returns a line for each case of a table, with some of its columns.
func columnsOf(table string, columns ...string) string {
	var text strings.Builder
	for _, c := range fixture.Table(table) {
		values := make([]string, len(columns))
		for i, column := range columns {
			values[i] = c[column]
		}
		text.WriteString(strings.Join(values, "\t") + "\n")
	}
	return text.String()
}

func TestStreamsKeepTheirOrderOnAnyNumberOfJobs(t *testing.T) {
	fields := strings.ReplaceAll(columnsOf("puyo.tsv", "field"), "/", "\n")
	const link, linkAnswer = "puyonexus.com/chainsim/?chain=47650054765054765554765\n", "5\t4840\n"
	for _, tt := range []struct {
		args, text, want string
		boards           int // enough for several batches
	}{
		{"puyo", fields, columnsOf("puyo.tsv", "chains"), 50000},
		{"puyo", link + fields, linkAnswer + columnsOf("puyo.tsv", "chains"), 5000},
		{"puyo --rules tsu", columnsOf("tsu.tsv", "field"), columnsOf("tsu.tsv", "chains", "score"), 12000},
		{"candy", columnsOf("candy.tsv", "board"), columnsOf("candy.tsv", "line"), 8000},
		{"candy --rules region", columnsOf("candy.tsv", "board"), columnsOf("candy.tsv", "region"), 2000},
	} {
		copies := 1 + tt.boards/strings.Count(tt.want, "\n")
		for _, jobs := range []string{"1", "2", "7"} {
			got, stderr, code := runOn(strings.NewReader(strings.Repeat(tt.text, copies)), append(strings.Fields(tt.args), "--jobs", jobs)...)
			if code != 0 || got != strings.Repeat(tt.want, copies) {
				t.Errorf("%s --jobs %s: exit code %d, and other answers than the table's\n%s", tt.args, jobs, code, stderr)
			}
		}
	}
}

func TestLongChainsMatchThePlainProgram(t *testing.T) {
	text := strings.ReplaceAll(strings.Join(fixture.Lines("long.txt"), "\n"), "/", "\n") + "\n"
	var want strings.Builder
	if err := plainPuyo(strings.NewReader(text), &want); err != nil {
		t.Fatal(err)
	}
	if got, _, _ := runOn(strings.NewReader(text), "puyo", "--strict"); got != want.String() {
		t.Error("the plain answers differ")
	}
	objects, _, _ := runOn(strings.NewReader(text), "puyo", "--json", "--jobs", "3")
	var got strings.Builder
	for line := range strings.Lines(objects) {
		var report struct{ Chains int }
		if err := json.Unmarshal([]byte(line), &report); err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(&got, report.Chains)
	}
	if got.String() != want.String() {
		t.Error("the JSON answers differ")
	}
}

func TestTheFirstErrorEndsALongStream(t *testing.T) {
	const good, boards = "GGG.../RRRR..\n", 10000
	fields := strings.Repeat(good, boards)
	tall := strings.Repeat(".G.G../.R.R../", 6) + ".B.B..\npairs: RB@1N\n"
	impossible, _, _ := runOn(strings.NewReader(tall), "convert", "-", "--to", "ishikawa")
	for _, tt := range []struct {
		rest    io.Reader
		answers int
		want    string
	}{
		{strings.NewReader("RRRR../GGX...\n" + fields), boards - 1, "<stdin>:10001:10: unknown cell"},
		{strings.NewReader(impossible + fields + "RRRR../GGX...\n"), boards, "<stdin>:10001:1: move 1"},
		{iotest.ErrReader(errors.New("broken")), boards - 1, "<stdin>: broken"},
	} {
		got, stderr, code := runOn(io.MultiReader(strings.NewReader(fields), tt.rest), "puyo", "--rules", "tsu", "--jobs", "4")
		if code != 2 || got != strings.Repeat("1\t40\n", tt.answers) || !strings.HasPrefix(stderr, "tilefall: "+tt.want) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("exit code %d, %d answers, %q; want %d answers, %q", code, strings.Count(got, "\n"), stderr, tt.answers, tt.want)
		}
	}
}

// A child is the command as a process, with pipes to talk to it.
type child struct {
	*exec.Cmd
	in     io.WriteCloser
	out    io.ReadCloser
	stderr strings.Builder
}

func startChild(t *testing.T, args ...string) *child {
	t.Helper()
	c := &child{Cmd: exec.CommandContext(t.Context(), "tilefall", args...)}
	c.Env, c.Stderr = append(os.Environ(), "GORACE=atexit_sleep_ms=0"), &c.stderr
	var inErr, outErr error
	c.in, inErr = c.StdinPipe()
	c.out, outErr = c.StdoutPipe()
	if err := errors.Join(inErr, outErr, c.Start()); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c *child) wantQuietExit(t *testing.T, code int) {
	t.Helper()
	if c.Wait(); c.ProcessState.ExitCode() != code || c.stderr.Len() > 0 {
		t.Errorf("%v with %q; want a quiet exit code %d", c.ProcessState, c.stderr.String(), code)
	}
}

func TestAProgramCanWaitForEachAnswer(t *testing.T) {
	c := startChild(t, "candy")
	answers := bufio.NewScanner(c.out)
	for _, board := range fixture.Table("candy.tsv")[:3] {
		fmt.Fprintf(c.in, "%d\n%s\n", 1+strings.Count(board["board"], "/"), strings.ReplaceAll(board["board"], "/", "\n"))
		if !answers.Scan() || answers.Text() != board["line"] {
			t.Fatalf("got %q for %v", answers.Text(), board)
		}
	}
	c.in.Close()
	c.wantQuietExit(t, 0)
}

func TestAClosedPipeEndsAnEndlessStream(t *testing.T) {
	c := startChild(t, "candy")
	c.out.Close()
	for err := error(nil); err == nil; {
		_, err = io.WriteString(c.in, strings.Repeat("CP/PC\n", 1000))
	}
	c.wantQuietExit(t, 0)
}

func TestInterruptWhileReading(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test can't send Ctrl-C on Windows")
	}
	c := startChild(t, "candy")
	io.WriteString(c.in, "CP/PC\n")
	bufio.NewScanner(c.out).Scan()
	c.Process.Signal(os.Interrupt)
	// Before the handler is in place the signal itself ends the process, which a shell also reports as 130.
	if c.Wait(); c.ProcessState.ExitCode() != 130 && c.ProcessState.String() != "signal: interrupt" || c.stderr.Len() > 0 {
		t.Errorf("%v with %q; want a quiet exit code 130", c.ProcessState, c.stderr.String())
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestALostResultFailsTheRun(t *testing.T) {
	for _, command := range []string{"candy", "help"} {
		var stderr strings.Builder
		code := newSession(strings.NewReader("CP/PC"), fullDisk{}, &stderr).run([]string{command})
		if code != 2 || !strings.HasSuffix(stderr.String(), "tilefall: standard output: no space left\n") {
			t.Errorf("%s: exit code %d, %q", command, code, stderr.String())
		}
	}
}
