//go:build e2e

package check_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/mistake"
)

// A fault turns a right program in testdata into a wrong one, by pairs of old
// and new text. The programs are C and share nothing with the variants.
type fault []string

const (
	candyRight = "if (j + 1 < n) attempt(i, j, i, j + 1);"
	candyDown  = "if (i + 1 < n) attempt(i, j, i + 1, j);"
	candyLook  = "    look();\n"

	puyoGravity = "        int to = 11;\n        for (int y = 11; y >= 0; y--) {\n            char c = f[y][x];\n            if (c != '.') f[y][x] = '.', f[to--][x] = c;\n        }\n"
	puyoScan    = "for (int i = 0; i < 12; i++)\n            for (int j = 0; j < 6; j++)\n"
	puyoDrop    = "if (f[y + 1][x] == '.') f[y + 1][x] = f[y][x], f[y][x] = '.';"
)

var faults = map[string]fault{
	"candy/region": {
		"void look(void) {", `char been[52][52];
		int area(int i, int j, char c) {
			if (i < 0 || j < 0 || been[i][j] || a[i][j] != c) return 0;
			been[i][j] = 1;
			return 1 + area(i + 1, j, c) + area(i - 1, j, c) + area(i, j + 1, c) + area(i, j - 1, c);
		}
		void look(void) {
			for (int k = 0; k < 52 * 52; k++) been[k / 52][k % 52] = 0;
			for (int k = 0; k < n * n; k++) keep(area(k / n, k % n, a[k / n][k % n]));`,
	},
	"candy/no-reset":      {"else run = 1;", ""},
	"candy/reset-to-zero": {"else run = 1;", "else run = 0;"},
	"candy/across-only": {
		candyLook, "if (i == y) look_at_column(j), look_at_column(x); else look_at_row(i), look_at_row(y);",
		`scanf("%s", a[i]);`, `scanf("%s", a[i]); look();`,
	},
	"candy/skip-last-column": {candyDown, "if (i + 1 < n && j + 1 < n) attempt(i, j, i + 1, j);", "if (p == q) return;", ""},
	"candy/skip-last-row":    {candyRight, "if (i + 1 < n && j + 1 < n) attempt(i, j, i, j + 1);"},
	"candy/skip-both":        {candyRight, "if (i == n - 1 || j == n - 1) continue;" + candyRight, "if (p == q) return;", ""},
	"candy/last-run-lost":    {"else run = 1;\n        if (run > top) top = run;", "else { if (run > top) top = run; run = 1; }"},
	"candy/touched-lines":    {candyLook, "look_at_row(i), look_at_row(y), look_at_column(j), look_at_column(x);"},
	"candy/color-count":      {"if (line[k] == line[k - 1]) run++;\n        else run = 1;", "run = 0; for (int m = 0; m < n; m++) run += line[m] == line[k];"},
	"candy/carry": {
		"int top = 1, run = 1;", "int top = 1;", "int n, best;", "int n, best, run;",
		"for (int i = 0; i < n; i++) look_at_row(i);", "run = 1; for (int i = 0; i < n; i++) look_at_row(i); run = 1;",
	},
	"candy/no-undo":          {"a[i][j] = p, a[y][x] = q;", ""},
	"candy/no-swap":          {"a[i][j] = q, a[y][x] = p;", "char t = p; p = q, q = t;", "a[i][j] = p, a[y][x] = q;", ""},
	"candy/horizontal-swaps": {candyDown, "", "if (p == q) return;", ""},
	"candy/vertical-swaps":   {candyRight, ""},
	"candy/rows-only":        {"j++) look_at_column(j);", "j++) look_at_row(j);"},
	"candy/columns-only":     {"i++) look_at_row(i);", "i++) look_at_column(i);"},
	"candy/overwrite":        {"a[i][j] = q, a[y][x] = p;", "a[i][j] = a[y][x], a[y][x] = a[i][j];"},
	"candy/wrap":             {candyRight, "attempt(i, j, i, (j + n - 1) % n);", candyDown, "attempt(i, j, (i + n - 1) % n, j);"},
	"candy/first-run":        {"else run = 1;", "else break;"},
	"candy/last-run":         {"        if (run > top) top = run;\n", "", "return top;", "return run;"},
	"candy/skip-first":       {candyRight, "if (i > 0) " + candyRight},
	"candy/transposed":       {"p == q", "a[i][j] == a[j][i + 1]"},
	"candy/pairs":            {"top = 1, run = 1;", "top = 0, run = 0;", "else run = 1;", "else run = 0;"},

	"puyo/per-group":  {"chain++;", "chain += groups;"},
	"puyo/eager-fall": {"    return 1;", "fall(); memset(seen, 0, sizeof seen); return 1;"},
	"puyo/one-group":  {"!seen[i][j]) groups", "!seen[i][j] && !groups) groups"},
	"puyo/depth": {
		"int burst(", `char walked[12][6];
		int deep(int y, int x, char c) {
			if (y < 0 || y > 11 || x < 0 || x > 5 || walked[y][x] || f[y][x] != c) return 0;
			walked[y][x] = 1;
			int most = 0;
			for (int d = 0; d < 4; d++) { int got = deep(y + dy[d], x + dx[d], c); if (got > most) most = got; }
			return most + 1;
		}
		int burst(`,
		"int size = used - start;", "memset(walked, 0, sizeof walked); int size = deep(sy, sx, f[sy][sx]);",
	},
	"puyo/fall-one":      {puyoGravity, "for (int y = 10; y >= 0; y--) " + puyoDrop},
	"puyo/first-four":    {"k < used;", "k < 4;"},
	"puyo/top-wiped":     {"int to = 11;", "int to = 11; f[0][x] = '.';"},
	"puyo/top-row-scan":  {puyoScan, "for (int i = 11; i > 0; i--) for (int j = 0; j < 6; j++)\n"},
	"puyo/last-column":   {puyoScan, "for (int i = 0; i < 12; i++) for (int j = 0; j < 5; j++)\n"},
	"puyo/lowest-gap":    {puyoGravity, "int gap = 11; while (gap >= 0 && f[gap][x] != '.') gap--; for (int k = 0; k < 12 && gap >= 0 && f[gap][x] == '.'; k++) for (int y = gap - 1; y >= 0; y--) " + puyoDrop},
	"puyo/fall-top-down": {puyoGravity, "for (int y = 0; y < 11; y++) " + puyoDrop},
	"puyo/no-fall":       {"memset(seen, 0, sizeof seen);", ""},
	"puyo/leak":          {"    used = 0;\n", "", "    return 1;", "used = 0; return 1;", "int groups = 0;", "int groups = used = 0;"},
	"puyo/exactly-four":  {"size < 4", "size != 4"},
	"puyo/five":          {"size < 4", "size <= 4"},
	"puyo/three":         {"seen[sy][sx] = 1;", ""},
	"puyo/diagonal":      {"{0, 1, 0, -1}, dx[] = {1, 0, -1, 0}, directions = 4", "{0, 1, 0, -1, 1, 1, -1, -1}, dx[] = {1, 0, -1, 0, 1, -1, 1, -1}, directions = 8"},
	"puyo/no-up":         {"directions = 4", "directions = 3"},
	"puyo/wrap":          {"x = qx[head] + dx[d];", "x = (qx[head] + dx[d] + 6) % 6;"},
	"puyo/pull-down": {"f[qy[k]][qx[k]] = '.';", "popped[pops++] = qy[k] * 6 + qx[k];", "int qy[999],", "int popped[99], pops, qy[999],",
		"        fall();", "for (int k = 0; k < pops; k++) { int x = popped[k] % 6; for (int y = popped[k] / 6; y > 0; y--) f[y][x] = f[y - 1][x]; f[0][x] = '.'; } pops = 0;"},
	"puyo/scan-variable": {
		"int groups = 0;", "int groups = 0, i, j;", puyoScan, "for (i = 0; i < 12; i++)\n            for (j = 0; j < 6; j++)\n",
		"groups += burst(i, j);", "if (burst(i, j)) {\n                    for (j = 0; j < 5; j++) seen[0][j] = seen[0][j];\n                    groups++;\n                }",
	},
	"puyo/stale-marks": {"sizeof seen", "11 * 6"},
	"puyo/top-kept":    {puyoGravity, "for (int y = 1; y < 12; y++) if (f[y][x] == '.') for (int k = y; k > 0; k--) f[k][x] = f[k - 1][x];\n"},
	"puyo/plus-one":    {"int chain = 0;", "int chain = 1;"},
}

