package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/tools/release/gotool"
)

// addPage puts the page in a folder named after its version. Only the three
// files whose addresses must last stay at the top, and they point into that folder.
func (f files) addPage(page files) error {
	folder := page.versionFolder()
	index, manifest, serviceWorker := page.take("index.html"), page.take("manifest.json"), page.take("service-worker.js")
	head := page.take("head.html")

	offline := []string{"manifest.json", gotool.NoticesName}
	for _, name := range slices.Sorted(maps.Keys(page)) {
		f[folder+"/"+name] = page[name]
		offline = append(offline, folder+"/"+name)
		if strings.HasPrefix(name, "js/") || name == "outlines.js" || name == "vendor/preact.js" {
			// Otherwise each level of imports costs a round trip.
			head = fmt.Appendf(head, "<link rel=\"modulepreload\" href=%q>\n", name)
		}
	}
	before, after, found := bytes.Cut(index, []byte("</title>\n"))
	if !found {
		return errors.New("index.html has no title line to put the site's head after")
	}
	index = slices.Concat(before, []byte("</title>\n"), head, after)
	f["index.html"] = moveReferences(index, page, folder)
	f["manifest.json"] = moveReferences(manifest, page, folder)

	build, err := json.Marshal(map[string]any{"folder": folder, "languages": []string{pythonFolder, clangFolder}, "files": offline})
	f["service-worker.js"] = fmt.Appendf(nil, "const build = %s;\n\n%s", build, serviceWorker)
	return err
}

func (f files) take(name string) []byte {
	defer delete(f, name)
	return f[name]
}

// moveReferences puts the folder before each quoted name of one of the page's files.
func moveReferences(text []byte, page files, folder string) []byte {
	return regexp.MustCompile(`"[\w/.-]+["#]`).ReplaceAllFunc(text, func(quoted []byte) []byte {
		if _, ours := page[string(quoted[1:len(quoted)-1])]; ours {
			return slices.Concat([]byte(`"`+folder+"/"), quoted[1:])
		}
		return quoted
	})
}
