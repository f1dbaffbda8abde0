package terminal

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tilefall/tilefall/internal/message"
)

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		`예제 C:\boards\1.txt`:       `예제 C:\boards\1.txt`,
		"a\x1b[2Jb\r\n\t\a\x7f":    `a\x1b[2Jb\r\n\t\a\x7f`,
		"\u009b1m\u202e\u2028\x9b": `\u009b1m\u202e\u2028\x9b`,
	} {
		if got := Escape(text); got != want {
			t.Errorf("escape(%q) = %q, want %q", text, got, want)
		}
	}
	if got := EscapeLines("a\r\n\tb\rc\x1b"); got != "a\n\tb\\rc\\x1b" {
		t.Errorf("escapeLines gives %q", got)
	}
}

func environment(pairs string) func(string) string {
	return func(name string) string {
		for pair := range strings.FieldsSeq(pairs) {
			if value, found := strings.CutPrefix(pair, name+"="); found {
				return value
			}
		}
		return ""
	}
}

func TestLocaleLanguage(t *testing.T) {
	for _, tt := range []struct {
		env, system string
		want        message.Language
	}{
		{"", "", message.English},
		{"", "ko-KR", message.Korean},
		{"LANG=ko_KR.UTF-8", "", message.Korean},
		{"LANG=ja_JP.eucJP", "", message.Japanese},
		{"LANG=kok_IN", "", message.English},
		{"LANG=en_US", "ko-KR", message.English},
		{"LANG=en_US LC_MESSAGES=ko", "", message.Korean},
		{"LANG=ko_KR LC_MESSAGES=ko_KR LC_ALL=C", "", message.English},
	} {
		if got := localeLanguage(environment(tt.env), func() string { return tt.system }); got != tt.want {
			t.Errorf("%+v: got language %d", tt, got)
		}
	}
}

func TestTerminalColors(t *testing.T) {
	for env, want := range map[string]int{
		"TERM=xterm":                       16,
		"TERM=tmux-256color":               256,
		"TERM=xterm COLORTERM=truecolor":   1 << 24,
		"COLORTERM=truecolor NO_COLOR=yes": 0,
	} {
		if got := colors(environment(env)); got != want {
			t.Errorf("%s: %d colors, want %d", env, got, want)
		}
	}
}

func TestProgressStaysOnOneLineAndLeavesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stderr strings.Builder
		console := NewConsole(&stderr)
		bar := console.startProgress(message.Voice{}, Screen{Terminal: true, Width: 40}, false)
		bar.Set(0.5, message.Verbatim("가나다\x1b라마바사"))
		time.Sleep(progressDelay + progressInterval/2)
		io.WriteString(console, "tilefall: warning: look\n")
		bar.Set(-1, message.Verbatim("7 cases"))
		time.Sleep(progressInterval)
		bar.Stop()
		time.Sleep(time.Minute)
		want := "\r[==========          ]  50%  가나다\\x1b\x1b[K" + eraseLine + "tilefall: warning: look\n\r7 cases  0:00\x1b[K" + eraseLine
		if stderr.String() != want {
			t.Errorf("got  %q\nwant %q", stderr.String(), want)
		}
	})
	if got := (&Progress{done: 0.25, label: message.Verbatim("x")}).line(30 * time.Minute); !strings.HasSuffix(got, " 25%  x  ETA 1:30:00") {
		t.Errorf("got %q", got)
	}
}
