package puyo_test

import (
	"fmt"
	"log"

	"github.com/tilefall/tilefall/puyo"
)

func ExampleField_Chains() {
	field, err := puyo.Parse(".Y..../.YG.../RRYG../RRYGG.")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(field.Chains())
	// Output: 3
}

func ExampleField_Steps() {
	field, err := puyo.Parse(".Y..../.YG.../RRYG../RRYGG#")
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range field.Steps() {
		fmt.Printf("%v: %d × %d = %d, leaving %v\n", step.Groups[0].Color, 10*step.Popped(), step.Multiplier(), step.Score, step.Field)
	}
	// Output:
	// R: 40 × 1 = 40, leaving ..G.../.YYG../.YYGG#
	// Y: 40 × 8 = 320, leaving ...G../..GGG#
	// G: 40 × 16 = 640, leaving ......
}

func ExampleCountChains() {
	start, err := puyo.Parse(".Y..../.YG.../.RYG../RRYGG.")
	if err != nil {
		log.Fatal(err)
	}
	// What would one red puyo do in each column?
	fields := make([]puyo.Field, puyo.Columns)
	for x := range fields {
		fields[x] = start
		fields[x].Set(x, start.Height(x), puyo.Red)
	}
	counts := make([]uint8, len(fields))
	puyo.CountChains(counts, fields)
	fmt.Println(counts)
	// Output: [3 0 0 0 0 0]
}

// A greedy bot plays each pair where it scores most.
func Example_bot() {
	var field puyo.Field
	var attack puyo.Attack
	for _, text := range []string{"RR", "RB", "BB", "RB"} {
		pair, err := puyo.ParsePair(text)
		if err != nil {
			log.Fatal(err)
		}
		best, bestScore := puyo.Placement{}, -1
		for at := range field.Placements(pair) {
			trial := field
			trial.Place(pair, at)
			if score := trial.Run().Score; score > bestScore && !trial.Dead() {
				best, bestScore = at, score
			}
		}

		field.Place(pair, best)
		result := field.Run()
		fmt.Printf("%v at %v: %d points, %d garbage sent\n", pair, best, result.Score, attack.Send(result.Score))
		if result.Chains > 0 && field == (puyo.Field{}) {
			attack.AllClear = true
			fmt.Println("all clear")
		}
	}
	// Output:
	// RR at 1N: 0 points, 0 garbage sent
	// RB at 1N: 0 points, 0 garbage sent
	// BB at 1N: 0 points, 0 garbage sent
	// RB at 1S: 360 points, 5 garbage sent
	// all clear
}
