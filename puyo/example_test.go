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
