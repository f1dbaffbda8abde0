package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/draw/picture"
	"github.com/tilefall/tilefall/internal/input"
)

type renderFlags struct{ rules, output string }

func (a *app) renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render candy|puyo [FILE|LINK] -o OUT.svg|OUT.png|OUT.gif",
		Short: "Draw a board's story as SVG, PNG or an animated GIF",
		Long: `Draw what --explain shows. SVG and PNG put the whole story on one sheet, and
GIF animates it. The extension of the output file chooses the format.`,
		Example: `  tilefall render candy board.txt -o swap.svg
  tilefall render puyo field.txt --rules tsu -o steps.png
  tilefall gen puyo --chains 18 | tilefall render puyo -o chain.gif`,
		DisableFlagsInUseLine: true,
	}
	requireGame(cmd)
	cmd.AddCommand(a.renderCandyCommand(), a.renderPuyoCommand())
	return cmd
}

func (a *app) renderCandyCommand() *cobra.Command {
	flags := renderFlags{rules: candy.Line.String()}
	cmd := &cobra.Command{
		Use:   "candy [FILE] -o OUT.svg|OUT.png|OUT.gif",
		Short: "Draw the best swap and the cells that it wins",
		Long: `Draw a board before and after its best swap. A large board is cropped to the
part that matters. With no FILE, or with -, it comes from standard input.`,
		Example: `  tilefall render candy board.txt -o swap.svg
  echo CCP/CCP/PPC | tilefall render candy --rules region -o swap.gif`,
	}
	choiceFlag(cmd, &flags.rules, "rules", "count the longest line, or the largest connected region", "line", "region")
	return a.renders(cmd, &flags, a.candyScene)
}

func (a *app) renderPuyoCommand() *cobra.Command {
	var flags renderFlags
	cmd := &cobra.Command{
		Use:   "puyo [FILE|LINK] -o OUT.svg|OUT.png|OUT.gif",
		Short: "Draw a chain, or the replay of a link or puzzle",
		Long: `Draw each step of a field's chain, with its score under --rules tsu. A link or
a puzzle text is replayed move by move. With no FILE, or with -, the field comes
from standard input.`,
		Example: `  tilefall render puyo field.txt -o steps.png
  tilefall render puyo 'https://ishikawapuyo.net/simu/pn.html?280Oo9OPS_oGqc__v03' -o puzzle.gif`,
	}
	choiceFlag(cmd, &flags.rules, "rules", "the judge's rules or the real game's (default judge, but tsu for a link)", "judge", "tsu")
	return a.renders(cmd, &flags, a.puyoScene)
}

// renders makes a command draw the scene that read finds in its argument.
func (a *app) renders(cmd *cobra.Command, flags *renderFlags, read func(arg, rules string) (draw.Scene, error)) *cobra.Command {
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "write the picture to `FILE`, which ends in .svg, .png or .gif")
	cmd.Flags().SetAnnotation("output", cobra.BashCompFilenameExt, []string{"svg", "png", "gif"})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 1 {
			return usageError(cmd, "a picture takes one input, but %d were given; name the picture with -o", len(args))
		}
		if flags.output == "" {
			return usageError(cmd, "name the picture with -o OUT.svg, OUT.png or OUT.gif")
		}
		encode, err := pictureFormat(flags.output)
		if err != nil {
			return err
		}
		arg := inputArgs(args)[0]
		scene, err := read(arg, flags.rules)
		if err != nil {
			return err
		}
		err = a.writeFile(flags.output, func(w io.Writer) error { return encode(cmd.Context(), w, scene, a.language) })
		if errors.Is(err, picture.ErrTooLarge) {
			return fmt.Errorf("%s: %w; 'tilefall puyo --explain' has no limit", inputName(arg), err)
		}
		return err
	}
	return cmd
}

func pictureFormat(name string) (picture.Encoder, error) {
	switch extension := filepath.Ext(name); strings.ToLower(extension) {
	case ".svg":
		return picture.SVG, nil
	case ".png":
		return picture.PNG, nil
	case ".gif":
		return picture.GIF, nil
	case "":
		return nil, fmt.Errorf("%s: no extension to choose the format by; use .svg, .png or .gif", name)
	default:
		return nil, fmt.Errorf("%s: unknown extension %q; use .svg, .png or .gif", name, extension)
	}
}

func (a *app) candyScene(arg, rules string) (draw.Scene, error) {
	rule, err := candy.ParseRule(rules)
	if err != nil {
		return draw.Scene{}, err
	}
	read, err := a.firstCandy(arg, input.CandyOptions{Rule: rule})
	if err != nil {
		return draw.Scene{}, err
	}
	return draw.Candy(read.Board, rule, read.Board.Best(rule)), nil
}

func (a *app) puyoScene(arg, rules string) (draw.Scene, error) {
	read, err := a.firstPuyo(arg, input.PuyoOptions{Rules: puyoRules(rules)})
	if err != nil {
		return draw.Scene{}, err
	}
	scene, err := read.Scene()
	if err != nil {
		return draw.Scene{}, puzzleError(arg, read, err)
	}
	return scene, nil
}
