package cli

import (
	"errors"
	"fmt"
	"log"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/web"
)

// A fixed port keeps bookmarks and shared page links working from run to run.
const defaultAddress = "127.0.0.1:3085"

func (a *app) serveCommand() *cobra.Command {
	var address string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve a local page to draw, watch and solve boards",
		Long: `Serve prints the address of a page on which you can paint or paste boards of
both games, watch chains, try swaps and solve puzzles. The page is built in and
needs no network. Only this computer can reach it, unless --addr says otherwise.
Ctrl-C stops the server.`,
		Example: `  tilefall serve
  tilefall serve --addr 127.0.0.1:0     # any free port
  tilefall serve --addr 0.0.0.0:3085    # also for a phone on the same network`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.serve(cmd, address) },
	}
	cmd.Flags().StringVar(&address, "addr", defaultAddress, "listen on `HOST:PORT`")
	completeFlag(cmd, "addr")
	return cmd
}

func (a *app) serve(cmd *cobra.Command, address string) error {
	host, port, err := net.SplitHostPort(address)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return usageError(cmd, "--addr is %q; use HOST:PORT, such as %s", address, defaultAddress)
	}
	ctx, stop := a.interruptible(cmd.Context())
	defer stop()

	listener, err := a.listen(address, !cmd.Flags().Changed("addr"))
	if err != nil {
		return err
	}
	defer listener.Close()

	bound := listener.Addr().(*net.TCPAddr)
	if !bound.IP.IsLoopback() {
		a.warnf("other computers can reach port %d, and the page has no password", bound.Port)
	}
	if _, err := fmt.Fprintln(a.stdout, pageAddress(host, bound)); err != nil {
		return err
	}
	if a.screen().terminal {
		a.notef("open that address in a browser; Ctrl-C stops the server")
	}
	return web.Serve(ctx, listener, web.Options{Host: host, Jobs: a.jobs, Log: log.New(a.stderr, "tilefall: ", 0)})
}

// listen may settle for another port of the same host, if the user asked for none.
func (a *app) listen(address string, anyPort bool) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil && anyPort {
		a.notef("%s is not free, so the page is on another port", address)
		host, _, _ := net.SplitHostPort(address)
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = fmt.Errorf("cannot listen on %s: %w", address, failure.Err)
	}
	return listener, err
}

// pageAddress is one that a browser on this computer can open.
func pageAddress(host string, bound *net.TCPAddr) string {
	if bound.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(bound.Port)) + "/"
}
