package cli

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"time"
)

func init() {
	// player answers every line with its argument, unless that names a fault. It copies the first line to standard error.
	programs["player"] = func() {
		for lines, n := bufio.NewScanner(os.Stdin), 0; lines.Scan(); n++ {
			if n == 0 {
				fmt.Fprintln(os.Stderr, lines.Text())
			}
			switch answer := os.Args[1]; answer {
			case "crash":
				os.Exit(3)
			case "hang":
				time.Sleep(time.Hour)
			case "flood":
				fmt.Print(strings.Repeat("x", 1<<20))
			default:
				fmt.Print(answer, "\r\n")
			}
		}
	}
}
