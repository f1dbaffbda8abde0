// Package nazo replays and solves nazo puyo: puzzles that give a field, the
// pairs to play on it, and a goal such as a chain of five or an empty field.
//
// [Puzzle.Replay] tells what placed moves do. [Solve] finds every sequence of
// placements that meets the goal, and [SolveBest] those with the best chain.
// Package link reads and writes puzzles, and package maker makes them.
//
// The goal is tested after every move, and outranks death on the same move. A
// solution ends at the first success, so it may leave pairs unplayed. Two orders
// that build the same field are two solutions, and so are mirror images; a pair
// of one color has 11 placements rather than 22.
package nazo
