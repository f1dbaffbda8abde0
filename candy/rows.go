package candy

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf8"
)

// SetRow fills a row from exactly one letter a column, each of C, P, Z and Y.
// It is the fast way to fill a board. Bad letters give a [*SyntaxError] whose
// Line is row+1, and may leave the row partly filled.
func (b *Board) SetRow(row int, letters []byte) error {
	if row < 0 || row >= b.rows {
		return fmt.Errorf("row %d is outside the %d×%d board", row, b.rows, b.columns)
	}
	if len(letters) != b.columns || !pack(b.row(row), letters) {
		return rowError(row, letters, b.columns)
	}
	return nil
}

// AppendRow adds a row at the bottom, as [Board.SetRow] reads it. The first
// row added to the zero Board sets its width. An error leaves the board as it was.
func (b *Board) AppendRow(letters []byte) error {
	grown := *b
	grown.rows++
	if b.rows == 0 {
		grown.columns, grown.stride = len(letters), wordsFor(len(letters))
	}
	if err := Line.CheckSize(grown.rows, grown.columns); err != nil {
		return err
	}
	if cap(b.words) < grown.rows*grown.stride {
		// The small steps of append would leave four times a large board as garbage.
		room := make([]word, 0, min(max(4*b.rows, 8), MaxSide)*grown.stride)
		grown.words = append(room, b.words...)
	}
	grown.words = grown.words[:grown.rows*grown.stride]
	if err := grown.SetRow(b.rows, letters); err != nil {
		return err
	}
	*b = grown
	return nil
}

// pack turns letters into words, and reports whether each was a candy's.
func pack(words []word, letters []byte) bool {
	var wrong uint64
	for i := range words {
		if len(letters) < wordCells {
			// The code of P is zero, as the bits past the last column must be.
			padded := [wordCells]byte([]byte(wordOfP))
			copy(padded[:], letters)
			return packWord(&words[i], &padded)|wrong == 0
		}
		wrong |= packWord(&words[i], (*[wordCells]byte)(letters))
		letters = letters[wordCells:]
	}
	return wrong == 0
}

const wordOfP = "PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP"

// packWord gathers the codes of 64 letters, eight at a time. It checks them by
// spelling the codes out again, and returns zero if that gives the same letters.
func packWord(w *word, letters *[wordCells]byte) (wrong uint64) {
	const (
		eachByte = 0x0101010101010101
		gather   = 0x0102040810204080 // moves bit 0 of byte i to bit 56+i
	)
	var packed word
	for i := wordCells - 8; i >= 0; i -= 8 {
		eight := binary.LittleEndian.Uint64(letters[i : i+8])
		low, high := eight&eachByte, eight>>1&eachByte
		wrong |= eight ^ ('P'*eachByte + low*('Y'-'P') + high*('Z'-'P') - (low&high)*('Y'+'Z'-'P'-'C'))
		packed = word{Low: packed.Low<<8 | low*gather>>56, High: packed.High<<8 | high*gather>>56}
	}
	*w = packed
	return wrong
}

// rowError says what is wrong with the letters of a row.
func rowError(row int, letters []byte, columns int) error {
	if rest := bytes.TrimLeft(letters, colorLetters); len(rest) > 0 {
		letter, _ := utf8.DecodeRune(rest)
		return &SyntaxError{
			Line: row + 1, Column: len(letters) - len(rest) + 1,
			Msg: fmt.Sprintf("unknown candy %q; use C, P, Z or Y", letter), Code: "read.unknown-cell",
		}
	}
	return &SyntaxError{
		Line: row + 1, Column: min(len(letters), columns) + 1,
		Msg: fmt.Sprintf("the row is %d wide; expected %d", len(letters), columns), Code: "read.row-width",
	}
}

// Row returns the letters of a row, or "" outside the board.
func (b Board) Row(row int) string {
	if row < 0 || row >= b.rows {
		return ""
	}
	letters := make([]byte, b.columns)
	for column := range letters {
		letters[column] = codeLetters[b.code(Pos{row, column})]
	}
	return string(letters)
}

// String returns the rows joined by '/', a form that [Parse] reads.
func (b Board) String() string {
	var text strings.Builder
	text.Grow(b.rows * (b.columns + 1))
	for row := range b.rows {
		if row > 0 {
			text.WriteByte('/')
		}
		text.WriteString(b.Row(row))
	}
	return text.String()
}
