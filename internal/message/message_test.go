package message

import (
	"errors"
	"io"
	"testing"
	"testing/fstest"
)

func TestWording(t *testing.T) {
	c := &catalog{files: fstest.MapFS{"t.txt": {Data: []byte(`# comment
t.cell = bad {cell:q} in {title:q}
t.cell@cli = bad {cell:q}; use --rules tsu
t.rows = {n} {n|row|rows} of {cells:,} {{cells}
t.outer = move 3: {cause}
t.lines =
  first

    indented

t.last = {list}
`)}}}
	cell := New("t.cell", "cell", 'X', "title", "hello\x1b there --rules tsu")
	for _, tt := range []struct {
		front string
		m     *Message
		want  string
	}{
		{"web", cell, `bad 'X' in "hello\x1b there --rules tsu"`},
		{"cli", cell.At("a.txt", 3, 2), `a.txt:3:2: bad 'X'; use --rules tsu`},
		{"cli", New("t.outer", "cause", cell).At("", 15, 0), `15: move 3: bad 'X'; use --rules tsu`},
		{"", New("t.rows", "n", 1, "cells", -123456), "1 row of -123,456 {cells}"},
		{"", New("t.rows", "n", 2, "cells", 1000000), "2 rows of 1,000,000 {cells}"},
		{"", New("t.lines"), "first\n\n  indented"},
		{"", New("t.last", "list", []string{"{a}", "b"}), "{a}, b"},
	} {
		if got := (Voice{Front: tt.front}).say(tt.m, c); got != tt.want {
			t.Errorf("got %q, want %q", got, tt.want)
		}
	}
}

func TestMessagesAreErrors(t *testing.T) {
	inner := New("common.unknown-language", "code", "fr")
	outer := New("common.verbatim", "text", inner.At("f", 1, 0), "cause", io.EOF)
	if !errors.Is(outer, inner) || !errors.Is(outer, io.EOF) || errors.Is(inner, outer) {
		t.Error("errors.Is does not follow the arguments")
	}
	if got, want := outer.Error(), `f:1: unknown language "fr"; use en, ko or ja`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := (Voice{Language: Korean}).Say(io.EOF); got != "EOF" {
		t.Errorf("a foreign error became %q", got)
	}
}
