package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/tools/release/gotool"
	"github.com/tilefall/tilefall/tools/release/site"
)

// siteTarget stands for the static site in a list of targets.
var siteTarget = gotool.Target{OS: "site"}

// siteFiles lists the top folder's files last, so that a site that is replaced
// file by file never names one that is not there yet.
func siteFiles(ctx context.Context) ([]file, error) {
	built, err := site.Build(ctx)
	var below, top []file
	for _, name := range slices.Sorted(maps.Keys(built)) {
		if f := (file{name: name, data: built[name].Data}); strings.Contains(name, "/") {
			below = append(below, f)
		} else {
			top = append(top, f)
		}
	}
	return append(below, top...), err
}

func siteArchive(ctx context.Context, version string) (file, error) {
	files, err := siteFiles(ctx)
	if err != nil {
		return file{}, err
	}
	return zipArchive("tilefall_"+version+"_site", files)
}

// writeSite writes the site to a folder, in place of an earlier one.
func writeSite(ctx context.Context, dir string) error {
	earlier, err := earlierVersions(dir)
	if err != nil {
		return err
	}
	files, err := siteFiles(ctx)
	if err != nil {
		return err
	}
	if _, err := writeFiles(dir, files); err != nil {
		return err
	}
	for _, folder := range earlier {
		if !slices.ContainsFunc(files, func(f file) bool { return strings.HasPrefix(f.name, folder+"/") }) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, folder)))
		}
	}
	return err
}

// earlierVersions returns the folders that earlier builds left in dir. It
// refuses a folder that holds something else and no site.
func earlierVersions(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var folders []string
	var foreign string
	for _, entry := range entries {
		if name := entry.Name(); site.IsVersionFolder(name) {
			folders = append(folders, name)
		} else if !strings.HasPrefix(name, ".") && name != "CNAME" {
			foreign = name
		}
	}
	if len(folders) == 0 && foreign != "" {
		return nil, fmt.Errorf("%s holds %s and no earlier site; name a new or empty folder", dir, foreign)
	}
	return folders, nil
}