// needsHeight are the mistakes that only a full column shows.
var needsHeight = map[string]bool{"puyo/top-wiped": true, "puyo/top-row-scan": true, "puyo/top-kept": true}

func TestEveryMistakeIsFoundAndNamed(t *testing.T) {
	for _, m := range append(mistake.Candy(), mistake.Puyo()...) {
		t.Run(m.ID, func(t *testing.T) {
			t.Parallel()
			if faults[m.ID] == nil {
				t.Fatal("no program has this mistake; add one to faults")
			}
			name, _, _ := strings.Cut(m.ID, "/")
			o := patched(t, name+".c", faults[m.ID])
			r := checked(t, o, check.WrongAnswer)
			if got := r.Failure.Mistake; got == nil || got.ID != m.ID {
				t.Errorf("named %v on\n%s", got, r.Failure.Input)
			}
			if blamed := r.Failure.Blamed(); blamed != nil && !slices.Contains(faultyFunctions(t, name+".c", faults[m.ID]), blamed.Function) {
				t.Errorf("blamed %s: %v", blamed.Function, blamed.Explanation)
			}
			if !o.Game.IsSmall(r.Failure.Board) && !needsHeight[m.ID] {
				t.Errorf("the board is not small:\n%s", r.Failure.Input)
			}
		})
	}
}

