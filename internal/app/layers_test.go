package app

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/tilefall/tilefall/"

// layers are those of docs/architecture.md, from the top. A package's folders are in its layer.
var layers = [][]string{
	{"cmd", "examples", "internal/front/cli", "internal/front/server", "internal/front/worker", "tools/release", "e2e/compat"},
	{"internal/front/route", "internal/front/terminal"},
	{"internal/app"},
	{"internal/read", "internal/show/json", "internal/show/scene", "internal/check", "internal/generate", "internal/app/stream", "internal/coach", "internal/app/option", "internal/files", "internal/testkit/fixture", "internal/testkit/reference"},
	{"candy", "puyo", "puyo/bot/internal/network", "internal/puzzletext"},
	{"internal/kernel", "internal/grid", "internal/message", "internal/message/wrap"},
}

// banned is what a package may not import, even through others.
var banned = map[string][]string{
	"internal/app":         {"net/http", "os/exec", "github.com/spf13/cobra", "golang.org/x/term"},
	"internal/front/route": {"net/http", "os/exec", "github.com/spf13/cobra", "golang.org/x/term"},
	"internal/check":       {"os/exec"},
	"internal/show/json":   {"os/exec"},
	"internal/read":        {module + "internal/show/scene", module + "internal/show/json"},
	"internal/show/scene":  {"image"},
}

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(layer []string) bool {
		return slices.ContainsFunc(layer, func(folder string) bool { return strings.HasPrefix(path+"/", module+folder+"/") })
	})
}

func TestImportsGoOneWay(t *testing.T) {
	list, err := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	bans := 0
	for line := range strings.Lines(string(list)) {
		words := strings.Fields(line)
		path, layer := words[0], layerOf(words[0])
		if layer < 0 {
			t.Errorf("%s is in no layer; add it here and to docs/architecture.md", path)
		}
		ban := banned[strings.TrimPrefix(path, module)]
		bans += min(len(ban), 1)
		for _, dependency := range words[1:] {
			if other := layerOf(dependency); 0 <= other && other < layer || slices.Contains(ban, dependency) {
				t.Errorf("%s depends on %s", path, dependency)
			}
		}
	}
	if bans != len(banned) {
		t.Errorf("found %d of the %d packages with bans", bans, len(banned))
	}
}
