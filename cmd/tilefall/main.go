// Tilefall answers, explains, checks and solves tile-matching boards.
// Run "tilefall help" for its commands.
package main

import (
	"os"

	"github.com/tilefall/tilefall/internal/front/cli"
)

func main() {
	os.Exit(cli.Main())
}
