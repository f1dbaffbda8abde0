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
