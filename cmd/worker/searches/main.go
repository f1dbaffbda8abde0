//go:build js

// Searches is the part of the static site that thinks: the solver, the bot and the puzzle maker.
package main

import (
	"github.com/tilefall/tilefall/internal/front/route"
	"github.com/tilefall/tilefall/internal/front/worker"
)

func main() { worker.Serve(route.Searches()) }
