package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/files"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
)

func (a *session) renderCommand() *cobra.Command {
	cmd := a.command("render.", &cobra.Command{
		Use: "render candy|puyo [FILE|LINK] -o OUT.svg|OUT.png|OUT.gif",
		Example: `  tilefall render candy board.txt -o swap.svg
  tilefall render puyo field.txt --rules tsu -o steps.png
  tilefall gen puyo --chains 18 | tilefall render puyo -o chain.gif`,
		DisableFlagsInUseLine: true,
	})
	return groups(cmd, a.renderCandyCommand(), a.renderPuyoCommand())
}

func (a *session) renderCandyCommand() *cobra.Command {
	var rule candy.Rule
	cmd := a.command("render.candy-", &cobra.Command{
		Use: "candy [FILE] -o OUT.svg|OUT.png|OUT.gif",
		Example: `  tilefall render candy board.txt -o swap.svg
  echo CCP/CCP/PPC | tilefall render candy --rules region -o swap.gif`,
	})
	a.flags(cmd, app.CandyRules(&rule))
	return a.renders(cmd, func() string { return wantCandy }, func(in app.Input) (scene.Scene, error) {
		c, err := app.FirstCandy(in, rule)
		if err != nil {
			return scene.Scene{}, err
		}
		return c.Scene(c.Best()), nil
	})
}

func (a *session) renderPuyoCommand() *cobra.Command {
	var game *rules.Rules
	cmd := a.command("render.puyo-", &cobra.Command{
		Use: "puyo [FILE|LINK] -o OUT.svg|OUT.png|OUT.gif",
		Example: `  tilefall render puyo field.txt -o steps.png
  tilefall render puyo 'https://ishikawapuyo.net/simu/pn.html?280Oo9OPS_oGqc__v03' -o puzzle.gif`,
	})
	a.flags(cmd, app.PuyoRules(&game))
	return a.renders(cmd, func() string { return wantPuyo(game) }, func(in app.Input) (scene.Scene, error) {
		p, err := app.FirstPuyo(in, read.PuyoOptions{Rules: game})
		if err != nil {
			return scene.Scene{}, err
		}
		return p.Scene()
	})
}

// renders makes a command draw the scene that read finds in its argument.
func (a *session) renders(cmd *cobra.Command, wanted func() string, read func(app.Input) (scene.Scene, error)) *cobra.Command {
	var output string
	a.flags(cmd, option.Text("output", fileShape, &output))
	cmd.Flags().SetAnnotation("output", cobra.BashCompFilenameExt, []string{"svg", "png", "gif"})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		arg := inputArgs(args)[0]
		var format app.PictureFormat
		switch {
		case len(args) > 1:
			return usageError(cmd, message.New("render.one-input", "given", len(args)))
		case output == "":
			return usageError(cmd, message.New("render.no-output"))
		case format.Option().Set(strings.TrimPrefix(filepath.Ext(output), ".")) != nil:
			return message.New("render.bad-extension").At(output, 0, 0)
		}
		if err := a.mayWrite(output, files.IsSealed); err != nil {
			return err
		}
		return a.withInput(arg, wanted(), func(in app.Input) error {
			scene, err := read(in)
			if err != nil {
				return err
			}
			file, err := app.Picture(cmd.Context(), scene, format, a.voice.Language)
			if err != nil {
				return message.Of(err).At(in.Name, 0, 0)
			}
			return a.writeFile(output, file, files.IsSealed)
		})
	}
	return cmd
}
