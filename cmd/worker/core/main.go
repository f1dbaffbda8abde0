//go:build js

// Core is the part of the static site that must arrive before the first answer.
package main

import (
	"github.com/tilefall/tilefall/internal/front/route"
	"github.com/tilefall/tilefall/internal/front/worker"
)

func main() { worker.Serve(route.Boards()) }
