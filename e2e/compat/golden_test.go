package compat

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var record = flag.String("record", "", "answer the cases that have no answer with the released `BINARY`")

// binary is the command under test.
var binary string

func TestMain(m *testing.M) {
	flag.Parse()
	dir, err := os.MkdirTemp("", "tilefall-compat-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	if binary = *record; binary == "" {
		binary = filepath.Join(dir, "tilefall.exe")
		if output, err := exec.Command("go", "build", "-o", binary, module+"/cmd/tilefall").CombinedOutput(); err != nil {
			panic(fmt.Sprintf("go build: %v\n%s", err, output))
		}
	}
	m.Run()
}

// A golden case is one line of a file in testdata: a request, and what a release answered.
type golden struct {
	Ask    string  `json:"ask"` // the command's arguments, or a method and a path
	Input  string  `json:"input,omitempty"`
	Keep   string  `json:"keep,omitempty"` // which part of the output is promised; see promised
	Answer *answer `json:"answer,omitempty"`
}

type answer struct {
	Status int    `json:"status"` // the exit code, or the HTTP status
	Type   string `json:"type,omitempty"`
	Output string `json:"output"`
}

// promised cuts an output down to the part that must not change.
func promised(keep, output string) string {
	switch keep {
	case "status":
		return ""
	case "sha256":
		return fmt.Sprintf("%x", sha256.Sum256([]byte(output)))
	case "magic": // the kind of a picture, and not its look
		for _, kind := range []string{"PNG", "GIF89a", "<svg"} {
			if strings.Contains(output[:min(len(output), 100)], kind) {
				return kind
			}
		}
	}
	return output
}

// runGolden puts each case of a file to ask, and compares or records the answer.
func runGolden(t *testing.T, name string, ask func(*testing.T, golden) answer) {
	data, err := os.ReadFile(name)
	must(t, err)
	var recorded bytes.Buffer
	encoder := json.NewEncoder(&recorded)
	encoder.SetEscapeHTML(false)
	for i, line := range slices.Collect(bytes.Lines(data)) {
		var c golden
		must(t, json.Unmarshal(line, &c))
		got := ask(t, c)
		got.Output = promised(c.Keep, got.Output)
		if c.Answer == nil && *record != "" {
			c.Answer = &got
		}
		if fault := compare(c, got); fault != "" {
			t.Errorf("%s:%d: %s\ninput %.300q\n%s", name, i+1, c.Ask, c.Input, fault)
		}
		must(t, encoder.Encode(c))
	}
	if *record != "" {
		must(t, os.WriteFile(name, recorded.Bytes(), 0o666))
	}
}

func compare(c golden, got answer) string {
	switch want := c.Answer; {
	case want == nil:
		return "has no answer; see the package's comment"
	case got.Status != want.Status || got.Type != want.Type:
		return fmt.Sprintf("got status %d %s, want %d %s\n%.300s", got.Status, got.Type, want.Status, want.Type, got.Output)
	case c.Keep == "json" || c.Keep == "shape":
		return compareJSONLines(got.Output, want.Output, c.Keep == "shape")
	case got.Output != want.Output:
		return fmt.Sprintf(" got %.600q\nwant %.600q", got.Output, want.Output)
	}
	return ""
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
