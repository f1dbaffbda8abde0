package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/puyo"
)

// version is set by a release build:
//
//	-ldflags "-X github.com/tilefall/tilefall/internal/front/cli.version=v1.2.3"
var version string

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func (a *session) versionCommand() *cobra.Command {
	return a.command("cli.version-", takesNoArguments(&cobra.Command{
		Use: "version",
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintf(a.stdout, "tilefall %s (%s %s/%s)\nkernel: %s\n",
				buildVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH, puyo.Kernel())
			return err
		},
	}))
}
