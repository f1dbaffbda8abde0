// Release builds the archives of one version of Tilefall, with checksums, or
// only the static site:
//
//	go run ./tools/release v0.1.0
//	go run ./tools/release site DIR
//
// See docs/releasing.md and docs/web.md.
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

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64,site"

func main() {
	out := flag.String("o", "", "write to `DIR` (default: dist in the module's root)")
	targets := flag.String("targets", allTargets, "build this `LIST` of OS/ARCH, and site")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run ./tools/release [-o DIR] [-targets LIST] VERSION\n       go run ./tools/release site DIR")
		flag.PrintDefaults()
	}
	flag.Parse()
	onlySite := flag.Arg(0) == "site"
	if onlySite && (flag.NArg() != 2 || flag.NFlag() > 0) || !onlySite && flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	var written []string
	var err error
	if onlySite {
		written, err = flag.Args()[1:], writeSite(ctx, flag.Arg(1))
	} else {
		written, err = release(ctx, flag.Arg(0), strings.Split(*targets, ","), *out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
	fmt.Println(strings.Join(written, "\n"))
}
