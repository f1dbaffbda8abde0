package service

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/tilefall/tilefall/"

// layers are those of docs/architecture.md, from the top. A package's folders are in its layer.
var layers = [][]string{
	{"cmd", "examples", "internal/cli", "internal/web", "internal/wasm", "internal/release", "internal/compat"},
	{"internal/route", "internal/terminal"},
	{"internal/service"},
	{"internal/input", "internal/report", "internal/draw", "internal/judge", "internal/generate", "internal/stream", "internal/coach", "internal/option", "internal/files", "internal/fixture", "internal/reference"},
	{"candy", "puyo", "internal/evaluate", "internal/puzzletext"},
	{"internal/kernel", "internal/gridtext", "internal/message", "internal/wrap"},
}

// banned is what a package may not import, even through others.
var banned = map[string][]string{
	"internal/service": {"net/http", "os/exec", "github.com/spf13/cobra", "golang.org/x/term"},
	"internal/route":   {"net/http", "os/exec", "github.com/spf13/cobra", "golang.org/x/term"},
	"internal/judge":   {"os/exec"},
	"internal/report":  {"os/exec"},
	"internal/input":   {module + "internal/draw", module + "internal/report"},
	"internal/draw":    {"image"},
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
