//go:build e2e

package page

import (
	"fmt"
	"strings"
	"testing"
)

// People keep these addresses. Add to the tables, but never change a row.
func TestVersion1AddressesKeepTheirMeaning(t *testing.T) {
	blank := func(rows int) string { return strings.Repeat(`"......",`, rows) }
	story(t, desktop, "", func(p *tab) {
		for _, c := range []struct{ address, written, state string }{
			{
				address: "#v=1&game=puyo&rules=tsu&field=00X000-RGBYP0&moves=RB43-0.1.0.0.13.1-GG1N-YP&goal=count-once%3AR%3E%3D5%26clear%3Agarbage",
				state: `{"rules":"tsu","field":[` + blank(11) + `"..#...","RGBYP."],"moves":[{"pair":"RB","placement":"43","garbage":null,"hard":false},` +
					`{"pair":null,"placement":null,"garbage":[0,1,0,0,13,1],"hard":false},{"pair":"GG","placement":"1N","garbage":null,"hard":false},` +
					`{"pair":"YP","placement":null,"garbage":null,"hard":false}],"goal":"count-once:R>=5&clear:garbage","title":"","author":"","sequence":0}`,
			},
			{
				address: "#v=1&game=puyo&rules=judge&field=R00000-000000",
				state:   `{"rules":"judge","field":[` + blank(10) + `"R.....","......"],"moves":[],"goal":null,"title":"","author":"","sequence":0}`,
			},
			{
				address: "#game=puyo&later=key&v=1&goal=chain=2", written: "#v=1&game=puyo&rules=tsu&goal=chain%3D2",
				state: `{"rules":"tsu","field":[` + blank(12) + `"......"],"moves":[],"goal":"chain=2","title":"","author":"","sequence":0}`,
			},
			{
				address: tsu + "&field=H0000X&moves=H0.1.0.0.0.2&title=%E7%BE%85+%26&author=A%2E",
				state: `{"rules":"tsu","field":[` + blank(12) + `"H....#"],"moves":[{"pair":null,"placement":null,"garbage":[0,1,0,0,0,2],"hard":true}],` +
					`"goal":null,"title":"羅 &","author":"A.","sequence":0}`,
			},
			{
				address: "#v=1&game=candy&rules=region&board=CPZ-YYC&swap=1.3.2.3&heat=1",
				state:   `{"rules":"region","board":["CPZ","YYC"],"swap":[{"row":1,"column":3},{"row":2,"column":3}],"heat":true}`,
			},
			{
				address: "#v=1&game=candy&board=C", written: "#v=1&game=candy&rules=line&board=C",
				state: `{"rules":"line","board":["C"],"swap":null,"heat":false}`,
			},
		} {
			got := get[[]string](p, fmt.Sprintf(`load('core/address.js').then(({ readAddress, writeAddress }) => {
			const { game, ...state } = readAddress(%q);
			return [JSON.stringify(state), '#' + writeAddress({ game, ...state })];
		})`, c.address))
			if written := choose(c.written == "", c.address, c.written); got[0] != c.state || got[1] != written {
				p.Errorf("%s\nreads as %s\n    want %s\nis written %s\n      want %s", c.address, got[0], c.state, got[1], written)
			}
		}
	})
}

func TestBadAddressesAreNamed(t *testing.T) {
	story(t, device{}, "#v=2&game=puyo", func(p *tab) {
		p.wantPart(".problem", "newer Tilefall")
		p.wantAddress("#v=2&game=puyo")
		for _, c := range [][2]string{
			{"game", "#v=1&game=go"},
			{"field", tsu + "&field=RGB"},
			{"rules", "#v=1&game=candy&rules=tsu&board=C"},
			{"field", tsu + "&field=" + strings.Repeat("000000-", 13) + "R00000"},
			{"moves", tsu + "&moves=RX"},
			{"field", "#v=1&game=puyo&rules=judge&field=X00000"},
			{"goal", "#v=1&game=puyo&rules=judge&goal=chain=2"},
			{"board", line + "CP-C"},
			{"swap", line + "CP&swap=1.1"},
			{"heat", line + "CP&heat=true"},
			{"board", line + strings.Repeat("C", 101)},
		} {
			p.visit(c[1])
			p.wantPart(".problem", "its “"+c[0]+"” can’t be read")
		}
		p.visit(sample)
		p.wantText(chains, "3")
		p.wantText(".problem", "(hidden)")

		p.visit(line + "CCP-CCP-PPC&swap=1.1.1.2")
		p.wantText(bestLength, "3")
		p.wantPart(".story", "That swap can’t be made")

		p.visit(tsu + "&goal=chain=two")
		p.wantPart(".puzzle-sheet .problem", "two")
		p.pick("[name=goal-clear]", "R")
		p.wantAddress(tsu + "&goal=clear%3AR")
	})
}

func TestALinkGoesToTheScreenThatSuitsIt(t *testing.T) {
	onEachDevice(t, "", func(p *tab) {
		for _, c := range [][2]string{
			{"candy", candySample}, {"simulator", sample}, {"practice", record}, {"puzzle", puzzle},
			{"simulator", simulate(puzzle)}, {"candy", "#/practice?" + candySample[1:]}, {"home", "#/nowhere"},
		} {
			p.load(c[1])
			p.await(`$('.screen').className.split('on-')[1].replace('puzzles', 'puzzle')`, c[0])
		}
	})
}

func TestEachJobIsOnePressAwayAndBackReturns(t *testing.T) {
	onEachDevice(t, "", func(p *tab) {
		for _, job := range []string{"check", "candy", "simulator", "practice", "puzzles"} {
			card := `.jobs [href="#/` + job + `"]`
			p.click(card)
			p.wantScreen(job)
			p.reload()
			p.await(`$('.on-`+job+`') !== null`, "true")
			p.back()
			p.wantScreen("home")
			p.travel("forward")
			p.await(`$('.on-`+job+`') !== null`, "true")
			p.back()
		}
		p.await(saved(""), "") // looking is no work
	})
}
