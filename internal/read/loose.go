package read

import (
	"encoding/binary"

	"github.com/tilefall/tilefall/puyo"
)

// This file rewrites the loose rows of a field for the decoders of the fast paths.

const cellBits = 1<<(8*puyo.Columns) - 1

// putRow writes six cells in upper case, a byte after them, and one byte more.
func putRow(to []byte, cells uint64, after byte) {
	cells &^= cells & (cellBits / 0xff * 0x40) >> 1
	binary.LittleEndian.PutUint64(to, cells&cellBits|uint64(after)<<(8*puyo.Columns))
}

// A looseField is where the rows of a field stood in a text.
type looseField struct {
	rows, lines, size int
	starts            [puyo.Rows + 1]int // of each row's cells, and then the size
	spaced            bool               // some row had something between its cells
}

// tidy rewrites a field of loose rows, on most lines or of up to most rows on
// one, as putRow does. It leaves the cells unchecked.
func (f *looseField) tidy(to, text []byte, most int, after byte) bool {
	f.rows, f.spaced = 0, false
	for at, inline := 0, false; f.rows < most; {
		start := skipPadding(text, at, opening)
		if len(text)-start < 8 {
			break
		}
		cells, end := binary.LittleEndian.Uint64(text[start:]), start+puyo.Columns
		if paddings[text[start+1]] != 0 {
			f.spaced = true
			if cells, end = spacedCells(text, start); end == 0 || text[start+1] == '\t' && start > at {
				break
			}
		}
		putRow(to[f.rows*rowSize:], cells, after)
		f.starts[f.rows] = start
		f.rows++
		if at = skipPadding(text, end, closing); at < len(text) && text[at] == '/' && (inline || f.rows == 1) {
			at, inline = at+1, true
		} else if at = afterLineEnd(text, at); at == 0 {
			break
		} else if inline || f.rows == most {
			if f.lines, f.size, f.starts[f.rows] = f.rows, at, at; inline {
				f.lines = 1
			}
			return true
		}
	}
	return false
}

// spacedCells gathers a row such as "R G B . . ." or "R', 'G', ...", and returns its end, or 0.
func spacedCells(text []byte, start int) (cells uint64, end int) {
	gap := text[start+1 : skipPadding(text, start+1, closing)]
	switch string(gap) {
	case " ", "\t", ",", ", ", "', '", "','", `", "`, `","`:
	default:
		return 0, 0
	}
	stride := 1 + len(gap)
	if end = start + (puyo.Columns-1)*stride + 1; end+8 > len(text) {
		return 0, 0
	}
	mask := (uint64(1)<<(8*len(gap)) - 1) << 8
	want := binary.LittleEndian.Uint64(text[start:]) & mask
	for x := range puyo.Columns - 1 {
		next := binary.LittleEndian.Uint64(text[start+x*stride:])
		if cells |= next & 0xff << (8 * x); next&mask != want {
			return 0, 0
		}
	}
	return cells | uint64(text[end-1])<<(8*(puyo.Columns-1)), end
}

// A frame is all that stood around the cells of the last loose field. One
// program most often wrote the whole stream, so the next field has the same.
type frame struct {
	last looseField
	size int // 0 if there is no frame
	lead stretch
	rows [puyo.VisibleRows]stretch // what follows each
}

// A stretch is up to eight bytes at an offset.
type stretch struct {
	at          int
	mask, bytes uint64
}

// tidy rewrites the 12-row field that text starts with, and returns the bytes and lines that it took, or zeros.
func (f *frame) tidy(to, text []byte) (size, lines int) {
	if !f.fits(to, text) {
		before := f.last.size
		if f.size = 0; !f.last.tidy(to, text, puyo.VisibleRows, '\n') || f.last.rows != puyo.VisibleRows {
			return 0, 0
		}
		if f.last.size == before {
			f.learn(text)
		}
	}
	return f.last.size, f.last.lines
}

func (f *frame) learn(text []byte) {
	field := &f.last
	if f.size = field.size; field.spaced || len(text) < f.size+8 {
		f.size = 0
		return
	}
	between := func(from, to int) stretch {
		if to-from > 8 {
			f.size = 0
		}
		mask := uint64(1)<<(8*(to-from)) - 1
		return stretch{from, mask, binary.LittleEndian.Uint64(text[from:]) & mask}
	}
	f.lead = between(0, field.starts[0])
	for y := range f.rows {
		f.rows[y] = between(field.starts[y]+puyo.Columns, field.starts[y+1])
	}
}

// fits rewrites the field that text starts with, and reports whether it has the frame.
func (f *frame) fits(to, text []byte) bool {
	if f.size == 0 || len(text) < f.size+8 {
		return false
	}
	out, wrong := (*[fieldSize + 1]byte)(to), binary.LittleEndian.Uint64(text)&f.lead.mask^f.lead.bytes
	for y := range f.rows {
		after := &f.rows[y]
		row := (*[puyo.Columns + 8]byte)(text[after.at-puyo.Columns:])
		wrong |= binary.LittleEndian.Uint64(row[puyo.Columns:])&after.mask ^ after.bytes
		putRow(out[y*rowSize:], binary.LittleEndian.Uint64(row[:]), '\n')
	}
	return wrong == 0
}
