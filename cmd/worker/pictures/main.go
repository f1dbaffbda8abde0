//go:build js

// Pictures is the part of the static site that draws. Its fonts make it the largest.
package main

import (
	"github.com/tilefall/tilefall/internal/front/route"
	"github.com/tilefall/tilefall/internal/front/worker"
)

func main() { worker.Serve(route.Pictures()) }
