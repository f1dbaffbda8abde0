//go:build e2e

package check_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/trace"
)

// The programs hold their boards as characters, numbers and strings; padded, upside down, as stacks, and in copies.
func TestTheTraceFindsTheLine(t *testing.T) {
	for _, tt := range []struct {
		source       string
		fault        fault
		verdict      check.Verdict
		id, function string
		code         string // on the blamed line
	}{
		{"puyo.py", fault{"sorted(popped, reverse=True)", "popped"}, check.WrongAnswer, "moved", "pull", "field[r][x] ="},
		{"puyo.py", fault{"for r, c in cells:", "for y, c in cells:", "popped.append((r, c))", "popped.append((y, c))"}, check.WrongAnswer, "takeover", "scan", "for y, c"},
		{"puyo.py", fault{"                queue.append((nr, nc))\n", ""}, check.WrongAnswer, "searched.part", "group", "seen[nr][nc] ="},
		{"puyo.py", fault{"chain += 1", "chain += len(popped) // 4"}, check.WrongAnswer, "count", trace.TopLevel, "chain +="},
		{"puyo.py", fault{"    pull(popped)\n", ""}, check.TimeLimit, "loop", trace.TopLevel, "while True"},
		{"puyo.py", fault{"range(y, 13)", "range(y, 14)"}, check.RuntimeError, "crash", "pull", "field[r][x] ="},
		{"Main.java", fault{"pass < 12", "pass < 2"}, check.WrongAnswer, "floating", "step", "field[r][c] = field"},
		{"Main.java", fault{"        f[r][c] = '.';\n", ""}, check.MemoryLimit, "recursion", "erase", "return 1 + erase"},
		{"puyo.c", fault{"x < 6; x++", "x < 5; x++"}, check.WrongAnswer, "floating", "fall", "f[to--][x]"},
		{"puyo.c", fault{"groups += burst", "groups = burst"}, check.WrongAnswer, "stopped", "main", "groups = burst"},
		{"puyo.c", fault{"chain++;", `printf("step %d\n", ++chain);`}, check.WrongAnswer, "prints", "main", "step"},
		{"puyo.c", fault{"for (;;)", "for (int round = 0; round < 20; round++)", "== 0) break", "== 0) continue", "memset(", "if (round < 2) memset("}, check.WrongAnswer, "stale", "main", "round < 20"},
		{"candy.c", fault{"if (i + 1 < n) attempt", "attempt", "a[i][j] = p,", "if (q) a[i][j] = p,"}, check.WrongAnswer, "no-swap", "attempt", "a[i][j] = q"},
		{"candy.c", fault{"k < n; k++", "k < n - 1; k++", "if (line[k] == line[k - 1]) run++;\n        else run = 1;", "run = line[k] == line[k - 1] ? run + 1 : 1;",
			"if (j + 1 < n) attempt(i, j, i, j + 1);", "int next = j + 1;\nif (next < n) attempt(i, j, i, next);"}, check.WrongAnswer, "undercounted", "score", "run + 1"},
		{"candy.c", fault{"k < n; k++", "k < n - 1; k++"}, check.WrongAnswer, "undercounted", "score", "run++"},
		{"candy.cpp", fault{"y == n || x == n", "y == n || x >= n - 1"}, check.WrongAnswer, "untried", "main", "swap("},
		{"candy.cpp", fault{"y == n || x == n", "y == n || x >= n - 1", "vector<string> b(n)", "string *b = new string[n]", "(auto &row : b) cin >> row", "(int r = 0; r < n; r++) cin >> b[r]"}, check.WrongAnswer, "untried", "main", "swap("},
		{"candy_cells.py", fault{"max(through(r, c) for r in range(n) for c in range(n))", "0"}, check.WrongAnswer, "unmeasured", trace.TopLevel, "through(y, x)"},
		{"candy_cells.py", fault{", through(y, x))", ")"}, check.WrongAnswer, "unmeasured", trace.TopLevel, "max(best, through"},
		{"candy_cells.py", fault{"0 <= x < n", "0 < x < n"}, check.WrongAnswer, "undercounted", "through", "length += 1"},
		{"candy.js", fault{"i < n; i++", "i < n - 1; i++"}, check.WrongAnswer, "undercounted", "longestRow", "run++"},
		{"candy.js", fault{"(r + 1 < n)", "(r + 2 < n)"}, check.WrongAnswer, "untried", trace.TopLevel, "r + 2 < n"},
		{"candy.js", fault{`split("\n")`, `split("\r\n")`}, check.WrongAnswer, "unsplit", trace.TopLevel, "split"},
	} {
		t.Run(tt.source+" "+tt.id, func(t *testing.T) {
			t.Parallel()
			o := patched(t, tt.source, tt.fault)
			if tt.verdict == check.TimeLimit {
				o.Limits.Time = time.Second
			} else if tt.verdict == check.MemoryLimit {
				o.Limits.Time, o.Limits.Memory, o.ShrinkTime = time.Minute, 128<<20, 0
			}
			r := checked(t, o, tt.verdict)
			f := r.Failure.Blamed()
			if f == nil {
				t.Fatalf("no blame, in %+v", r.Failure)
			}
			if f.Explanation.ID != "trace."+tt.id || f.Function != tt.function || !strings.Contains(r.Line(f.Line), tt.code) || strings.Contains(f.Explanation.Error(), "{") {
				t.Errorf("%s in %s, at %q: %v", f.Explanation.ID, f.Function, r.Line(f.Line), f.Explanation)
			}
		})
	}
}

// These answer wrongly only through their last line, so every step before it is innocent.
func TestARightMethodIsReplayedAndNotBlamed(t *testing.T) {
	for source, f := range map[string]fault{
		"puyo.py": {"print(chain)", "print(chain + (chain == 2))"}, "puyo.js": {"log(chain)", "log(chain + (chain === 2))"},
		"Main.java": {"println(chain)", "println(chain == 2 ? 3 : chain)"}, "candy.py": {"print(best)", "print(best - (best == 3))"},
		"candy.js": {"log(best)", "log(best + (best === 2))"}, "candy.cpp": {"<< answer <<", "<< answer - (answer == 3) <<"},
	} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			r := checked(t, patched(t, source, f), check.WrongAnswer)
			followed := r.Failure.Trace
			if followed == nil || len(followed.Steps) == 0 {
				t.Fatalf("got %+v", followed)
			}
			if blamed := followed.Fault; blamed != nil && !strings.Contains(r.Line(blamed.Line), f[1]) {
				t.Errorf("blamed %q: %v", r.Line(blamed.Line), blamed.Explanation)
			}
			if last := followed.Steps[len(followed.Steps)-1]; r.Game.Name == "puyo" && last.Board != last.Right {
				t.Errorf("the replay ends with %+v", last)
			}
		})
	}
}

// The counter is a cell of an array, which the trace does not follow.
func TestTheOutputIsNotBlamedForAnUnseenCount(t *testing.T) {
	t.Parallel()
	r := checked(t, patched(t, "candy.c", fault{
		"int n, best;", "int n, most[1], run[1];", "int top = 1, run = 1;", "*run = 1;", "run++;\n        else run = 1;", "run[0]++;",
		"if (run > top) top = run;", "if (*run > *most) *most = *run;", "return top;", "return 0;", "if (length > best) best = length;", "", `", best)`, `", *most)`,
	}), check.WrongAnswer)
	if blamed := r.Failure.Blamed(); r.Failure.Trace == nil || blamed != nil {
		t.Errorf("blamed %+v", blamed)
	}
}
