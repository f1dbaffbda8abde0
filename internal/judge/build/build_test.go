package build

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/judge/judgetest"
	"github.com/tilefall/tilefall/internal/judge/process"
)

func buildSource(t *testing.T, path string) (*Program, string, error) {
	t.Helper()
	language, err := ForSource(path)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	program, err := language.Build(t.Context(), path, dir, 256<<20)
	return program, dir, err
}

const (
	cp949    = "\xbb\xe7\xc5\xc1 \xb0\xd4\xc0\xd3" // 사탕 게임
	javaMain = "public static void main(String[] args) { System.out.println(42); }"
)

// Each source prints 42.
func TestSourcesAsPeopleKeepThem(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	for _, tt := range []struct{ name, source, warnings string }{
		{"[G4] 뿌요's (1),\u2005a.java", "package 백준.골드;\r\n// " + "한글\r\npublic class 뿌요_11559 { static class 점 {} 점 p;" + javaMain + "}", "java-package java-class"},
		{"3085.java", "// " + cp949 + " class Wrong {\nimport org.junit.Test;\nimport ide.*;\nclass Pair {}\npublic class Main {" + javaMain + "}", "java-import"},
		{"own package.java", "package a.b;\nimport static a.b.Outer.Inner.*;\npublic class Outer { static class Inner {" + javaMain + "} }", "java-package java-class"},
		{"c++ inside.c", "#include <cstdio>\n// " + cp949 + "\nint main() { std::puts(\"42\"); }", "c-is-cpp"},
		{"-math.c", "\uFEFF#include <math.h>\n#include <stdio.h>\nint main(int n, char **v) { printf(\"%.0f\", sqrt(1763 + n)); }", ""},
		{"newer.cpp", "#include <cstdio>\nconsteval int f() { return 42; }\nint main() { std::printf(\"%d\", f()); }", ""},
		{"queue.py", "# -*- coding: cp949 -*-\nimport queue\nprint(37 + len('" + cp949 + "'), queue.Queue and '')", ""},
		{"exit.py", "print(42)\nexit()", ""},
		{"utf-16.py", "\xff\xfep\x00r\x00i\x00n\x00t\x00(\x004\x002\x00)\x00", ""},
		{"module.js", "import fs from 'fs';\nconsole.log(fs && 42);", ""},
		{"sol_test.go", "//go:build ignore\n\npackage p3085\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(42) }", "go-package"},
		{"사탕 게임.rs", "fn main() { let unused = 1; println!(\"42\"); }", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			program, dir, err := buildSource(t, judgetest.Source(t, tt.name, tt.source))
			if err != nil {
				t.Fatal(err)
			}
			var warnings []string
			for _, warning := range program.Warnings {
				warnings = append(warnings, warning.ID)
			}
			r, err := process.Run(t.Context(), process.Command{Args: program.Args, Env: program.Env, Dir: dir}, compileLimits)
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
		{"unlinked.c", "void absent(void);\nint main() { absent(); }", "absent"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			_, dir, err := buildSource(t, judgetest.Source(t, tt.name, tt.source))
			refusal, ok := errors.AsType[*CompileError](err)
			if !ok || !strings.Contains(refusal.Output, tt.want) || strings.Contains(refusal.Output, dir) || scratchObject().MatchString(refusal.Output) {
				t.Errorf("got %v, want %q in it", err, tt.want)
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
			_, _, err := buildSource(t, judgetest.Source(t, name, source))
			if refusal, ok := errors.AsType[*CompileError](err); !ok || len(refusal.Hints) != 1 || refusal.Hints[0].ID != "no-main" {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestFallbackHeaderCompiles(t *testing.T) {
	t.Parallel()
	source := "#include \"fallback/bits/stdc++.h\"\nstd::queue<std::pair<int, std::string>> q;\nint main() { memset(&q, 0, 0); }"
	if _, _, err := buildSource(t, judgetest.Source(t, "a.cpp", source)); err != nil {
		t.Error(err)
	}
}

func TestMissingToolIsNamed(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	try := func(name, want string) {
		path := filepath.Join(dir, name)
		os.WriteFile(path, nil, 0o600)
		_, _, err := buildSource(t, path)
		if _, ok := errors.AsType[*MissingToolError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q in it", name, err, want)
		}
	}
	for name, want := range map[string]string{
		"a.py": "python3", "a.c": "gcc", "a.CPP": "g++", "a.java": "javac", "a.go": "needs go", "a.js": "node", "a.rs": "rustc", "a.kt": "kotlinc",
	} {
		try(name, want)
	}
	if runtime.GOOS != "windows" {
		for _, stub := range []string{"javac", "java", "python3"} {
			os.WriteFile(filepath.Join(dir, stub), []byte("#!/bin/sh\necho Unable to locate a runtime >&2; exit 1"), 0o700)
		}
		try("a.java", "javac, which does not work here: Unable to locate")
		try("a.py", "python3, which does not work here: Unable to locate")
	}
}

func TestUnreadableSources(t *testing.T) {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "folder.c"), 0o700)
	os.WriteFile(filepath.Join(dir, "binary.c"), []byte("\x7fELF\x00"), 0o600)
	os.WriteFile(filepath.Join(dir, "huge.c"), make([]byte, maxSourceSize+1), 0o600)
	for name, want := range map[string]string{"folder.c": "is a directory", "binary.c": "is binary", "huge.c": "larger than", "absent.c": "absent.c"} {
		if _, err := readSource(filepath.Join(dir, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAllowances(t *testing.T) {
	for program, want := range map[string][2]int64{
		"/usr/bin/python3.12": {5, 288}, "pypy3": {5, 384}, "JAVA.EXE": {3, 272}, "node": {5, 256}, "go": {3, 640}, "./a.out": {1, 128},
	} {
		l := ForCommand(program)
		if got := [2]int64{int64(l.Time(time.Second) / time.Second), l.Memory(128<<20) >> 20}; got != want {
			t.Errorf("%s: %v seconds and megabytes, want %v", program, got, want)
		}
	}
}

func TestReadJava(t *testing.T) {
	for source, want := range map[string][2]string{
		"class A{" + javaMain + "}public class B{}":                                      {"B", "A"},
		"class Test{" + javaMain + "} class Main{" + javaMain + "}":                      {"Main", "Main"},
		`public final class A { char c = '{'; String s = "class X {"; ` + javaMain + "}": {"A", "A"},
		"class A { Object o = A.class; public static class B {} " + javaMain + "}":       {"Main", "A"},
		"@SuppressWarnings({\"a\"})\npublic\nclass A<T> extends B {" + javaMain + "}":    {"A", "A"},
		"void main() { }": {"Main", "Main"},
		"}}} class":       {"Main", ""},
	} {
		if unit := readJava(source); [2]string{unit.fileClass, unit.mainClass} != want {
			t.Errorf("%s: file %q and main %q, want %q", source, unit.fileClass, unit.mainClass, want)
		}
	}
}

func TestFindHabits(t *testing.T) {
	const usual = `readFileSync(process.platform === "linux" ? "/dev/stdin" : "./example.txt")`
	for _, tt := range []struct {
		goos, source, patched string
		want                  Habits
	}{
		{"darwin", usual, "", Habits{[]string{"example.txt"}, "./example.txt", true, false}},
		{"darwin", `p = process.platform === "linux" ? 0 : "./input"`, "", Habits{[]string{"input"}, "./input", true, false}},
		{"windows", `readFileSync("/dev/stdin")`, `readFileSync("input.txt")`, Habits{[]string{"input.txt"}, "/dev/stdin", true, false}},
		{"linux", `readFileSync("/dev/stdin", "utf8").split("\n")`, "", Habits{}},
		{"linux", "open(`${__dirname}/../in.txt`)", "open(`${__dirname}/input.txt`)", Habits{[]string{"input.txt"}, "../in.txt", false, false}},
		{"linux", `new FileReader("src\\week 1\\a.txt")`, `new FileReader("input.txt")`, Habits{[]string{"input.txt"}, `src\\week 1\\a.txt`, false, false}},
		{"linux", `freopen("/home/me/out.txt", "w", stdout);`, `freopen("output.txt", "w", stdout);`, Habits{RedirectsOutput: true}},
		{"linux", `open("a"); open("a/b.txt"); open("solution.py")`, "", Habits{[]string{"a"}, "a", false, false}},
		{"linux", `#include "../lib.h"` + "\n" + `require("./queue"); s = "....../.R...."; // open("input.txt")`, "", Habits{}},
	} {
		patched, got := findHabits(tt.source, slashComments, tt.goos)
		if tt.patched == "" {
			tt.patched = tt.source
		}
		if patched != tt.patched || !reflect.DeepEqual(got, tt.want) {
			t.Errorf("%s on %s:\ngot  %s %+v\nwant %s %+v", tt.source, tt.goos, patched, got, tt.patched, tt.want)
		}
	}
}

func FuzzSource(f *testing.F) {
	f.Add("package 가;\npublic class 나 { void main() { open(\"${x}/../a.txt\" + '/b.in'); } }")
	f.Add(`open("""a.txt""") + "/" # import a.b;`)
	f.Fuzz(func(t *testing.T, raw string) {
		source := decode([]byte(raw))
		for _, s := range []syntax{slashComments, hashComments} {
			_, habits := findHabits(source, s, "windows")
			for _, name := range habits.InputFiles {
				if !filepath.IsLocal(name) {
					t.Errorf("%q leads out of the program's folder", name)
				}
			}
		}
		cleaned, _ := dropStrayImports(readJava(source).source)
		if strings.Count(cleaned, "\n") != strings.Count(source, "\n") {
			t.Errorf("the lines moved in %q", cleaned)
		}
	})
}
