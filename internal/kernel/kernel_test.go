package kernel

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

func eachKernel(t *testing.T, test func(t *testing.T, k Kernel)) {
	for k := range Kernel(len(names)) {
		t.Run(k.String(), func(t *testing.T) {
			if !k.Supported() {
				t.Skipf("this CPU or build cannot run the %v kernel", k)
			}
			test(t, k)
		})
	}
}

func fromReference(r reference.PuyoField) (f Field) {
	for y, row := range r {
		for x, letter := range row {
			f.Fill(CellAt(x, y), Code(strings.IndexByte(Letters, letter)))
		}
	}
	return f
}

func toReference(f Field) (r reference.PuyoField) {
	for y := range r {
		for x := range r[y] {
			r[y][x] = Letters[f.At(x, y)]
		}
	}
	return r
}

// load returns fields, and the reference's counts of their steps.
func load(texts []string) (fields []Field, counts []uint8) {
	for _, text := range texts {
		r := reference.ParsePuyo(text)
		fields, counts = append(fields, fromReference(r)), append(counts, uint8(len(r.Steps())))
	}
	return fields, counts
}

func TestOneFieldMatchesTheReference(t *testing.T) {
	texts := append(fixture.VariedFields(10000), fixture.HardFields(3000)...)
	eachKernel(t, func(t *testing.T, k Kernel) {
		for _, text := range texts {
			want := reference.ParsePuyo(text)
			steps, f := want.Steps(), fromReference(want)
			var trace Trace
			scored := f
			scoredSteps, points := k.Score(&scored)
			if got := [...]int{k.Chains(&f), k.Trace(&f, &trace), scoredSteps}; got != [...]int{len(steps), len(steps), len(steps)} {
				t.Fatalf("%s: Chains, Trace and Score count %v, want %d", text, got, len(steps))
			}
			wantPoints := 0
			for i, step := range steps {
				gone, left := fromReference(want), fromReference(step.Popped)
				gone.Clear(left.Filled())
				if trace[i] != gone {
					t.Fatalf("%s: step %d removes\n%v, want\n%v", text, i+1, toReference(trace[i]), toReference(gone))
				}
				want, wantPoints = step.Fell, wantPoints+step.Score
			}
			if points != wantPoints {
				t.Fatalf("%s scores %d, want %d", text, points, wantPoints)
			}
			if f != fromReference(want) || scored != f {
				t.Fatalf("%s ends as\n%v and\n%v, want\n%v", text, toReference(f), toReference(scored), want)
			}
		}
	})
}

// batchLengths are those around every lane and chunk size.
func batchLengths() (lengths []int) {
	for _, middle := range []int{35, 105, 512} {
		for n := middle - 35; n <= middle+35; n++ {
			lengths = append(lengths, n)
		}
	}
	return append(lengths, 1023, 1024, 1025, 1040)
}

func checkBatch(t *testing.T, k Kernel, counts []uint8, fields []Field, want []uint8) {
	t.Helper()
	for i := range counts {
		counts[i] = 0xff
	}
	k.CountChains(counts, fields)
	for i := range fields {
		if counts[i] != want[i] {
			t.Fatalf("field %d of %d, %v: count %d, want %d", i, len(fields), toReference(fields[i]), counts[i], want[i])
		}
	}
}

// checkRun compares a batch with Score, which is checked against the reference. It changes the fields.
func checkRun(t *testing.T, k Kernel, results []Result, fields []Field) {
	t.Helper()
	starts := slices.Clone(fields)
	for i := range results {
		results[i] = Result{-1, -1}
	}
	k.RunChains(results, fields)
	for i, final := range starts {
		if steps, points := Portable.Score(&final); results[i] != (Result{steps, points}) || fields[i] != final {
			t.Fatalf("field %d of %d, %v: %v ending in %v, want %d steps and %d points, ending in %v",
				i, len(fields), toReference(starts[i]), results[i], toReference(fields[i]), steps, points, toReference(final))
		}
	}
}

func TestBatchMatchesTheReference(t *testing.T) {
	// One field with garbage, or with hard garbage, sends its whole chunk another way.
	varied := fixture.VariedFields(6000)
	clean := slices.DeleteFunc(slices.Clone(varied), func(text string) bool { return strings.Contains(text, "#") })
	for _, texts := range [][]string{clean, varied, append(fixture.VariedFields(0), fixture.HardFields(2000)...)} {
		ordered, orderedWant := load(texts)
		rng := rand.New(rand.NewPCG(1, 2))
		fields, want := slices.Clone(ordered), slices.Clone(orderedWant)
		rng.Shuffle(len(fields), func(i, j int) { fields[i], fields[j], want[i], want[j] = fields[j], fields[i], want[j], want[i] })
		eachKernel(t, func(t *testing.T, k Kernel) {
			checkBatch(t, k, make([]uint8, len(ordered)), ordered, orderedWant)
			checkRun(t, k, make([]Result, len(ordered)), slices.Clone(ordered))
			for _, n := range batchLengths() {
				at := rng.IntN(len(fields) - n)
				batch := slices.Clone(fields[at : at+n])
				checkBatch(t, k, make([]uint8, n), batch, want[at:])
				if !slices.Equal(batch, fields[at:at+n]) {
					t.Fatalf("a batch of %d was changed", n)
				}
				checkRun(t, k, make([]Result, n), batch)
			}
		})
	}
}

