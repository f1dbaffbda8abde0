package build

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/files"
	"github.com/tilefall/tilefall/internal/message"
)

// Sources returns the files that paths name. A folder stands for the sources in
// it and below it, apart from hidden folders and installed packages. Whatever
// cannot be read is listed too, for Open to say why.
func Sources(paths []string) (found []string, err error) {
	for _, path := range paths {
		if !IsFolder(path) {
			found = append(found, path)
			continue
		}
		before := len(found)
		// With the separator, a link to a folder is followed too.
		root := path + string(filepath.Separator)
		filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			_, unknown := source.ForFile(name)
			hidden := err == nil && name != root && (strings.HasPrefix(entry.Name(), ".") || slices.Contains([]string{"node_modules", "venv", "__MACOSX"}, entry.Name()))
			switch {
			case hidden && entry.IsDir():
				return fs.SkipDir
			case err != nil, !hidden && !entry.IsDir() && unknown == nil:
				found = append(found, filepath.Clean(name))
			}
			return nil
		})
		if len(found) == before {
			return nil, message.New("check.empty-folder").At(path, 0, 0)
		}
	}
	listed := map[string]bool{}
	return slices.DeleteFunc(found, func(file string) bool {
		repeat := listed[filepath.Clean(file)]
		listed[filepath.Clean(file)] = true
		return repeat
	}), nil
}

// IsFolder reports whether a path names a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Exists reports whether a path names anything.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// readSource returns a file's decoded text.
func readSource(path string, language *source.Language) (string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if twin := lookalike(filepath.Clean(path)); twin != "" {
			return "", message.New("check.lookalike", "twin", strconv.Quote(twin))
		}
		return "", message.New("check.no-source")
	case err == nil && !info.Mode().IsRegular():
		return "", message.New("check.source-is-no-file")
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, source.MaxSize+1))
	if err != nil {
		return "", err
	}
	return language.Decode(raw)
}

// about gives an error the name of the file that it is about, in place of a system call's.
func about(path string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return files.Error(pathError.Path, err)
	}
	return message.Of(err).At(path, 0, 0)
}

// startError says why a program did not start, by what the user typed.
func startError(err error) error {
	lookup, ok := errors.AsType[*exec.Error](err)
	switch _, isPathError := errors.AsType[*fs.PathError](err); {
	case isPathError:
		return about("", err)
	case !ok:
		return err
	case !strings.ContainsAny(lookup.Name, `/\`) && Exists(lookup.Name):
		return about(lookup.Name, message.New("check.local-command", "name", lookup.Name))
	case strings.Contains(lookup.Name, " "):
		return about(lookup.Name, message.New("check.quoted-command"))
	}
	return about(lookup.Name, message.New("check.no-command"))
}

// lookalike returns the path that exists and looks the same, or "". BaekjoonHub's
// folders have U+2005 for a space, and macOS splits Hangul into its parts.
func lookalike(path string) string {
	dir, name := filepath.Dir(path), filepath.Base(path)
	if Exists(path) {
		return path
	}
	if dir == path {
		return ""
	}
	if dir = lookalike(dir); dir == "" {
		return ""
	}
	plain := func(name string) string { return strings.Join(strings.Fields(norm.NFC.String(name)), " ") }
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if plain(entry.Name()) == plain(name) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return ""
}
