package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// learner is a solution for the scripts of check. Its argument says how it behaves.
func init() {
	programs["learner"] = func() {
		text, _ := io.ReadAll(os.Stdin)
		rows := strings.Fields(string(text))
		switch os.Args[1] {
		case "candy":
			fmt.Println(reference.NewCandyBoard(rows[1:]).BestLineTouched())
		case "region":
			fmt.Println(reference.NewCandyBoard(rows[1:]).BestRegion())
		case "groups":
			groups := 0
			for _, step := range reference.ParsePuyo(strings.Join(rows, "/")).Steps() {
				groups += len(step.Groups)
			}
			fmt.Println(groups)
		case "first-step":
			steps := reference.ParsePuyo(strings.Join(rows, "/")).Chains()
			fmt.Println(steps * steps)
		case "escapes":
			fmt.Print("\x1b[2J\u009b3\u200b")
			fmt.Fprint(os.Stderr, "\x1b]0;title\a\u202e")
		case "exit":
			fmt.Fprintln(os.Stderr, "something broke")
			os.Exit(3)
		case "flood":
			for {
				fmt.Println("again and again")
			}
		}
	}
}
