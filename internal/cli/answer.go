package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/draw"
)

// answerFlags are those that candy and puyo share.
type answerFlags struct {
	rules                 string
	explain, json, strict bool
}

func (f *answerFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.explain, "explain", false, "draw why the answer is what it is")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object a board")
	cmd.Flags().BoolVar(&f.strict, "strict", false, "accept only what the judge could send, byte for byte")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if f.explain && f.json {
			return usageError(cmd, "use --explain or --json, not both")
		}
		return nil
	}
}

// explanationGap sets the explanations of several boards apart.
const explanationGap = "\n"

func (f *answerFlags) pipeline() *pipeline {
	if f.explain {
		return &pipeline{separator: explanationGap}
	}
	return &pipeline{}
}

func (a *app) explainOneOfMany(out *bytes.Buffer, scene draw.Scene) error {
	out.WriteString(explanationGap)
	return a.explain(out, scene)
}

// writeJSON writes a value on one line. A goal keeps its > and &.
func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// writeNumber writes a number and the byte that ends it.
func writeNumber(out *bytes.Buffer, n int, end byte) {
	out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(n), 10), end))
}
