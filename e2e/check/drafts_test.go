//go:build e2e

package check_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/check"
)

func TestDraftsAreBuiltTogether(t *testing.T) {
	for name, text := range map[string]string{
		"a.cpp":  "#include <cstdio>\n#define N 41\nusing namespace std;\nstruct P { int n = N; } p;\nint main(void) { printf(\"%d\", p.n); }",
		"a.java": "package p;\npublic class A { static class P { int n = 41; } public static void main(String[] a) { System.out.println(new P().n); } }",
		"a.rs":   "const N: i32 = 41;\nfn main() { println!(\"{}\", N); }",
		"a.kt":   "package p\nval n = 41\nfun main() { println(n) }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var texts []string
			for _, value := range []string{"42", "undeclared", "43"} {
				texts = append(texts, strings.Replace(text, "41", value, 1))
			}
			programs, discard, err := open(t, sourceFile(t, name, text)).Drafters()[0].Build(t.Context(), texts)
			if err != nil || len(programs) != 3 || programs[0] == nil || programs[1] != nil || programs[2] == nil {
				t.Fatalf("got %v, %v", programs, err)
			}
			defer discard()
			for i, want := range map[int]string{0: "42", 2: "43"} {
				r, err := programs[i].Run(t.Context(), check.Input{}, check.Limits{Time: time.Minute, Memory: 256 << 20, Output: 100})
				if err != nil || strings.TrimSpace(r.Stdout) != want || !r.Succeeded() {
					t.Errorf("draft %d: got %+v, %v", i, r, err)
				}
			}
		})
	}
}
