package message

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

// Each language has a variable of its own, so that a program that only prints
// the library's errors links only the English.
var (
	//go:embed catalog/en
	englishFiles embed.FS
	//go:embed catalog/ko
	koreanFiles embed.FS
	//go:embed catalog/ja
	japaneseFiles embed.FS

	catalogs [len(Languages)]catalog
)

// A catalog is one language's texts. It reads an area when that is first
// needed, so a run pays only for what it says.
type catalog struct {
	once   sync.Once
	files  fs.FS
	folder string
	areas  sync.Map // of map[string]string
}

func english() *catalog { return open(English, englishFiles) }

func (l Language) catalog() *catalog {
	return open(l, [...]fs.FS{englishFiles, koreanFiles, japaneseFiles}[l])
}

func open(language Language, files fs.FS) *catalog {
	c := &catalogs[language]
	c.once.Do(func() { c.files, c.folder = files, "catalog/"+language.String()+"/" })
	return c
}

// lookUp returns the text of an id, with its variant if it has one.
func (c *catalog) lookUp(id string) (string, bool) {
	area, _, _ := strings.Cut(id, ".")
	texts, known := c.areas.Load(area)
	if !known {
		file, _ := fs.ReadFile(c.files, c.folder+area+".txt") // an area with no file has no ids
		texts, _ = c.areas.LoadOrStore(area, parseArea(string(file)))
	}
	text, ok := texts.(map[string]string)[id]
	return text, ok
}

func parseArea(file string) map[string]string {
	texts := map[string]string{}
	id, gap := "", ""
	for line := range strings.Lines(file) {
		line = strings.TrimRight(line, "\r\n")
		more, indented := strings.CutPrefix(line, "  ")
		switch {
		case indented && texts[id] == "":
			texts[id], gap = more, ""
		case indented:
			texts[id], gap = texts[id]+gap+"\n"+more, ""
		case line == "":
			gap += "\n"
		case line[0] != '#':
			var text string
			id, text, _ = strings.Cut(line, " =")
			texts[id], gap = strings.TrimPrefix(text, " "), ""
		}
	}
	return texts
}
