package read

import "testing"

func TestLabels(t *testing.T) {
	for want, lines := range map[label][]string{
		inputLabel:  {"예제 입력 1 복사", "예제입력1", "Input:", "**Sample Input 2**", "Case #3:", "Input for the second", "[반례]"},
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
