// Package examples tests the one-file solutions in its folders.
package examples

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/puyo"
)

// build compiles a solution as the judge would: the one file alone, outside
// this module, in an old version of the language. It returns a function that
// checks the program's answer to an input.
func build(t *testing.T, game string) func(input string, want int) {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(game, "main.go"))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, text := range map[string][]byte{"main.go": source, "go.mod": []byte("module solution\n\ngo 1.12\n")} {
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	program := filepath.Join(dir, "solution.exe")
	compile := exec.Command("go", "build", "-buildvcs=false", "-o", program)
	compile.Dir, compile.Env = dir, append(os.Environ(), "GOWORK=off")
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return func(input string, want int) {
		t.Helper()
		run := exec.Command(program)
		run.Stdin = strings.NewReader(input)
		if got, err := run.CombinedOutput(); err != nil || string(got) != fmt.Sprintln(want) {
			t.Fatalf("input\n%sgave %q (%v), want %d", input, got, err, want)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestCandy(t *testing.T) {
	check := build(t, "candy")
	check(string(must(os.ReadFile("candy.txt"))), 4)
	for _, sample := range fixture.Table("samples.tsv") {
		if sample["game"] == "candy" {
			check(generate.CandyText(must(candy.Parse(sample["board"]))), sample.Int("answer"))
		}
	}
	for n := range 96 {
		side := 3 + n/2
		options := generate.CandyOptions{Rows: side, Columns: side, Colors: 2 + n%3, Clumping: float64(n%4) * 0.3}
		board := must(generate.Candy(generate.Random(1, uint64(n)), options))
		check(generate.CandyText(board), board.BestLine())
	}
}

func TestPuyo(t *testing.T) {
	check := build(t, "puyo")
	check(string(must(os.ReadFile("puyo.txt"))), 3)
	for steps := 0; steps <= generate.MaxSteps; steps++ {
		check(generate.PuyoText(must(generate.Chain(generate.Random(1, 0), steps))), steps)
	}
	for n := range 80 {
		options := generate.PuyoOptions{Colors: 1 + n%5, MinHeight: n % 13, MaxHeight: puyo.VisibleRows}
		field := generate.Puyo(generate.Random(1, uint64(n)), options)
		check(generate.PuyoText(field), field.Chains())
	}
}
