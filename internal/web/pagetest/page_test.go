package pagetest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAnErrorStandsBesideTheText(t *testing.T) {
	const typed = "RRRR..\nRG<b>."
	p := open(t, device{}, sample)
	p.expectRefusal("422")
	p.click("#text")
	p.paste(typed)
	p.wantPart("#text-problem", "Line 2, column 3:")
	p.wantText("#text-problem pre", "RG<b>.")
	p.await(`$('#text-problem b')`, "null")
	p.wantAddress(sample)

	p.click("#game [value=candy]")
	p.await(`$('#text').value`, "")
	p.click("#game [value=puyo]")
	p.click("#language")
	p.wantPart("#text-problem", "2번째 줄 3번째 글자")
	p.await(`$('#text').value`, typed)

	p.click("#text")
	p.press(kb.End, chromedp.ModifierCtrl)
	p.press("\b\b\b\bB...")
	p.click("#load-text")
	p.wantAddress(tsu + "&field=RRRR00-RGB000")
	p.wantPart("#steps", "떠 있는 뿌요 낙하")

	p.pick("#text", "예제 입력 1\nRRRR..")
	p.press(kb.Enter)
	p.wantPart("#notices", "skipped")
}

// holdAnswers makes the page's requests wait for release(), and deaf to being
// aborted, as if their answers had been on the way already.
const holdAnswers = `const real = fetch;
	const held = [];
	window.fetch = (url, { method, body }) => new Promise((resolve) => held.push(async () => {
		const response = await real(url, { method, body });
		const whole = await response.blob(), text = await whole.text();
		resolve({ ok: response.ok, blob: async () => ({ text: async () => text }) });
	}));
	window.stopHolding = () => { window.fetch = real; };
	window.release = () => Promise.all(held.map((answer) => answer())).then(() => new Promise(setTimeout)).then(() => held.length);`

func TestStaleAnswersAreDropped(t *testing.T) {
	p := open(t, device{}, puzzle)
	p.run(holdAnswers)
	p.clickAt(p.fieldCell(1, 1))
	p.clickWhileBusy("#solve")
	p.pick("#text", "YYYY..")
	p.clickWhileBusy("#load-text")
	p.run(`stopHolding()`)

	p.run(fmt.Sprintf(`location.hash = %q`, sample))
	p.wantText("#total-chains", "3")
	if held := get[int](p, `release()`); held != 3 {
		t.Fatalf("%d answers were held, want an analysis, a search and a reading", held)
	}
	p.settle()
	p.wantText("#total-chains", "3")
	p.wantText("#verdict", "")
	p.wantAddress(sample)
}

func TestEveryExampleIsWhatItsNameSays(t *testing.T) {
	p := open(t, device{}, "")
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
		p.wantText("#verdict", "One solution: it is unique.")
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
}

func TestCopying(t *testing.T) {
	p := open(t, device{}, puzzle)
	p.allowClipboard()
	p.click("#open-share")
	copyAs := func(format string) string {
		p.click("#formats [value=" + format + "]")
		p.settle()
		p.click("#copy")
		p.wantText("#copied", "Copied")
		return get[string](p, `navigator.clipboard.readText()`)
	}
	if got, want := copyAs("judge"), string(bytes.Repeat([]byte("......\n"), 9))+"...R..\n..RBR.\n.BBGG.\n"; got != want {
		t.Errorf("the judge text is %q, want %q", got, want)
	}
	copyAs("puyop")
	p.wantText("#share-note", "This format leaves out the goal.")

	copies := []string{copyAs("page"), copyAs("text"), copyAs("ishikawa"), copyAs("pon2")}
	p.press(kb.Escape)
	for _, text := range copies {
		p.click("#puyo-clear")
		p.wantAddress(tsu)
		p.paste(text)
		p.wantAddress(puzzle)
	}
}

func TestDownloading(t *testing.T) {
	folder := t.TempDir()
	p := open(t, device{}, sample)
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	p.must(err)
	download := func(game, format, signature string) {
		p.click("#game [value=" + game + "]")
		p.click("#open-share")
		p.click("#downloads [value=" + format + "]")
		name := filepath.Join(folder, "tilefall-"+game+"."+format)
		for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
			if picture, _ := os.ReadFile(name); bytes.HasPrefix(picture, []byte(signature)) {
				break
			} else if time.Now().After(deadline) {
				t.Fatalf("%s holds %.20q, want %q", name, picture, signature)
			}
		}
		p.click("#share [data-close]")
	}
	download("puyo", "svg", "<svg")
	download("puyo", "gif", "GIF89a")
	download("candy", "png", "\x89PNG")
}

func TestLanguageAndThemeFollowTheBrowserUntilSwitched(t *testing.T) {
	const looks = `[document.documentElement.lang, getComputedStyle(document.body).color]`
	p := open(t, device{korean: true, dark: true}, sample)
	p.await(looks, "ko,rgb(243, 245, 255)")
	p.wantText("#solve", "풀이 찾기")
	p.click("#language")
	p.click("#theme")
	p.wantText("#solve", "Solve")
	p.do(chromedp.Reload())
	p.await(looks, "en,rgb(26, 31, 56)")
}

func TestThePageOutlivesItsServer(t *testing.T) {
	p := open(t, device{}, tsu+"&field=RRR000")
	p.expectRefusal("net::ERR_")
	p.stopServer()
	p.clickAt(p.fieldCell(4, 1))
	p.wantPart("#banner", "does not answer")
	p.wantPainted("RRRR..")
	p.startServer()
	p.click("#banner-retry")
	p.wantText("#total-chains", "1")
}
