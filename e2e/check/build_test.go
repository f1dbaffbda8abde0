//go:build e2e

package check_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/build"
)

func open(t *testing.T, path string) *build.Build {
	t.Helper()
	b, err := build.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}

const (
	cp949    = "\xbb\xe7\xc5\xc1 \xb0\xd4\xc0\xd3" // 사탕 게임
	javaMain = "public static void main(String[] args) { System.out.println(42); }"
)

// Each source prints 42.
func TestSourcesAsPeopleKeepThem(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	t.Setenv("GRADER_TOKEN", "secret")
	for _, tt := range []struct{ name, source, warnings string }{
		{"[G4] 뿌요's (1),\u2005a.java", "package 백준.골드;\r\n// " + "한글\r\npublic class 뿌요_11559 { static class 점 {} 점 p;" + javaMain + "}", "java-package java-class"},
		{"3085.java", "// " + cp949 + " class Wrong {\nimport org.junit.Test;\nimport ide.*;\nclass Pair {}\npublic class Main {" + javaMain + "}", "java-import"},
		{"own package.java", "package a.b;\nimport static a.b.Outer.Inner.*;\npublic class Outer { static class Inner {" + javaMain + "} }", "java-package java-class"},
		{"c++ inside.c", "#include <cstdio>\n// " + cp949 + "\nint main() { std::puts(\"42\"); }", "c-is-cpp"},
		{"-math.c", "\uFEFF#include <math.h>\n#include <stdio.h>\nint main(int n, char **v) { printf(\"%.0f\", sqrt(1763 + n)); }", ""},
		{"studio.c", "#include <stdio.h>\nint main() { char s[9]; int n = 42; scanf_s(\"%s %d\", s, 9, &n); printf_s(\"%d\", n); }", "visual-studio"},
		{"studio.cpp", "#include <cstdio>\nint main() { int n = 42; scanf_s(\"%d\", &n); printf(\"%d\", n); }", "visual-studio"},
		{"record.java", "record P(int n) {}\npublic class Main {" + javaMain + "}", "java-version"},
		{"toList.java", "public class Main { Object all = java.util.stream.Stream.of(1).toList();" + javaMain + "}", "java-version"},
		{"switch.java", "public class Main { int n = switch (1) { default -> 2; };" + javaMain + "}", "standard"},
		{"clone.js", "console.log(structuredClone(42));", "node-version"},
		{"own clone.js", "const structuredClone = (n) => n;\nconsole.log(structuredClone(42));", ""},
		{"token.py", "import os\nprint(os.environ.get('GRADER_TOKEN', 42))", ""},
		{"newer.cpp", "#include <cstdio>\nconsteval int f() { return 42; }\nint main() { std::printf(\"%d\", f()); }", "standard"},
		{"older.cpp", "#include <iterator>\n#include <cstdio>\nusing namespace std;\nint size;\nint main() { size = 42; printf(\"%d\", size); }", "standard"},
		{"c90.c", "int puts(const char *);\nint main() { int restrict = 0; return !puts(\"42\") + restrict; }", "standard"},
		{"2015.rs", "fn main() { let async = 42; println!(\"{}\", async); }", "standard"},
		{"large local.c", "#include <stdio.h>\nint main() { volatile int a[9000000]; for (int i = 0; i < 9000000; i++) a[i] = 42; printf(\"%d\", a[0]); }", ""},
		{"deep.js", "const f = (n) => n ? f(n - 1) + 0 : 42;\nconsole.log(f(200000));", ""},
		{"blog.py", "if True:\n\u00a0\u00a0print(42)\n\u00a0\n", "odd-characters"},
		{"Other.java", "public class Other {}\nclass Main { static int f(int n) { return n > 0 ? f(n - 1) : 42; } public static void main(String[] a) { System.out.println(f(2000000)); } }", "java-class"},
		{"풀이.cs", "class P { static void Main() { System.Console.WriteLine(42); } } // " + cp949, ""},
		{"set.rb", "require 'set'\nputs Set[42].first # " + cp949, ""},
		{"queue.py", "# -*- coding: cp949 -*-\n'''" + cp949 + "'''\nimport queue\nprint(42, queue.Queue and '')", ""},
		{"exit.py", "print(42)\nexit()", ""},
		{"utf-16.py", "\xff\xfep\x00r\x00i\x00n\x00t\x00(\x004\x002\x00)\x00", ""},
		{"module.js", "import fs from 'fs';\nconsole.log(fs && 42);", ""},
		{"sol_test.go", "//go:build ignore\n\npackage p3085\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(42) }", "go-package"},
		{"사탕 게임.rs", "fn main() { let unused = 1; println!(\"42\"); }", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			b := open(t, sourceFile(t, tt.name, tt.source))
			if b.Refusal != nil {
				t.Fatal(b.Refusal)
			}
			var warnings []string
			for _, warning := range b.Warnings {
				warnings = append(warnings, check.NoteID(warning))
			}
			r, err := b.Program.Run(t.Context(), check.Input{}, check.Limits{Time: time.Minute, Memory: 256 << 20, Output: 100})
			if err != nil || strings.TrimSpace(r.Stdout) != "42" || !r.Succeeded() || strings.Join(warnings, " ") != tt.warnings {
				t.Errorf("got %+v, %v, with warnings %q", r, err, warnings)
			}
		})
	}
}

