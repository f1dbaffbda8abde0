package read

import (
	"encoding/binary"
	"unsafe"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// This is the fast path for the judge's fields; fast.go has the others.

const (
	maxRun    = 256 // fields; their text and planes stay in the first-level cache
	fieldSize = kernel.JudgeFieldSize
	rowSize   = puyo.Columns + 1
)

// A fieldRun is judge fields that were decoded together.
type fieldRun struct {
	fields []kernel.Field
	spans  []span
	tidied []byte // their text as the judge writes it, if it wasn't
	limit  int    // doubles while runs fill it, so that little work is lost on untidy text
	frame  frame

	lowerCase bool // a guess, since the right line ends were not enough to decode a field
}

// A span is where a field stood in the buffer.
type span struct {
	line   int // from 0
	end    int // in bytes
	inline bool
}

func (r *puyoReader) decodeRun() bool {
	text, run := r.unreadAfter(sized), &r.run
	if len(text) < fieldSize || r.boundary.spacing.Max > 0 || r.boundary.doubt != nil {
		return false
	}
	if run.fields == nil {
		*run = fieldRun{fields: make([]kernel.Field, maxRun), spans: make([]span, maxRun), tidied: make([]byte, maxRun*fieldSize+8), limit: 1}
	}
	fields := run.fields[:maxRun]
	n := kernel.DecodeJudge(fields, text)
	for i := range n {
		run.spans[i] = span{line: i * puyo.VisibleRows, end: (i + 1) * fieldSize}
	}
	if n == 0 && !r.options.Strict {
		tidied := run.tidy(text)
		n = kernel.DecodeJudge(fields, run.tidied[:tidied*fieldSize])
		if run.limit = min(2*run.limit, maxRun); n < tidied {
			run.limit, run.lowerCase = max(n, 1), !run.lowerCase
		}
	}
	if r.refusesFloating() {
		if floating := kernel.Floating(fields[:n]); floating >= 0 {
			n = floating
		}
	}
	run.fields = fields[:n]
	return n > 0
}

// tidy rewrites fields that have blank lines between them, or loose rows, and
// returns how many. It leaves the cells for the decoder to check.
func (run *fieldRun) tidy(text []byte) int {
	at, line := 0, 0
	for n := range run.limit {
		var blanks int
		at, blanks = skipBlanks(text, at)
		from, to := text[at:], run.tidied[n*fieldSize:]
		if len(from) < fieldSize {
			return n
		}
		size, lines := 0, puyo.VisibleRows
		switch after := from[puyo.Columns]; {
		case after == '\r' && !run.lowerCase: // before a frame, which a field that a read has cut may leave behind
			size = tidyCRLF(to, from)
		case run.frame.size > 0, run.lowerCase:
		case after == '\n' && from[fieldSize-1] == '\n' && from[fieldSize/2-1] == '\n':
			size = copy(to, from[:fieldSize])
		case after == '/':
			size, lines = tidySlashes(to, from), 1
		}
		if size == 0 {
			if size, lines = run.frame.tidy(to, from); size == 0 {
				return n
			}
		}
		run.spans[n] = span{line + blanks, at + size, lines == 1}
		at, line = at+size, line+blanks+lines
	}
	return run.limit
}

// tidyCRLF returns the length of the field in from, or 0. It writes one byte past it in to.
func tidyCRLF(to, from []byte) int {
	const (
		size = fieldSize + puyo.VisibleRows
		crlf = ('\r' | '\n'<<8) << (8 * puyo.Columns)
		lf   = '\n' << (8 * puyo.Columns)
	)
	if len(from) < size {
		return 0
	}
	in, out := (*[size]byte)(from), (*[fieldSize + 1]byte)(to)
	var wrong uint64
	for y := range puyo.VisibleRows {
		row := binary.LittleEndian.Uint64(in[y*(rowSize+1):]) ^ crlf
		wrong |= row
		binary.LittleEndian.PutUint64(out[y*rowSize:], row|lf)
	}
	if wrong>>(8*puyo.Columns) != 0 {
		return 0
	}
	return size
}

// tidySlashes returns the length of the line in from, or 0.
func tidySlashes(to, from []byte) int {
	out := (*[fieldSize]byte)(to)
	*out = [fieldSize]byte(from)
	var wrong byte
	for at := puyo.Columns; at < fieldSize-1; at += rowSize {
		wrong |= from[at] ^ '/'
		out[at] = '\n'
	}
	out[fieldSize-1] = '\n'
	if wrong != 0 {
		return 0
	}
	return afterLineEnd(from, fieldSize-1)
}

// holdRun does for a decoded run what nextJudge does for each field.
func (r *puyoReader) holdRun() error {
	n, firstLine := len(r.run.fields), r.text.Line()+1
	fields, spans := unsafe.Slice((*puyo.Field)(&r.run.fields[0]), n), r.run.spans[:n]
	for i := 0; i < n; i++ {
		floating := kernel.Floating(r.run.fields[i:])
		if floating < 0 {
			break
		}
		i += floating
		r.notices.warn(firstLine+spans[i].line, floatingKept)
	}
	last := spans[n-1]
	r.boundary.extend(spans, r.lastInline)
	if r.lastInline = last.inline; last.inline {
		r.text.Skip(last.end, last.line+1)
	} else {
		r.text.Skip(last.end, last.line+puyo.VisibleRows)
	}
	if r.eachRun != nil && n > 1 {
		r.notices.send(firstLine + last.line)
		if r.release() == nil {
			r.stopped = r.eachRun(fields[:n-1])
		}
		fields, spans = fields[n-1:], spans[n-1:]
	}
	for i := 0; i < len(fields) && r.stopped == nil; i++ {
		line := firstLine + spans[i].line
		r.hold(r.judgeField(fields[i], line), line)
	}
	return r.stopped
}

// extend counts the fields of a run that end it in one block.
func (b *boundary) extend(spans []span, afterInline bool) {
	i := len(spans) - 1
	for i > 0 && spans[i].line-spans[i-1].line == puyo.VisibleRows {
		i--
	}
	if i > 0 || spans[0].line > 0 || afterInline {
		b.fields = 0
	}
	b.fields += len(spans) - i
	b.emptyRows = false
}
