//go:build e2e

package check_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/local"
)

func TestTheLineIsFound(t *testing.T) {
	const reads = "#include <cstdio>\n#include <array>\nusing namespace std;\n"
	for _, tt := range []struct {
		name, text, hint string
		line, arrayLine  int
	}{
		{"candy.cpp", reads + "int n, k[9];\nchar board[49][49];\nint main() { scanf(\"%d \", &n);\nfor (int i = 0; i < n; i++) for (int j = 0; j < n; j++)\n  board[i + k[0]][j] = getchar();\nputs(\"0\"); }", "array-too-small", 8, 5},
		{"candy.c", "#include <stdio.h>\nint main() {\nchar row[50];\nscanf(\"%*d %s\", row);\nputs(\"0\"); }", "array-too-small", 4, 3},
		{"candy.cpp", reads + "int main() { array<int, 3> v{};\nprintf(\"%d\", v[3] * 0); }", "undefined-behavior", 5, 0},
		{"puyo.c", "int seen[6];\nint main(int n, char **v) {\nreturn seen[n + 5] + 1; }", "out-of-bounds", 3, 1},
		{"puyo.c", "volatile int v;\nvoid f(void) {\nf(); v++; }\nint main() { f(); }", "endless-recursion", 3, 0},
	} {
		t.Run(tt.hint, func(t *testing.T) {
			t.Parallel()
			o := options(sourceFile(t, tt.name, tt.text))
			if o.ShrinkTime = 0; o.Game.Name == "candy" {
				o.Boards = []string{strings.Repeat(strings.Repeat("CP", 25)+"/", 49) + strings.Repeat("ZY", 25)}
			}
			r, err := local.Check(t.Context(), o)
			if err != nil {
				t.Fatal(err)
			}
			if f := r.Failure.Finding; f == nil || f.Line != tt.line || f.ArrayLine != tt.arrayLine || ids(r.Hints) != tt.hint {
				t.Errorf("found %+v, with hints %q", f, ids(r.Hints))
			}
		})
	}
}

// There is a language for each way of building drafts.
func TestOneTokenIsMended(t *testing.T) {
	for name, f := range map[string]fault{
		"puyo.c": {"size < 4", "size <= 4"}, "candy.py": {"best = max(", "best = min("},
		"puyo.cpp": {"chain++", "chain--"}, "Main.java": {"if (scratch[r][c]", "if (scratch[c][r]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The C program stands in for C++ too, since the standard headers take seconds to compile.
			o := patched(t, strings.TrimSuffix(name, "pp"), f)
			before, _ := os.ReadFile(o.Source)
			o.Source = sourceFile(t, name, string(before))
			o.Cases, o.Jobs, o.ShrinkTime, o.FixTime = 8, 1, 0, time.Hour
			r, err := local.Check(t.Context(), o)
			if err != nil || r.Mending == nil || r.Mending.Fix == nil {
				t.Fatalf("got %+v, %v", r, err)
			}
			fix := r.Mending.Fix
			if after, _ := os.ReadFile(o.Source); string(after) != string(before) || strings.Split(string(before), "\n")[fix.Line-1] != fix.Before {
				t.Errorf("the file changed, or line %d is not %q", fix.Line, fix.Before)
			}
			o.Source, o.FixTime = sourceFile(t, name, strings.Replace(string(before), fix.Before, fix.After, 1)), 0
			checked(t, o, check.Accepted)
		})
	}
}

func TestNoEditIsReportedUnlessItPasses(t *testing.T) {
	t.Parallel()
	// An edit of this passes the first sample, and none passes them all.
	o := options(sourceFile(t, "candy.py", "print(2)\n"))
	o.FixTime = time.Hour
	if m := checked(t, o, check.WrongAnswer).Mending; m.Fix != nil || m.TimedOut || m.Tried != m.Edits || m.Edits == 0 {
		t.Errorf("got %+v", m)
	}
	o.FixTime, o.ShrinkTime = time.Nanosecond, 0
	if m := checked(t, o, check.WrongAnswer).Mending; m.Fix != nil || !m.TimedOut {
		t.Errorf("got %+v", m)
	}
}

func TestUndefinedBehaviorIsTheCauseOnlyIfItIs(t *testing.T) {
	t.Parallel()
	// This reads a row past the array, and then ignores it.
	harmless := fault{"char a[52][52];", "char a[50][52];", "if (i + 1 < n) attempt", "if (a[i + 1][j] && i + 1 < n) attempt"}
	if r := checked(t, patched(t, "candy.c", harmless), check.Accepted); ids(r.Warnings) != "undefined-behavior" || r.Undefined.Line != 48 {
		t.Errorf("warnings %q, for %+v", ids(r.Warnings), r.Undefined)
	}
	beside := fault{"if (y < 0 || y >= 12", "if (seen[y][x] > 1 || y < 0 || y >= 12", "size < 4", "size < 4 || size == 7"}
	if r := checked(t, patched(t, "puyo.c", beside), check.WrongAnswer); ids(r.Warnings) != "undefined-behavior" || r.Failure.Finding != nil || len(r.Hints) > 0 {
		t.Errorf("warnings %q, hints %q, and %+v", ids(r.Warnings), ids(r.Hints), r.Failure)
	}
}

func TestJavaRunsAsOnTheJudge(t *testing.T) {
	t.Parallel()
	// A batch must give each case fresh classes, and outlive System.exit.
	o := patched(t, "Main.java", fault{"int chain = 0;", "", "static char[][] field", "static int chain; static char[][] field", "println(chain);", "println(chain); System.exit(0);"})
	var inputs []check.Input
	for _, board := range []string{"RRRR..", "RRRR..", "R....."} {
		inputs = append(inputs, check.Input{Text: o.Game.Input(twelveRows(board))})
	}
	outputs, err := open(t, o.Source).Batch(t.Context(), inputs, check.Limits{Time: time.Minute, Memory: 1 << 30, Output: 1000})
	if got := strings.Fields(outputs[0] + outputs[1] + outputs[2]); err != nil || strings.Join(got, " ") != "1 1 0" {
		t.Errorf("got %v, %v", outputs, err)
	}
	o = options(sourceFile(t, "candy.java", "public class Main { static byte[] b; public static void main(String[] a) { for (int i = 0; i < 40000; i++) b = new byte[9999]; } }"))
	o.ShrinkTime = 0
	checked(t, o, check.MemoryLimit)
}
