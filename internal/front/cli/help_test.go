package cli

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
)

func commandPaths(cmd *cobra.Command) []string {
	paths := []string{strings.TrimPrefix(cmd.CommandPath(), "tilefall")}
	for _, sub := range cmd.Commands() {
		paths = append(paths, commandPaths(sub)...)
	}
	return paths
}

func TestEveryHelpIsWordedAndFitsInEveryLanguage(t *testing.T) {
	const width = 60
	t.Setenv("COLUMNS", "60")
	rawID := regexp.MustCompile(`\b[a-z]+\.[a-z-]*(short|long|flag-[a-z-]+)\b|<nil>`)
	english := regexp.MustCompile(`\b(the|and|with|from)\b`)
	for _, path := range commandPaths(newSession(nil, io.Discard, io.Discard).rootCommand()) {
		for _, language := range message.Languages {
			help, stderr, code := runOn(nil, append(strings.Fields(path), "--help", "--lang", language.String())...)
			if code != 0 || stderr != "" || rawID.MatchString(help) || language != message.English && english.MatchString(help) {
				t.Errorf("%s in %v: exit code %d\n%s%s", path, language, code, help, stderr)
			}
			inFlags := false
			for line := range strings.Lines(help) {
				inFlags = inFlags || strings.HasPrefix(line, "      --")
				if wrapped := inFlags || line[0] != ' '; wrapped && wrap.Width(line) > width {
					t.Errorf("%s in %v has a long line: %s", path, language, line)
				}
			}
		}
	}
}

func TestErrorsFollowTheLanguageAndResultsDoNot(t *testing.T) {
	for _, c := range []struct{ args, stdin, stdout, stderr string }{
		{"candy --bogus --lang ja", "", "", "というオプションはありません"},
		{"completion bash x --lang ja", "", "", "余分な引数"},
		{"--lang=ko gen tetris", "", "", "알 수 없는 종류"},
		{"candy --lang ko", "3\nCCP\nCXP\nPPC", "", "니다"},
		{"puyo missing.txt --lang ja", "", "", "missing.txt: そのようなファイル"},
		{"solve --lang ja", "pairs: RG\ngoal: chain=1", "no solution\n", ""},
	} {
		stdout, stderr, _ := runOn(strings.NewReader(c.stdin), strings.Fields(c.args)...)
		if stdout != c.stdout || !strings.Contains(stderr, c.stderr) {
			t.Errorf("%s: %q and %q", c.args, stdout, stderr)
		}
	}
}

func TestNumbersAreDecimal(t *testing.T) {
	for padded, plain := range map[string]string{"gen pairs --sequence 010": "gen pairs --sequence 10", "gen pairs --sequence 09690": "gen pairs --sequence 9690", "gen candy --size 010": "gen candy --size 10"} {
		got, _, code := runOn(nil, strings.Fields(padded)...)
		if want, _, _ := runOn(nil, strings.Fields(plain)...); code != 0 || got != want {
			t.Errorf("%s differs from %s", padded, plain)
		}
	}
}
