package link

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// https://24ik.github.io/pon2/stable/studio/?mode=M&field=RULE_CELLS&steps=MOVES&goal=GOAL

const (
	pon2Page       = "pon2/stable/studio"
	pon2ColorNames = "rgbyp" // in the order of colorsByCode
)

var (
	pon2Cells     = cellAlphabet{"." + pon2ColorNames + "oh", nil}
	pon2Rules     = [...]string{"tsu", "spinner", "cross-spinner", "water"}
	pon2Kinds     = [...]nazo.Kind{nazo.Chain, nazo.ColorsOnce, nazo.CountOnce, nazo.Places, nazo.Connected, nazo.ColorsTotal, nazo.CountTotal}
	pon2Selectors = [...]nazo.Selector{nazo.All, nazo.Garbage, nazo.Colored, nazo.Red, nazo.Green, nazo.Blue, nazo.Yellow, nazo.Purple}
)

var errOlderPon2 = message.New("link.older-pon2", "is", errors.ErrUnsupported)

// checkPon2Page knows that each release has a page of its own. Before 0.28, the
// same numbers meant other colors in a goal.
func checkPon2Page(path string) error {
	rest, _ := strings.CutPrefix(strings.TrimSuffix(strings.TrimSuffix(path, "/index.html"), "/"), "pon2/")
	release, isStudio := strings.CutSuffix(rest, "/studio")
	switch {
	case isStudio && (release == "stable" || release == "dev" || release == "0.28" || strings.HasPrefix(release, "1.") && len(release) > 2 && strings.Trim(release[2:], "0123456789") == ""):
		return nil
	case strings.HasPrefix(release, "0.") && !strings.HasPrefix(release, "0.28"):
		return errOlderPon2
	}
	return message.New("link.pon2-page", "path", path, "expected", pon2Page, "is", errors.ErrUnsupported)
}

func parsePon2(a address) (puzzle nazo.Puzzle, err error) {
	if err := checkPon2Page(a.path); err != nil {
		return puzzle, err
	}
	values, err := keyValues(parameters(a.query), "mode", "field", "steps", "goal")
	if err != nil {
		return puzzle, err
	}
	if len(values) == 0 {
		return puzzle, errNoField
	}
	const modes = 5
	if mode := values["mode"]; mode != "" && ordinal(mode, modes) < 0 {
		return puzzle, pon2CodeError("mode", mode)
	}
	if puzzle.Field, err = parsePon2Field(values["field"]); err != nil {
		return puzzle, err
	}
	for text := values["steps"]; text != ""; {
		var move nazo.Move
		if move, text, err = cutPon2Move(text); err != nil {
			return puzzle, inMove(puzzle.Moves, err)
		}
		puzzle.Moves = append(puzzle.Moves, move)
	}
	puzzle.Goal, err = parsePon2Goal(values["goal"])
	return puzzle, err
}

// ordinal reads a digit below a limit, or returns -1.
func ordinal(text string, limit int) int {
	if len(text) != 1 || text[0] < '0' || int(text[0]-'0') >= limit {
		return -1
	}
	return int(text[0] - '0')
}

// pon2CodeError knows that earlier releases had letters where 1.2 has numbers.
func pon2CodeError(name, code string) error {
	if code != "" && 'a' <= code[0] && code[0] <= 'z' {
		return errOlderPon2
	}
	return message.New("link.unknown-"+name, "text", code)
}

func parsePon2Field(text string) (puyo.Field, error) {
	if text == "" {
		return puyo.Field{}, nil
	}
	code, cells, found := strings.Cut(text, "_")
	switch rule := ordinal(code, len(pon2Rules)); {
	case !found:
		return puyo.Field{}, message.New("link.pon2-no-rule")
	case rule < 0:
		return puyo.Field{}, pon2CodeError("rule", code)
	case rule > 0:
		return puyo.Field{}, unsupported(message.New("link.a-rule-" + pon2Rules[rule]))
	}
	return pon2Cells.decode(cells)
}

