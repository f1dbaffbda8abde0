package candy

import (
	"fmt"

	"github.com/tilefall/tilefall/internal/message"
)

// A Rule says which cells count after the swap. The zero value is [Line].
type Rule uint8

// The rules.
const (
	// Line counts the longest run of one color in a row or a column, as the judge does.
	Line Rule = iota
	// Region counts the largest area of one color whose cells are joined by their sides.
	Region
)

// MaxRegionCells is the largest board that [Rule.CheckSize] accepts for
// [Region], which then needs 64 MB. A larger board still gets the right
// answer, at 16 bytes a cell.
const MaxRegionCells = 4_000_000

// ParseRule returns the rule named "line" or "region".
func ParseRule(name string) (Rule, error) {
	switch name {
	case "line":
		return Line, nil
	case "region":
		return Region, nil
	}
	return Line, fmt.Errorf("unknown rule %q; use line or region", name)
}

// String returns "line" or "region".
func (r Rule) String() string {
	switch r {
	case Line:
		return "line"
	case Region:
		return "region"
	}
	return fmt.Sprintf("Rule(%d)", uint8(r))
}

// CheckSize returns an error unless a board of this size is within the rule's
// limits, so that a reader can refuse a board before allocating it.
func (r Rule) CheckSize(rows, columns int) error {
	switch {
	case rows < 1 || columns < 1:
		return message.New("read.no-cells", "rows", rows, "columns", columns, "most", MaxSide)
	case rows > MaxSide || columns > MaxSide:
		return message.New("read.limit-side", "rows", rows, "columns", columns, "most", MaxSide)
	case r == Region && rows*columns > MaxRegionCells:
		return message.New("read.limit-region", "rows", rows, "columns", columns, "cells", MaxRegionCells)
	}
	return r.check()
}

func (r Rule) check() error {
	if r != Line && r != Region {
		return fmt.Errorf("unknown rule %d; use candy.Line or candy.Region", uint8(r))
	}
	return nil
}
