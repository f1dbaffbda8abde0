//go:build js

package main

import (
	"context"
	"strings"
	"syscall/js"
	"time"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

// A sandboxed program is run by the page. What passes on the port is a Run and
// an Outcome of web/site/protocol.d.ts.
type sandboxed struct {
	port       js.Value
	waits      func() // tells the page that a long download or build is no hang
	language   *source.Language
	name, text string
	flags      string // for the compiler of C or C++
}

// trap is the crash of WebAssembly that breaks its rules.
const trap = "trap"

func (s sandboxed) Run(_ context.Context, input check.Input, limits check.Limits) (check.Result, error) {
	var files []any
	for _, name := range input.Files {
		files = append(files, name)
	}
	headers := map[string]any{}
	if s.flags != "" {
		headers["checks.h"] = checks
		for name, text := range source.Headers(s.text) {
			headers[name] = text
		}
	}
	outcome := s.ask(map[string]any{
		"flags": s.flags, "headers": headers,
		"language": strings.ToLower(s.language.Name), "name": s.name, "source": s.text, "input": input.Text, "files": files,
		"milliseconds": limits.Time.Milliseconds(), "memoryBytes": limits.Memory, "outputBytes": limits.Output,
	})
	result := check.Result{Stdout: outcome.Get("stdout").String(), Stderr: outcome.Get("stderr").String(), ExitCode: outcome.Get("exitCode").Int()}
	switch outcome.Get("ending").String() {
	case "time":
		result.Excess = check.TooSlow
	case "memory":
		result.Excess = check.TooMuchMemory
	case "trap":
		result.ExitCode, result.Crash = -1, trap
	case "stack":
		result.ExitCode, result.Crash = -1, "stack overflow"
	case "output":
		result.Excess = check.TooMuchOutput
	case "syntax":
		return result, &check.Refusal{Output: strings.TrimRight(result.Stderr, "\n")}
	case "unsupported":
		return result, message.New("browser.no-module", "name", result.Stderr)
	case "broken":
		return result, message.New("browser.no-runtime", "language", s.language.Name)
	}
	return result, nil
}

// build only compiles: a run with no time does not start.
func (s sandboxed) build(ctx context.Context) error {
	_, err := s.Run(ctx, check.Input{}, check.Limits{})
	return err
}

func (s sandboxed) ask(run map[string]any) js.Value {
	heard := make(chan js.Value, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		heard <- args[0].Get("data")
		return nil
	})
	defer listener.Release()
	s.port.Set("onmessage", listener)
	s.port.Call("postMessage", run)
	for {
		select {
		case outcome := <-heard:
			return outcome
		case <-time.After(10 * time.Second):
			s.waits()
		}
	}
}
