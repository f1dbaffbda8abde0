// Package puyo simulates Puyo Puyo chains, under the rules of Baekjoon problem
// 11559 and of the real game, Puyo Puyo Tsu.
//
// One engine serves both. A [Field] has 13 rows, five colors and garbage; a
// judge's field is one with an empty row 13 and no garbage. In one step, all
// groups of four or more joined puyos of one color pop together, the garbage
// that touches them vanishes, and everything falls. Puyos in row 13 fall like
// any other, but do nothing else while they are there. [HardGarbage],
// which puzzles use, takes two hits.
//
// [Field.Chains] counts the steps, [Field.Run] also gives the score and the
// final field, and [Field.Steps] tells the whole story. [CountChains] and
// [RunChains] are the fastest ways through many fields.
//
// A [Game] plays the pairs of a [Sequence] a move at a time. A bot chooses among
// [Field.Placements], and judges positions with [Field.Keys],
// [Field.Mask], [Field.Connections], [Field.Pop] and [Field.Hash]. Of all these,
// only Steps and Sequence allocate. The package bot, below this one, is such a bot.
//
// Cells are addressed by x, from 0 at the left, and y, from 0 at the floor.
// Like an index into a slice, one outside the field panics.
//
// The chains run in vector instructions on amd64, arm64 and js/wasm; see [Kernel].
package puyo
