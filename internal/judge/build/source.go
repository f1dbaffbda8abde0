package build

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

const maxSourceSize = 4 << 20

// readSource returns a file's text as UTF-8 with LF line ends and no byte order mark.
func readSource(path string) (string, error) {
	refuse := func(cause string) error { return &fs.PathError{Op: "read", Path: path, Err: errors.New(cause)} }
	if info, err := os.Stat(path); err != nil {
		return "", err
	} else if info.IsDir() {
		return "", refuse("is a directory; expected a source file")
	} else if !info.Mode().IsRegular() {
		return "", refuse("is not a regular file; expected a source file")
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxSourceSize+1))
	if err != nil {
		return "", err
	}
	if len(raw) > maxSourceSize {
		return "", refuse("is larger than 4 MB; expected a source file")
	}
	text := decode(raw)
	if strings.ContainsRune(text, 0) {
		return "", refuse("is binary; expected a source file")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

// decode reads UTF-8, UTF-16 by its mark, and anything else as CP949, which
// Korean editions of Visual Studio and Eclipse write.
func decode(raw []byte) string {
	if bytes.HasPrefix(raw, []byte{0xFF, 0xFE}) || bytes.HasPrefix(raw, []byte{0xFE, 0xFF}) {
		raw, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(raw)
	}
	raw = bytes.TrimPrefix(raw, []byte("\uFEFF"))
	if utf8.Valid(raw) {
		return string(raw)
	}
	if text, err := korean.EUCKR.NewDecoder().Bytes(raw); err == nil && !bytes.ContainsRune(text, utf8.RuneError) {
		return string(text)
	}
	// Some other encoding: keep every ASCII byte, since those are the code.
	return strings.ToValidUTF8(string(raw), "_")
}

// pattern compiles a regular expression on first use, to keep start-up short.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A syntax is how a language writes comments.
type syntax uint8

const (
	slashComments syntax = iota
	hashComments
)

const literals = `"""(?s:.*?)"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`

var (
	slashTokens = pattern(`//.*|/\*(?s:.*?)\*/|` + literals + "|`[^`]*`")
	hashTokens  = pattern(`#.*|'''(?s:.*?)'''|` + literals)
)

// tokens matches the comments and the string literals of a source.
func (s syntax) tokens() *regexp.Regexp {
	if s == hashComments {
		return hashTokens()
	}
	return slashTokens()
}

func isComment(token string) bool { return token[0] == '/' || token[0] == '#' }

// withoutComments blanks the comments. Every offset stays the same.
func (s syntax) withoutComments(source string) string {
	return s.tokens().ReplaceAllStringFunc(source, func(token string) string {
		if isComment(token) {
			return blank(token)
		}
		return token
	})
}

// code blanks the comments and the string literals. Every offset stays the same.
func (s syntax) code(source string) string { return s.tokens().ReplaceAllStringFunc(source, blank) }

// blank replaces text by as many spaces, and keeps its line breaks so that the
// line numbers in a compiler's message are the user's.
func blank(text string) string {
	spaces := []byte(text)
	for i, b := range spaces {
		if b != '\n' {
			spaces[i] = ' '
		}
	}
	return string(spaces)
}

func blankRange(text string, from, to int) string {
	return text[:from] + blank(text[from:to]) + text[to:]
}
