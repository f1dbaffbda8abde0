package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/tilefall/tilefall/"

// layers are those of docs/architecture.md, from the top. A folder is in the layer of its nearest listed parent.
var layers = [][]string{
	{"cmd", "examples", "tools", "e2e", "puyo/bot/internal/tune"},
	{"internal/front"},
	{"web", "internal/app"},
	{"internal/check"},
	{"internal/show"},
	{"internal/read", "internal/generate", "internal/coach", "internal/live", "internal/review", "internal/drill"},
	{"candy", "puyo", "internal/puzzletext"},
	{"internal/kernel", "internal/grid", "internal/rules", "internal/message", "internal/files", "internal/testkit"},
}

// banned is what a package may not import, even through others.
var banned = map[string][]string{
	"internal/app":         {"net/http", "os/exec", "github.com/spf13/cobra", "golang.org/x/term", module + "internal/check"},
	"internal/front/route": {"net/http", "os/exec", "github.com/spf13/cobra", "golang.org/x/term"},
	"internal/check":       {"os/exec"},
	"internal/show/scene":  {"image"},
}

func layerOf(path string) int {
	for folder, ok := strings.CutPrefix(path, module); ok && folder != ""; folder = folder[:max(strings.LastIndex(folder, "/"), 0)] {
		if layer := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, folder) }); layer >= 0 {
			return layer
		}
	}
	return -1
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
