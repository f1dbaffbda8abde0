package source

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/message"
)

// A Language is one that can be built from a single source file.
type Language struct {
	Name string
	Allowance
	Syntax        Syntax
	SlowStart     bool // a run takes a tenth of a second however small its input
	extensions    []string
	commands      []string // that run a program in it
	takesAnySpace bool     // a no-break space is white space in its code
}

// An Allowance is what the judge adds to a problem's limits for a slower
// language. The zero value adds nothing.
type Allowance struct {
	moreTimes, moreMemories int // how many times the limit is added to itself
	time                    time.Duration
	megabytes               int64
}

// Time returns the time limit with the allowance.
func (a Allowance) Time(limit time.Duration) time.Duration {
	return limit*time.Duration(1+a.moreTimes) + a.time
}

// Memory returns the memory limit with the allowance, in bytes.
func (a Allowance) Memory(limit int64) int64 {
	return limit*int64(1+a.moreMemories) + a.megabytes<<20
}

var jvmAllowance = Allowance{moreTimes: 1, time: time.Second, moreMemories: 1, megabytes: 16}

var languages = []Language{
	{Name: "Python", Allowance: Allowance{moreTimes: 2, time: 2 * time.Second, moreMemories: 1, megabytes: 32},
		extensions: []string{".py"}, commands: []string{"python", "py"}, Syntax: HashComments},
	{Name: "PyPy", Allowance: Allowance{moreTimes: 2, time: 2 * time.Second, moreMemories: 1, megabytes: 128}, commands: []string{"pypy"}},
	{Name: "C", extensions: []string{".c"}},
	{Name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}},
	{Name: "Java", Allowance: jvmAllowance, SlowStart: true, extensions: []string{".java"}, commands: []string{"java"}},
	{Name: "Go", Allowance: Allowance{time: 2 * time.Second, megabytes: 512}, extensions: []string{".go"}, commands: []string{"go"}},
	{Name: "JavaScript", Allowance: Allowance{moreTimes: 2, time: 2 * time.Second, moreMemories: 1},
		extensions: []string{".js", ".cjs", ".mjs"}, commands: []string{"node", "nodejs"}, takesAnySpace: true},
	{Name: "Rust", extensions: []string{".rs"}, Syntax: rustSyntax},
	{Name: "Kotlin", Allowance: jvmAllowance, SlowStart: true, extensions: []string{".kt"}, commands: []string{"kotlin"}},
	{Name: "C#", Allowance: jvmAllowance, extensions: []string{".cs"}, commands: []string{"mono", "dotnet"}, takesAnySpace: true},
	{Name: "Swift", Allowance: Allowance{megabytes: 512}, extensions: []string{".swift"}, takesAnySpace: true},
	{Name: "Ruby", Allowance: Allowance{moreTimes: 1, time: time.Second, megabytes: 512},
		extensions: []string{".rb"}, commands: []string{"ruby"}, Syntax: HashComments},
}

// ForFile returns the language of a source file, by its extension.
func ForFile(path string) (*Language, error) {
	extension := strings.ToLower(filepath.Ext(path))
	var known []string
	for i, l := range languages {
		if slices.Contains(l.extensions, extension) {
			return &languages[i], nil
		}
		known = append(known, l.extensions...)
	}
	return nil, message.New("check.unknown-language", "extensions", strings.Join(known, " ")).At(path, 0, 0)
}

// ForCommand returns the language that an interpreter such as python3.12 runs,
// for its allowance only. Any other command gets a nameless one with no allowance.
func ForCommand(program string) *Language {
	name := strings.TrimSuffix(strings.ToLower(filepath.Base(program)), ".exe")
	name = strings.TrimRight(name, "0123456789.")
	for i, l := range languages {
		if slices.Contains(l.commands, name) {
			return &languages[i]
		}
	}
	return &Language{}
}
