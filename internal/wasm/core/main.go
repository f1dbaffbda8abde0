//go:build js

// Core is the part of the static site that must arrive before the first answer.
package main

import (
	"github.com/tilefall/tilefall/internal/route"
	"github.com/tilefall/tilefall/internal/wasm"
)

func main() { wasm.Serve(route.Boards()) }