// A batch picks its code by the garbage that it finds, so it must look at every cell of every lane.
func TestBatchFindsOneGarbageAnywhere(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		for at := range 2 * maxLanes * Columns {
			for _, letter := range "#H" {
				x, texts := at%Columns, slices.Repeat([]string{"......"}, 2*maxLanes)
				alone := func(letter rune) string { return "......"[:x] + string(letter) + "......"[x+1:] + "/" }
				// The greens meet only if the garbage between them vanishes.
				texts[at/Columns] = strings.TrimSuffix(alone('G')+alone(letter)+strings.Repeat(alone('R'), 4)+strings.Repeat(alone('G'), 3), "/")
				fields, want := load(texts)
				checkBatch(t, k, make([]uint8, len(fields)), fields, want)
				checkRun(t, k, make([]Result, len(fields)), fields)
			}
		}
	})
}

func TestSettleMatchesTheReference(t *testing.T) {
	for _, text := range fixture.VariedFields(5000) {
		r := reference.ParsePuyo(text)
		f, before := fromReference(r), r
		r.Settle()
		if f.Settled() != (r == before) || (Floating([]Field{{}, f}) == 1) == (r == before) {
			t.Fatalf("%s: Settled = %v", text, f.Settled())
		}
		if f.Settle(); f != fromReference(r) {
			t.Fatalf("%s settles as\n%v, want\n%v", text, toReference(f), r)
		}
	}
}

// judgeText returns n seeded fields, as the judge writes them and as they should be decoded.
func judgeText(n int) (text []byte, fields []Field) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range n {
		rows := fixture.Field(rng, ".RGBYP", VisibleRows, VisibleRows, VisibleRows)
		text = append(text, strings.ReplaceAll(rows, "/", "\n")+"\n"...)
		fields = append(fields, fromReference(reference.ParsePuyo(rows)))
	}
	return text, fields
}

func TestDecodeJudgeStopsAtAnyWrongByte(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		text, want := judgeText(3)
		for at := JudgeFieldSize; at < 2*JudgeFieldSize; at++ {
			allowed, original := ".RGBYP", text[at]
			if original == '\n' {
				allowed = "\n"
			}
			for b := range 256 {
				text[at] = byte(b)
				wantCount, got := 1, make([]Field, 3)
				if strings.IndexByte(allowed, byte(b)) >= 0 {
					wantCount = 3
				}
				if n := k.decodeJudge(got, text); n != wantCount || got[0] != want[0] {
					t.Fatalf("byte %#x at %d: decoded %d fields, want %d", b, at, n, wantCount)
				}
			}
			text[at] = original
		}
	})
}

func TestDecodeJudgeStopsWhereASliceEnds(t *testing.T) {
	text, want := judgeText(200)
	eachKernel(t, func(t *testing.T, k Kernel) {
		for _, c := range []struct{ room, bytes, want int }{{200, len(text), 200}, {7, len(text), 7}, {200, len(text) - 1, 199}, {0, len(text), 0}, {5, 83, 0}} {
			got := make([]Field, c.room)
			if n := k.decodeJudge(got, text[:c.bytes]); !slices.Equal(got[:n], want[:c.want]) {
				t.Errorf("%+v: the %d fields decoded are not the ones written", c, n)
			}
		}
	})
}

func TestChoose(t *testing.T) {
	x86, arm := []Kernel{Portable, AVX2, AVX512, BITALG}, []Kernel{Portable, NEON}
	for _, c := range []struct {
		name   string
		usable []Kernel
		want   string
	}{
		{"", x86, "avx512 <nil>"},
		{"portable", x86, "portable <nil>"},
		{"AVX2", x86[:2], "avx2 <nil>"},
		{"avx512", x86[:2], "avx2 TILEFALL_KERNEL: this CPU or build cannot run avx512; it can run: portable, avx2"},
		{"neon", x86, "avx512 TILEFALL_KERNEL: this CPU or build cannot run neon; it can run: portable, avx2, avx512"},
		{"", arm, "neon <nil>"},
		{"avx2", arm, "neon TILEFALL_KERNEL: this CPU or build cannot run avx2; it can run: portable, neon"},
		{"sse", x86[:1], `portable TILEFALL_KERNEL: unknown kernel "sse"; this machine can run: portable`},
	} {
		if got := fmt.Sprint(choose(c.name, c.usable)); got != c.want {
			t.Errorf("choose(%q, %v) = %s, want %s", c.name, c.usable, got, c.want)
		}
	}
}

// The assembler silently encodes a register above 15 with AVX-512, so on a CPU
// that has it no other test would see an AVX2 kernel that crashes elsewhere.
func TestAssemblyNeedsOnlyWhatDispatchAsksFor(t *testing.T) {
	source, err := os.ReadFile("kernel_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	functions := regexp.MustCompile(`(?s)// Requires: ([^\n]*)\nTEXT ·(\w+)(.*?)\tRET`).FindAllStringSubmatch(string(source), -1)
	if len(functions) == 0 || len(functions) != strings.Count(string(source), "\nTEXT ") {
		t.Fatalf("found the requirements of only %d functions", len(functions))
	}
	wideRegister := regexp.MustCompile(`\b([XY](1[6-9]|[23]\d)|[ZK]\d+)\b`)
	for _, function := range functions {
		needs, name, body := function[1], function[2], function[3]
		allowed := []string{"MMX+", "AVX", "AVX2", "POPCNT", "CMOV"}
		if strings.HasSuffix(name, "BITALG") {
			allowed = append(allowed, "AVX512BITALG", "AVX512VBMI2")
		}
		if strings.HasSuffix(name, "AVX512") || strings.HasSuffix(name, "BITALG") {
			allowed = append(allowed, "AVX512F", "AVX512BW", "AVX512VL")
		} else if register := wideRegister.FindString(body); register != "" {
			t.Errorf("%s uses %s", name, register)
		}
		for feature := range strings.SplitSeq(needs, ", ") {
			if !slices.Contains(allowed, feature) {
				t.Errorf("%s needs %s", name, feature)
			}
		}
	}
}
