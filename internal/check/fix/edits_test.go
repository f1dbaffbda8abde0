package fix

import (
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/check/source"
)

func editsOf(t testing.TB, file, text string, c clues) []edit {
	language, err := source.ForFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return rankedEdits(read(text, language), c)
}

func TestEachKindOfSlipIsUndone(t *testing.T) {
	for _, tt := range []struct{ file, text, from, to string }{
		{"a.py", "for i in range(11):\n  f(i)", "11", "12"},
		{"a.py", "for i in range(n):\n  f(i)", "(n)", "(n - 1)"},
		{"a.py", "for i in range(n - 1):\n  f(i)", "n - 1", "n"},
		{"a.py", "count = -1", "-1", "0"},
		{"a.py", "dx = [1, 1, 0]", "[1,", "[-1,"},
		{"a.py", "if new[j][i] != c: pass", "[j][i]", "[i][j]"},
		{"a.py", "q.append((y, x + 1))", "y, x + 1", "x + 1, y"},
		{"a.py", "for x, y in q:\n  nx = y + 1", "= y", "= x"},
		{"a.py", "for n in range(4):\n  f(d[k], e[k])", "for n", "for k"},
		{"a.py", "if a < 3 and not seen[y][x]: f()", "a < 3 and ", ""},
		{"a.py", "if seen[y][x]: f()", "if ", "if not "},
		{"a.py", "seen[a][b] = True\nif f[y][x] == c: g()", "== c", "== c and not seen[y][x]"},
		{"a.py", "f(a)\nprint(a)\ng(a)", "print(a)", ""},
		{"a.js", "if (y < 0 || y >= 12 || x >= 6) continue;", "(y < 0", "(x < 0 || y < 0"},
		{"a.js", "if (\n  y >= 0 &&\n  x < 6 &&\n  f[y][x]\n) g();", "y >= 0", "x >= 0 && y >= 0"},
		{"a.js", "if (\n  y >= 0 &&\n  x < 6 &&\n  f[y][x]\n) g();", "x < 6 &&", ""},
		{"a.js", "if (\n  y >= 0 &&\n  x < 6 &&\n  f[y][x]\n) g();", "f[y]", "!f[y]"},
		{"a.java", "if (y >= 0\n  && x < 6\n  && f[y][x]) g();", "&& x < 6", ""},
		{"a.py", "if (y >= 0 and\n    seen[y][x]): g()", "seen", "not seen"},
		{"a.py", "for i in range(6):\n  if 0 <= y < 12 and f[y][x]: g()", "if ", "if 0 <= x < 6 and "},
		{"a.c", "for (r = 0; r < n; r++) if (m[r] != m[r+1]) g();", "if (", "if (r+1 < n && "},
		{"a.java", "P p = null; if (i == p.x) g();", "(i", "(p != null && i"},
		{"a.js", "if (a === b && c) break;", "===", "!=="},
		{"a.cpp", "vector<int> v; if (v.size() > 4) n--;", "> 4", ">= 4"},
		{"a.cpp", "int y = p.first, x = p.first + q.second;", "x = p.first", "x = p.second"},
		{"a.c", "char a[49][49];", "[49][49]", "[51][51]"},
		{"a.c", "if (n = 4) f();", "=", "=="},
		{"a.java", "int[][] m = new int[C][R];", "[C][R]", "[R][C]"},
		{"a.java", "best = Math.min(best, run);", "min", "max"},
		{"a.go", "for i := 0; i <= n; i++ {}", "<=", "<"},
		{"a.rs", "fn f<'a>(s: &'a str) { for i in 0..n { g('.'); } }", "..", "..="},
		{"a.kt", "for (i in 0..n) f(i)", "..n", " until n"},
		{"a.swift", "for i in 0...n { f(i) }", "...", "..<"},
		{"a.rb", "puts a if x > 0 || y > 0", "||", "&&"},
		{"a.cs", "done = false;", "false", "true"},
	} {
		want := strings.Replace(tt.text, tt.from, tt.to, 1)
		if !slices.ContainsFunc(editsOf(t, tt.file, tt.text, clues{}), func(e edit) bool { return e.apply(tt.text) == want }) {
			t.Errorf("%s: no edit makes %q of %q", tt.file, want, tt.text)
		}
	}
}

func TestCommentsStringsAndTypesAreLeftAlone(t *testing.T) {
	const text = "#include <vector>\n// 1 < 2\nvector<pair<int, int> > v; /* 3 + 4 */ auto s = \"5 - 6\";"
	for _, e := range editsOf(t, "a.cpp", text, clues{}) {
		for _, part := range []string{"#include <vector>\n// 1 < 2\n", "vector<pair<", "/* 3 + 4 */", `"5 - 6"`} {
			if !strings.Contains(e.apply(text), part) && e.with != "" {
				t.Errorf("got %q", e.apply(text))
			}
		}
	}
}

func TestCluesRankAnEditFirst(t *testing.T) {
	const text = "int a[49];\nx = b[i][j] + 1;\ny = b[i][j] + 1;\nz = b[j][i] + 1;\nw = b[i][j] + 1;\nprintf(\"%d\", x);\n"
	for want, c := range map[string]clues{"z = b[j][i] - 1;": {lines: []int{4}, first: 4, last: 4}, "int a[50];": {onlyLarge: true}, "": {extraOutput: true}} {
		if got := editsOf(t, "a.c", text, c)[0].describe("a.c", text).After; got != want {
			t.Errorf("with %+v, the first edit gives %q, want %q", c, got, want)
		}
	}
}

func TestAnEndlessSearchIsFirstMadeToLookAtItsMarks(t *testing.T) {
	const text = "while q:\n  y, x = q.pop()\n  if f[y][x] == c:\n    seen[y][x] = True\n    q.append((y + 1, x))\n"
	if got := editsOf(t, "a.py", text, clues{endless: true})[0].describe("a.py", text).After; !strings.HasSuffix(got, "and not seen[y][x]:") {
		t.Errorf("the first edit gives %q", got)
	}
}

func TestDiff(t *testing.T) {
	const text = "a\nb\nc\nd\ne"
	for want, e := range map[string]edit{
		"@@ -1,3 +1,3 @@\n-a\n+x\n b\n c\n":                                                             {from: 0, to: 1, with: "x"},
		"@@ -2,4 +2,3 @@\n b\n c\n-d\n e\n\\ No newline at end of file\n":                               {from: 6, to: 7},
		"@@ -3,3 +3,3 @@\n c\n d\n-e\n\\ No newline at end of file\n+x\n\\ No newline at end of file\n": {from: 8, to: 9, with: "x"},
	} {
		if got := e.describe("a.py", text).Diff; got != "--- a.py\n+++ a.py\n"+want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func FuzzEdits(f *testing.F) {
	for _, text := range []string{"", "if", "-", "not", "a !", "if (a[i][j] && ) } ] x[", "a[1][", "def f(\n,a, b or", "while (", "x = [a][b]; if (y[\n1][2]) ,", "if a[i][j]: b[1][", "'.' ',' <> 9[9]"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, file := range []string{"a.py", "a.cpp", "a.js"} {
			for _, e := range editsOf(t, file, text, clues{onlyLarge: true}) {
				if edited := e.apply(text); edited == text || strings.Count(edited, "\n") != strings.Count(text, "\n") {
					t.Errorf("%q became %q", text, edited)
				}
				e.describe(file, text)
			}
		}
	})
}
