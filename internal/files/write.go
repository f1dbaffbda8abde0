// Package files opens and writes the user's files, so that none is ever lost or left half written.
package files

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"github.com/tilefall/tilefall/internal/message"
)

// Write gives a file its content, whole or not at all. An existing file keeps
// its permissions, and a symbolic link stays one. While a temporary file exists,
// it holds off the exit, by calling hold and then what that returns.
func Write(name string, content []byte, hold func() (release func())) error {
	old, err := os.Stat(name)
	switch {
	case err == nil && !old.Mode().IsRegular():
		// A device or a pipe can't be replaced, and has no content to lose.
		err = os.WriteFile(name, content, 0o666)
	case err == nil || errors.Is(err, fs.ErrNotExist):
		defer hold()()
		err = replaceFile(followLinks(name), old, content)
	}
	if err != nil {
		return Error(name, err)
	}
	return nil
}

// largestOwn is far more than any command writes.
const largestOwn = 256 << 20

// MayWrite refuses a name that cannot work, or a file that holds anything but
// what ours knows as an earlier run's output. It goes by the content, so it does
// not matter how else the command got at the file: by name, by a link or through a pipe.
func MayWrite(name string, ours func(old []byte) bool) error {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		_, err = os.Stat(filepath.Dir(name))
	case info.IsDir():
		return message.New("cli.file-is-folder").At(name, 0, 0)
	case info.Mode().IsRegular() && info.Size() > 0:
		var old []byte
		if info.Size() <= largestOwn {
			old, err = os.ReadFile(name)
		}
		if err == nil && !ours(old) {
			return message.New("cli.file-not-ours").At(name, 0, 0)
		}
	}
	if err != nil {
		return Error(name, err)
	}
	return nil
}

// Same reports whether two files are one. Each is a name or an open stream.
func Same(a, b any) bool { return os.SameFile(stat(a), stat(b)) }

// IsRegular reports whether a name or an open stream is a file with content to lose.
func IsRegular(file any) bool {
	info := stat(file)
	return info != nil && info.Mode().IsRegular()
}

func stat(file any) (info fs.FileInfo) {
	switch file := file.(type) {
	case string:
		info, _ = os.Stat(file)
	case *os.File:
		info, _ = file.Stat()
	}
	return info
}

// Error words a failure as "FILE: cause", without the name of the system call.
func Error(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	} else if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkError.Err
	}
	id := "cli.file-failed"
	if errors.Is(err, fs.ErrNotExist) {
		id = "cli.file-missing"
	} else if errors.Is(err, fs.ErrPermission) {
		id = "cli.file-forbidden"
	}
	return message.New(id, "cause", err).At(name, 0, 0)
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
