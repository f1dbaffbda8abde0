package kernel

import "math/bits"

// SieveSize is the most fields that a Sieve takes at once.
const SieveSize = 256

// A Sieve drops two pairs on each of many fields, and tells which placements of the first
// lead to a hit: a chain, of either pair, that meets an Aim. The second pair goes only where it
// pops. So does the first in a loud sieve; in a quiet one it goes only where it does not.
// No placement ends the game, and none is out of reach.
type Sieve struct {
	job    sieveJob
	starts [SieveSize]sieveStart
	n      int
	pairs  [2]*Pair
	aim    Aim
}

// An Aim is what a chain must do, as far as its length and its final field show.
type Aim struct {
	Shortest, Longest int
	NoColors          bool  // it leaves no colored puyo
	Watched           uint8 // a bit for each code of which it may leave only so many cells
}

// The assembly relies on the layouts of a sieveJob and a sieveStart.
type sieveJob struct {
	// These are all ones or zero. The watched cells are the exclusive or of some
	// terms, where term i+1 is the product of the planes whose bits that number has.
	colors [2][2][3]uint16 // by move, puyo and plane
	quiet  uint16
	terms  [7]uint16

	shortest, longest, noColors uint16
	double                      [2]uint16
	_                           [3]uint16
	made                        int64
	hits                        [SieveSize]folded
}

type sieveStart struct {
	field           Field
	firsts, seconds folded
	most            uint16
	tag             int32
}

// A folded is Placements in two words that fit a lane. The first has those in which the pivot is the
// lower or the left puyo, and the other the rest. Each column has a bit for standing in it and one
// for lying from it to the right: at 4x for the first four, and at 2 and 6 for the others.
type folded [2]uint16

func fold(s Placements) folded {
	straight, turned := s&(Ups|Rights), s>>2&Ups|s>>6&Rights
	return folded{uint16(straight | straight>>14), uint16(turned | turned>>14)}
}

func (f folded) unfold() Placements {
	straight, turned := Placements(f[0])|Placements(f[0])<<14, Placements(f[1])|Placements(f[1])<<14
	return straight&(Ups|Rights) | turned&Ups<<2 | turned&Rights<<6
}

// Prepare empties the sieve, and sets what it does.
func (s *Sieve) Prepare(first, second *Pair, aim Aim, loud bool) {
	s.n, s.pairs, s.aim = 0, [2]*Pair{first, second}, aim
	job := &s.job
	for move, pair := range s.pairs {
		for plane := range 3 {
			job.colors[move][0][plane], job.colors[move][1][plane] = allIf(pair.pivot>>plane&1 != 0), allIf(pair.second>>plane&1 != 0)
		}
		job.double[move] = allIf(pair.pivot == pair.second)
	}
	terms := aim.Watched &^ 1
	terms ^= terms & 0x55 << 1
	terms ^= terms & 0x33 << 2
	terms ^= terms & 0x0f << 4
	for i := range job.terms {
		job.terms[i] = allIf(terms>>(i+1)&1 != 0)
	}
	job.quiet, job.noColors = allIf(!loud), allIf(aim.NoColors)
	job.shortest, job.longest = uint16(aim.Shortest), uint16(aim.Longest)
}

func allIf(condition bool) uint16 {
	if condition {
		return 0xffff
	}
	return 0
}

// Add takes a settled field on which nothing is ready to pop, the distinct placements to try
// for each pair, and the most watched cells that a hit may leave. The sieve must have room.
func (s *Sieve) Add(tag int, f *Field, firsts, seconds Placements, most int) {
	start := &s.starts[s.n]
	start.field, start.firsts, start.seconds, start.most, start.tag = *f, fold(firsts), fold(seconds), uint16(most), int32(tag)
	s.n++
}

// Sift empties a sieve. It passes on the tag and the placements of each field that has a hit,
// and returns how many fields it has made.
func (k Kernel) Sift(s *Sieve, hit func(tag int, firsts Placements)) (made int64) {
	if s.n == 0 {
		return 0
	}
	n, padded := s.n, (s.n+shapes[k].lanes-1)&-shapes[k].lanes
	clear(s.starts[n:padded])
	s.n, s.job.made = padded, 0
	if !k.sieveChunk(s) {
		s.siftPortably()
	}
	for i, firsts := range s.job.hits[:n] {
		if firsts != (folded{}) {
			s.job.hits[i] = folded{}
			hit(int(s.starts[i].tag), firsts.unfold())
		}
	}
	s.n = 0
	return s.job.made
}

// An origin is the start and the first placement that a field has come from.
type origin struct {
	start     uint16
	placement uint8
}

func (s *Sieve) siftPortably() {
	var endings [quadChunk]Field
	var origins [quadChunk]origin
	var between Field
	var trace Trace
	n := 0
	for i := range s.starts[:s.n] {
		start := &s.starts[i]
		firsts, seconds := s.pairs[0].Triggers(&start.field), start.seconds.unfold()
		if s.job.quiet != 0 {
			firsts = ^firsts
		}
		for firsts &= start.firsts.unfold(); firsts != 0; firsts &= firsts - 1 {
			from := origin{uint16(i), firsts.Next()}
			s.pairs[0].Place(&between, &start.field, start.field.Surface(), from.placement)
			if s.job.quiet == 0 {
				s.judge(from, tracePortable(&between, &trace), &between)
			}
			triggers, surface := s.pairs[1].Triggers(&between)&seconds, between.Surface()
			s.job.made += int64(1 + triggers.Count())
			for ; triggers != 0; triggers &= triggers - 1 {
				s.pairs[1].Place(&endings[n], &between, surface, triggers.Next())
				if origins[n], n = from, n+1; n == quadChunk {
					s.judgeAll(origins[:], endings[:])
					n = 0
				}
			}
		}
	}
	s.judgeAll(origins[:n], endings[:n])
}

// judgeAll plays up to quadChunk fields.
func (s *Sieve) judgeAll(origins []origin, fields []Field) {
	var b quadBatch
	if !b.load(fields) {
		var trace Trace
		for i := range fields {
			s.judge(origins[i], tracePortable(&fields[i], &trace), &fields[i])
		}
		return
	}
	for steps := 0; b.n > 0; steps++ {
		popped := b.pop()
		for ended := b.all() &^ popped; ended != 0 && steps >= s.aim.Shortest; ended &= ended - 1 {
			if i := first(ended); !s.aim.NoColors || !b.slot(i).hasColors() {
				var final Field
				b.slot(i).get(&final)
				s.judge(origins[b.origins[i]], steps, &final)
			}
		}
		b.keep(popped)
	}
}

func (s *Sieve) judge(from origin, steps int, final *Field) {
	if steps < s.aim.Shortest || steps > s.aim.Longest || s.aim.NoColors && !final.Colored().IsEmpty() {
		return
	}
	left := 0
	for codes := s.aim.Watched &^ 1; codes != 0; codes &= codes - 1 {
		left += final.Cells(Code(bits.TrailingZeros8(codes))).Count()
	}
	if hits := &s.job.hits[from.start]; left <= int(s.starts[from.start].most) {
		*hits = fold(hits.unfold() | 1<<from.placement)
	}
}
