//go:build js

// Pictures is the part of the static site that draws. Its fonts make it the largest.
package main

import (
	"github.com/tilefall/tilefall/internal/route"
	"github.com/tilefall/tilefall/internal/wasm"
)

func main() { wasm.Serve(route.Pictures()) }
