//go:build e2e

package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/versus"
)

// These tests read the match that is being played, and count in its frames, so that a slow machine changes nothing.
const ownMoves = `live.outline.moves.filter((move) => move.player === 0).map((move) => move.placement)`

func (p *tab) watchMatches() {
	p.Helper()
	p.run(`const { Live } = await load('screens/versus/live.js'), { play } = Live.prototype;
		Live.prototype.play = function (...args) { window.live = this; window.movesAtStart = this.outline.moves.length; return play.apply(this, args) }`)
}

// startMatch starts from the levels, in "real" time or in time that "waits".
func (p *tab) startMatch(level int, time string) {
	p.Helper()
	p.watchMatches()
	p.click(fmt.Sprintf(`.levels [value="%d"]`, level))
	p.click(".fields [value=" + time + "]")
	p.push("start")
	p.patience = longPatience
	p.awaitPair(0)
}

// awaitPair takes a later pair too, since in real time one may land before a slow test looks.
func (p *tab) awaitPair(placed int) {
	p.Helper()
	p.await(fmt.Sprint(`window.live?.isSteering && live.hand.look.placed >= `, placed), "true")
}

func (p *tab) wantResult() {
	p.Helper()
	p.wantInView(".result")
}

func (p *tab) savedMatch() versus.Record {
	p.Helper()
	records, err := versus.ReadRecords(strings.NewReader(get[string](p, `JSON.stringify(live.result.record)`)))
	p.must(err)
	return records[0]
}

// letFramesPass waits for some frames of the display.
func (p *tab) letFramesPass() {
	p.Helper()
	p.run(`for (let i = 0; i < 12; i++) await new Promise(requestAnimationFrame)`)
}

func TestAMatchFromTheLevelsToItsReplay(t *testing.T) {
	onEachDevice(t, "#/versus", func(p *tab) {
		p.startMatch(8, "real")
		p.run(`const timer = setInterval(() => live.stage === 'over' ? clearInterval(timer) : dispatchEvent(new KeyboardEvent('keydown', { key: ' ', code: 'S' + Math.random() })), 30)`)
		p.wantResult()
		p.wantPart(".result", "Level 8: 0 won, 1 lost")
		first, code := p.savedMatch(), get[string](p, `live.result.code`)
		if first.Forfeit != "" || *first.Winner != 1 || first.Players != [2]string{"player", "level:8"} {
			p.Errorf("the record is %+v", first)
		}

		p.push("rematch")
		p.await(`[live.stage, live.outline.sequence, movesAtStart]`, fmt.Sprintf("playing,%d,0", first.Sequence))
		p.push("pause", "resign")
		p.wantPart(".result", "0 won, 2 lost")
		p.push("review")
		p.wantScreen("review")
		p.back()
		p.reload()
		p.wantText(`.levels [value="8"]`, "8 0–2")

		p.click(".items li:last-child a")
		p.wantAddress("#m=" + code)
		p.wantText(button("keep"), "In My work")
		p.push("share")
		link := get[string](p, `$('dialog textarea').value`)
		friend := open(p.T, server, desktop, "")
		friend.paste("Look: " + link + ".")
		friend.wantPart(".slider", fmt.Sprintf("/ 0:%02d", first.Frames/60))
		friend.push("keep")
		friend.visit("#/work")
		friend.wantPart(".items", "Player vs. Level 8")
		friend.visit("#/match?m=" + code[:len(code)-8])
		friend.wantPart(".problem", "cut short")
	})
}

// In time that waits nothing is late. The player then has the best speed, and the bot that of its level.
func TestTimeThatWaits(t *testing.T) {
	story(t, desktop, "#/versus", func(p *tab) {
		p.startMatch(4, "waits")
		for placed, keys := range []string{left + left + left + "z" + down, right + right + right + "x ", "xx" + down, "dk "} {
			p.awaitPair(placed)
			p.press(keys)
		}
		p.awaitPair(4)
		p.await(ownMoves, "21,56,3S,45") // the walls have kicked the first two
		frame := get[int](p, `live.frame`)
		p.letFramesPass()
		p.await(`live.frame`, fmt.Sprint(frame))
		p.push("pause", "resign")
		p.wantResult()

		record := p.savedMatch()
		replay, _ := record.Replay()
		level, _ := bot.Level(4, uint64(record.Seed))
		for i, ok := replay.Next(); ok; i, ok = replay.Next() {
			move := record.Moves[i]
			view := replay.View(move.Player)
			want := versus.Quickest(view.You.Field, move.Placement)
			if move.Player == 1 {
				usual, _ := level(p.Context(), view)
				want.Frames += usual.Frames - versus.Quickest(view.You.Field, usual.Placement).Frames
			}
			if move.Frame != view.Frame+want.Frames {
				p.Errorf("move %d is %+v, want %+v from frame %d", i, move, want, view.Frame)
			}
		}
	})
}

