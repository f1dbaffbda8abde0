package message

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func allTexts(t *testing.T, language Language) map[string]string {
	c := language.catalog()
	names, _ := fs.Glob(c.files, c.folder+"*")
	all := map[string]string{}
	for _, name := range names {
		file, _ := fs.ReadFile(c.files, name)
		area := strings.TrimSuffix(filepath.Base(name), ".txt")
		for id, text := range parseArea(string(file)) {
			if !idShape.MatchString(id) || !strings.HasPrefix(id, area+".") || text == "" || strings.Count("\n"+string(file), "\n"+id+" =") != 1 {
				t.Errorf("%s: %q is malformed, empty, repeated or in the wrong file", name, id)
			}
			all[id] = text
		}
	}
	return all
}

var (
	idShape   = regexp.MustCompile(`^[a-z]+\.[a-z0-9./-]+(@(cli|check|web|go))?$`)
	slotShape = regexp.MustCompile(`\{\{|\{(\w+)`)
)

func argumentsOf(text string) []string {
	names := map[string]bool{}
	for _, slot := range slotShape.FindAllStringSubmatch(text, -1) {
		if slot[1] != "" {
			names[slot[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func TestEveryLanguageHasEveryIDWithTheSameArguments(t *testing.T) {
	want := allTexts(t, English)
	for _, language := range Languages[1:] {
		got := allTexts(t, language)
		for id, text := range want {
			if strings.HasSuffix(id, "@go") {
				continue // the library speaks English
			}
			if other, ok := got[id]; !ok {
				t.Errorf("%v lacks %s", language, id)
			} else if !slices.Equal(argumentsOf(other), argumentsOf(text)) {
				t.Errorf("%s has %v in English and %v in %v", id, argumentsOf(text), argumentsOf(other), language)
			}
		}
		for id := range got {
			if want[id] == "" {
				t.Errorf("only %v has %s", language, id)
			}
		}
	}
}

func literal(node ast.Node) (string, bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, err := strconv.Unquote(lit.Value)
		return text, err == nil
	}
	return "", false
}

// An id that is put together at run time counts as used if a literal holds its start, up to a dot or a hyphen.
func TestTheSourceAndTheCatalogAgree(t *testing.T) {
	texts := allTexts(t, English)
	literals := map[string]bool{}
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "testdata" || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if text, ok := literal(node); ok {
				literals[text] = true
			}
			if call, ok := node.(*ast.CallExpr); ok {
				checkCall(t, files.Position(call.Pos()), call, texts)
			}
			return true
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for key := range texts {
		id, _, _ := strings.Cut(key, "@")
		used := literals[id]
		for at, letter := range id {
			used = used || (letter == '.' || letter == '-') && literals[id[:at+1]]
		}
		if !used || texts[id] == "" {
			t.Errorf("nothing uses %s, or it has no plain form", key)
		}
	}
}

// checkCall looks at message.New and Voice.Text, where the id is a literal.
func checkCall(t *testing.T, at token.Position, call *ast.CallExpr, texts map[string]string) {
	callee, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || len(call.Args) == 0 || callee.Sel.Name != "New" && callee.Sel.Name != "Text" {
		return
	}
	id, ok := literal(call.Args[0])
	if !ok || !idShape.MatchString(id) {
		return
	}
	if texts[id] == "" {
		t.Errorf("%v: the catalog lacks %s", at, id)
	}
	given := map[string]bool{}
	for i := 1; i+1 < len(call.Args); i += 2 {
		name, _ := literal(call.Args[i])
		given[name] = true
	}
	for _, front := range []string{"", "@cli", "@check", "@web", "@go"} {
		for _, name := range argumentsOf(texts[id+front]) {
			if !given[name] && !call.Ellipsis.IsValid() {
				t.Errorf("%v: %s needs {%s}", at, id+front, name)
			}
		}
	}
}
