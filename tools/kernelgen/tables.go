package main

import (
	"bytes"
	"encoding/binary"
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

var tables = map[string]Mem{}

// table declares read-only data, once for each name.
func table(name string, data []byte) Mem {
	if _, declared := tables[name]; !declared {
		tables[name] = GLOBL(name, RODATA|NOPTR)
		for at := 0; at < len(data); at += 8 {
			DATA(at, U64(binary.LittleEndian.Uint64(data[at:])))
		}
	}
	return tables[name]
}

// wordTable declares 16-bit values.
func wordTable(name string, values []int) Mem {
	data := make([]byte, (2*len(values)+7)&^7)
	for i, value := range values {
		binary.LittleEndian.PutUint16(data[2*i:], uint16(value))
	}
	return table(name, data)
}

// laneTable declares the widest register's worth of lanes.
func laneTable(name string, lane func(i int) int) Mem {
	values := make([]int, 32)
	for i := range values {
		values[i] = lane(i)
	}
	return wordTable(name, values)
}

func visibleLanes() Mem { return laneTable("visible", func(int) int { return visibleBits }) }
func oneLanes() Mem     { return laneTable("ones", func(int) int { return 1 }) }
func laneIndexes() Mem  { return laneTable("indexes", func(i int) int { return i }) }

func everyLane(value int) Mem {
	return laneTable(fmt.Sprint("every", value), func(int) int { return value })
}

// lookUp replaces each byte of indexes, which must be below 16, by its value.
func (v vectors) lookUp(name string, values []int, indexes VecVirtual) VecVirtual {
	return v.result(VPSHUFB, indexes, v.byteTable(name, values))
}

func (v vectors) byteTable(name string, values []int) VecVirtual {
	data := make([]byte, 16)
	for i, value := range values {
		data[i] = byte(value)
	}
	return v.copyOf(table(name, bytes.Repeat(data, 4)))
}

// countCells returns how many bits each lane has, in all of the sets together.
func (v vectors) countCells(sets []Op) VecVirtual {
	if v.translated() {
		sum := foreign("countBytes", v.register(), sets[0])
		for _, set := range sets[1:] {
			VPADDB(foreign("countBytes", v.register(), set), sum, sum)
		}
		return foreign("addBytePairs", sum, sum)
	}
	if v.bitalg {
		sum := v.result(VPOPCNTW, sets[0])
		for _, set := range sets[1:] {
			VPADDW(v.result(VPOPCNTW, set), sum, sum)
		}
		return sum
	}
	counts, nibble := v.byteTable("bitCounts", []int{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4}), v.copyOf(everyLane(0x0f0f))
	sum := v.zero()
	for _, set := range sets {
		cells := v.inRegister(set)
		low, high := v.and(cells, nibble), v.and(v.result(VPSRLW, U8(4), cells), nibble)
		VPADDB(v.result(VPADDB, v.result(VPSHUFB, low, counts), v.result(VPSHUFB, high, counts)), sum, sum)
	}
	return v.result(VPMADDUBSW, everyLane(0x0101), sum)
}
