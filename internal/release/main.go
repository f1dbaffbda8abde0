// Release builds the archives of one version of Tilefall, with checksums:
//
//	go run ./internal/release v0.1.0
//
// See docs/releasing.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	out := flag.String("o", "", "write to `DIR` (default: dist in the module's root)")
	targets := flag.String("targets", allTargets, "build this `LIST` of OS/ARCH")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/release [-o DIR] [-targets LIST] VERSION")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	written, err := release(ctx, flag.Arg(0), strings.Split(*targets, ","), *out)
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
	fmt.Println(strings.Join(written, "\n"))
}
