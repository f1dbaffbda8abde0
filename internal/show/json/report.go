// Package json defines the JSON that the command prints and the web page
// reads. Its field names are promised to users. Rows and columns count from 1
// at the top left, and an empty list is [], never null.
package json

import (
	"bytes"
	"encoding/json"
	"io"
	"strconv"
)

// A Cell is a place on a board.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// Write writes a value on one line. A goal keeps its > and &.
func Write(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Extend adds the fields of a struct to the object that ends a text's last line.
func Extend(text []byte, fields any) []byte {
	at := len(text) - len("}\n")
	out := bytes.NewBuffer(text[:at])
	Write(out, fields) // reports hold nothing that can't be written
	out.Bytes()[at] = ','
	return out.Bytes()
}

func (c Cell) appendTo(out []byte) []byte {
	out = appendNumber(append(out, `{"row":`...), c.Row)
	return append(appendNumber(append(out, `,"column":`...), c.Column), '}')
}

// appendNumber spares strconv the rows and columns of a field, which are most of a chain's numbers.
func appendNumber(out []byte, n int) []byte {
	switch {
	case n < 10:
		return append(out, '0'+byte(n))
	case n < 20:
		return append(out, '1', '0'+byte(n-10))
	}
	return strconv.AppendInt(out, int64(n), 10)
}
