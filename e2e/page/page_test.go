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
	story(t, device{}, "", func(p *tab) {
		load := func(name string) {
			p.click("#open-examples")
			p.click("#gallery [value=" + name + "]")
			p.settle()
		}
		for name, steps := range map[string]string{"stairs": "5", "judgeField": "3", "garbage": "8", "hiddenRow": "2", "longest": "18"} {
			load(name)
			p.wantText("#total-chains", steps)
		}
		for _, name := range []string{"easyPuzzle", "dropPuzzle", "rashomon"} {
			load(name)
			p.click("#solve")
			p.wantText(verdict, "One solution: it is unique.")
		}
		p.click("#open-examples")
		p.pick("#random-steps", "7")
		p.click("#random-chain")
		p.wantText("#total-chains", "7")

		p.click("#game [value=candy]")
		for name, length := range map[string]string{"sample1": "3", "sample2": "4", "sample3": "4", "compulsory": "1", "gap": "7", "lineOrRegion": "9"} {
			load(name)
			p.wantText("#best-length", length)
		}
	})
}

func TestCopying(t *testing.T) {
	story(t, device{}, puzzle, func(p *tab) {
		p.post("/permissions", object{"descriptor": object{"name": "clipboard-read"}, "state": "granted"})
		p.click("#open-share")
		copyAs := func(format string) string {
			p.click("#formats [value=" + format + "]")
			p.settle()
			p.click("#copy")
			p.wantText("#copied", "Copied")
			return get[string](p, `navigator.clipboard.readText()`)
		}
		if got, want := copyAs("judge"), string(bytes.Repeat([]byte("......\n"), 9))+"...R..\n..RBR.\n.BBGG.\n"; got != want {
			p.Errorf("the judge text is %q, want %q", got, want)
		}
		copyAs("puyop")
		p.wantText("#share-note", "This format leaves out the goal.")

		copies := []string{copyAs("page"), copyAs("text"), copyAs("ishikawa"), copyAs("pon2")}
		p.press(escape)
		for _, text := range copies {
			p.click("#puyo-clear")
			p.wantAddress(tsu)
			p.paste(text)
			p.wantAddress(puzzle)
		}
	})
}

func TestSharingWithoutTheAnswer(t *testing.T) {
	story(t, device{}, strings.Replace(puzzle, "GR-GB", "GR65-GB", 1)+"&title=First", func(p *tab) {
		p.click("#open-share")
		p.click("#without-answer")
		p.await(`$('#shared').value`, p.host.url+puzzle+"&title=First")
		p.click("#formats [value=text]")
		p.await(`/title: First\n[^]*pairs: GR GB\n/.test($('#shared').value)`, "true")

		// Selecting the text may end outside the dialog.
		p.mouse(0, get[point](p, block(`const { x, y } = $('#shared').getBoundingClientRect(); return { X: x + 40, Y: y + 15 }`)), point{5, 400})
		p.await(`$('#share').open`, "true")
		p.clickAt(point{5, 400})
		p.await(`$('#share').open`, "false")
	})
}

func TestDownloading(t *testing.T) {
	story(t, device{}, sample, func(p *tab) {
		folder := p.TempDir()
		p.devTools("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": folder})
		download := func(game, format, signature string) {
			p.click("#game [value=" + game + "]")
			p.click("#open-share")
			p.click("#downloads [value=" + format + "]")
			name := filepath.Join(folder, "tilefall-"+game+"."+format)
			for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
				if picture, _ := os.ReadFile(name); bytes.HasPrefix(picture, []byte(signature)) {
					break
				} else if time.Now().After(deadline) {
					p.Fatalf("%s holds %.20q, want %q", name, picture, signature)
				}
			}
			p.click("#share [data-close]")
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
		p.wantText("#solve", "풀이 찾기")
		p.pick("#language", "ja")
		p.click("#theme")
		p.wantText("#solve", "解を探す")
		p.post("/refresh", nil)
		p.await(looks, "ja,rgb(26, 31, 56)")
	})
}
