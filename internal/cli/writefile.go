package cli

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// writeFile gives a file what write produces, whole or not at all. An existing
// file keeps its permissions, and a symbolic link stays one.
func (a *app) writeFile(name string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	old, err := os.Stat(name)
	switch {
	case err == nil && isOpenOn(a.stdout.w, old):
		// Replacing the file that /dev/stdout leads to would lose all other output.
		_, err = a.stdout.Write(content.Bytes())
		return err
	case err == nil && isOpenOn(a.stderr.w, old):
		_, err = a.stderr.w.Write(content.Bytes())
	case err == nil && !old.Mode().IsRegular():
		// A device or a pipe can't be replaced, and has no content to lose.
		err = os.WriteFile(name, content.Bytes(), 0o666)
	case err == nil || errors.Is(err, fs.ErrNotExist):
		// Ctrl-C waits, so that it leaves no temporary file behind.
		a.signals.mu.Lock()
		err = replaceFile(followLinks(name), old, content.Bytes())
		a.signals.mu.Unlock()
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkError.Err
	}
	if err != nil {
		return fileError(name, err)
	}
	return nil
}

func isOpenOn(stream io.Writer, file fs.FileInfo) bool {
	open, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := open.Stat()
	return err == nil && os.SameFile(info, file)
}

// followLinks is filepath.EvalSymlinks for a file that may not exist yet.
// The caller has ruled out a loop.
func followLinks(name string) string {
	for {
		target, err := os.Readlink(name)
		if err != nil {
			return name
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(name)
			target = dir + target
		}
		name = target
	}
}

func replaceFile(name string, old fs.FileInfo, content []byte) error {
	if old != nil && old.Mode().Perm()&0o200 == 0 {
		return fs.ErrPermission
	}
	dir, _ := filepath.Split(name)
	file, err := os.OpenFile(dir+".tilefall-"+strconv.FormatUint(rand.Uint64(), 36), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		// Some file systems have no permissions to keep.
		_ = file.Chmod(old.Mode().Perm())
	}
	_, err = file.Write(content)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(file.Name(), name)
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return err
}
