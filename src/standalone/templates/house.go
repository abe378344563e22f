// Package house answers questions about mahjong hands. It keeps no state, and may be called from many goroutines.
//
// A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
// of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
// called, tiles unknown. A set of kinds has bit k for kind k.
package house

import (
	"errors"
	"math/bits"
)

// Counts has the copies of each kind.
type Counts = [kinds]uint8

// Sort tells a quad from a group of three.
type Sort uint8

// The sorts of meld.
const (
	Three Sort = iota
	Quad
	ConcealedQuad
)

// Meld stands beside the concealed tiles. The run 123m is Meld{Kinds: [3]uint8{0, 1, 2}}. A quad has its kind thrice.
type Meld struct {
	Kinds [3]uint8
	Sort  Sort
}

// What bad input gives.
var (
	ErrCopies = errors.New("house: more copies of a kind than are in play")
	ErrSize   = errors.New("house: no hand has this many tiles")
	ErrMeld   = errors.New("house: these rules take no such melds")
)

// A target is one way to win beside some melds, such as "two more melds and a pair". Its machine must fill the share.
type target struct {
	form, size, copies, share uint8
	machine                   uint16
}

// A machine spells wins kind by kind, in every way at once. Its state is the tiles that begun groups still owe. A move
// spells so many copies, and its new groups take a share of the places. Bit s of fits is set if it may leave share s.
type move struct {
	from, to      uint16
	copies, share uint8
	fits          uint16
}

// begin tables

// WinSize is the number of tiles in a win.
const WinSize = 2

// FormNames has the name of each form.
var FormNames = [...]string{"pair"}

const layerSize = 32
const fifthCopy = false
const hasVoid = false
const voidSuit = -1
const sureSize = 1

// By kind: 1 if it is in play.
var inPlay = [...]uint8{
	1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
}

// By kind: 1 if its concealed tiles are wildcards.
var isWild = [...]uint8{
	0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
}

// The next state, by state and by copies read. No input leaves state 0.
var transitions = [...][5]uint8{
	{0, 0, 0, 0, 0}, //   0 no win begins this way
	{1, 0, 2, 0, 0}, //   1 no pair yet
	{2, 0, 0, 0, 0}, //   2 pair taken
}

// State s accepts as form f if bit s % 8 of [s / 8][f] is set.
var accepting = [...][1]uint8{
	{4},
}

// How far a meld's second and third tiles lie from its first, and 1 if it is concealed.
var meldShapes = [...][3]uint8{
	{0, 0, 0}, {1, 2, 0}, {0, 0, 1},
}

// By shape and first kind: the meld's class, or 255 if no hand may have it.
var meldClasses = [...][34]uint8{
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
	{0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255},
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
}

// By declared void suit, and then for none: the row for no melds.
var firstRows = [...]uint8{
	0, 0, 0, 0,
}

// A row is what is known once the melds have been read. By row and class: the row after one more.
var nextRows = [...][1]uint8{
	{1}, {1},
}

// By row: the state in which the walk starts.
var starts = [...]uint8{
	1, 0,
}

// By row: where its targets begin in the next list.
var firstTargets = [...]uint8{
	0, 1, 1,
}

// The targets of each row in turn.
var targetsOfRows = [...]uint8{
	0,
}

// Each form, beside each number and sort of melds.
var targets = [...]target{
	{0, 2, 17, 1, 0},
}

// By target and kind: the copies that all its wins have.
var fixed = [...][34]uint8{
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
}

// By machine and kind: where its moves begin.
var firstMoves = [...][34]uint8{
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
}

// Lists of moves, fewest copies first. One of 255 copies ends each.
var moves = [...]move{
	{0, 0, 0, 0, 3}, {0, 0, 2, 1, 1}, {0, 0, 255, 0, 3},
}

// end tables

const (
	kinds = 34
	sink  = 0
	far   = 64
	none  = 255
)

// A hand has been checked. Its tiles of a wild kind are among the wildcards.
type hand struct {
	counts, held, called Counts
	// The concealed tiles of the hand, and of the wins that it aims for.
	tiles, size, wildcards int
	// What its melds have left to win with.
	row int
	// Bit s is set if a win may lack suit s. Rules with no void suit have only bit 4, which is no suit.
	voids uint
}

func voidsOf(suit int) uint {
	switch {
	case !hasVoid:
		return 1 << 4
	case suit < 0:
		return 0b111
	}
	return 1 << suit
}

// read takes one kind, and then a zero wherever a run must end.
func read(state, kind, copies int) int {
	for ; fifthCopy && copies >= 4; copies -= 4 {
		state = int(transitions[state][4])
	}
	state = int(transitions[state][copies])
	if kind == 8 || kind == 17 || kind >= 26 && kind < 33 {
		return int(transitions[state][0])
	}
	return state
}

func formsAt(state int) (forms uint32) {
	for form, bitmap := range accepting[state/8] {
		forms |= uint32(bitmap>>(state%8)&1) << form
	}
	return forms
}

