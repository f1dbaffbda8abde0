//go:build js

package main

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

// A native program is C or C++, which the site builds with Clang and libc++ for
// WebAssembly. The judge has GCC on Linux, so this also tells which verdicts may not be the judge's.
type native struct {
	checked, plain sandboxed
	undefined      map[string]int // the line at which the checks stopped an input, or 0 if they know none
	first          int            // the first such line, or -1
	files          []string       // that get the input too
}

// What GCC only warns of must not be an error, and the stack is as a desktop's.
const commonFlags = `-O0 -w -DONLINE_JUDGE -DBOJ -fno-exceptions -fno-color-diagnostics -idirafter fallback -Wno-error=implicit-function-declaration
	-Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch -Wno-c++11-narrowing -Wno-register
	-D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks -Wl,--stack-first,-z,stack-size=8388608,--max-memory=268435456`

const checkingFlags = `-fsanitize=array-bounds,null,return -fno-sanitize-recover=all -include fallback/checks.h -ftrivial-auto-var-init=pattern
	-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`

// checks stands in for the sanitizers' library, which WebAssembly lacks. It ends the run with a status that holds the line.
const checks = `#ifdef __cplusplus
extern "C" {
#endif
__attribute__((import_module("wasi_snapshot_preview1"), import_name("proc_exit"))) void tf_exit(int);
struct tf_place { const char *file; int line; };
#define TF_HANDLER __attribute__((no_sanitize("undefined"))) void
TF_HANDLER __ubsan_handle_out_of_bounds_abort(struct tf_place *at, int index) { tf_exit(1000000 + at->line); }
TF_HANDLER __ubsan_handle_type_mismatch_v1_abort(struct tf_place *at, int pointer) { tf_exit(1000000 + at->line * (*at->file != '/')); }
TF_HANDLER __ubsan_handle_missing_return(struct tf_place *at) { tf_exit(1000000 + at->line); }
#ifdef __cplusplus
}
#endif
`

const lineStatus = 1_000_000

var (
	firstError = source.Pattern(`(?m)^.*error: .*`)
	// These are errors to any compiler. Others may come of the library, or of what only GCC allows.
	surelyWrong = source.Pattern(`error: (expected '[;)}\]]'|extraneous closing brace|missing terminating)`)
	wideLong    = source.Pattern(`\b\d+[uU]?[lL]\b|\d{10}|LONG_M|<<\s*[3-6]\d\b`)
)

// openNative builds a solution, and makes it the program.
func openNative(ctx context.Context, s *check.Solution, program sandboxed) (*native, error) {
	standards := []string{"c++ -std=gnu++17", "c++ -std=gnu++14", "c++ -std=gnu++20 -include fallback/bits/stdc++.h"}
	if program.language.Name == "C" {
		standards = []string{"c -std=gnu11", standards[0]}
	}
	if name := source.MicrosoftOnly("error: " + source.SlashComments.Code(strings.ReplaceAll(program.text, "\n", "\nerror: "))); name != "" && !strings.Contains(program.text, "define "+name) {
		s.Warnings = append(s.Warnings, message.New("check.reject.visual-studio", "function", name))
		program.flags = "-include fallback/" + source.MicrosoftHeader
	}
	var first *check.Refusal
	for _, standard := range standards {
		n := &native{checked: program, plain: program, undefined: map[string]int{}, first: -1}
		n.plain.flags = strings.Join([]string{"-x", standard, commonFlags, program.flags, "-ftrivial-auto-var-init=zero"}, " ")
		n.checked.flags = n.plain.flags + " " + checkingFlags
		err := n.checked.build(ctx)
		refusal, refused := errors.AsType[*check.Refusal](err)
		if !refused {
			s.Program = n
			return n, err
		}
		if first == nil {
			first = check.Refuse(refusal.Output, program.text)
		}
		if surelyWrong().MatchString(firstError().FindString(first.Output)) || slices.ContainsFunc(first.Hints, func(m *message.Message) bool { return check.NoteID(m) == "one-file" }) {
			s.Refusal = first
			return n, nil
		}
	}
	return nil, message.New("browser.unbuilt", "error", firstError().FindString(first.Output))
}

// Run goes on without the checks where they stop a run, since the program may be right all the same.
func (n *native) Run(ctx context.Context, input check.Input, limits check.Limits) (check.Result, error) {
	n.files = input.Files
	result, err := n.checked.Run(ctx, input, limits)
	if err != nil || result.ExitCode < lineStatus && result.Crash != trap {
		return result, err
	}
	n.undefined[input.Text] = max(result.ExitCode-lineStatus, 0)
	if n.first <= 0 {
		n.first = n.undefined[input.Text]
	}
	return n.plain.Run(ctx, input, limits)
}

// review adds what the visitor should know of this compiler to a report, or returns an error in the place of a verdict that it may have caused.
func (n *native) review(ctx context.Context, r *check.Report) error {
	if n.first >= 0 {
		r.Warnings = append(r.Warnings, message.New("check.warning.undefined-behavior.here", "place", place(n.first)))
	}
	r.Warnings = append(r.Warnings, message.New("check.warning.other-compiler"))
	f := r.Failure
	if f == nil {
		return nil
	}
	if line, stopped := n.undefined[f.Input]; stopped {
		return message.New("browser.undefined", "place", place(line), "board", strings.ReplaceAll(f.Board, "....../", ""))
	}
	code := strings.ReplaceAll(source.SlashComments.Code(n.plain.text), "long long", "")
	if r.Game.IsLarge(f.Board) || strings.Contains(code, "long ") && wideLong().MatchString(code) {
		return message.New("browser.narrow")
	}
	// The checked build fills fresh variables with a pattern. A trace shows that a build with zeros agrees.
	if f.Trace != nil || r.Verdict == check.TimeLimit {
		return nil
	}
	again, err := n.plain.Run(ctx, check.Input{Text: f.Input, Files: n.files}, r.Limits)
	if _, notNumber := strconv.Atoi(f.Got); err == nil && notNumber == nil && strings.TrimSpace(again.Stdout) != f.Got {
		return message.New("browser.uninitialized")
	}
	return err
}

func place(line int) *message.Message {
	if line == 0 {
		return message.New("browser.somewhere")
	}
	return message.New("browser.line", "line", line)
}
