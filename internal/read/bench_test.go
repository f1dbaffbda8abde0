package read

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/puyo"
)

// BenchmarkStream reads the judge's fields in several forms. The unit is one field.
func BenchmarkStream(b *testing.B) {
	const fields = 20_000
	forms := map[string]func(string) string{"double spaced": doubleSpaced, "one line": slashed, "CRLF": eachLine(around("", "\r")), "titled": around("Case 1\n", "")}
	for _, name := range []string{"clean", "trailing blank", "indented", "lower case", "list of strings", "spaces", "commas"} {
		forms[name] = eachLine(rowForms[name])
	}
	for _, name := range slices.Sorted(maps.Keys(forms)) {
		b.Run(name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			var text strings.Builder
			for range fields {
				text.WriteString(forms[name](lines(fixture.Field(rng, "RGBYP", puyo.VisibleRows, 0, puyo.VisibleRows))))
			}
			for b.Loop() {
				source := Source{Reader: strings.NewReader(text.String())}
				if err := ReadPuyo(source, PuyoOptions{Run: func([]puyo.Field) error { return nil }}, func(Puyo) error { return nil }); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*fields), "ns/field")
		})
	}
}
