package kernel

import (
	"slices"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// perField times passes over n fields.
func perField(b *testing.B, name string, n int, pass func()) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			pass()
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*n), "ns/field")
	})
}

func BenchmarkChains(b *testing.B) {
	var finals [512]Field
	var results [len(finals)]Result
	for _, workload := range fixture.Workloads() {
		fields, counts := load(workload.Fields)
		plain := make([]reference.PuyoField, len(fields))
		for i, f := range fields {
			plain[i] = toReference(f)
		}
		perField(b, workload.Name+"/flood-fill", len(fields), func() {
			for i := range plain {
				counts[i] = uint8(plain[i].Chains())
			}
		})
		for _, k := range Usable() {
			perField(b, workload.Name+"/one/"+k.String(), len(fields), func() {
				for i := range fields {
					counts[i] = uint8(k.Chains(&fields[i]))
				}
			})
			perField(b, workload.Name+"/score/"+k.String(), len(fields), func() {
				for _, f := range fields {
					k.Score(&f)
				}
			})
			perField(b, workload.Name+"/batch/"+k.String(), len(fields), func() { k.CountChains(counts, fields) })
			perField(b, workload.Name+"/run/"+k.String(), len(fields), func() {
				for part := range slices.Chunk(fields, len(finals)) {
					k.RunChains(results[:], finals[:copy(finals[:], part)])
				}
			})
		}
	}
}

func BenchmarkDecodeJudge(b *testing.B) {
	text, fields := judgeText(4096)
	for k := Portable; k <= AVX2 && k.Supported(); k++ {
		perField(b, k.String(), len(fields), func() { k.decodeJudge(fields, text) })
	}
}
