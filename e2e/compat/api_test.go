package compat

import (
	"bytes"
	"flag"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const module = "github.com/tilefall/tilefall"

var snapshot = flag.String("snapshot", "", "store the Go API of this checkout as that of the release `NAME`")

func TestReleasedGoNamesStillCompile(t *testing.T) {
	today := publicPackages(t)
	if *snapshot != "" {
		writeSnapshot(t, filepath.Join("testdata/api", *snapshot), today)
	}
	releases, err := os.ReadDir("testdata/api")
	must(t, err)
	for _, release := range releases {
		released := readSnapshot(t, filepath.Join("testdata/api", release.Name()))
		for _, change := range breakingChanges(released, today) {
			t.Errorf("since %s: %s", release.Name(), change)
		}
		if len(breakingChanges(released, nil)) == 0 {
			t.Errorf("the snapshot of %s holds no package", release.Name())
		}
	}
}

// A snapshot is a folder with the export data of each package: puyo.link holds puyo/link.
func writeSnapshot(t *testing.T, dir string, public []*types.Package) {
	must(t, os.MkdirAll(dir, 0o777))
	for _, p := range public {
		var data bytes.Buffer
		// An empty file set keeps this machine's paths out of the data.
		must(t, gcexportdata.Write(&data, token.NewFileSet(), p))
		name := strings.ReplaceAll(strings.TrimPrefix(p.Path(), module+"/"), "/", ".")
		must(t, os.WriteFile(filepath.Join(dir, name), data.Bytes(), 0o666))
	}
}

func readSnapshot(t *testing.T, dir string) []*types.Package {
	files, err := os.ReadDir(dir)
	must(t, err)
	var public []*types.Package
	imports := map[string]*types.Package{}
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(dir, file.Name()))
		must(t, err)
		p, err := gcexportdata.Read(bytes.NewReader(data), token.NewFileSet(), imports, module+"/"+strings.ReplaceAll(file.Name(), ".", "/"))
		must(t, err)
		public = append(public, p)
	}
	return public
}

// apidiff cannot follow an alias into another package, as nazo.Move and bot.Move are of puyo.Move.
var movedMove = regexp.MustCompile(`: changed from (Move to ` + module + `/puyo\.Move|\[\]Move to \[\]Move)$`)

// So their released fields are checked here.
var (
	_ = nazo.Move{Pair: puyo.Pair{}, Placement: puyo.Placement{}, Placed: true, Garbage: [6]int{}, Hard: true}.IsDrop
	_ = bot.Move{Pair: puyo.Pair{}, Placement: puyo.Placement{}, Guessed: true}
)

// The breaks that CHANGELOG.md gives an upgrade step for.
var announced = regexp.MustCompile(`\.UnmarshalJSON: removed$`)

func breakingChanges(released, today []*types.Package) []string {
	var breaks []string
	report := apidiff.ModuleChanges(&apidiff.Module{Path: module, Packages: released}, &apidiff.Module{Path: module, Packages: today})
	for _, change := range report.Changes {
		if !change.Compatible && !movedMove.MatchString(change.Message) && !announced.MatchString(change.Message) {
			breaks = append(breaks, change.Message)
		}
	}
	return breaks
}

func publicPackages(t *testing.T) []*types.Package {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, module+"/candy/...", module+"/puyo/...")
	must(t, err)
	var public []*types.Package
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		if p.Name != "main" && !strings.Contains(p.PkgPath, "/internal") {
			public = append(public, p.Types)
		}
	}
	return public
}
