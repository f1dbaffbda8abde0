package json

import (
	"testing"

	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
)

func BenchmarkAppendJudge(b *testing.B) {
	fields := make([]puyo.Field, 4096)
	for i := range fields {
		fields[i] = generate.Puyo(generate.Random(1, uint64(i)), generate.PuyoOptions{Colors: 4, MinHeight: 12, MaxHeight: 12})
	}
	var out []byte
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		out = AppendField(out[:0], fields[i%len(fields)], rules.Judge)
	}
}
