package link

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=CELLS
// https://puyonexus.com/chainsim/??(6,12,1)CELLS
// https://www.inosendo.com/puyo/rensim/??CELLS

var nexusCells = cellAlphabet{"0475681ABC32", []string{"link.a-point-puyo", "link.a-sun-puyo", "link.an-iron-puyo", "link.a-block"}}

// nexusSize is the width, the visible height and the number of hidden rows, as written.
type nexusSize [3]string

func parseNexus(a address) (puzzle nazo.Puzzle, err error) {
	switch page := strings.TrimSuffix(strings.TrimSuffix(a.path, "index.html"), "/"); {
	case strings.HasPrefix(page, "chainsim/chain/"), strings.HasPrefix(page, "chainsim/image/"):
		return puzzle, message.New("link.database-key", "is", errors.ErrUnsupported)
	case page != "chainsim" && page != "chainsim/chainimage.php" && page != "puyo/rensim":
		return puzzle, unknownPage(a, "puyonexus.com/chainsim/, inosendo.com/puyo/rensim/")
	}
	split := splitNexus
	if strings.HasPrefix(a.query, "?") {
		split = splitOlderNexus
	}
	size, cells, err := split(parameters(a.query))
	if err != nil {
		return puzzle, err
	}
	if err := size.check(); err != nil {
		return puzzle, err
	}
	puzzle.Field, err = nexusCells.decode(cells)
	return puzzle, err
}

func splitNexus(parameters []string) (size nexusSize, cells string, err error) {
	values, err := keyValues(parameters, "w", "h", "hr", "chain")
	if err != nil {
		return size, "", err
	}
	cells, ok := values["chain"]
	if !ok {
		return size, "", errNoField
	}
	return nexusSize{values["w"], values["h"], values["hr"]}, cells, nil
}

func splitOlderNexus(parameters []string) (size nexusSize, cells string, err error) {
	switch {
	case len(parameters) == 0:
		return size, "", errNoField
	case len(parameters) > 1:
		return size, "", unknownParameter(parameters[1])
	}
	cells = strings.TrimSuffix(parameters[0], "=")
	rest, hasSize := strings.CutPrefix(cells, "(")
	if !hasSize {
		return size, cells, nil
	}
	list, cells, closed := strings.Cut(rest, ")")
	numbers := strings.Split(list, ",")
	if !closed || len(numbers) < 2 || len(numbers) > len(size) {
		return size, "", message.New("link.nexus-size")
	}
	copy(size[:], numbers)
	return size, cells, nil
}

// check refuses every size but Tsu's. The site takes a value that it doesn't
// allow as the default, and so must we.
func (s nexusSize) check() error {
	value := func(text string, least, most, otherwise int) int {
		if n, err := strconv.Atoi(text); err == nil && least <= n && n <= most {
			return n
		}
		return otherwise
	}
	width, height, hidden := value(s[0], 3, 16, puyo.Columns), value(s[1], 6, 26, puyo.VisibleRows), value(s[2], 1, 2, 1)
	if width != puyo.Columns || height != puyo.VisibleRows || hidden != 1 {
		return unsupported(message.New("link.a-field-size", "columns", width, "rows", height+hidden, "hidden", hidden))
	}
	return nil
}

func encodeNexus(field puyo.Field) string {
	return "https://puyonexus.com/chainsim/?chain=" + cmp.Or(nexusCells.encode(field), "0")
}
