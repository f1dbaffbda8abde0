package build

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/probe"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

// cFlags are the judge's, with the warnings that explain most crashes.
var cFlags = []string{"-O2", "-DONLINE_JUDGE", "-DBOJ", "-Wreturn-type", "-Wuninitialized", "-Wno-unused-result", "-fdiagnostics-color=never"}

var (
	looksLikeCPlusPlus = source.Pattern(`#\s*include\s*<(bits/stdc\+\+\.h|\w+)>|using\s+namespace|std::`)
	goPackage          = source.Pattern(`(?m)^\s*package\s+([\pL\pN_]+)`)
)

// stackFlags ask the linker for a stack of the largest memory limit, on the
// systems where starting the program cannot give it one.
func stackFlags() []string {
	return map[string][]string{"windows": {"-Wl,--stack,268435456"}, "darwin": {"-Wl,-stack_size,0x10000000"}}[runtime.GOOS]
}

// compileC builds a file of C or C++ with the judge's flags, which later ones override.
func (w *workspace) compileC(standard, file, executable string, more ...string) error {
	args := []string{"-std=gnu" + standard, "-idirafter", w.headers, file, "-o", executable, "-lm"}
	return w.compile(w.compiler, slices.Concat(args, cFlags, w.cFlags, stackFlags(), more)...)
}

// buildNative builds C or C++ by the first standard that takes it.
func (w *workspace) buildNative(file string, standards ...string) (err error) {
	for name, text := range source.Headers(w.text) {
		if err := w.writeFile("fallback/"+name, text); err != nil {
			return err
		}
	}
	w.standard, err = w.firstThatBuilds(standards, func(standard string) error {
		err := w.compileC(standard, file, w.executable())
		if isRefusal(err) && w.cFlags == nil && source.MicrosoftOnly(err.Error()) != "" {
			w.cFlags = []string{"-include", filepath.Join(w.headers, source.MicrosoftHeader)}
			w.warn(message.New("check.reject.visual-studio", "function", source.MicrosoftOnly(err.Error())))
			err = w.compileC(standard, file, w.executable())
		}
		return err
	})
	w.unchecked, w.inspect = true, w.sanitizer(file)
	w.probe = func(ctx context.Context) (check.Program, error) {
		followed, err := w.variant(ctx, file, probe.Copy("C", w.text))
		if followed == nil {
			return nil, err
		}
		return followed, nil
	}
	return err
}

// variant builds a text as the source was, but unoptimized. It returns nil if the compiler refuses.
func (w *workspace) variant(ctx context.Context, file, text string, flags ...string) (*program, error) {
	fork, err := w.fork(ctx)
	if err == nil {
		err = fork.writeFile(file, text)
	}
	if err != nil || fork.compileC(w.standard, file, fork.executable(), append(flags, "-O0", "-w")...) != nil {
		return nil, cmp.Or(err, ctx.Err())
	}
	return &fork.program, nil
}

func buildC(w *workspace) (err error) {
	if w.compiler, err = w.find("--version", "gcc", "clang", "cc"); err != nil {
		return err
	}
	if err := w.write("solution.c"); err != nil {
		return err
	}
	asC := w.buildNative("solution.c", "11", "2x", "90")
	if !isRefusal(asC) {
		if name := map[string]string{"2x": "C2x", "90": "C90"}[w.standard]; name != "" {
			w.warn(message.New("check.warning.standard", "standard", name, "usual", "C11"))
		}
		return asC
	}
	asCPlusPlus := buildCPlusPlus(w)
	if asCPlusPlus == nil {
		w.warn(message.New("check.warning.c-is-cpp"))
		return nil
	}
	if w.ctx.Err() != nil || looksLikeCPlusPlus().MatchString(source.SlashComments.Code(w.text)) {
		return asCPlusPlus
	}
	return asC
}

func buildCPlusPlus(w *workspace) (err error) {
	if w.compiler, err = w.find("--version", "g++", "clang++", "c++"); err != nil {
		return err
	}
	// This name must be restored before "solution.c", which is its prefix.
	w.renames = append([]string{"solution.cpp", w.original}, w.renames...)
	if err := w.write("solution.cpp"); err != nil {
		return err
	}
	if err = w.buildNative("solution.cpp", "++17", "++20", "++14", "++11", "++2b", "++98"); err == nil && w.standard != "++17" {
		w.warn(message.New("check.warning.standard", "standard", "C"+strings.Replace(w.standard, "2b", "23", 1), "usual", "C++17"))
	}
	w.drafter = w.bundled(cPlusPlusBundle("-O0"), cPlusPlusBundle("-O2"))
	return err
}

func buildGo(w *workspace) error {
	compiler, err := w.find("version", "go")
	if err != nil {
		return err
	}
	// Whatever the user has set up for other work, this is one file for this machine.
	compiler.env = []string{"GOFLAGS=-buildvcs=false", "GO111MODULE=off", "GOWORK=off", "GOTOOLCHAIN=local", "GOOS=", "GOARCH=", "CGO_ENABLED=0"}
	if at := goPackage().FindStringSubmatchIndex(source.SlashComments.Code(w.text)); at != nil && w.text[at[2]:at[3]] != "main" {
		w.warn(message.New("check.reject.go-package", "package", w.text[at[2]:at[3]]))
		w.text = w.text[:at[2]] + "main" + w.text[at[3]:]
	}
	if err := w.write("solution.go"); err != nil {
		return err
	}
	return w.compile(compiler, "build", "-o", w.executable(), "solution.go")
}

func buildRust(w *workspace) (err error) {
	if w.compiler, err = w.find("--version", "rustc"); err != nil {
		return err
	}
	if err := w.write("solution.rs"); err != nil {
		return err
	}
	w.env = []string{"RUST_BACKTRACE=0"}
	editions := []string{"2021", "2018", "2015", "2024"}
	w.standard, err = w.firstThatBuilds(editions, func(edition string) error {
		return w.compile(w.compiler, "--edition", edition, "-O", "-A", "warnings", "--color", "never", "-o", w.executable(), "solution.rs")
	})
	if err == nil && w.standard != editions[0] {
		w.warn(message.New("check.warning.standard", "standard", "Rust "+w.standard, "usual", "Rust 2021"))
	}
	w.drafter = w.bundled(rustBundle)
	return err
}

func buildSwift(w *workspace) error {
	swiftc, err := w.find("--version", "swiftc")
	if err != nil {
		return err
	}
	// Only a file of this name may have statements at its top level, and it may not have @main.
	name, args := "main.swift", []string{"-O", "-suppress-warnings", "-D", "ONLINE_JUDGE", "-module-name", "Solution"}
	if strings.Contains(source.SlashComments.Code(w.text), "@main") {
		name, args = "solution.swift", append(args, "-parse-as-library")
	}
	if err := w.write(name); err != nil {
		return err
	}
	return w.compile(swiftc, append(args, "-o", w.executable(), name)...)
}
