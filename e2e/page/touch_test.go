//go:build e2e

package page

import (
	"strings"
	"testing"
	"time"
)

// hold is how long a finger rests to drag rather than scroll.
const hold = 600 * time.Millisecond

// fingers plays a gesture, one list of fingers a moment. Its events carry their
// own times, so that a slow machine does not turn a swipe into a hold.
func (p *tab) fingers(rest time.Duration, moments ...[]point) {
	p.Helper()
	at := time.Now().Add(-rest)
	send := func(kind string, fingers []point) {
		touches := []object{}
		for i, finger := range fingers {
			touches = append(touches, object{"x": finger.X, "y": finger.Y, "id": i})
		}
		p.devTools("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": touches, "timestamp": float64(at.UnixMicro()) / 1e6})
		at = at.Add(time.Millisecond)
	}
	send("touchStart", moments[0])
	at = at.Add(rest)
	for _, fingers := range moments[1:] {
		send("touchMove", fingers)
	}
	if len(moments) > 1 {
		at = at.Add(200 * time.Millisecond) // a finger that stops before it lifts flings nothing
	}
	send("touchEnd", nil)
}

func (p *tab) swipe(rest time.Duration, points ...point) {
	p.Helper()
	var moments [][]point
	for _, at := range points {
		moments = append(moments, []point{at})
	}
	p.fingers(rest, moments...)
}

func (p *tab) spread(middle point) {
	p.Helper()
	var moments [][]point
	for reach := 20.0; reach <= 100; reach += 20 {
		moments = append(moments, []point{{middle.X - reach, middle.Y}, {middle.X + reach, middle.Y}})
	}
	p.fingers(0, moments...)
}

func TestAFingerOnTheField(t *testing.T) {
	story(t, device{phone: true}, tsu, func(p *tab) {
		p.clickAt(p.fieldCell(1, 1))
		p.swipe(0, p.fieldCell(3, 1), p.fieldCell(4, 1))
		p.swipe(0, p.fieldCell(6, 1), p.fieldCell(6, 2), p.fieldCell(6, 4))
		const painted = tsu + "&field=00000R-00000R-00000R-R0RR0R"
		p.wantAddress(painted)
		p.wantPart(".result", "40 points")

		p.spread(p.fieldCell(3, 6))
		p.await(`visualViewport.scale > 1.2`, "true")
		p.wantPainted("......", "......", ".....R", ".....R", ".....R", "R.RR.R")
		p.wantAddress(painted)
	})
}

func TestFingersOnALargeBoard(t *testing.T) {
	// Only a few swaps near row 21, columns 22 to 24, make a line of four.
	rows := strings.Fields(strings.Repeat(strings.Repeat("CP", 25)+" "+strings.Repeat("ZY", 25)+" ", 25))
	rows[20] = rows[20][:20] + "YYYP" + rows[20][24:]
	board := line + strings.Join(rows, "-")
	story(t, device{phone: true}, board+"&heat=1", func(p *tab) {
		p.wantText(bestLength, "4")
		near := p.boardCell(21, 24)
		p.clickAt(point{near.X + 6, near.Y + 8})
		const swapped = "&swap=21.24.22.24&heat=1"
		p.wantAddress(board + swapped)

		p.spread(p.boardCell(25, 25))
		p.await(`[$('.viewport').matches('.zoomed'), visualViewport.scale]`, "true,1")
		left := get[string](p, `String($('.viewport').scrollLeft)`)
		from := p.boardCell(25, 25)
		p.swipe(0, from, point{from.X - 40, from.Y}, point{from.X - 90, from.Y})
		p.await(`$('.viewport').scrollLeft > 20 + `+left, "true")
		p.wantText(swapLength, "4")

		p.run(`$('.viewport').scrollTo(0, 0)`)
		p.push("best")
		p.wantPart(".story", "row 19, column 22")
		box := get[[4]float64](p, `['left', 'top', 'right', 'bottom'].map((side) => $('.viewport').getBoundingClientRect()[side])`)
		for _, row := range []int{19, 22} {
			if at := p.boardCell(row, 22); at.X < box[0] || at.X > box[2] || at.Y < box[1] || at.Y > box[3] {
				p.Errorf("row %d of the winning line is at %v, outside %v", row, at, box)
			}
		}
	})
}

func TestATapThatComesAsAClickAlone(t *testing.T) {
	p := open(t, server, device{phone: true}, tsu)
	p.run(`for (const type of ['pointerdown', 'pointerup']) addEventListener(type, (event) => event.stopPropagation(), true)`)
	p.clickAt(p.fieldCell(2, 1))
	p.wantAddress(tsu + "&field=0R0000")
}

func TestTheSecondHalfOfADoubleTapDoesNothing(t *testing.T) {
	p := open(t, server, phone, record+"-RG-RG")
	p.push("moves")
	p.settle()
	// The row lies over the field, and its sheet goes at the first tap.
	p.run(`const row = $('.steps li:nth-child(2) button'), { x, y } = $('.field').getBoundingClientRect(), at = { clientX: x + 40, clientY: y + 200, bubbles: true };
		const later = [new PointerEvent('pointerdown', { ...at, isPrimary: true }), new PointerEvent('pointerup', { ...at, isPrimary: true }), new PointerEvent('click', at)];
		row.dispatchEvent(new PointerEvent('click', at));
		await new Promise(requestAnimationFrame);
		for (const event of later) $('.field').dispatchEvent(event)`)
	p.wantText(counter, "Move 2 / 6")
	p.wantAddress(record + "-RG-RG")
}