func TestThumbsAndAGamepadSteer(t *testing.T) {
	p := open(t, server, phone, "#/versus")
	p.run(`window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }; navigator.getGamepads = () => [null, pad]`)
	p.startMatch(1, "waits")
	middle := func(selector string) point {
		return get[point](p, block(`const { x, y, width, height } = $('`+selector+`').getBoundingClientRect(); return { X: x + width / 2, Y: y + height / 2 }`))
	}
	p.devTools("Input.dispatchTouchEvent", object{"type": "touchStart", "touchPoints": []object{
		{"x": middle("[name=left]").X, "y": middle("[name=left]").Y, "id": 0}, {"x": middle("[name=turn-right]").X, "y": middle("[name=turn-right]").Y, "id": 1},
	}})
	p.await(`live.hand.placement`, "12") // a held button repeats
	p.devTools("Input.dispatchTouchEvent", object{"type": "touchEnd", "touchPoints": []object{}})
	p.clickAt(middle("[name=drop]"))

	p.awaitPair(1)
	at := middle(".arena")
	p.swipe(0, at, point{at.X + 30, at.Y}, point{at.X + 62, at.Y + 5})
	p.clickAt(at)
	p.swipe(0, at, point{at.X + 4, at.Y + 60}, point{at.X + 4, at.Y + 140})

	p.awaitPair(2)
	tap := func(button int) {
		for _, pressed := range []bool{true, false} {
			p.run(fmt.Sprintf(`pad.buttons[%d].pressed = %v`, button, pressed))
			p.letFramesPass()
		}
	}
	p.run(`pad.axes[0] = 1`)
	p.await(`live.hand.placement`, "6N")
	p.run(`pad.axes[0] = 0`)
	tap(0)
	tap(13)
	p.await(ownMoves, "12,56,65")
	tap(9)
	p.wantPart(".paused", "Paused")
}

func TestAMatchWaitsWhileNobodyCanPlayIt(t *testing.T) {
	story(t, desktop, "#/versus", func(p *tab) {
		wantStandstill := func() {
			p.Helper()
			frame := get[int](p, `live.frame`)
			p.letFramesPass()
			p.await(`live.frame`, fmt.Sprint(frame))
		}
		p.startMatch(6, "real")
		p.press(left + " ")
		p.await(ownMoves+`.length > 0`, "true")
		p.run(`document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`)
		p.wantPart(".paused", "Paused")
		wantStandstill()

		p.await(`live.standing.outline.frames === live.frame`, "true") // every decision has had its answer
		before := get[string](p, `String([live.standing.outline.frames, `+ownMoves+`])`)
		p.reload()
		p.wantPart(".paused", "Paused")
		p.watchMatches()
		p.run(`$('[name=resume]').click(); live.pause()`)
		p.await(`[live.frame, `+ownMoves+`]`, before)

		p.setBackEnd(held)
		p.clickWhileBusy(button("resume"))
		p.await(`live.stalled > 5`, "true")
		wantStandstill()
		p.release()
		p.await(`live.stalled`, "0")

		p.setBackEnd("down")
		p.wantPart(".paused", "does not answer")
		moves := get[int](p, `live.outline.moves.length`)
		p.setBackEnd(working)
		p.push("resume")
		p.await(fmt.Sprint(`live.outline.moves.length > `, moves), "true")

		p.push("menu")
		p.await(`live.stage`, "paused")
		p.press(escape)
		p.back()
		p.wantPart(".items", "Not finished")
		p.click(".items a")
		p.push("resign")
		p.wantResult()
		p.savedMatch()
	})
}

func TestSoundCanBeTurnedOff(t *testing.T) {
	p := open(t, server, desktop, "#/versus")
	p.run(`window.tones = 0; OscillatorNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => {}`)
	p.startMatch(1, "waits")
	p.await(block(`dispatchEvent(new KeyboardEvent('keydown', { key: 'x', code: 'X' + Math.random() })); return tones > 0`), "true")
	p.push("sound")
	p.run(`tones = 0`)
	p.press("x ")
	p.awaitPair(1)
	p.await(`tones`, "0")
}

func TestAFileOfMatchesOpensGameByGame(t *testing.T) {
	var file bytes.Buffer
	var lengths []string
	for sequence := 1; sequence <= 2; sequence++ {
		match, _ := versus.Start(sequence, 5, 1)
		strong, _ := bot.Level(6, 0)
		weak, _ := bot.Level(3, 0)
		match.Play(t.Context(), [2]versus.Player{strong, weak})
		match.Record.Players = [2]string{"level:6", "run:<b>bot</b>"}
		json.NewEncoder(&file).Encode(match.Record)
		lengths = append(lengths, fmt.Sprintf("/ %d:%02d", match.Record.Frames/3600, match.Record.Frames/60%60))
	}
	p := open(t, server, phone, "")
	p.drop("match.json", "\ufeff"+strings.ReplaceAll(file.String(), "\n", "\r\n"))
	p.wantPart(".slider", lengths[0])
	p.click(".pager [name=forward]")
	p.wantPart(".slider", lengths[1])
	p.reload()
	p.wantPart(".slider", lengths[1])
	p.drop("match.json", strings.Replace(file.String(), `"chains":0`, `"chains":1`, 1))
	p.wantPart(".problem", "does not follow from the rules")
}

func tourVersus(p *tab, look func(view string)) {
	p.visit("#/versus")
	look("levels")
	p.startMatch(8, "waits")
	p.press(left + " ")
	look("versus")
	p.push("pause")
	look("paused")
	p.push("resign")
	p.wantResult()
	look("result")
	p.push("replay")
	p.wantInView(".recorded")
	look("replay")
}
