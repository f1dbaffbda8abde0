package build

import (
	"errors"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// cFlags are the judge's, with the warnings that explain most crashes.
var cFlags = []string{"-O2", "-DONLINE_JUDGE", "-DBOJ", "-Wreturn-type", "-Wuninitialized", "-Wno-unused-result", "-fdiagnostics-color=never"}

var (
	looksLikeCPlusPlus = pattern(`#\s*include\s*<(bits/stdc\+\+\.h|\w+)>|using\s+namespace|std::`)
	goPackage          = pattern(`(?m)^\s*package\s+([\pL\pN_]+)`)
)

func isCompileError(err error) bool {
	_, ok := errors.AsType[*CompileError](err)
	return ok
}

func buildC(w *workspace) error {
	cc, err := w.find("--version", "gcc", "clang", "cc")
	if err != nil {
		return err
	}
	if err := w.write("solution.c"); err != nil {
		return err
	}
	asC := w.compile(cc, append([]string{"-std=gnu11", "solution.c", "-o", w.executable(), "-lm"}, cFlags...)...)
	if !isCompileError(asC) {
		return asC
	}
	asCPlusPlus := buildCPlusPlus(w)
	if asCPlusPlus == nil {
		w.warn("c-is-cpp", message.WarnCIsCPlusPlus)
		return nil
	}
	if w.ctx.Err() != nil || looksLikeCPlusPlus().MatchString(slashComments.code(w.source)) {
		return asCPlusPlus
	}
	return asC
}

func buildCPlusPlus(w *workspace) error {
	cxx, err := w.find("--version", "g++", "clang++", "c++")
	if err != nil {
		return err
	}
	// This name must be restored before "solution.c", which is its prefix.
	w.renames = append([]string{"solution.cpp", w.original}, w.renames...)
	if err := errors.Join(w.write("solution.cpp"), w.writeFile("fallback/bits/stdc++.h", everyHeader())); err != nil {
		return err
	}
	compile := func(standard string) error {
		return w.compile(cxx, append([]string{standard, "-idirafter", "fallback", "solution.cpp", "-o", w.executable()}, cFlags...)...)
	}
	err = compile("-std=gnu++17")
	if isCompileError(err) && compile("-std=gnu++20") == nil {
		return nil
	}
	return err
}

// everyHeader stands in for GCC's bits/stdc++.h, which Apple's compiler lacks.
func everyHeader() string {
	const headers = `algorithm array bit bitset cassert cctype cfloat chrono climits cmath complex cstddef
		cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list
		map memory numeric optional queue random ranges regex set span sstream stack stdexcept string
		string_view tuple type_traits unordered_map unordered_set utility valarray variant vector`
	var text strings.Builder
	for header := range strings.FieldsSeq(headers) {
		text.WriteString("#if __has_include(<" + header + ">)\n#include <" + header + ">\n#endif\n")
	}
	return text.String()
}

func buildGo(w *workspace) error {
	compiler, err := w.find("version", "go")
	if err != nil {
		return err
	}
	// Whatever the user has set up for other work, this is one file for this machine.
	compiler.env = []string{"GOFLAGS=-buildvcs=false", "GO111MODULE=off", "GOWORK=off", "GOTOOLCHAIN=local", "GOOS=", "GOARCH=", "CGO_ENABLED=0"}
	if at := goPackage().FindStringSubmatchIndex(slashComments.code(w.source)); at != nil && w.source[at[2]:at[3]] != "main" {
		w.warn("go-package", message.WarnGoPackage, w.source[at[2]:at[3]])
		w.source = w.source[:at[2]] + "main" + w.source[at[3]:]
	}
	if err := w.write("solution.go"); err != nil {
		return err
	}
	return w.compile(compiler, "build", "-o", w.executable(), "solution.go")
}

func buildRust(w *workspace) error {
	rustc, err := w.find("--version", "rustc")
	if err != nil {
		return err
	}
	if err := w.write("solution.rs"); err != nil {
		return err
	}
	w.Env = []string{"RUST_BACKTRACE=0"}
	compile := func(edition string) error {
		return w.compile(rustc, "--edition", edition, "-O", "-A", "warnings", "--color", "never", "-o", w.executable(), "solution.rs")
	}
	err = compile("2021")
	if isCompileError(err) && compile("2024") == nil {
		return nil
	}
	return err
}
