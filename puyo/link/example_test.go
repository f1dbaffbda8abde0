package link_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/tilefall/tilefall/puyo/link"
)

func ExampleParse() {
	puzzle, err := link.Parse("ishikawapuyo.net/simu/pn.html?6E004g031_E1ahce__u02")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Field, puzzle.Moves, puzzle.Goal)
	// Output: .#P.../...YG./...B.R [BY (0,1,0,0,0,1) RG@23] chain=2
}

func ExampleParse_unsupported() {
	_, err := link.Parse("https://puyonexus.com/chainsim/?chain=44344")
	fmt.Println(err)
	fmt.Println(errors.Is(err, errors.ErrUnsupported))
	// Output:
	// puyonexus link: an iron puyo is not supported
	// true
}

func ExampleFind() {
	found, err := link.Find(`Puzzle 2: <a href="https://www.puyop.com/s/420Aa9r9hj">open</a>`)
	if err != nil {
		log.Fatal(err)
	}
	format, _ := link.FormatOf(found)
	fmt.Println(found, format)
	// Output: puyop.com/s/420Aa9r9hj puyop
}

func ExampleEncode() {
	puzzle, err := link.ParseText(`
		G.....
		RRG...
		pairs: RG RG
		goal: chain=2`)
	if err != nil {
		log.Fatal(err)
	}
	for _, format := range []link.Format{link.Ishikawa, link.PuyoNexus} {
		text, loss, err := link.Encode(puzzle, format)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(text, "lost", loss)
	}
	// Output:
	// https://ishikawapuyo.net/simu/pn.html?g009g0_c1c1__u02 lost nothing
	// https://puyonexus.com/chainsim/?chain=700000447000 lost the pairs and the goal
}
