package live

import (
	"encoding/json"
	"slices"

	"github.com/tilefall/tilefall/puyo"
)

// A Pose is where a falling pair is. Y is the pivot's, from 0 at the floor.
type Pose struct {
	puyo.Placement
	Y int
}

// spawn is where a pair appears.
var spawn = Pose{puyo.Placement{X: 2}, puyo.VisibleRows - 1}

// An Action is something that moves a falling pair.
type Action int

// Flip is the second press of a turn that had no room.
const (
	Left Action = iota
	Right
	Clockwise
	Counterclockwise
	Flip
	Down
	actions
)

// offsets has the second puyo's place beside the pivot, for each direction.
var offsets = [...]puyo.Pos{puyo.Up: {Y: 1}, puyo.Right: {X: 1}, puyo.Down: {Y: -1}, puyo.Left: {X: -1}}

// heights are those of a field's columns.
type heights [puyo.Columns]int

func heightsOf(field puyo.Field) (h heights) {
	for x := range h {
		h[x] = field.Height(x)
	}
	return h
}

// fits reports whether there is room for a pair. Its pivot never rises above row 13.
func (h *heights) fits(p Pose) bool {
	free := func(x, y int) bool { return 0 <= x && x < puyo.Columns && y >= h[x] }
	second := offsets[p.Direction]
	return p.Y < puyo.Rows && free(p.X, p.Y) && free(p.X+second.X, p.Y+second.Y)
}

// act returns where an action takes a pair, unless it is blocked.
func (h *heights) act(p Pose, action Action) (to Pose, ok bool) {
	switch to = p; action {
	case Left:
		to.X--
	case Right:
		to.X++
	case Down:
		to.Y--
	case Clockwise, Counterclockwise:
		if to.Direction = (p.Direction + 1) % 4; action == Counterclockwise {
			to.Direction = (p.Direction + 3) % 4
		}
		if !h.fits(to) { // the wall or the floor kicks the pivot away
			to.X, to.Y = to.X-offsets[to.Direction].X, to.Y-offsets[to.Direction].Y
		}
	case Flip:
		if _, turns := h.act(p, Clockwise); turns || offsets[p.Direction].X != 0 {
			return p, false
		}
		to.Direction, to.Y = (p.Direction+2)%4, p.Y+offsets[p.Direction].Y
	}
	return to, h.fits(to)
}

// A Node is a pose that a pair can reach, and for each action the place of the node that follows, or -1.
type Node struct {
	Pose
	Next [actions]int
}

// MarshalJSON writes the pose's three numbers, and then Next.
func (n Node) MarshalJSON() ([]byte, error) {
	numbers := n.numbers()
	return json.Marshal(append(numbers[:], n.Next[:]...))
}

// numbers are a pose as JSON has it: the pivot's row from 1 at the top, its column from 1, and quarter turns clockwise.
func (p Pose) numbers() [3]int { return [3]int{puyo.Rows - p.Y, p.X + 1, int(p.Direction)} }

// explore returns the poses that the actions before a limit reach, the nearest first.
func (h *heights) explore(limit Action) []Node {
	var places [puyo.Rows][puyo.Columns][4]int // of each pose's node, plus one
	var nodes []Node
	find := func(p Pose) int {
		place := &places[p.Y][p.X][p.Direction]
		if *place == 0 {
			nodes = append(nodes, Node{p, [actions]int{-1, -1, -1, -1, -1, -1}})
			*place = len(nodes)
		}
		return *place - 1
	}
	for i := find(spawn); i < len(nodes); i++ {
		for action := range limit {
			if to, ok := h.act(nodes[i].Pose, action); ok {
				next := find(to)
				nodes[i].Next[action] = next
			}
		}
	}
	return nodes
}

// Steering returns every way to steer a pair over a field that is not lost, from where it appears.
// With it a screen answers a key at once, and still knows no rule.
func Steering(field puyo.Field) []Node {
	h := heightsOf(field)
	return h.explore(actions)
}

// path returns the poses on a shortest way to a placement, and last the one in which the pair locks.
func path(field puyo.Field, at puyo.Placement) (poses [][3]int) {
	h := heightsOf(field)
	nodes := h.explore(Down)
	i := max(slices.IndexFunc(nodes, func(n Node) bool { return n.Placement == at }), 0)
	last := nodes[i].Pose
	for below, ok := last, true; ok; below, ok = h.act(last, Down) {
		last = below
	}
	poses = append(poses, last.numbers(), nodes[i].numbers())
	for i > 0 {
		i = slices.IndexFunc(nodes, func(n Node) bool { return slices.Contains(n.Next[:], i) })
		poses = append(poses, nodes[i].numbers())
	}
	slices.Reverse(poses)
	return poses
}