func TestOtherFormsOfAMistakeAreNamed(t *testing.T) {
	fromTheFloor := fault{puyoScan, "for (int i = 11; i >= 0; i--) for (int j = 0; j < 6; j++)\n"}
	for id, f := range map[string]fault{
		"puyo/top-wiped":  {"y >= 0; y--", "y > 0; y--"},
		"puyo/eager-fall": slices.Concat(faults["puyo/eager-fall"], fromTheFloor),
		"puyo/one-group":  slices.Concat(faults["puyo/eager-fall"], faults["puyo/per-group"], fromTheFloor),
	} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			if m := checked(t, patched(t, "puyo.c", f), check.WrongAnswer).Failure.Mistake; m == nil || m.ID != id {
				t.Errorf("named %v", m)
			}
		})
	}
}

func TestEveryFaultHasItsMistake(t *testing.T) {
	known := map[string]bool{}
	for _, m := range append(mistake.Candy(), mistake.Puyo()...) {
		known[m.ID] = true
	}
	for id := range faults {
		if !known[id] {
			t.Errorf("%s is not in the table", id)
		}
	}
}

// Each of these is near a known mistake, and must not be taken for it.
func TestOtherFaultsAreNotNamed(t *testing.T) {
	for _, tt := range []struct {
		name, source string
		fault        fault
		size         int
	}{
		{"two candy faults", "candy.c", append(faults["candy/no-reset"], faults["candy/skip-last-row"]...), 3},
		{"yellow never swaps", "candy.c", fault{"p == q", "p == q || p == 'Y' || q == 'Y'"}, 3},
		{"wrong only for two digits", "candy.c", fault{`"%d\n", best`, `"%d\n", best % 10`}, 10},
		{"two puyo faults", "puyo.c", append(faults["puyo/per-group"], faults["puyo/no-up"]...), 8},
		{"purple is forgotten", "puyo.c", fault{"size < 4", "size < 4 || f[sy][sx] == 'P'"}, 4},
		{"groups of seven stay", "puyo.c", fault{"size < 4", "size < 4 || size == 7"}, 7},
		{"the last column never falls", "puyo.c", fault{"x < 6; x++", "x < 5; x++"}, 9},
		{"the top row is never read", "puyo.c", fault{"f[i][j] = getchar();", "{ f[i][j] = getchar(); if (i == 0) f[i][j] = '.'; }"}, 15},
		{"the indexes are swapped in one test", "candy.c", fault{"p == q", "a[j][i] == a[x][y]"}, 3},
		{"at most five steps", "puyo.c", fault{"for (;;)", "while (chain < 5)"}, 30},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			o := patched(t, tt.source, tt.fault)
			f := checked(t, o, check.WrongAnswer).Failure
			if f.Mistake != nil || f.Compared == 0 {
				t.Errorf("named %v on the evidence of %d inputs", f.Mistake, f.Compared)
			}
			if f.Evidence == nil && f.Passing == nil {
				t.Errorf("no next step for\n%s", f.Input)
			}
			if size := o.Game.Size(f.Board); size > tt.size {
				t.Errorf("size %d, want at most %d:\n%s", size, tt.size, f.Input)
			}
		})
	}
}

// faultyFunctions returns the functions of a program in C that a fault changes or adds.
func faultyFunctions(t *testing.T, name string, f fault) (names []string) {
	text, head := rightProgram(t, name), regexp.MustCompile(`(?m)^\t*(?:int|void) (\w+)\(`)
	for pair := range slices.Chunk(f, 2) {
		above := head.FindAllStringSubmatch(text[:strings.Index(text, pair[0])+len(pair[0])], -1)
		for _, match := range slices.Concat(above[max(len(above)-1, 0):], head.FindAllStringSubmatch(pair[1], -1)) {
			names = append(names, match[1])
		}
		if strings.Contains(pair[0], "directions") {
			names = append(names, "burst") // whose table that is
		}
	}
	return names
}