// walk gives the forms in which a hand with no wildcard wins.
func (h *hand) walk() uint32 {
	state, voids := int(starts[h.row]), h.voids
	for kind, copies := range h.held {
		if copies > 0 {
			voids &^= 1 << (kind / 9)
		}
		if state = read(state, kind, int(copies)); state == sink || voids == 0 || h.tiles != h.size {
			return 0
		}
	}
	return formsAt(state)
}

// A way is the tiles that a hand lacks, above a bit for each kind that it lacks them of: missing<<34 | kinds.
type way uint64

func (w way) missing() int { return int(w >> kinds) }

// or gives the nearer of two, or both if they tie.
func (w way) or(other way) way {
	if w.missing() == other.missing() {
		return w | other
	}
	return min(w, other)
}

// A layer has the nearest way to each state+share, with that share still to be filled. Only the live ones count.
type layer struct {
	ways [layerSize]way
	live [layerSize/16 + 1]uint16
}

// run is the outer loop that searches. It gives the nearest wins of a target, unless they lack more than most tiles.
func (h *hand) run(index, lacked, most int, last, next *layer) way {
	target := targets[index]
	// Each held tile that a win leaves out is one more that it lacks.
	mostLeftOut := most + h.tiles - h.wildcards - h.size
	clear(last.live[:])
	last.live[0], last.ways[target.share] = 1<<target.share, 0
	for kind, first := range firstMoves[target.machine] {
		held, limit, isLive := int(h.held[kind]), 4-int(h.called[kind]), false
		if inPlay[kind] == 0 || kind/9 == lacked {
			limit = 0
		} else if fifthCopy {
			limit = h.size
		}
		clear(next.live[:])
		for _, move := range moves[first:] {
			copies := int(move.copies) + int(fixed[index][kind])
			if copies > min(limit, int(target.copies)) {
				break
			} else if copies+mostLeftOut < held {
				continue
			}
			from, cost, mark := move.from+uint16(move.share), way(max(copies-held, 0))<<kinds, way(0)
			if copies > held {
				mark = 1 << kind
			}
			for shares := last.live[from/16] >> (from % 16) & move.fits; shares != 0; shares &= shares - 1 {
				share := uint16(bits.TrailingZeros16(shares))
				offer, to := last.ways[from+share]+cost+mark, move.to+share
				if offer.missing() > most {
					continue
				} else if next.live[to/16]>>(to%16)&1 == 1 {
					offer = offer.or(next.ways[to])
				}
				next.ways[to], isLive = offer, true
				next.live[to/16] |= 1 << (to % 16)
			}
		}
		if last, next = next, last; !isLive {
			break
		}
	}
	if last.live[0]&1 == 0 {
		return far << kinds
	}
	return last.ways[0]
}

// search gives the nearest wins among those that lack at most so many tiles, and their forms.
func (h *hand) search(most int) (nearest way, forms uint32) {
	var last, next layer
	nearest = far << kinds
	for _, index := range targetsOfRows[firstTargets[h.row]:firstTargets[h.row+1]] {
		for voids := h.voids; voids != 0 && int(targets[index].size) == h.size; voids &= voids - 1 {
			if found := h.run(int(index), bits.TrailingZeros(voids), most, &last, &next); found.missing() <= most {
				if found.missing() < nearest.missing() {
					forms = 0
				}
				nearest, forms, most = nearest.or(found), forms|1<<targets[index].form, found.missing()
			}
		}
	}
	return nearest, forms
}

func (h *hand) addMeld(meld Meld) bool {
	a, b, c := meld.Kinds[0], meld.Kinds[1], meld.Kinds[2]
	first, last := min(a, b, c), max(a, b, c)
	if last >= kinds || meld.Sort > ConcealedQuad || meld.Sort != Three && first != last {
		return false
	}
	for _, kind := range meld.Kinds {
		h.called[kind]++
		h.voids &^= 1 << (kind / 9)
	}
	h.called[first] += uint8(min(meld.Sort, Quad))
	for at, shape := range meldShapes {
		isAlike := shape[0] == a+b+c-2*first-last && shape[1] == last-first
		if class := meldClasses[at][first]; isAlike && (shape[2] == 1) == (meld.Sort == ConcealedQuad) && class != none {
			h.row = int(nextRows[h.row][class])
			return h.voids != 0
		}
	}
	return false
}

func check(counts Counts, wildcards int, melds []Meld, suit int) (h hand, err error) {
	if wildcards < 0 || wildcards > WinSize || len(melds) > WinSize/3 {
		return h, ErrSize
	}
	h = hand{counts: counts, held: counts, tiles: wildcards, wildcards: wildcards, voids: voidsOf(suit)}
	h.row = int(firstRows[(suit+4)%4])
	for _, meld := range melds {
		if !h.addMeld(meld) {
			return h, ErrMeld
		}
	}
	for kind, copies := range counts {
		if int(copies)+int(h.called[kind]) > 4*int(inPlay[kind]) {
			return h, ErrCopies
		} else if isWild[kind] == 1 {
			h.held[kind], h.wildcards = 0, h.wildcards+int(copies)
		}
		h.tiles += int(copies)
	}
	if h.size = h.tiles/3*3 + 2; h.tiles%3 == 0 || h.size+3*len(melds) > WinSize {
		return h, ErrSize
	} else if h.tiles < sureSize {
		if nearest, _ := h.search(h.size); nearest.missing() == far {
			return h, ErrMeld
		}
	}
	return h, nil
}

