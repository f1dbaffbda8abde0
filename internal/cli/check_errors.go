package cli

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tilefall/tilefall/internal/files"
	"github.com/tilefall/tilefall/internal/judge/build"
	"github.com/tilefall/tilefall/internal/message"
)

// describe words an error of the check by what the user typed.
func (f checkFlags) describe(err error, language message.Language) error {
	about := func(name string, text message.Text, args ...any) error {
		return files.Error(name, errors.New(text.In(language, args...)))
	}
	pathError, isPathError := errors.AsType[*fs.PathError](err)
	lookup, isLookup := errors.AsType[*exec.Error](err)
	missing, isMissing := errors.AsType[*build.MissingToolError](err)
	switch {
	case isLookup && !strings.ContainsAny(lookup.Name, `/\`) && exists(lookup.Name):
		return about(lookup.Name, message.CheckLocalCommand, lookup.Name)
	case isLookup && strings.Contains(lookup.Name, " "):
		return about(lookup.Name, message.CheckQuotedCommand)
	case isLookup:
		return about(lookup.Name, message.CheckNoCommand)
	case isPathError && pathError.Path == f.Source && errors.Is(err, fs.ErrNotExist):
		if twin := lookalike(filepath.Clean(f.Source)); twin != "" {
			return about(f.Source, message.CheckLookalike, twin)
		}
		return about(f.Source, message.CheckNoSource)
	case isPathError:
		return files.Error(pathError.Path, err)
	case isMissing:
		return files.Error(f.Source, errors.New(missing.In(language)))
	case errors.Is(err, build.ErrUnknownLanguage):
		return about(f.Source, message.CheckUnknownLanguage, strings.Join(build.Extensions(), " "))
	}
	return err
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// lookalike returns the path that exists and looks the same, or "". BaekjoonHub's
// folders have U+2005 for a space, and macOS splits Hangul into its parts.
func lookalike(path string) string {
	dir, name := filepath.Dir(path), filepath.Base(path)
	if exists(path) {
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
