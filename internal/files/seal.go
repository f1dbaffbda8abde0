package files

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
)

// Seal adds a comment with a checksum to a PNG, a GIF, an SVG or an HTML page.
// By it a later run knows the file as its own and unedited, and so free to replace.
func Seal(content []byte) []byte {
	comment, trailer := seal(content)
	at := len(content) - trailer
	return slices.Concat(content[:at], comment, content[at:])
}

// IsSealed reports whether a content is just as Seal left it.
func IsSealed(content []byte) bool {
	comment, trailer := seal(content)
	at := len(content) - trailer - len(comment)
	return at > 0 && bytes.Equal(content, Seal(slices.Concat(content[:at], content[at+len(comment):])))
}

// seal returns the comment, and how many bytes end a file of that format and so must follow it.
func seal(content []byte) (comment []byte, trailer int) {
	text := fmt.Sprintf("Tilefall %08x", crc32.ChecksumIEEE(content))
	switch {
	case bytes.HasPrefix(content, []byte("\x89PNG")):
		chunk := []byte("tEXtSoftware\x00" + text)
		comment = append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt"))), chunk...)
		return binary.BigEndian.AppendUint32(comment, crc32.ChecksumIEEE(chunk)), 12
	case bytes.HasPrefix(content, []byte("GIF8")):
		return fmt.Appendf([]byte{0x21, 0xFE, byte(len(text))}, "%s\x00", text), 1
	}
	return []byte("<!-- " + text + " -->\n"), 0
}
