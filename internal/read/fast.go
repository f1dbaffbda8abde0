package read

import (
	"encoding/binary"
	"unsafe"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// The fast paths take clean boards that lie whole in the buffer. They leave all else to
// package grid: the first board, every error, and a board that a read has cut in two. So
// an input that arrives a byte at a time never meets them, which is how the tests compare the two.

const maxRun = 256 // fields; their text and planes stay in the first-level cache

type fieldRun struct {
	fields [maxRun]kernel.Field
	text   [maxRun*kernel.JudgeFieldSize + 8]byte
}

// lineEnd returns the length of the LF or CRLF that a text starts with, or 0.
func lineEnd(text []byte, strict bool) int {
	if len(text) > 0 && text[0] == '\n' {
		return 1
	} else if len(text) > 1 && text[0] == '\r' && text[1] == '\n' && !strict {
		return 2
	}
	return 0
}

// fastFields reads fields as the judge writes them, or with CRLF, after at most one blank line.
func (r *puyoReader) fastFields() bool {
	text, strict := r.Unread(), r.options.Strict
	if r.glued == 0 || r.last.Inline || r.last.MaxGap > 0 || r.doubt != nil || len(text) < kernel.JudgeFieldSize {
		return false
	} else if r.run == nil {
		r.run = new(fieldRun)
	}
	blank, size := lineEnd(text, strict), kernel.JudgeFieldSize
	if text = text[blank:]; text[puyo.Columns] == '\r' && !strict {
		text, size = r.run.withoutCR(text), size+puyo.VisibleRows
	}
	decoded := r.run.fields[:kernel.DecodeJudge(r.run.fields[:], text)]
	if floating := kernel.Floating(decoded); floating >= 0 {
		decoded = decoded[:floating]
	}
	n, line := len(decoded), r.Number()+1+min(blank, 1)
	if n == 0 || strict && blank > 0 {
		return false
	} else if blank > 0 {
		r.glued = 0
	}
	r.Skip(blank+n*size, min(blank, 1)+n*puyo.VisibleRows)
	r.glued, r.last.EmptyRows = r.glued+n, 0
	fields := unsafe.Slice((*puyo.Field)(&decoded[0]), n)
	if r.options.Run != nil && n > 1 && r.release(line) == nil {
		r.stopped, fields, line = r.options.Run(fields[:n-1]), fields[n-1:], line+(n-1)*puyo.VisibleRows
	}
	for i := 0; i < len(fields) && r.stopped == nil; i++ {
		r.holdField(Puyo{Line: line + i*puyo.VisibleRows, Rules: r.rules, Field: fields[i]})
	}
	return true
}

// withoutCR rewrites the fields that text starts with, as long as their rows end in CRLF.
func (run *fieldRun) withoutCR(text []byte) []byte {
	const cells, size = 8 * puyo.Columns, 8 * puyo.VisibleRows // in bits; in bytes
	n := 0
	for ; n < maxRun && len(text) >= size; n, text = n+1, text[size:] {
		in, out := (*[size]byte)(text), (*[kernel.JudgeFieldSize + 1]byte)(run.text[n*kernel.JudgeFieldSize:])
		var wrong uint64
		for y := range puyo.VisibleRows {
			row := binary.LittleEndian.Uint64(in[8*y:]) ^ ('\r'|'\n'<<8)<<cells
			wrong |= row
			binary.LittleEndian.PutUint64(out[7*y:], row|'\n'<<cells)
		}
		if wrong>>cells != 0 {
			break
		}
	}
	return run.text[:n*kernel.JudgeFieldSize]
}

// fastLine reads a field that is on one line, in a list of such. With twelve, it must be one of the judge's.
func (r *puyoReader) fastLine(twelve bool) (Puyo, bool) {
	text := r.Unread()
	field, length := kernel.DecodeSlashed(text)
	end := lineEnd(text[length:], false)
	if !r.last.Inline || r.last.Wrapped || length <= puyo.Columns || end == 0 {
		return Puyo{}, false
	} else if twelve && (length != kernel.JudgeFieldSize-1 || !puyo.Field(field).Settled() || puyo.Field(field).Count(puyo.Garbage)+puyo.Field(field).Count(puyo.HardGarbage) > 0) {
		return Puyo{}, false
	}
	r.Skip(length+end, 1)
	r.lastLink, r.glued = "", 1
	return Puyo{Line: r.Number(), Rules: r.rules, Field: puyo.Field(field)}, true
}

// fastBoard reads a square candy board with its size.
func (r *candyReader) fastBoard() bool {
	text, side, at := r.Unread(), 0, 0
	for ; at < len(text) && side <= candy.MaxSide && text[at]-'0' <= 9 && text[0] != '0'; at++ {
		side = 10*side + int(text[at]-'0')
	}
	end := lineEnd(text[at:], r.options.Strict)
	if !r.sized || r.last.Inline || side == 0 || end == 0 || r.options.checkSize(side, side) != nil || len(text)-at-end < side*(side+end) {
		return false
	}
	board, _ := candy.New(side, side) // the size is checked
	for y := range side {
		row := text[at+end+y*(side+end):]
		if board.SetRow(y, row[:side]) != nil || lineEnd(row[side:], r.options.Strict) != end {
			return false
		}
	}
	r.next, r.last = Candy{r.Number() + 1, board}, grid.Block{Width: side}
	r.Skip(at+end+side*(side+end), 1+side)
	return true
}
