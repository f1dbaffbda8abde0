package stream

import (
	"bufio"
	"errors"
	"io"
	"testing"
)

func TestLineWriterSendsWholeLinesUnasked(t *testing.T) {
	reader, writer := io.Pipe()
	batch, lines := NewLineWriter(writer), bufio.NewReader(reader)
	io.WriteString(batch, "one\ntw")
	if line, _ := lines.ReadString('\n'); line != "one\n" || lines.Buffered() > 0 {
		t.Errorf("read %q and %d bytes more, want just the first line", line, lines.Buffered())
	}
	io.WriteString(batch, "o\nthree")
	if line, _ := lines.ReadString('\n'); line != "two\n" {
		t.Errorf("read %q, want the second line", line)
	}
	reader.Close()
	if err := batch.Flush(); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("Flush() = %v, want the failure to send the rest", err)
	}
}