// cutPon2Move reads "rg", "rg23", "o0_1_0_0_0_1o" or "h0_1_0_0_0_1h" from the start of a text.
func cutPon2Move(text string) (move nazo.Move, rest string, err error) {
	switch text[0] {
	case 'R', 'C':
		return move, "", unsupported(message.New("link.a-rotation"))
	case 'o', 'h':
		counts, rest, closed := strings.Cut(text[1:], text[:1])
		if move, ok := puzzletext.ParseDrop(strings.Split(counts, "_")); ok && closed {
			move.Hard = text[0] == 'h'
			return move, rest, nil
		}
		return move, "", message.New("link.pon2-drop")
	}
	pivot, second := strings.IndexByte(pon2ColorNames, text[0]), -1
	if len(text) > 1 {
		second = strings.IndexByte(pon2ColorNames, text[1])
	}
	if pivot < 0 || second < 0 {
		return move, "", message.New("link.pon2-pair", "text", fmt.Sprintf("%.2s", text))
	}
	move.Pair, rest = puyo.Pair{Pivot: colorsByCode[pivot], Second: colorsByCode[second]}, text[2:]
	if rest == "" || !isDigit(rest[0]) {
		return move, rest, nil
	}
	placement := rest[:min(2, len(rest))]
	if strings.HasSuffix(placement, "F") {
		return move, "", errOlderPon2
	}
	move.Placement, err = puyo.ParsePlacement(placement)
	move.Placed = true
	return move, rest[len(placement):], err
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// parsePon2Goal reads KIND_SELECTOR_N_ATLEAST_CLEAR or _CLEAR, where CLEAR may be empty.
func parsePon2Goal(text string) (goal nazo.Goal, err error) {
	if text == "" {
		return goal, nil
	}
	malformed := message.New("link.pon2-goal", "text", text)
	parts := strings.Split(text, "_")
	count, cleared := parts[:len(parts)-1], parts[len(parts)-1]
	if cleared != "" {
		code := ordinal(cleared, len(pon2Selectors))
		if code < 0 {
			return goal, malformed
		}
		goal.Clear = pon2Selectors[code]
	}
	if len(count) == 1 && count[0] == "" {
		return goal, nil
	}
	if len(count) != 4 {
		return goal, malformed
	}
	kind, selector, operator := ordinal(count[0], len(pon2Kinds)), ordinal(count[1], len(pon2Selectors)), ordinal(count[3], 2)
	goal.N, err = strconv.Atoi(count[2])
	if err != nil || min(kind, selector, operator) < 0 {
		return goal, malformed
	}
	goal.Kind, goal.AtLeast = pon2Kinds[kind], operator == 1
	if goal.Kind.Selects() {
		goal.Of = pon2Selectors[selector]
	}
	return goal, nil
}

func encodePon2(puzzle nazo.Puzzle) string {
	const play, replay = "0", "4"
	mode := play
	if hasPlacements(puzzle.Moves) {
		mode = replay
	}
	steps := "steps"
	if len(puzzle.Moves) > 0 {
		steps += "=" + encodePon2Moves(puzzle.Moves)
	}
	return "https://24ik.github.io/" + pon2Page + "/?mode=" + mode + "&field=0_" + pon2Cells.encode(puzzle.Field) +
		"&" + steps + "&goal=" + encodePon2Goal(puzzle.Goal)
}

func encodePon2Moves(moves []nazo.Move) string {
	var text []byte
	for _, move := range moves {
		if move.IsDrop() {
			letter := byte('o')
			if move.Hard {
				letter = 'h'
			}
			separator := letter
			for _, count := range move.Garbage {
				text = strconv.AppendInt(append(text, separator), int64(count), 10)
				separator = '_'
			}
			text = append(text, letter)
			continue
		}
		text = append(text, pon2ColorNames[colorCode(move.Pair.Pivot)], pon2ColorNames[colorCode(move.Pair.Second)])
		if move.Placed {
			text = append(text, move.Placement.String()...)
		}
	}
	return string(text)
}

func encodePon2Goal(goal nazo.Goal) string {
	text := "_"
	if goal.Kind != nazo.NoCount {
		operator := 0
		if goal.AtLeast {
			operator = 1
		}
		text = fmt.Sprintf("%d_%d_%d_%d_", slices.Index(pon2Kinds[:], goal.Kind), max(slices.Index(pon2Selectors[:], goal.Of), 0), goal.N, operator)
	}
	if goal.Clear != nazo.Nothing {
		text += strconv.Itoa(slices.Index(pon2Selectors[:], goal.Clear))
	}
	return text
}
