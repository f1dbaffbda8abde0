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
	story(t, device{}, "", func(p *tab) {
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
			got := get[[]string](p, fmt.Sprintf(`load('address.js').then(({ readAddress, writeAddress }) => {
			const state = readAddress(%q);
			return [JSON.stringify(state[state.game]), writeAddress(state)];
		})`, c.address))
			if written := choose(c.written == "", c.address, c.written); got[0] != c.state || got[1] != written {
				p.Errorf("%s\nreads as %s\n    want %s\nis written %s\n      want %s", c.address, got[0], c.state, got[1], written)
			}
		}
	})
}

func TestBadAddressesAreNamed(t *testing.T) {
	story(t, device{}, "#v=2&game=puyo", func(p *tab) {
		p.wantPart("#banner", "newer Tilefall")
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
			p.wantPart("#banner", "its “"+c[0]+"” can’t be read")
		}
		p.visit(sample)
		p.wantText("#total-chains", "3")
		p.wantText("#banner", "(hidden)")

		p.visit(line + "CCP-CCP-PPC&swap=1.1.1.2")
		p.wantText("#best-length", "3")
		p.wantPart("#candy-story", "That swap can’t be made")

		p.visit(tsu + "&goal=chain=2%0Apairs:RR")
		p.wantPart("#goal-problem", "Can’t use this")
		p.pick("#goal-clear", "R")
		p.wantAddress(tsu + "&goal=clear%3AR")
	})
}

func TestReloadAndBack(t *testing.T) {
	story(t, device{}, sample, func(p *tab) {
		edited := strings.TrimSuffix(sample, "0") + "R"
		p.clickAt(p.fieldCell(6, 1))
		p.click("#game [value=candy]")
		p.wantAddress(candySample)
		p.run(`history.back()`)
		p.wantAddress(edited)
		p.reload()
		p.wantPainted("RRYGGR")
		p.run(`history.back()`)
		p.wantPainted("RRYGG.")
		p.run(`history.go(2)`)
		p.wantText("#best-length", "4")
	})
}

func TestBothGamesSurviveAReload(t *testing.T) {
	story(t, device{}, line+"CP-ZY", func(p *tab) {
		p.click("#candy-tools [value=Y]")
		p.clickAt(p.boardCell(1, 1))
		p.visit(tsu)
		p.setBackEnd(hung) // the goal's text never comes
		for column := range 3 {
			p.clickAt(p.fieldCell(column+1, 1))
		}
		p.pick("#goal-clear", "R")
		p.reload()
		p.wantAddress(tsu + "&field=RRR000&goal=clear%3AR")
		p.click("#game [value=candy]")
		p.wantAddress(line + "YP-ZY")

		// A new tab has no session, and a link in it takes the place of one game only.
		p.run(`sessionStorage.clear()`)
		p.load(sample)
		p.wantText("#total-chains", "3")
		p.click("#undo")
		p.wantPainted("......", "RRR...")
		p.click("#game [value=candy]")
		p.wantAddress(line + "YP-ZY")
	})
}

func TestSavedWorkThatCannotBeReadIsIgnored(t *testing.T) {
	p := open(t, server, device{}, "")
	for _, work := range []string{`{`, `{"version":2,"game":"candy"}`, `{"version":1,"puyo":"#v=1&game=puyo&field=?"}`} {
		p.run(fmt.Sprintf(`sessionStorage.clear(); localStorage['tilefall.work'] = %q; history.replaceState(null, '', '.')`, work))
		p.reload()
		p.wantText("#total-chains", "8")
	}
}
