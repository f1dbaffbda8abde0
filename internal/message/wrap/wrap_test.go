package wrap

import (
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	for _, tt := range []struct {
		text    string
		columns int
		want    string
	}{
		{"use --rules tsu for it", 9, "use|--rules|tsu for|it"},
		{"see https://example.org/a-b/c now", 8, "see|https://example.org/a-b/c|now"},
		{"at row\u00a03", 6, "at|row 3"},
		{"뿌요 4개가 터집니다", 12, "뿌요 4개가|터집니다"},
		{"ぷよが消えます。次は12連鎖です。", 14, "ぷよが消えま|す。次は12連鎖|です。"},
		{"one\n\n  two\n", 9, "one||  two"},
	} {
		if got := strings.Join(Lines(tt.text, tt.columns), "|"); got != tt.want {
			t.Errorf("got %q, want %q", got, tt.want)
		}
	}
}

func TestWideCharactersFillTwoColumns(t *testing.T) {
	if got := Pad("連鎖", 6) + Cut("연쇄 3", 3); got != "連鎖  연" {
		t.Errorf("got %q", got)
	}
}
