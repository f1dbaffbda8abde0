package source

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

const javaMain = "public static void main(String[] args) { System.out.println(42); }"

func TestCodeFromABlogIsCleaned(t *testing.T) {
	for _, tt := range []struct {
		file, text, want string
		line             int
	}{
		{"a.py", "if x:\n\u00a0\u00a0y = '\u00a0' # \u00a0\n", "if x:\n  y = '\u00a0' # \u00a0\n", 2},
		{"a.c", "int a;\n\n\u200b\nchar\u3000c = ‘.’, *s = “가”;", "int a;\n\n\nchar c = '.', *s = \"가\";", 3},
		{"a.js", "let\u00a0a;", "let a;", 0},
		{"a.js", "let a;\u200b", "let a;", 1},
		{"a.rs", "fn f<'a>(s: &'a str) {} // it’s", "fn f<'a>(s: &'a str) {} // it’s", 0},
		{"a.java", "int 개수; /* “\u00a0” */", "int 개수; /* “\u00a0” */", 0},
	} {
		language, _ := ForFile(tt.file)
		if got, line := language.plainCharacters(tt.text); got != tt.want || line != tt.line {
			t.Errorf("%q became %q, refused at line %d", tt.text, got, line)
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
		if unit := ReadJava(source); [2]string{unit.FileClass, unit.MainClass} != want {
			t.Errorf("%s: file %q and main %q, want %q", source, unit.FileClass, unit.MainClass, want)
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
		patched, got := findHabits(tt.source, SlashComments, tt.goos)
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
		source, _ := languages[0].Decode([]byte(raw))
		for _, s := range []Syntax{SlashComments, HashComments} {
			_, habits := findHabits(source, s, "windows")
			for _, name := range habits.InputFiles {
				if !filepath.IsLocal(name) {
					t.Errorf("%q leads out of the program's folder", name)
				}
			}
		}
		cleaned, _ := DropStrayImports(ReadJava(source).Text)
		if strings.Count(cleaned, "\n") != strings.Count(source, "\n") {
			t.Errorf("the lines moved in %q", cleaned)
		}
	})
}

func TestOtherEncodingsAreHarmlessOnlyInComments(t *testing.T) {
	const cp949, shiftJIS = "\xbb\xe7\xc5\xc1", "\x95\x5c"
	for _, tt := range []struct{ file, raw, code, problem string }{
		{"a.c", "// " + cp949 + "\r\nint a; /* " + cp949 + "*/", "int a;", ""},
		{"a.c", "// " + shiftJIS + "\nint a;", "int a;", ""},
		{"a.py", "'''" + cp949 + "'''\na = 1 # " + cp949, "a = 1", ""},
		{"a.py", "\xff\xfea\x00", "a", ""},
		{"a.java", "\uFEFFint a;", "int a;", ""},
		{"a.java", "\nint " + cp949 + ";", "", "line 2"},
		{"a.py", "\n\nprint('" + cp949 + "')", "", "line 3"},
	} {
		language, _ := ForFile(tt.file)
		text, err := language.Decode([]byte(tt.raw))
		if code := strings.TrimSpace(language.Syntax.Code(text)); code != tt.code || strings.Contains(text, `\`) || (err == nil) != (tt.problem == "") || err != nil && !strings.Contains(err.Error(), tt.problem) {
			t.Errorf("%q: got %q, %v", tt.raw, text, err)
		}
	}
}
