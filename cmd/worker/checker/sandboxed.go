//go:build js

package main

import (
	"context"
	"strings"
	"syscall/js"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

// A sandboxed program is run by the page. What passes on the port is a Run and
// an Outcome of web/site/protocol.d.ts.
type sandboxed struct {
	port       js.Value
	language   *source.Language
	name, text string
}

func (s sandboxed) Run(_ context.Context, input check.Input, limits check.Limits) (check.Result, error) {
	var files []any
	for _, name := range input.Files {
		files = append(files, name)
	}
	outcome := s.ask(map[string]any{
		"language": strings.ToLower(s.language.Name), "name": s.name, "source": s.text, "input": input.Text, "files": files,
		"milliseconds": limits.Time.Milliseconds(), "memoryBytes": limits.Memory, "outputBytes": limits.Output,
	})
	result := check.Result{Stdout: outcome.Get("stdout").String(), Stderr: outcome.Get("stderr").String(), ExitCode: outcome.Get("exitCode").Int()}
	switch outcome.Get("ending").String() {
	case "time":
		result.Excess = check.TooSlow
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

func (s sandboxed) ask(run map[string]any) js.Value {
	heard := make(chan js.Value, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		heard <- args[0].Get("data")
		return nil
	})
	defer listener.Release()
	s.port.Set("onmessage", listener)
	s.port.Call("postMessage", run)
	return <-heard
}
