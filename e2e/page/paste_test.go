//go:build e2e

package page

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnErrorStandsBesideTheText(t *testing.T) {
	const typed = "RRRR..\nRG<b>."
	story(t, device{}, sample, func(p *tab) {
		p.click("#text")
		p.paste(typed)
		p.wantPart("#text-problem", "Line 2, column 3:")
		p.wantText("#text-problem pre", "RG<b>.")
		p.await(`$('#text-problem b')`, "null")
		p.wantAddress(sample)

		p.pick("#language", "ko")
		p.wantPart("#text-problem", "2번째 줄 3번째 글자")
		p.await(`/[가-힣]/.test($('#text-cause').lastChild.data)`, "true")
		p.await(`$('#text').value`, typed)

		p.click("#text")
		p.press(end, control)
		p.press("\b\b\b\bB...")
		p.wantText("#text-problem", "(hidden)")
		p.click("#load-text")
		p.wantAddress(tsu + "&field=RRRR00-RGB000")
		p.wantPart("#steps", "떠 있는 뿌요 낙하")
	})
}

func TestAPasteReplacesAndFindsItsGame(t *testing.T) {
	blank := func(rows int) string { return strings.Repeat("......\n", rows) }
	story(t, device{}, sample, func(p *tab) {
		p.click("#text")
		for _, c := range [][2]string{
			{"예제 입력 1\n3\nCCP\nCCP\nPPC", line + "CCP-CCP-PPC"},
			{"2\nCP\nZY", line + "CP-ZY"},
			{"RRRR..", tsu + "&field=RRRR00"},
			{"puyop.com/s/420Aa9r9hj_3u", tsu + "&field=00000Y-0G00YY-RGRRBB-RRGRGB&moves=RY32"},
			{blank(9) + "R.....\n......\nRRR...", "#v=1&game=puyo&rules=judge&field=R00000-000000-RRR000"},
		} {
			p.paste(c[0])
			p.wantAddress(c[1])
			p.await(`$('#text').value`, c[0])
		}
		p.wantPart("#toast", "judge’s rules")
		p.wantText("#total-chains", "0")

		for _, text := range []string{blank(10) + "RRRR..", "ppy"} {
			p.paste(text)
			p.await(`$('#text-problem').hidden`, "false")
			p.wantAddress("#v=1&game=puyo&rules=judge&field=R00000-000000-RRR000")
		}
		p.click("#puyo-clear")
		p.wantText("#text-problem", "(hidden)")
	})
}

func TestAPageLinkIsFoundInItsWrapping(t *testing.T) {
	const link = "https://example.org/tilefall/" + puzzle
	story(t, device{}, sample, func(p *tab) {
		for _, text := range []string{
			"<" + link + ">", `"` + link + `"`, "[try this](" + link + ")", "[" + link + "](" + link + ")", "||" + link + "||", "「" + link + "」",
			"See " + link + ".", strings.ReplaceAll(link, "&", "&amp;"), strings.ReplaceAll(link, "&", `\&`), "<" + strings.Replace(link, "%3E%3D", ">=", 1) + ">",
		} {
			got := get[string](p, fmt.Sprintf(`load('address.js').then((a) => a.writeAddress(a.readAddress(a.findAddress(%q))))`, text))
			if got != puzzle {
				p.Errorf("%s is read as %s", text, got)
			}
		}
		p.paste("<" + link + ">")
		p.wantAddress(puzzle)
	})
}
