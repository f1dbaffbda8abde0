//go:build e2e

package check_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/local"
	"github.com/tilefall/tilefall/internal/check/report"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// options are for a source whose name starts with "candy", or else solves puyo.
func options(source string) local.Options {
	o := local.Options{Source: source, Options: check.Options{Game: check.Puyo(), Seed: 1, Jobs: 2, ShrinkTime: time.Hour}}
	if strings.HasPrefix(filepath.Base(source), "candy") {
		o.Game = check.Candy()
	}
	return o
}

func rightProgram(t *testing.T, name string) string {
	raw, err := os.ReadFile(filepath.Join("testdata", "right", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

func patched(t *testing.T, name string, f fault) local.Options {
	t.Helper()
	text := rightProgram(t, name)
	for pair := range slices.Chunk(f, 2) {
		if strings.Count(text, pair[0]) != 1 {
			t.Fatalf("%s has %q %d times", name, pair[0], strings.Count(text, pair[0]))
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return options(sourceFile(t, name, text))
}

// checked also holds every failure to what all reports promise.
func checked(t *testing.T, o local.Options, want check.Verdict) *check.Report {
	t.Helper()
	r, err := local.Check(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	if r.Verdict != want {
		t.Fatalf("verdict %s, want %s\n%+v\n%s", r.Verdict, want, r.Failure, r.Compiler)
	}
	if f := r.Failure; f != nil {
		if err := o.Game.Validate(f.Board); err != nil {
			t.Error(err)
		}
		if f.Expected != referenceAnswer(f.Board) || want == check.WrongAnswer && f.Got == strconv.Itoa(f.Expected) {
			t.Errorf("expected %d and got %q on\n%s", f.Expected, f.Got, f.Input)
		}
	}
	return r
}

func referenceAnswer(board string) int {
	if rows := strings.Split(board, "/"); len(rows) == len(rows[0]) {
		return reference.NewCandyBoard(rows).BestLineTouched()
	}
	return reference.ParsePuyo(board).Chains()
}

func twelveRows(board string) string {
	return strings.Repeat("....../", 11-strings.Count(board, "/")) + board
}

func ids(notes []*message.Message) string {
	var all []string
	for _, note := range notes {
		all = append(all, check.NoteID(note))
	}
	return strings.Join(all, " ")
}

func TestRightProgramsPass(t *testing.T) {
	// Those that start slowly get fewer cases, which still end with the largest.
	for name, cases := range map[string]int{
		"candy.c": 0, "puyo.c": 0, "candy.cpp": 0, "candy.rs": 100, "puyo.go": 100,
		"candy.py": 10, "candy_cells.py": 10, "puyo.js": 16, "Main.java": 12, "candy.kt": 10, "puyo.cs": 12, "puyo.rb": 16, "puyo.swift": 16,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := patched(t, name, nil)
			o.Cases = cases
			r := checked(t, o, check.Accepted)
			if cases == 0 {
				cases = check.DefaultCases
			}
			if r.Cases != cases || r.Failure != nil || len(r.Warnings) > 0 && name != "candy.kt" {
				t.Errorf("got %+v", r)
			}
			if left, _ := os.ReadDir(filepath.Dir(o.Source)); len(left) != 1 {
				t.Errorf("the source's folder now holds %v", left)
			}
		})
	}
}

func TestVerdictsAndHints(t *testing.T) {
	const start, end = "int chain = 0;", `printf("%d", chain);`
	for _, tt := range []struct {
		name    string
		fault   fault
		verdict check.Verdict
		hints   string
		puyos   int
	}{
		{"debug print", fault{"chain++;", `printf("step %d\n", ++chain);`}, check.WrongAnswer, "extra-output", 4},
		{"prompt", fault{end, `printf("answer: %d", chain);`}, check.WrongAnswer, "extra-output", 0},
		{"print after the answer", fault{end, end + `puts("\ndone");`}, check.WrongAnswer, "extra-output", 0},
		{"no output", fault{end, "if (chain) " + end}, check.WrongAnswer, "empty-output", 0},
		{"redirected output", fault{start, start + `freopen("output.txt", "w", stdout);`}, check.WrongAnswer, "redirected-output", 0},
		{"not a number", fault{end, `printf("%.1f", (double)chain);`}, check.WrongAnswer, "not-a-number", 0},
		{"hard-coded sample", fault{end, `puts("3");`}, check.WrongAnswer, "constant-output", 0},
		{"another problem", fault{end, `printf("%d", chain + 100);`}, check.WrongAnswer, "other-problem", 0},
		{"unsteady", fault{end, `int getpid(void); printf("%d", 100 + getpid());`}, check.WrongAnswer, "unsteady", 0},
		{"exit status", fault{end + "\n    return 0;", end + "return 1;"}, check.RuntimeError, "exit-status", 0},
		{"crash", fault{"if (size < 4)", "if (size > 5) *(volatile int *)8 = 1; if (size < 4)"}, check.RuntimeError, "undefined-behavior", 6},
		{"endless loop", fault{"if (size < 4)", "for (volatile int s = size; s > 4;); if (size < 4)"}, check.TimeLimit, "endless-loop", 5},
		{"endless sleep", fault{start, start + "unsigned sleep(unsigned); sleep(9999);"}, check.TimeLimit, "asleep", 12},
		{"endless output", fault{"chain++;", `for (;;) puts("again");`}, check.OutputLimit, "endless-output", 4},
		{"runaway memory", fault{"<string.h>", "<string.h>\n#include <stdlib.h>\nvoid *volatile kept;", "chain++;", "for (;;) memset(kept = malloc(1 << 20), 1, 1 << 20);"}, check.MemoryLimit, "growing-memory", 4},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			o := patched(t, "puyo.c", tt.fault)
			o.Limits.Memory = 32 << 20
			if tt.verdict == check.TimeLimit {
				o.Limits.Time = 300 * time.Millisecond
			}
			r := checked(t, o, tt.verdict)
			if ids(r.Hints) != tt.hints || r.Failure.Mistake != nil || o.Game.Size(r.Failure.Board) != tt.puyos {
				t.Errorf("hints %q, want %q, with %d puyos:\n%+v", ids(r.Hints), tt.hints, tt.puyos, r.Failure)
			}
		})
	}
}

func TestSlownessIsReportedApart(t *testing.T) {
	t.Parallel()
	const slow = "for (volatile int size = n; size == 50;);"
	o := patched(t, "candy.c", fault{candyLook, candyLook + slow})
	o.Cases, o.Limits.Time = 40, 300*time.Millisecond
	r := checked(t, o, check.TimeLimit)
	if ids(r.Hints) != "only-slow rescan" || r.Cases != 38 || o.Game.Size(r.Failure.Board) != 50 {
		t.Errorf("hints %q after %d cases", ids(r.Hints), r.Cases)
	}
	// A slow program that is also wrong is told that it is wrong.
	checked(t, patched(t, "candy.c", fault{candyLook, candyLook + slow, "else run = 1;", ""}), check.WrongAnswer)
}

func TestOneTimeoutIsForgiven(t *testing.T) {
	t.Parallel()
	mark := strconv.Quote(filepath.Join(t.TempDir(), "started"))
	o := patched(t, "puyo.c", fault{"int chain = 0;", `int chain = 0; if (!fopen(MARK, "r")) for (fclose(fopen(MARK, "w"));;);`, "<string.h>", "<string.h>\n#define MARK " + hexEscaped(mark)})
	o.Cases, o.Jobs, o.Limits.Time = 5, 1, 300*time.Millisecond
	checked(t, o, check.Accepted)
}

// hexEscaped hides a quoted path from the search for input files.
func hexEscaped(quoted string) string { return strings.ReplaceAll(quoted, "/", `\057`) }

func TestReportDoesNotDependOnCores(t *testing.T) {
	t.Parallel()
	for _, f := range []fault{faults["puyo/lowest-gap"], {"size < 4", "size < 4 || size == 9"}} {
		o := patched(t, "puyo.c", f)
		o.Seed = 7
		var reports []report.Check
		for _, o.Jobs = range []int{1, 7} {
			reports = append(reports, report.NewCheck(checked(t, o, check.WrongAnswer), message.Voice{}))
		}
		if !reflect.DeepEqual(reports[0], reports[1]) {
			t.Errorf("one core: %+v\nseven: %+v", reports[0], reports[1])
		}
	}
}

func TestGivenBoards(t *testing.T) {
	t.Parallel()
	o := patched(t, "puyo.c", faults["puyo/per-group"])
	passes, fails := twelveRows("RRRR.."), twelveRows("B....B/YY.PPG/YYGPPB")
	o.Boards = []string{passes}
	checked(t, o, check.Accepted)

	o.Boards = []string{passes, fails, passes}
	r := checked(t, o, check.WrongAnswer)
	if f := r.Failure; r.Cases != 2 || f.Original != fails || o.Game.Size(f.Board) != 8 || f.Mistake == nil {
		t.Errorf("case %d: %+v", r.Cases, f)
	}
	for _, o.ShrinkTime = range []time.Duration{0, time.Nanosecond} {
		if f := checked(t, o, check.WrongAnswer).Failure; f.Board != fails || f.CutShort != (o.ShrinkTime > 0) {
			t.Errorf("with %v to shrink: %+v", o.ShrinkTime, f)
		}
	}
}

func TestInputFiles(t *testing.T) {
	const python, node = "import sys\n", `const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";`
	const c = "int main(void) {"
	for _, tt := range []struct {
		name, source string
		fault        fault
		verdict      check.Verdict
		warnings     string
	}{
		{"reopened", "candy.py", fault{python, python + "sys.stdin = open('input.txt')\n"}, check.Accepted, "input-file"},
		{"on the author's disk", "candy.py", fault{python, python + `sys.stdin = open(r"C:\Users\김\in.txt")` + "\n"}, check.Accepted, "input-file"},
		{"commented out", "candy.py", fault{python, python + "# sys.stdin = open('input.txt')\n"}, check.Accepted, ""},
		{"beside the script", "puyo.js", fault{node, "const file = __dirname + '/data/예제.txt';"}, check.Accepted, "input-file"},
		{"the branch for another system", "puyo.js", fault{`"linux"`, `"plan9"`}, check.Accepted, "input-file"},
		{"no leading slash", "puyo.js", fault{node, "const file = 'dev/stdin';"}, check.Accepted, "relative-stdin"},
		{"a dot for the slash", "puyo.js", fault{node, "const file = './dev/stdin';"}, check.Accepted, "relative-stdin"},
		{"joined from parts", "puyo.js", fault{node, `const file = require("path").join(__dirname, "..", 'data', "3085.txt");`}, check.Accepted, "input-file"},
		{"joined in Python", "candy.py", fault{python, python + "import os\nsys.stdin = open(os.path.join(os.path.dirname(__file__), 'input', 'a.txt'))\n"}, check.Accepted, "input-file"},
		{"only written", "candy.py", fault{python, python + "import os\nopen('debug.txt', 'w')\nprint(os.getpid())\n"}, check.WrongAnswer, ""},
		{"freopen", "puyo.c", fault{c, c + `freopen("../in", "r", stdin);`}, check.Accepted, "input-file"},
		{"freopen and a mistake", "candy.c", fault{c, c + `freopen("input.txt", "r", stdin);`, "else run = 1;", ""}, check.WrongAnswer, "input-file"},
		{"only if it exists", "candy.c", fault{c, c + `if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin), freopen("output.txt", "w", stdout);`, "else run = 1;", ""}, check.WrongAnswer, ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			o := patched(t, tt.source, tt.fault)
			if o.Cases = 3; tt.verdict == check.WrongAnswer {
				o.Cases = 0
			}
			r := checked(t, o, tt.verdict)
			if ids(r.Warnings) != tt.warnings || tt.verdict == check.WrongAnswer && r.Failure.Mistake == nil && tt.source == "candy.c" {
				t.Errorf("warnings %q, want %q; failure %+v", ids(r.Warnings), tt.warnings, r.Failure)
			}
		})
	}
}

func TestMessagesNameTheUsersFile(t *testing.T) {
	t.Parallel()
	o := options(sourceFile(t, "candy 풀이.py", "n = int(input())\nprint([][n])\n"))
	o.ShrinkTime = 0
	f := checked(t, o, check.RuntimeError).Failure
	if !strings.Contains(f.Stderr, `File "candy 풀이.py", line 2`) || !strings.HasSuffix(f.Stderr, "index out of range") || f.ExitCode != 1 {
		t.Errorf("got %+v", f)
	}
}

func TestFileThatCannotBeSuppliedGetsAHint(t *testing.T) {
	t.Parallel()
	o := options(sourceFile(t, "candy.py", "open(__file__ + '.data')\n"))
	o.ShrinkTime = 0
	if r := checked(t, o, check.RuntimeError); ids(r.Hints) != "missing-file" {
		t.Errorf("hints %q for %s", ids(r.Hints), r.Failure.Stderr)
	}
}

func TestMissingReturnIsShownBesideTheFailure(t *testing.T) {
	t.Parallel()
	o := options(sourceFile(t, "candy.cpp", "int fill(int n) { if (n > 99) return 0; }\nint main(int n, char **) { fill(n); __builtin_trap(); }\n"))
	o.ShrinkTime = 0
	r, err := local.Check(t.Context(), o)
	if err != nil || r.Failure == nil || !strings.Contains(r.Compiler, "candy.cpp:1:") || ids(r.Hints) != "missing-return" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestFullHeapIsMLE(t *testing.T) {
	t.Parallel()
	o := options(sourceFile(t, "Main.java", "class Main { public static void main(String[] a) { System.out.println(new long[1 << 28].length); } }"))
	o.ShrinkTime = 0
	if r := checked(t, o, check.MemoryLimit); r.Limits != (check.Limits{Time: 3 * time.Second, Memory: 528 << 20, Output: 256 << 10}) {
		t.Errorf("limits %+v", r.Limits)
	}
}

func TestInterruptLeavesNoFolder(t *testing.T) {
	o := patched(t, "puyo.c", fault{"chain++;", "for (volatile int v = 1; v;);"})
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	ctx, cancel := context.WithCancel(t.Context())
	o.Limits.Time = time.Hour
	o.Progress = func(stage check.Stage, done, _ int) {
		if stage == check.Searching && done > 0 {
			cancel()
		}
	}
	if _, err := local.Check(ctx, o); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

// Python 3.14 by itself evaluates no annotation.
func TestAnnotationsAreEvaluatedAsOnTheJudge(t *testing.T) {
	for added, crashes := range map[string]bool{
		"def f(b: List[str]): pass":                       true,
		"def f() -> List: pass":                           true,
		"b: List[str] = []":                               true,
		"def f():\n  class C: b: List\nf()":               true,
		"def f(n: int) -> 'List':\n  b: List = []\nf(1)":  false,
		"from __future__ import annotations\nb: List = 1": false,
	} {
		t.Run(added, func(t *testing.T) {
			t.Parallel()
			o := options(sourceFile(t, "candy.py", added+"\n"+rightProgram(t, "candy.py")))
			if o.Cases, o.ShrinkTime = 1, 0; !crashes {
				checked(t, o, check.Accepted)
			} else if f := checked(t, o, check.RuntimeError).Failure; !strings.Contains(f.Stderr, `"candy.py", line `) || !strings.Contains(f.Stderr, "NameError: name 'List'") {
				t.Errorf("got %+v", f)
			}
		})
	}
}