func forms(h hand, err error) (uint32, error) {
	if err != nil {
		return 0, err
	} else if h.wildcards == 0 {
		return h.walk(), nil
	}
	_, won := h.search(h.wildcards)
	return won, nil
}

func shanten(h hand, err error) (int, error) {
	if err != nil {
		return 0, err
	}
	nearest, _ := h.search(h.size)
	return nearest.missing() - h.wildcards - 1, nil
}

func useful(h hand, err error) (uint64, error) {
	if err != nil {
		return 0, err
	}
	nearest, _ := h.search(h.size)
	if nearest.missing() == h.wildcards {
		return 0, nil
	}
	// A wild kind is useful while it has a copy outside the hand.
	set := uint64(nearest) & (1<<kinds - 1)
	for kind, wild := range isWild {
		if set &^= uint64(wild) << kind; h.counts[kind]+h.called[kind] < 4 {
			set |= uint64(wild) << kind
		}
	}
	return set, nil
}

// Forms gives the forms in which the hand wins: bit i stands for FormNames[i].
func Forms(counts Counts, wildcards int, melds ...Meld) (uint32, error) {
	return forms(check(counts, wildcards, melds, voidSuit))
}

// IsWin reports whether the hand wins, for some choice of its wildcards.
func IsWin(counts Counts, wildcards int, melds ...Meld) (bool, error) {
	won, err := Forms(counts, wildcards, melds...)
	return won != 0, err
}

// Shanten gives the fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
func Shanten(counts Counts, wildcards int, melds ...Meld) (int, error) {
	return shanten(check(counts, wildcards, melds, voidSuit))
}

// Useful gives the kinds of which one more copy lowers the shanten: the waits, if the hand is ready.
func Useful(counts Counts, wildcards int, melds ...Meld) (uint64, error) {
	return useful(check(counts, wildcards, melds, voidSuit))
}

// begin void

// Lacking asks the same questions for a player who has declared a void suit.
type Lacking struct{ suit int }

// The suits that a player can declare.
var LackingMan, LackingPin, LackingSou = Lacking{0}, Lacking{1}, Lacking{2}

// Forms is the function of that name, under the void suit.
func (l Lacking) Forms(counts Counts, wildcards int, melds ...Meld) (uint32, error) {
	return forms(check(counts, wildcards, melds, l.suit))
}

// Shanten is the function of that name, under the void suit.
func (l Lacking) Shanten(counts Counts, wildcards int, melds ...Meld) (int, error) {
	return shanten(check(counts, wildcards, melds, l.suit))
}

// Useful is the function of that name, under the void suit.
func (l Lacking) Useful(counts Counts, wildcards int, melds ...Meld) (uint64, error) {
	return useful(check(counts, wildcards, melds, l.suit))
}

// end void
// begin count

// count is the outer loop that counts. It gives the winning deals that draw nothing of the suits that are lacked.
func count(held, seen Counts, lacked uint) (wins uint64) {
	type cell struct{ state, tiles int }
	layer := map[cell]uint64{{int(starts[0]), 0}: 1}
	for kind := range held {
		unseen, next := 4*int(inPlay[kind])-int(held[kind]+seen[kind]), make(map[cell]uint64, len(layer))
		if lacked>>(kind/9)&1 == 1 {
			unseen = 0
		}
		for drawn, choices := 0, 1; drawn <= unseen; drawn, choices = drawn+1, choices*(unseen-drawn)/(drawn+1) {
			copies := int(held[kind]) + drawn
			for from, ways := range layer {
				if to := (cell{read(from.state, kind, copies), from.tiles + copies}); to.state != sink && to.tiles <= WinSize {
					next[to] += ways * uint64(choices)
				}
			}
		}
		layer = next
	}
	for end, ways := range layer {
		if end.tiles == WinSize && formsAt(end.state) != 0 {
			wins += ways
		}
	}
	return wins
}

// WinningDeals gives the ways to fill a hand that has the held tiles so that it wins, while the seen are out of play.
func WinningDeals(held, seen Counts) (wins uint64, err error) {
	voids, tiles := voidsOf(voidSuit), 0
	for kind, copies := range held {
		if tiles += int(copies); int(copies)+int(seen[kind]) > 4*int(inPlay[kind]) {
			return 0, ErrCopies
		} else if copies > 0 {
			voids &^= 1 << (kind / 9)
		}
	}
	if tiles > WinSize {
		return 0, ErrSize
	}
	// By inclusion and exclusion, since a hand may lack several suits.
	for lacked := voids; lacked != 0; lacked = (lacked - 1) & voids {
		if bits.OnesCount(lacked)%2 == 1 {
			wins += count(held, seen, lacked)
		} else {
			wins -= count(held, seen, lacked)
		}
	}
	return wins, nil
}

// end count
