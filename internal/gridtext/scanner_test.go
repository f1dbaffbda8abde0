package gridtext

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// ragged hands over a text in reads of random sizes.
type ragged struct {
	text string
	rng  *rand.Rand
}

func (r *ragged) Read(p []byte) (int, error) {
	if r.text == "" {
		return 0, io.EOF
	}
	n := copy(p[:min(len(p), r.rng.IntN(1<<r.rng.IntN(18)+1))], r.text)
	r.text = r.text[n:]
	return n, nil
}

func TestScannerMatchesAPlainSplit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 20 {
		ends := [][]string{{"\n"}, {"\r"}, {"\r\n"}, {"\n", "\r", "\r\n"}}[round%4]
		var text strings.Builder
		for text.Len() < 3*fullBuffer {
			text.WriteString(strings.Repeat("R", rng.IntN(1<<rng.IntN(round+1))) + ends[rng.IntN(len(ends))])
		}
		text.WriteString("no end")
		want := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.String()), "\n")

		s := scanner{source: &ragged{text.String(), rng}, maxLine: maxLine}
		for i := 0; ; i++ {
			line, err := s.next()
			if err == io.EOF && i == len(want) {
				break
			}
			if err != nil || i == len(want) || string(line) != want[i] || s.line != i+1 {
				t.Fatalf("round %d: line %d of %d has %d bytes, number %d and error %v", round, i+1, len(want), len(line), s.line, err)
			}
		}
	}
}

func TestLines(t *testing.T) {
	got, err := Lines("\ufeffｇｏａｌ：\u00a0x\u200b\r\xbf\xb9\xc1\xa6\r\n\nend")
	if want := []string{"ｇｏａｌ：\u00a0x\u200b", "예제", "", "end"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
