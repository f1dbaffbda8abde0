package probe

import (
	"strings"
	"testing"
)

// The tests under e2e/check run the copies. Here, no source may break the editors, or move a line.
func FuzzCopy(f *testing.F) {
	for _, text := range []string{
		"int n, a[5][5]; int f(char *s, int &k, vector<vector<int> > b) { for (;;) if (n) return 1; else do k++; while (0); switch (n) { case 1: break; } }",
		"#define rep(i, n) for (int i = 0; i < n; i++)\nint main() { ios::sync_with_stdio(0); rep(i, 3) { } try { } catch (...) { } while (n--); }",
		"import fs from 'fs'\nconst [a, ...b] = f()\nfunction g(x) { for (let i = 0; ; i++) if (x) return (x); else while (x) x-- }\nclass A { m() { return } }\n(g)(1)",
	} {
		for end := range len(text) + 1 {
			f.Add(text[:end])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for language, agent := range map[string]string{"C++": cAgent, "JavaScript": scriptAgent} {
			if edited, made := strings.CutPrefix(Copy(language, text), agent); made && strings.Count(edited, "\n") != strings.Count(text, "\n") {
				t.Errorf("%q became %q", text, edited)
			}
		}
	})
}
