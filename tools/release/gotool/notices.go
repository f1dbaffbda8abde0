package gotool

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// goFonts holds the packages of the Go fonts, whose license is not named like one.
const goFonts = "golang.org/x/image/font/gofont/"

// pictures is our one package that embeds the work of others: a font.
const pictures = Module + "/internal/show/picture"

// page holds the page's libraries.
const page = Module + "/web"

// A linkedPackage is what "go list" says of a package in a program.
type linkedPackage struct {
	ImportPath string
	Module     *struct{ Path, Version, Dir string } // nil in the standard library
}

// NoticesName is the file in which the notices are shipped.
const NoticesName = "THIRD-PARTY-NOTICES.txt"

// Notices returns the licenses of everything in some programs that is not ours.
func (t Target) Notices(ctx context.Context, programs ...string) ([]byte, error) {
	goRoot, err := t.Run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	listing, err := t.Run(ctx, append([]string{"list", "-deps", "-json=ImportPath,Module"}, programs...)...)
	if err != nil {
		return nil, err
	}
	licenses := map[string]string{} // their paths, by heading
	if licenses["The Go standard library: LICENSE"], err = goLicense(goRoot); err != nil {
		return nil, err
	}
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var p linkedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.ImportPath == pictures {
			licenses["Noto Sans CJK and Noto Emoji: LICENSE"] = filepath.Join(p.Module.Dir, "internal/show/picture/fonts/LICENSE")
		}
		if p.ImportPath == page {
			licenses["The page's libraries: LICENSES.txt"] = filepath.Join(p.Module.Dir, "web/page/vendor/LICENSES.txt")
		}
		if p.Module == nil || p.Module.Path == Module {
			continue
		}
		names, err := licenseNames(os.DirFS(p.Module.Dir), p.Module.Path, p.ImportPath)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			licenses[p.Module.Path+" "+p.Module.Version+": "+name] = filepath.Join(p.Module.Dir, name)
		}
	}

	var text bytes.Buffer
	text.WriteString("Tilefall includes the software and fonts below, under their own licenses.\n")
	for _, heading := range slices.Sorted(maps.Keys(licenses)) {
		license, err := os.ReadFile(licenses[heading])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&text, "\n\n%s\n%s\n\n%s\n", heading, strings.Repeat("=", len(heading)), bytes.TrimSpace(license))
	}
	return text.Bytes(), nil
}

// goLicense finds Go's own license, which Homebrew moves above GOROOT.
func goLicense(goRoot string) (string, error) {
	for _, dir := range []string{goRoot, filepath.Dir(goRoot)} {
		name := filepath.Join(dir, "LICENSE")
		if _, err := os.Stat(name); err == nil {
			return name, nil
		}
	}
	return "", errors.New("this Go installation has no LICENSE file; use one from go.dev")
}

// licenseNames returns the files of a module that state the terms of one of its
// packages: those in the package's folder and in the folders above it.
func licenseNames(root fs.FS, modulePath, importPath string) ([]string, error) {
	var names []string
	for dir := path.Clean("." + strings.TrimPrefix(importPath, modulePath)); ; dir = path.Dir(dir) {
		entries, err := fs.ReadDir(root, dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && isLicense(entry.Name()) {
				names = append(names, path.Join(dir, entry.Name()))
			}
		}
		if dir == "." {
			break
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has no license file, so it cannot be shipped", modulePath)
	}
	if strings.HasPrefix(importPath, goFonts) {
		names = append(names, "font/gofont/ttfs/README")
	}
	return names, nil
}

func isLicense(name string) bool {
	name = strings.ToLower(name)
	return path.Ext(name) != ".go" && slices.ContainsFunc([]string{"license", "licence", "copying", "notice", "patents"},
		func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
