//go:build e2e

package page

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnErrorStandsBesideTheText(t *testing.T) {
	const typed = "RRRR..\nRG<b>."
	story(t, desktop, sample, func(p *tab) {
		p.paste(typed)
		p.wantPart("dialog .problem", "Line 2, column 3:")
		p.wantText(".excerpt", "RG<b>.")
		p.await(`$('.excerpt b')`, "null")
		p.wantAddress(sample)

		p.set("language", "ko")
		p.wantPart("dialog .problem", "2번째 줄 3번째 글자")
		p.await(`/[가-힣]/.test($('dialog .problem').lastChild.data)`, "true")
		p.await(`$('dialog textarea').value`, typed)

		p.click("dialog textarea")
		p.press(end, control)
		p.press("\b\b\b\bB...")
		p.wantText("dialog .problem", "(hidden)")
		p.push("load")
		p.wantAddress(tsu + "&field=RRRR00-RGB000")
		p.wantPart(".steps", "떠 있는 뿌요 낙하")
	})
}

func TestAPasteFindsItsGameAndReplacesNothing(t *testing.T) {
	blank := func(rows int) string { return strings.Repeat("......\n", rows) }
	story(t, desktop, sample, func(p *tab) {
		for _, c := range [][2]string{
			{"예제 입력 1\n3\nCCP\nCCP\nPPC", line + "CCP-CCP-PPC"},
			{"2\nCP\nZY", line + "CP-ZY"},
			{"RRRR..", tsu + "&field=RRRR00"},
			{"puyop.com/s/420Aa9r9hj_3u", tsu + "&field=00000Y-0G00YY-RGRRBB-RRGRGB&moves=RY32"},
			{blank(9) + "R.....\n......\nRRR...", "#v=1&game=puyo&rules=judge&field=R00000-000000-RRR000"},
		} {
			p.paste(c[0])
			p.wantAddress(c[1])
			p.settle()
		}
		p.wantToast("judge’s rules")
		p.wantText(chains, "0")
		p.back()
		p.wantScreen("practice")

		p.paste(blank(10) + "RRRR..") // a row short of the judge's
		p.push("as-tsu")
		p.wantAddress(tsu + "&field=RRRR00")

		p.visit(puzzle) // a board can be edited as text
		p.push("paste", "fill")
		p.await(`$('dialog textarea').value.includes('pairs: GR GB')`, "true")
	})
}

func TestAPageLinkIsFoundInItsWrapping(t *testing.T) {
	const link = "https://example.org/tilefall/" + puzzle
	p := open(t, server, desktop, sample)
	for _, text := range []string{
		"<" + link + ">", `"` + link + `"`, "[try this](" + link + ")", "[" + link + "](" + link + ")", "||" + link + "||", "「" + link + "」",
		"See " + link + ".", strings.ReplaceAll(link, "&", "&amp;"), strings.ReplaceAll(link, "&", `\&`), "<" + strings.Replace(link, "%3E%3D", ">=", 1) + ">",
		"これ" + link + "です", link + "입니다", strings.Replace(link, "#", "#/puzzle?", 1),
	} {
		got := get[string](p, fmt.Sprintf(`load('core/address.js').then((a) => '#' + a.writeAddress(a.readAddress(a.findAddress(%q))))`, text))
		if got != puzzle {
			p.Errorf("%s is read as %s", text, got)
		}
	}
	p.paste("<" + link + ">")
	p.wantAddress(puzzle)
	p.load(puzzle + "です") // a chat program took the sentence for a part of the link
	p.wantAddress(puzzle)
}
