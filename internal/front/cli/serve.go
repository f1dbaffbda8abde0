package cli

import (
	"errors"
	"fmt"
	"log"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/front/server"
	"github.com/tilefall/tilefall/internal/message"
)

// A fixed port keeps bookmarks and shared page links working from run to run.
const defaultAddress = "127.0.0.1:3085"

func (a *session) serveCommand() *cobra.Command {
	address := defaultAddress
	cmd := a.command("serve.", takesNoArguments(&cobra.Command{
		Use: "serve",
		Example: `  tilefall serve
  tilefall serve --addr 127.0.0.1:0
  tilefall serve --addr 0.0.0.0:3085`,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.serve(cmd, address) },
	}))
	a.flags(cmd, option.Text("addr", "HOST:PORT", &address))
	return cmd
}

func (a *session) serve(cmd *cobra.Command, address string) error {
	host, port, err := net.SplitHostPort(address)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return usageError(cmd, option.Refuse("addr", address, message.New("serve.use-address", "example", defaultAddress)))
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
		a.warn(message.New("serve.open-to-others", "port", bound.Port))
	}
	if _, err := fmt.Fprintln(a.stdout, pageAddress(host, bound)); err != nil {
		return err
	}
	if a.screen().Terminal {
		a.note(message.New("serve.open-it"))
	}
	return server.Serve(ctx, listener, server.Options{Host: host, Jobs: a.jobs, Log: log.New(a.stderr, "tilefall: ", 0)})
}

// listen may settle for another port of the same host, if the user asked for none.
func (a *session) listen(address string, anyPort bool) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil && anyPort {
		a.note(message.New("serve.other-port", "address", address))
		host, _, _ := net.SplitHostPort(address)
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = message.New("serve.cannot-listen", "address", address, "cause", failure.Err)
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
