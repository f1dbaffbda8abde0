//go:build e2e

package page

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestEveryExampleIsWhatItsNameSays(t *testing.T) {
	story(t, device{}, "#/simulator", func(p *tab) {
		load := func(name string) {
			p.push("examples")
			p.click("[data-example=" + name + "]")
			p.settle()
		}
		for name, steps := range map[string]string{"stairs": "5", "judgeField": "3", "garbage": "8", "hiddenRow": "2", "longest": "18"} {
			load(name)
			p.wantText(chains, steps)
		}
		for _, name := range []string{"easyPuzzle", "dropPuzzle", "rashomon"} {
			load(name)
			p.push("solve")
			p.wantText(verdict, "One solution: it is unique.")
		}
		p.push("examples")
		p.pick("[name=random-steps]", "7")
		p.push("random")
		p.wantText(chains, "7")

		p.visit("#/candy")
		for name, length := range map[string]string{"sample1": "3", "sample2": "4", "sample3": "4", "compulsory": "1", "gap": "7", "lineOrRegion": "9"} {
			p.click("[data-example=" + name + "]")
			p.wantText(bestLength, length)
		}
	})
}

func TestCopying(t *testing.T) {
	story(t, device{}, puzzle, func(p *tab) {
		p.post("/permissions", object{"descriptor": object{"name": "clipboard-read"}, "state": "granted"})
		p.push("share")
		copyAs := func(format string) string {
			p.click(".chips [value=" + format + "]")
			p.settle()
			p.push("copy")
			p.wantText(button("copy"), "Copied")
			return get[string](p, `navigator.clipboard.readText()`)
		}
		if got, want := copyAs("judge"), string(bytes.Repeat([]byte("......\n"), 9))+"...R..\n..RBR.\n.BBGG.\n"; got != want {
			p.Errorf("the judge text is %q, want %q", got, want)
		}
		copyAs("puyop")
		p.wantText("dialog .hint", "This format leaves out the goal.")

		copies := []string{copyAs("page"), copyAs("text"), copyAs("ishikawa"), copyAs("pon2")}
		p.press(escape)
		for _, text := range copies {
			p.visit(tsu)
			p.paste(text)
			p.wantAddress(puzzle)
		}
	})
}

func TestSharingWithoutTheAnswer(t *testing.T) {
	story(t, device{}, strings.Replace(puzzle, "GR-GB", "GR65-GB", 1)+"&title=First&author=Me", func(p *tab) {
		p.push("share")
		p.await(`$('dialog textarea').value`, p.host.url+puzzle+"&title=First&author=Me")
		p.click(".chips [value=text]")
		p.await(`/title: First\n[^]*pairs: GR GB\n/.test($('dialog textarea').value)`, "true")

		p.click(".chips [value=ishikawa]")
		p.wantText("dialog .hint", "This format leaves out the title and the author.")

		// Selecting the text may end outside the dialog.
		p.mouse(0, get[point](p, block(`const { x, y } = $('dialog textarea').getBoundingClientRect(); return { X: x + 40, Y: y + 15 }`)), point{5, 400})
		p.await(`$('dialog').open`, "true")
		p.clickAt(point{5, 400})
		p.await(`$('dialog')`, "null")
	})
}

func TestDownloading(t *testing.T) {
	story(t, device{}, sample, func(p *tab) {
		folder := p.TempDir()
		p.devTools("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": folder})
		download := func(game, format, signature string) {
			p.visit(choose(game == "puyo", threeChain, candySample))
			p.push("share")
			p.push(format)
			name := filepath.Join(folder, "tilefall-"+game+"."+format)
			for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
				if picture, _ := os.ReadFile(name); bytes.HasPrefix(picture, []byte(signature)) {
					break
				} else if time.Now().After(deadline) {
					p.Fatalf("%s holds %.20q, want %q", name, picture, signature)
				}
			}
			p.click("dialog [name=close]")
		}
		download("puyo", "svg", "<svg")
		download("puyo", "gif", "GIF89a")
		download("candy", "png", "\x89PNG")
	})
}

func TestLanguageAndThemeFollowTheBrowserUntilSwitched(t *testing.T) {
	const looks = `[document.documentElement.lang, getComputedStyle(document.body).color]`
	story(t, device{language: "ko-KR", dark: true}, sample, func(p *tab) {
		p.await(looks, "ko,rgb(243, 245, 255)")
		p.wantText(button("solve"), "풀이 찾기")
		p.push("menu")
		p.click("dialog [value=ja]")
		p.click("dialog [value=light]")
		p.wantText(button("solve"), "解を探す")
		p.post("/refresh", nil)
		p.await(looks, "ja,rgb(26, 31, 56)")
	})
}
