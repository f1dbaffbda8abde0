package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
)

func tempFile(tb testing.TB, name, text string, copies int) string {
	tb.Helper()
	name = filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(name, bytes.Repeat([]byte(text), copies), 0o666); err != nil {
		tb.Fatal(err)
	}
	return name
}

// plainPuyo is the baseline: one thread, buffered reads and writes, and a flood fill.
func plainPuyo(in io.Reader, out io.Writer) error {
	lines, answers := bufio.NewScanner(in), bufio.NewWriter(out)
	var field reference.PuyoField
	for y := puyo.VisibleRows - 1; lines.Scan(); y-- {
		if copy(field[y][:], lines.Bytes()); y == 0 {
			copy(field[puyo.VisibleRows][:], "......")
			fmt.Fprintln(answers, field.Chains())
			y = puyo.VisibleRows
		}
	}
	return answers.Flush()
}

// benchmarkCommand reports the time for each of some units, and all the memory
// that a run allocates, which bounds the most that it holds.
func benchmarkCommand(b *testing.B, units int, unit string, args ...string) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		if code := newSession(nil, io.Discard, os.Stderr).run(args); code != 0 {
			b.Fatalf("exit code %d", code)
		}
	}
	runtime.ReadMemStats(&after)
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*units), "ns/"+unit)
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*units), "B/"+unit)
}

// BenchmarkPuyoStream answers a file of about a million full fields, or of
// fewer where each takes long.
func BenchmarkPuyoStream(b *testing.B) {
	fields := fixture.Workloads()[0].Fields
	million := 1 + 1_000_000/len(fields)
	text := func(rowEnd, fieldEnd string) string {
		return strings.ReplaceAll(strings.Join(fields, fieldEnd)+fieldEnd, "/", rowEnd)
	}
	b.Run("plain", func(b *testing.B) {
		name := tempFile(b, "fields", text("\n", "\n"), million)
		for b.Loop() {
			file, err := os.Open(name)
			if err != nil {
				b.Fatal(err)
			}
			plainPuyo(file, io.Discard)
			file.Close()
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*million*len(fields)), "ns/field")
	})
	for _, bb := range []struct {
		name, rowEnd, fieldEnd string
		copies                 int
		flags                  []string
	}{
		{"judge", "\n", "\n", million, nil},
		{"strict", "\n", "\n", million, []string{"--strict"}},
		{"crlf", "\r\n", "\r\n", million, nil},
		{"blank-lines", "\n", "\n\n", million, nil},
		{"slashes", "/", "\n", million, nil},
		{"untidy", " \n", " \n", million / 8, nil},
		{"tsu", "/", "\n", million, []string{"--rules", "tsu"}},
		{"json", "\n", "\n", million / 16, []string{"--json"}},
	} {
		b.Run(bb.name, func(b *testing.B) {
			name := tempFile(b, "fields", text(bb.rowEnd, bb.fieldEnd), bb.copies)
			benchmarkCommand(b, bb.copies*len(fields), "field", append([]string{"puyo", name}, bb.flags...)...)
		})
	}
}

func candyText(tb testing.TB, side int, seed uint64) string {
	tb.Helper()
	board, err := generate.Candy(generate.Random(seed, 0), generate.CandyOptions{Rows: side, Columns: side, Colors: 4})
	if err != nil {
		tb.Fatal(err)
	}
	return generate.CandyText(board)
}

func BenchmarkCandyStream(b *testing.B) {
	const different, copies = 1000, 20
	var text strings.Builder
	for seed := range uint64(different) {
		text.WriteString(candyText(b, 50, seed))
	}
	benchmarkCommand(b, different*copies, "board", "candy", tempFile(b, "boards", text.String(), copies))
}

func BenchmarkLargeCandy(b *testing.B) {
	for _, side := range []int{500, 5000} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			benchmarkCommand(b, side*side, "cell", "candy", tempFile(b, "board", candyText(b, side, 1), 1))
		})
	}
}

// BenchmarkStartUp runs the command on one field and an empty Go program in
// turn, and reports the median of each.
func BenchmarkStartUp(b *testing.B) {
	build := func(source string) string {
		program := filepath.Join(b.TempDir(), "program.exe")
		cmd := exec.Command("go", "build", "-o", program, source)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
		return program
	}
	programs := [...]string{build(tempFile(b, "empty.go", "package main\nfunc main() {}\n", 1)), build("../../../cmd/tilefall")}
	var times [len(programs)][]time.Duration
	for b.Loop() {
		for i, program := range programs {
			start := time.Now()
			if err := exec.Command(program, "puyo", "../../../examples/puyo.txt").Run(); err != nil {
				b.Fatal(err)
			}
			times[i] = append(times[i], time.Since(start))
		}
	}
	for i, unit := range [...]string{"empty-ms", "tilefall-ms"} {
		slices.Sort(times[i])
		b.ReportMetric(times[i][b.N/2].Seconds()*1000, unit)
	}
}
