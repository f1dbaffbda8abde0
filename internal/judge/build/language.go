package build

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A Language is one that can be built from a single source file.
type Language struct {
	Name string
	Allowance
	SlowStart  bool // a run takes a tenth of a second however small its input
	extensions []string
	commands   []string // that run a program in it
	syntax     syntax
	build      func(*workspace) error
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
		extensions: []string{".py"}, commands: []string{"python", "py"}, syntax: hashComments, build: buildPython},
	{Name: "PyPy", Allowance: Allowance{moreTimes: 2, time: 2 * time.Second, moreMemories: 1, megabytes: 128}, commands: []string{"pypy"}},
	{Name: "C", extensions: []string{".c"}, build: buildC},
	{Name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, build: buildCPlusPlus},
	{Name: "Java", Allowance: jvmAllowance, SlowStart: true, extensions: []string{".java"}, commands: []string{"java"}, build: buildJava},
	{Name: "Go", Allowance: Allowance{time: 2 * time.Second, megabytes: 512}, extensions: []string{".go"}, commands: []string{"go"}, build: buildGo},
	{Name: "JavaScript", Allowance: Allowance{moreTimes: 2, time: 2 * time.Second, moreMemories: 1},
		extensions: []string{".js", ".cjs", ".mjs"}, commands: []string{"node", "nodejs"}, build: buildJavaScript},
	{Name: "Rust", extensions: []string{".rs"}, build: buildRust},
	{Name: "Kotlin", Allowance: jvmAllowance, SlowStart: true, extensions: []string{".kt"}, commands: []string{"kotlin"}, build: buildKotlin},
}

// ErrUnknownLanguage is for a file whose extension names no language.
var ErrUnknownLanguage = errors.New("cannot tell the language")

// ForSource returns the language of a source file, by its extension.
func ForSource(path string) (*Language, error) {
	extension := strings.ToLower(filepath.Ext(path))
	for i, l := range languages {
		if slices.Contains(l.extensions, extension) {
			return &languages[i], nil
		}
	}
	return nil, ErrUnknownLanguage
}

// Extensions returns those that ForSource knows.
func Extensions() (known []string) {
	for _, l := range languages {
		known = append(known, l.extensions...)
	}
	return known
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
