package pagetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// People keep these addresses. Add to the tables, but never change a row.
func TestVersion1AddressesKeepTheirMeaning(t *testing.T) {
	blank := func(rows int) string { return strings.Repeat(`"......",`, rows) }
	p := open(t, device{}, "")
	for _, c := range []struct{ address, written, state string }{
		{
			address: "#v=1&game=puyo&rules=tsu&field=00X000-RGBYP0&moves=RB43-0.1.0.0.13.1-GG1N-YP&goal=count-once%3AR%3E%3D5%26clear%3Agarbage",
			state: `{"rules":"tsu","field":[` + blank(11) + `"..#...","RGBYP."],"moves":[{"pair":"RB","placement":"43","garbage":null},` +
				`{"pair":null,"placement":null,"garbage":[0,1,0,0,13,1]},{"pair":"GG","placement":"1N","garbage":null},` +
				`{"pair":"YP","placement":null,"garbage":null}],"goal":"count-once:R>=5&clear:garbage"}`,
		},
		{
			address: "#v=1&game=puyo&rules=judge&field=R00000-000000",
			state:   `{"rules":"judge","field":[` + blank(10) + `"R.....","......"],"moves":[],"goal":null}`,
		},
		{
			address: "#game=puyo&later=key&v=1&goal=chain=2", written: "#v=1&game=puyo&rules=tsu&goal=chain%3D2",
			state: `{"rules":"tsu","field":[` + blank(12) + `"......"],"moves":[],"goal":"chain=2"}`,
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
		got := get[[]string](p, fmt.Sprintf(`import('./js/address.js').then(({ readAddress, writeAddress }) => {
			const state = readAddress(%q);
			return [JSON.stringify(state[state.game]), writeAddress(state)];
		})`, c.address))
		if written := choose(c.written == "", c.address, c.written); got[0] != c.state || got[1] != written {
			t.Errorf("%s\nreads as %s\n    want %s\nis written %s\n      want %s", c.address, got[0], c.state, got[1], written)
		}
	}
}

func TestBadAddressesAreNamed(t *testing.T) {
	p := open(t, device{}, "#v=2&game=puyo")
	p.wantPart("#banner", "newer Tilefall")
	p.wantAddress("#v=2&game=puyo")
	for _, c := range [][2]string{
		{"game", "#v=1&game=go"},
		{"field", tsu + "&field=RGB"},
		{"rules", "#v=1&game=candy&rules=tsu&board=C"},
		{"field", tsu + "&field=" + strings.Repeat("000000-", 13) + "R00000"},
		{"moves", tsu + "&moves=RX"},
		{"field", "#v=1&game=puyo&rules=judge&field=X00000"},
		{"goal", tsu + "&goal=chain=2%0Apairs:RR"},
		{"board", line + "CP-C"},
		{"swap", line + "CP&swap=1.1"},
		{"heat", line + "CP&heat=true"},
		{"board", line + strings.Repeat("C", 101)},
	} {
		p.run(fmt.Sprintf(`location.hash = %q`, c[1]))
		p.wantPart("#banner", "its “"+c[0]+"” can’t be read")
	}
	p.run(fmt.Sprintf(`location.hash = %q`, sample))
	p.wantText("#total-chains", "3")
	p.wantText("#banner", "(hidden)")

	p.expectRefusal("400")
	p.run(fmt.Sprintf(`location.hash = %q`, line+"CP&swap=7.7.7.8"))
	p.wantPart("#candy-problem", "two neighbors")
}

func TestABoardOfTheOtherGameOpensThatGame(t *testing.T) {
	p := open(t, device{}, sample)
	p.expectRefusal("422")
	p.paste("3\nCCP\nCCP\nPPC")
	p.wantAddress(line + "CCP-CCP-PPC")
	// Its last row would be a puyo field, if the others were skipped as titles.
	p.paste("CCZZCX\nPPYYPP")
	p.wantPart("#text-problem", "'X'")
	p.paste("RRRR..")
	p.wantAddress(tsu + "&field=RRRR00")
}

func TestReloadAndBack(t *testing.T) {
	p := open(t, device{}, sample)
	edited := strings.TrimSuffix(sample, "0") + "R"
	p.clickAt(p.fieldCell(6, 1))
	p.click("#game [value=candy]")
	p.wantAddress(candySample)
	p.run(`history.back()`)
	p.wantAddress(edited)
	p.do(chromedp.Reload())
	p.settle()
	p.wantPainted("RRYGGR")
	p.run(`history.back()`)
	p.wantPainted("RRYGG.")
	p.run(`history.go(2)`)
	p.wantText("#best-length", "4")
}
