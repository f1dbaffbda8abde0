//go:build e2e

package page

import (
	"flag"
	"fmt"
	"slices"
	"testing"
)

var timed = flag.String("time-search", "", "time the site's search of this `puzzle` on one core and on two")

// search is an expression for what a route finds in a browser that has so many cores. It checks that the progress lines agree.
func search(route, options, puzzle string, cores int) string {
	return block(fmt.Sprintf(`Object.defineProperty(navigator, 'hardwareConcurrency', { value: %d, configurable: true });
		const early = [], began = performance.now();
		const { solutions, deals, count, complete, stopped } = await (await load('core/api.js')).ask(%q, %s, %s, %s, (news) => early.push(...news.solutions ?? news.deals));
		const found = solutions ?? deals, agrees = JSON.stringify(early) === JSON.stringify(found.slice(0, early.length));
		return { Result: JSON.stringify({ count, complete, stopped, agrees, found }), Count: count, Seconds: (performance.now() - began) / 1000 }`,
		cores, route, options, literal(puzzle), never))
}

type searched struct {
	Result  string
	Count   int
	Seconds float64
}

func TestEveryCoreFindsWhatOneDoes(t *testing.T) {
	const (
		many   = "pairs: RG RG GR RR GG\ngoal: chain=2"
		sparse = "..RY..\n.RRYY.\n.GGBB.\npairs: RG (0,0,1,0,0,0) BY GG YB RB\ngoal: chain=4"
		short  = "...R..\n..RBR.\n.BBGG.\npairs: GR GB\ngoal: chain>=2"
		deals  = "..B.B.\n..GRB.\n..GRY.\nBBBGRB\npairs: GR YY BY\ngoal: clear:all"
	)
	p := open(t, staticSite, desktop, "")
	p.run(`window.asked = []; const { postMessage } = Worker.prototype;
		Worker.prototype.postMessage = function (...all) { asked.push(all[0].query); postMessage.apply(this, all); }`)
	for _, c := range [][3]string{
		{"solve", "{}", many}, {"solve", "{ limit: 2 }", many}, {"solve", "{}", sparse}, {"solve", "{ limit: 1 }", sparse}, {"solve", "{}", short},
		{"permute", "{}", deals}, {"permute", "{ limit: 2 }", deals},
	} {
		want := get[searched](p, search(c[0], c[1], c[2], 1))
		for _, cores := range []int{2, 5} {
			if got := get[searched](p, search(c[0], c[1], c[2], cores)); got.Result != want.Result || got.Count == 0 {
				t.Errorf("%v on %d cores:\n got %.300s\nwant %.300s", c, cores, got.Result, want.Result)
			}
		}
	}
	p.await(`asked.some((query) => query?.includes('share=5/5'))`, "true")
	p.await(search("solve", "{}", "pairs: RG", 2)+".catch(({ id }) => id)", "solve.no-goal")
}

// TestTimeSearch is a benchmark, which needs two idle cores.
func TestTimeSearch(t *testing.T) {
	if *timed == "" {
		t.Skip("only with -time-search")
	}
	p := open(t, staticSite, desktop, "")
	var ratios []float64
	for range 5 {
		one, two := get[searched](p, search("solve", "{}", *timed, 1)), get[searched](p, search("solve", "{}", *timed, 2))
		if one.Result != two.Result {
			t.Fatalf("got %.300s\nwant %.300s", two.Result, one.Result)
		}
		t.Logf("%.2f s on one core, %.2f s on two", one.Seconds, two.Seconds)
		ratios = append(ratios, one.Seconds/two.Seconds)
	}
	slices.Sort(ratios)
	t.Logf("%.2f times as fast (%.2f to %.2f)", ratios[2], ratios[0], ratios[4])
}
