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

		s := scanner{source: &ragged{text.String(), rng}, maxLine: MaxLine}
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
	if want := []string{"goal: x", "예제", "", "end"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestLabels(t *testing.T) {
	for want, lines := range map[label][]string{
		inputLabel:  {"예제 입력 1 복사", "예제입력1", "Input:", "**Sample Input 2**", "Case #3:", "ＩＮＰＵＴ", "Input for the second", "[반례]"},
		outputLabel: {"예제 출력 1 복사", "예제 출력 1복사", "출력", "Output: three", "## Expected output", "Output 1,,,,,"},
		noLabel:     {"3", "Output of my generator", "출력이 이상해요", "힌트", "Puyo Puyo", "no input here"},
	} {
		for _, line := range lines {
			if got := labelOf(line); got != want {
				t.Errorf("%q has label %d, want %d", line, got, want)
			}
		}
	}
}