func TestCompileErrorsPointIntoTheUsersFile(t *testing.T) {
	for _, tt := range []struct{ name, source, want string }{
		{"내 풀이.c", "\nint main() { return x; }", "내 풀이.c:2:"},
		{"내 c++.c", "#include <cstdio>\nint main() { return x; }", "내 c++.c:2:"},
		{"내 풀이.cpp", "\r\nint main() { return x; }", "내 풀이.cpp:2:"},
		{"내 풀이.java", "package p;\npublic class 사탕 { int i = x; }", "내 풀이.java:2:"},
		{"내 풀이.py", "\nif x\n", `"내 풀이.py", line 2`},
		{"내 풀이.js", "\nlet let;", "내 풀이.js:2"},
		{"내 풀이.go", "package main\nfunc main() { x }", "내 풀이.go:2:"},
		{"내 풀이.rs", "\nfn main() { x }", "내 풀이.rs:2:"},
		{"내 풀이.rb", "\nx = )", "내 풀이.rb:2:"},
		{"내 풀이.cs", "class P {\nstatic void Main() { x++; } }", "내 풀이.cs(2,"},
		{"unlinked.c", "void absent(void);\nint main() { absent(); }", "absent"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			b := open(t, sourceFile(t, tt.name, tt.source))
			if refusal := b.Refusal; refusal == nil || !strings.Contains(refusal.Output, tt.want) || strings.Contains(refusal.Output, os.TempDir()) || regexp.MustCompile(`\bcc\w{6}\.o\b`).MatchString(refusal.Output) {
				t.Errorf("got %v, want %q in it", refusal, tt.want)
			}
		})
	}
}

func TestSourceWithoutMain(t *testing.T) {
	for name, source := range map[string]string{
		"Solution.java": "class Solution { /* " + javaMain + " */ }",
		"disabled.cpp":  "#if 0\nint main() {}\n#endif",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			refusal := open(t, sourceFile(t, name, source)).Refusal
			if refusal == nil || len(refusal.Hints) != 1 || check.NoteID(refusal.Hints[0]) != "no-main" {
				t.Errorf("got %v", refusal)
			}
		})
	}
}

func TestAHeaderOfOnesOwnIsExplained(t *testing.T) {
	t.Parallel()
	refusal := open(t, sourceFile(t, "a.c", "#include \"body.h\"\n")).Refusal
	if refusal == nil || ids(refusal.Hints) != "one-file" {
		t.Errorf("got %v", refusal)
	}
}

func TestFallbackHeaderCompiles(t *testing.T) {
	t.Parallel()
	source := "#include \"fallback/bits/stdc++.h\"\nstd::queue<std::pair<int, std::string>> q;\nint main() { memset(&q, 0, 0); }"
	if refusal := open(t, sourceFile(t, "a.cpp", source)).Refusal; refusal != nil {
		t.Error(refusal)
	}
}
