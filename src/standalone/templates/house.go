// Package house answers questions about mahjong hands. It needs Go 1.14, keeps no state, and may be called from many
// goroutines.
//
// A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
// of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
// called, tiles unknown. A set of kinds has bit k for kind k.
package house

import (
	"errors"
	"math/bits"
	"sort"
)

// Counts has the copies of each kind.
type Counts = [kindCount]uint8

// Sort says what a meld is.
type Sort uint8

// The sorts of meld.
const (
	Three Sort = iota
	Quad
	ConcealedQuad
)

// Meld has three kinds in any order. A quad has its kind three times.
type Meld struct {
	Kinds [3]uint8
	Sort  Sort
}

// Suit is a numbered suit, or none.
type Suit uint8

// The suits.
const (
	NoSuit Suit = iota
	Man
	Pin
	Sou
)

// Room has what changes from table to table, or from deal to deal. Start from UsualRoom.
type Room struct {
	// Wild has the kinds whose concealed tiles are wildcards.
	Wild uint64
	// FormsOn has bit i set if FormNames[i] wins.
	FormsOn uint32
	// Void is the suit that the player has declared void, under rules that have one.
	Void Suit
}

// Split is one way to read the concealed tiles of a win.
type Split struct {
	// Form is one of FormNames.
	Form string
	// Groups has the kinds of each group, in the order of the form's parts.
	Groups [][]int
	// Wildcards has what the wildcards stand for, lowest first. These are among the tiles of the groups.
	Wildcards []int
}

// What bad input gives.
var (
	ErrRoom   = errors.New("house: these rules or this question cannot have the room's wild kinds, forms or void suit")
	ErrCopies = errors.New("house: more copies of a kind than are in play")
	ErrSize   = errors.New("house: no hand has this many tiles")
	ErrMeld   = errors.New("house: these rules take no such meld")
	ErrNoWin  = errors.New("house: no win is left: no form takes this hand's melds, named or not, and any void suit")
)

// UsualRoom gives the room that the rules describe.
func UsualRoom() Room { return Room{Wild: usualWild, FormsOn: allForms, Void: usualVoid} }

// IsWin says whether the hand wins, for some choice of its wildcards.
func (r Room) IsWin(counts Counts, wildcards int, melds ...Meld) (bool, error) {
	var h hand
	if err := h.read(r, &counts, wildcards, melds); err != nil {
		return false, err
	}
	return h.wins(), nil
}

// Forms gives the forms in which the hand wins: bit i stands for FormNames[i].
func (r Room) Forms(counts Counts, wildcards int, melds ...Meld) (forms uint32, err error) {
	var h hand
	if err := h.read(r, &counts, wildcards, melds); err != nil {
		return 0, err
	}
	for form := range FormNames {
		if h.forms = r.FormsOn & (1 << form); h.wins() {
			forms |= h.forms
		}
	}
	return forms, nil
}

// Shanten gives the fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
func (r Room) Shanten(counts Counts, wildcards int, melds ...Meld) (int, error) {
	var h hand
	if err := h.read(r, &counts, wildcards, melds); err != nil {
		return far, err
	}
	return h.missing(h.size) - h.wildcards - 1, nil
}

// Useful gives the kinds of which one more copy lowers the shanten.
func (r Room) Useful(counts Counts, wildcards int, melds ...Meld) (uint64, error) {
	var h hand
	if err := h.read(r, &counts, wildcards, melds); err != nil {
		return 0, err
	}
	return h.useful(h.size), nil
}

// ReadyTiles gives, at 3n + 1 tiles, the kinds that complete the hand. There are none if it is not ready.
func (r Room) ReadyTiles(counts Counts, wildcards int, melds ...Meld) (uint64, error) {
	var h hand
	if err := h.read(r, &counts, wildcards, melds); err != nil || h.isFull() {
		return 0, err
	}
	return h.useful(h.wildcards + 1), nil
}

// ReadyDiscards gives, at 3n + 2 tiles, the kinds whose discard leaves a ready hand. A wild tile is never offered.
func (r Room) ReadyDiscards(counts Counts, wildcards int, melds ...Meld) (uint64, error) {
	var h hand
	if err := h.read(r, &counts, wildcards, melds); err != nil || !h.isFull() {
		return 0, err
	}
	return h.kindsWithin(-1, h.wildcards+1), nil
}

// BestDiscard gives, at 3n + 2 tiles, the discard that leaves the lowest shanten and the most live useful tiles. The
// seen tiles are those out of play, but for the hand's own melds. It gives -1 if there is no tile to discard but a
// wild one.
func (r Room) BestDiscard(counts Counts, wildcards int, seen Counts, melds ...Meld) (int, error) {
	var h hand
	if err := h.read(r, &counts, wildcards, melds); err != nil {
		return -1, err
	}
	live, err := h.live(&seen)
	if err != nil || !h.isFull() {
		return -1, err
	}
	return h.bestDiscard(&live, r.Void), nil
}

// Splits gives at most limit of the ways in which a win divides, and says whether there are more.
func (r Room) Splits(counts Counts, wildcards, limit int, melds ...Meld) (splits []Split, hasMore bool, err error) {
	var h hand
	if err := h.read(r, &counts, wildcards, melds); err != nil || !h.wins() {
		return nil, false, err
	}
	hasMore = !h.complete(nil, func(split Split) bool {
		if len(splits) >= limit {
			return false
		}
		splits = append(splits, split)
		return true
	})
	return splits, hasMore, nil
}

// IsWin asks the usual room.
func IsWin(counts Counts, wildcards int, melds ...Meld) (bool, error) {
	return UsualRoom().IsWin(counts, wildcards, melds...)
}

// Forms asks the usual room.
func Forms(counts Counts, wildcards int, melds ...Meld) (uint32, error) {
	return UsualRoom().Forms(counts, wildcards, melds...)
}

// Shanten asks the usual room.
func Shanten(counts Counts, wildcards int, melds ...Meld) (int, error) {
	return UsualRoom().Shanten(counts, wildcards, melds...)
}

// Useful asks the usual room.
func Useful(counts Counts, wildcards int, melds ...Meld) (uint64, error) {
	return UsualRoom().Useful(counts, wildcards, melds...)
}

// ReadyTiles asks the usual room.
func ReadyTiles(counts Counts, wildcards int, melds ...Meld) (uint64, error) {
	return UsualRoom().ReadyTiles(counts, wildcards, melds...)
}

// ReadyDiscards asks the usual room.
func ReadyDiscards(counts Counts, wildcards int, melds ...Meld) (uint64, error) {
	return UsualRoom().ReadyDiscards(counts, wildcards, melds...)
}

// BestDiscard asks the usual room.
func BestDiscard(counts Counts, wildcards int, seen Counts, melds ...Meld) (int, error) {
	return UsualRoom().BestDiscard(counts, wildcards, seen, melds...)
}

// Splits asks the usual room.
func Splits(counts Counts, wildcards, limit int, melds ...Meld) (splits []Split, hasMore bool, err error) {
	return UsualRoom().Splits(counts, wildcards, limit, melds...)
}

// ---- A checked hand ----

const (
	kindCount = 34
	rankCount = 9
	// More tiles than any hand lacks.
	far = 64
)

type hand struct {
	// Without its wild tiles, and with two zeros after the honours.
	held [4 * rankCount]uint8
	// As they were given, wild tiles and all.
	counts Counts
	// The copies of each kind that are not in its melds.
	outsideMelds Counts
	wild         uint64
	forms        uint32
	// The sum of held, its wildcards, and the concealed tiles of the wins that it aims for.
	tiles, wildcards, size int
	// Whether its melds use up copies that a win could have.
	hasCaps bool
	// A win may add tiles only from this kind on.
	firstToAdd int
	// What its melds have left to win with.
	row int
	// Bit s is set if a win may lack suit s. Rules with no void suit have only the bit of NoSuit.
	voids uint
}

func lesser(a, b int) int {
	if a < b {
		return a
	}
	return b
}

// The honours are suit 4.
func suitOf(kind int) Suit { return Suit(kind/rankCount + 1) }

func (h *hand) readRoom(r Room) error {
	if r.Wild&^inPlay != 0 || r.FormsOn == 0 || r.FormsOn > allForms || r.Void > Sou || (r.Void != NoSuit && !hasVoid) {
		return ErrRoom
	}
	h.wild, h.forms, h.row, h.outsideMelds = r.Wild, r.FormsOn, int(firstRows[r.Void]), copiesInPlay
	if h.voids = 1 << r.Void; hasVoid && r.Void == NoSuit {
		h.voids = 1<<Man | 1<<Pin | 1<<Sou
	}
	return nil
}

func (h *hand) readMeld(meld Meld) error {
	a, b, c := int(meld.Kinds[0]), int(meld.Kinds[1]), int(meld.Kinds[2])
	first, last := lesser(a, lesser(b, c)), -lesser(-a, lesser(-b, -c))
	if last >= kindCount || meld.Sort > ConcealedQuad || (meld.Sort != Three && first != last) {
		return ErrMeld
	}
	tiles := [...]int{a, b, c, c}
	for _, kind := range tiles[:3+lesser(int(meld.Sort), 1)] {
		if h.outsideMelds[kind] == 0 {
			return ErrCopies
		}
		h.outsideMelds[kind]--
		h.voids &^= 1 << suitOf(kind)
	}
	shape := [3]uint8{uint8(a + b + c - 2*first - last), uint8(last - first), uint8(meld.Sort / ConcealedQuad)}
	for at, known := range &meldShapes {
		if class := int(meldClasses[at][first]); known == shape && class < meldClassCount {
			h.row, h.hasCaps = int(nextRows[h.row][class]), !hasFifthCopy
			return nil
		}
	}
	return ErrMeld
}

func (h *hand) readCounts(counts *Counts) error {
	// A count that is too high makes its difference negative, and so sets the sign.
	tiles, signs := 0, 0
	for kind, copies := range counts {
		tiles += int(copies)
		signs |= int(h.outsideMelds[kind]) - int(copies)
	}
	if signs < 0 {
		return ErrCopies
	}
	h.counts, h.tiles = *counts, tiles
	copy(h.held[:], counts[:])
	for rest := h.wild; rest != 0; rest &= rest - 1 {
		kind := bits.TrailingZeros64(rest)
		h.wildcards += int(counts[kind])
		h.change(kind, -int(counts[kind]))
	}
	return nil
}

func (h *hand) read(r Room, counts *Counts, wildcards int, melds []Meld) error {
	if wildcards < 0 || wildcards > WinSize {
		return ErrSize
	}
	h.wildcards = wildcards
	if err := h.readRoom(r); err != nil {
		return err
	}
	for _, meld := range melds {
		if err := h.readMeld(meld); err != nil {
			return err
		}
	}
	if err := h.readCounts(counts); err != nil {
		return err
	}
	tiles := h.tiles + h.wildcards
	if tiles+3*len(melds) > WinSize || winSizes[tiles] == 0 {
		return ErrSize
	}
	h.size = int(winSizes[tiles])
	if isSure := h.voids != 0 && tiles >= sureSize && h.forms == allForms; !isSure && h.missing(h.size) > h.size {
		return ErrNoWin
	}
	return nil
}

// The copies that are neither the hand's nor seen.
func (h *hand) live(seen *Counts) (live Counts, err error) {
	for kind, copies := range seen {
		if live[kind] = h.outsideMelds[kind] - h.counts[kind]; copies > live[kind] {
			return live, ErrCopies
		}
		live[kind] -= copies
	}
	return live, nil
}

// Whether it has 3n + 2 tiles.
func (h *hand) isFull() bool { return h.tiles+h.wildcards == h.size }

// The most concealed copies that a win can have.
func (h *hand) cap(kind int) int {
	switch {
	case kind < h.firstToAdd:
		return int(h.held[kind])
	case hasFifthCopy && copiesInPlay[kind] > 0:
		return h.size
	}
	return int(h.outsideMelds[kind])
}

func (h *hand) change(kind, copies int) {
	h.held[kind] += uint8(copies)
	h.tiles += copies
}

// begin walk
// ---- The walk by groups ----
//
// Each suit, and the honours, walks to a class, which stands for what that group lacks for each share of a win. A
// look-up merges two classes into a half, and the halves divide the win in the cheapest way. It does not know that
// melds use up copies, so its answer is a lower bound.

func (h *hand) isOpenGoal(goal int) bool {
	return int(goalSizes[goal]) == h.size && h.forms>>goalForms[goal]&1 == 1 && h.voids>>goalVoids[goal]&1 == 1
}

func (h *hand) class(goal, group int) int {
	state := int(goalStarts[goal][group])
	for _, copies := range h.held[rankCount*group:][:rankCount] {
		state = int(transitions[state][copies])
	}
	return state
}

// The same for a group and the next, side by side.
func (h *hand) classPair(goal, group int) (int, int) {
	first, second := int(goalStarts[goal][group]), int(goalStarts[goal][group+1])
	counts := h.held[rankCount*group:][:2*rankCount]
	for rank := 0; rank < rankCount; rank++ {
		first, second = int(transitions[first][counts[rank]]), int(transitions[second][counts[rankCount+rank]])
	}
	return first, second
}

func join(goal int, classes *[4]int) int {
	first := &halves[merges[int(mergeRows[classes[0]])+classes[1]]]
	second := &halves[merges[int(mergeRows[classes[2]])+classes[3]]]
	missing, whole := far, int(goalShares[goal])
	for share, bar := range barRows[goalBars[goal]][:whole+1] {
		missing = lesser(missing, int(first[share])+int(second[whole-share])+int(bar))
	}
	return missing
}

// If a win must use every tile, the groups cannot lend each other any, and their needs bound what it lacks.
func (h *hand) mostNeeds(step, most int) int {
	if h.tiles+step+most == h.size {
		return most
	}
	return 4 * 255
}

func needsOf(a, b int) int { return int(classNeeds[a]) + int(classNeeds[b]) }

// The tiles that the hand lacks for one goal, or any number above most. It fills classes if that is not above.
func (h *hand) walkGoal(goal, most int, classes *[4]int) int {
	classes[0], classes[1] = h.classPair(goal, 0)
	if needsOf(classes[0], classes[1]) > h.mostNeeds(0, most) {
		return far
	}
	classes[2], classes[3] = h.classPair(goal, 2)
	return join(goal, classes)
}

func (h *hand) walk(most int) int {
	var classes [4]int
	missing := far
	for _, goal := range rowGoals[rowGoalStarts[h.row]:rowGoalStarts[h.row+1]] {
		if h.tiles+missing > h.size && h.isOpenGoal(int(goal)) {
			missing = lesser(missing, h.walkGoal(int(goal), most, &classes))
		}
	}
	return missing
}

// Whether some win that lacks just so many tiles has a copy that the melds have used up. A win has some tiles exactly
// if adding them brings the hand as many steps closer.
func (h *hand) isAtRisk(missing int) (isAtRisk bool) {
	for kind := 0; h.hasCaps && kind < kindCount && !isAtRisk; kind++ {
		added := int(h.outsideMelds[kind]-h.held[kind]) + 1
		if h.outsideMelds[kind] < copiesInPlay[kind] && added <= missing {
			h.change(kind, added)
			isAtRisk = h.walk(missing-added) == missing-added
			h.change(kind, -added)
		}
	}
	return isAtRisk
}

// Those of kinds that the walk finds within most after a change of step copies. Only their group is walked again. The
// table cannot read a fifth copy, so such a kind stays.
func (h *hand) walkChanges(kinds uint64, step, most int) (found uint64) {
	var classes [4]int
	farthest := most
	if step > 0 {
		farthest++
	}
	for _, goal := range rowGoals[rowGoalStarts[h.row]:rowGoalStarts[h.row+1]] {
		if !h.isOpenGoal(int(goal)) || h.walkGoal(int(goal), farthest, &classes) > farthest {
			continue
		}
		spareNeeds := h.mostNeeds(step, most) - needsOf(classes[0], classes[1]) - needsOf(classes[2], classes[3])
		for rest := kinds &^ found; rest != 0; rest &= rest - 1 {
			kind, changed := bits.TrailingZeros64(rest), classes
			group, isFifth := kind/rankCount, int(h.held[kind])+step > 4
			ownNeeds := spareNeeds + int(classNeeds[classes[group]])
			if ownNeeds < 0 {
				continue
			}
			if !isFifth {
				h.change(kind, step)
				changed[group] = h.class(int(goal), group)
				h.change(kind, -step)
			}
			if isFifth || int(classNeeds[changed[group]]) <= ownNeeds && join(int(goal), &changed) <= most {
				found |= 1 << kind
			}
		}
	}
	return found
}

// end walk

// ---- The slow walk ----
//
// A machine spells the wins of a target kind by kind, in every way at once. It knows that melds use up copies.

// By state and by the share that is still to be filled, the fewest tiles missing so far.
type layer struct {
	missing [layerSize]uint8
	// A lower bound for all the shares of a state, and far where no move has come yet.
	least [mostStates]uint8
}

func (l *layer) clear() {
	for state := range &l.least {
		l.least[state] = far
	}
}

func (l *layer) reach(state, shares, least int) []uint8 {
	missing := l.missing[state*shares:][:shares]
	if l.least[state] == far {
		for share := range missing {
			missing[share] = far
		}
	}
	l.least[state] = uint8(lesser(int(l.least[state]), least))
	return missing
}

// The tiles that the hand lacks for a target without the suit lacked, or any number above most.
func (h *hand) spell(target int, lacked Suit, most int) int {
	// Each held tile that a win leaves out is one more that it lacks.
	mostLeftOut, shares := most+h.tiles-h.size, int(targetShares[target])+1
	last, next := new(layer), new(layer)
	last.clear()
	last.reach(0, shares, 0)[shares-1] = 0

	for kind := 0; kind < kindCount; kind++ {
		held, fixed := int(h.held[kind]), int(fixedCopies[targetFixed[target]][kind])
		mostCopies, isAlive := lesser(int(targetCopies[target]), h.cap(kind)), false
		if suitOf(kind) == lacked {
			mostCopies = 0
		}
		next.clear()
		for move := firstMoves[targetMachines[target]][kind]; int(moveCopies[move])+fixed <= mostCopies; move++ {
			copies, from := int(moveCopies[move])+fixed, int(moveFrom[move])
			cost := copies - lesser(copies, held)
			least := int(last.least[from]) + cost
			if least > most || copies+mostLeftOut < held {
				continue
			}
			to, bars := next.reach(int(moveTo[move]), shares, least), &barRows[moveBars[move]]
			for left, missing := range last.missing[from*shares:][lesser(int(moveShares[move]), shares):shares] {
				to[left] = uint8(lesser(int(to[left]), int(missing)+cost+int(bars[left])))
			}
			isAlive = true
		}
		if !isAlive {
			return far
		}
		last, next = next, last
	}
	return int(last.missing[0])
}

// The same for any suit that a win may lack.
func (h *hand) walkTarget(target, most int) int {
	missing := far
	for lacked := NoSuit; lacked <= Sou; lacked++ {
		if h.voids>>lacked&1 == 1 {
			missing = lesser(missing, h.spell(target, lacked, lesser(most, missing-1)))
		}
	}
	return missing
}

func (h *hand) eachTarget(visit func(target int)) {
	for _, target := range rowTargets[rowTargetStarts[h.row]:rowTargetStarts[h.row+1]] {
		if int(targetSizes[target]) == h.size && h.forms>>targetForms[target]&1 == 1 {
			visit(int(target))
		}
	}
}

func (h *hand) slowWalk(most int) int {
	missing := far
	h.eachTarget(func(target int) { missing = lesser(missing, h.walkTarget(target, lesser(most, missing-1))) })
	return missing
}

// ---- The nearest wins ----

// The tiles that the hand lacks, wildcards aside, or any number above most.
func (h *hand) missing(most int) int {
	// begin walk
	if missing := h.walk(most); missing > most || !h.isAtRisk(missing) {
		return missing
	}
	// end walk
	return h.slowWalk(most)
}

// The kinds of which step more copies, 1 or -1, leave the hand lacking at most so many tiles. No wild kind is one.
func (h *hand) kindsWithin(step, most int) (kinds uint64) {
	for kind := 0; kind < kindCount; kind++ {
		if copies := int(h.held[kind]) + step; copies >= 0 && copies <= h.cap(kind) {
			kinds |= 1 << kind
		}
	}
	kinds &^= h.wild
	isSure := false
	// begin walk
	kinds, isSure = h.walkChanges(kinds, step, most), !h.hasCaps
	// end walk
	for rest := kinds; rest != 0; rest &= rest - 1 {
		kind := bits.TrailingZeros64(rest)
		h.change(kind, step)
		if isFifth := h.held[kind] > 4; isFifth && h.slowWalk(most) > most || !isFifth && !isSure && h.missing(most) > most {
			kinds &^= 1 << kind
		}
		h.change(kind, -step)
	}
	return kinds
}

func (h *hand) wins() bool { return h.isFull() && h.missing(h.wildcards) == h.wildcards }

// None if it has won, or lacks more than most. A wild kind is useful while it has a copy outside the hand.
func (h *hand) useful(most int) uint64 {
	missing := h.missing(most)
	if missing == h.wildcards || missing > most {
		return 0
	}
	kinds := h.kindsWithin(1, missing-1)
	for rest := h.wild; rest != 0; rest &= rest - 1 {
		if kind := bits.TrailingZeros64(rest); h.counts[kind] < h.outsideMelds[kind] {
			kinds |= 1 << kind
		}
	}
	return kinds
}

// ---- The best discard ----

// A held tile is worth this much to a group, and one that is missing is worth its live copies.
const heldWorth = 16

func tilesOf(group int) []uint8 { return groupTiles[groupTileStarts[group]:groupTileStarts[group+1]] }

// How easily the wall completes a group. One that lacks more than three tiles counts for nothing.
func (h *hand) ease(tiles []uint8, live *Counts) int {
	var wanted Counts
	ease, missing := heldWorth*heldWorth*heldWorth, 0
	for _, kind := range tiles {
		if wanted[kind]++; wanted[kind] > h.counts[kind] {
			copiesLeft := int(live[kind]+h.counts[kind]+1) - int(wanted[kind])
			if missing++; missing > 3 || copiesLeft <= 0 {
				return 0
			}
			ease = ease / heldWorth * copiesLeft
		}
	}
	return ease
}

// For each kind, the ease of all the groups that it could be in.
func (h *hand) connections(live *Counts) (connections [kindCount]int) {
	var isOpen [groupCount]bool
	h.eachTarget(func(target int) {
		for _, part := range slotParts[targetSlotStarts[target]:targetSlotStarts[target+1]] {
			for _, group := range partGroups[partGroupStarts[part]:partGroupStarts[int(part)+1]] {
				isOpen[group] = true
			}
		}
	})
	for group := range &isOpen {
		if tiles := tilesOf(group); isOpen[group] && len(tiles) > 1 {
			ease := h.ease(tiles, live)
			for at, kind := range tiles {
				if at == 0 || tiles[at-1] != kind {
					connections[kind] += ease
				}
			}
		}
	}
	return connections
}

// Of the discards that leave the hand nearest: the most live useful tiles, then the void suit or the least connected.
func (h *hand) bestDiscard(live *Counts, void Suit) int {
	missing, connections := h.missing(h.size), h.connections(live)
	if missing == h.wildcards {
		missing++
	}
	best, bestLive := -1, -1
	for rest := h.kindsWithin(-1, missing); rest != 0; rest &= rest - 1 {
		kind, copies := bits.TrailingZeros64(rest), 0
		h.change(kind, -1)
		for useful := h.useful(missing); useful != 0; useful &= useful - 1 {
			copies += int(live[bits.TrailingZeros64(useful)])
		}
		h.change(kind, 1)
		if suitOf(kind) == void {
			connections[kind] = -1
		}
		if copies > bestLive || copies == bestLive && connections[kind] < connections[best] {
			best, bestLive = kind, copies
		}
	}
	return best
}

// ---- Splits ----

// One way to fill the slots of a target.
type division struct {
	target int
	// By slot: its entry in partGroups, plus one, or 0 while it is empty.
	entries [WinSize]int
	// Orders divisions: the lowest pairs first, and runs before triplets. Two with the same groups are one.
	key [groupCount]int8
}

func (d *division) isBefore(other *division) bool {
	for group, uses := range &d.key {
		if uses != other.key[group] {
			return uses < other.key[group]
		}
	}
	return false
}

// Takes the tiles out of left, and says whether they were all there.
func take(left *Counts, tiles []uint8) bool {
	for _, kind := range tiles {
		if left[kind] == 0 {
			return false
		}
		left[kind]--
	}
	return true
}

// The lowest tile that is left must begin a group. The slots of one part are filled in order.
func (d division) fill(left Counts, visit func(division)) {
	kind := 0
	for kind < kindCount && left[kind] == 0 {
		kind++
	}
	if kind == kindCount {
		visit(d)
		return
	}
	parts := slotParts[targetSlotStarts[d.target]:targetSlotStarts[d.target+1]]
	for slot, part := range parts {
		entry := int(partGroupStarts[part])
		if slot > 0 && parts[slot-1] == part {
			entry = d.entries[slot-1] - 1
		}
		for ; d.entries[slot] == 0 && entry >= 0 && entry < int(partGroupStarts[int(part)+1]); entry++ {
			group, rest := int(partGroups[entry]), left
			if tiles := tilesOf(group); int(tiles[0]) == kind && take(&rest, tiles) {
				next := d
				next.entries[slot] = entry + 1
				if next.key[group]--; len(tiles) == 3 && tiles[0] == tiles[2] {
					next.key[group] += 2
				}
				next.fill(rest, visit)
			}
		}
	}
}

func (d *division) split(wildcards []int) Split {
	places := slotPlaces[targetSlotStarts[d.target]:targetSlotStarts[d.target+1]]
	groups := make([][]int, len(places))
	for slot, place := range places {
		for _, kind := range tilesOf(int(partGroups[d.entries[slot]-1])) {
			groups[place] = append(groups[place], int(kind))
		}
	}
	return Split{Form: FormNames[targetForms[d.target]], Groups: groups, Wildcards: append([]int{}, wildcards...)}
}

// In order, for a win whose wildcards have all become tiles.
func (h *hand) divisions(form int) (found []division) {
	var tiles Counts
	copy(tiles[:], h.held[:])
	keep := func(d division) {
		at := sort.Search(len(found), func(at int) bool { return !found[at].isBefore(&d) })
		if at == len(found) || found[at].key != d.key {
			found = append(found[:at], append([]division{d}, found[at:]...)...)
		}
	}
	h.eachTarget(func(target int) {
		if int(targetForms[target]) == form && h.walkTarget(target, 0) == 0 {
			division{target: target}.fill(tiles, keep)
		}
	})
	return found
}

// Turns the wildcards into tiles, after those added, in each way that wins. It stops when keep gives false.
func (h hand) complete(added []int, keep func(Split) bool) bool {
	left := h.wildcards - len(added)
	for form := 0; left == 0 && form < len(FormNames); form++ {
		for _, d := range h.divisions(form) {
			if !keep(d.split(added)) {
				return false
			}
		}
	}
	for kind := kindCount - 1; left > 0 && kind >= h.firstToAdd; kind-- {
		next := h
		next.firstToAdd = kind
		next.change(kind, 1)
		if next.slowWalk(left-1) == left-1 && !next.complete(append(added, kind), keep) {
			return false
		}
	}
	return true
}

// begin count
// ---- The outer loop ----

// The winning deals that draw nothing of the suits lacked. A cell has the hands with one state and size.
func (h *hand) count(live *Counts, lacked uint) (wins uint64) {
	type cell struct{ state, tiles int }
	choose := [...][]uint64{{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}}
	last := map[cell]uint64{{dealStart, 0}: 1}
	for kind, unseen := range live {
		if lacked>>suitOf(kind)&1 == 1 {
			unseen = 0
		}
		next := make(map[cell]uint64, len(last))
		for from, ways := range last {
			for drawn, factor := range choose[unseen] {
				copies := int(h.held[kind]) + drawn
				to := cell{int(dealTransitions[from.state][copies]), from.tiles + copies}
				if dealGaps[kind] == 1 {
					to.state = int(dealTransitions[to.state][0])
				}
				if to.state != 0 && to.tiles <= WinSize {
					next[to] += ways * factor
				}
			}
		}
		last = next
	}
	for end, ways := range last {
		if end.tiles == WinSize && uint32(dealForms[end.state])&h.forms != 0 {
			wins += ways
		}
	}
	return wins
}

// WinningDeals gives the ways to fill a hand that has the tiles held so that it wins, while the tiles seen are out of
// play. The room must have no wild kind.
func (r Room) WinningDeals(held, seen Counts) (wins uint64, err error) {
	var h hand
	if h.readRoom(r) != nil || r.Wild != 0 {
		return 0, ErrRoom
	}
	if err := h.readCounts(&held); err != nil {
		return 0, err
	}
	if h.tiles > WinSize {
		return 0, ErrSize
	}
	live, err := h.live(&seen)
	if err != nil {
		return 0, err
	}
	for kind, copies := range held {
		if copies > 0 {
			h.voids &^= 1 << suitOf(kind)
		}
	}
	// By inclusion and exclusion, since a hand may lack several suits.
	for lacked := h.voids; lacked != 0; lacked = (lacked - 1) & h.voids {
		if bits.OnesCount(lacked)%2 == 1 {
			wins += h.count(&live, lacked)
		} else {
			wins -= h.count(&live, lacked)
		}
	}
	return wins, nil
}

// WinningDeals asks the usual room.
func WinningDeals(held, seen Counts) (uint64, error) { return UsualRoom().WinningDeals(held, seen) }

// end count

// ---- The tables ----

// begin tables
// WinSize gives the tiles in a win.
const WinSize = 2

// A bit for each form.
const allForms = 1

// FormNames gives the name of each form.
var FormNames = [...]string{"pair"}

// The kinds in play.
const inPlay = 0x3ffffffff

// The wild kinds, unless a room names others.
const usualWild = 0x0

// The declared void suit, unless a room names another.
const usualVoid = 0

// Whether a win must lack a suit.
const hasVoid = false

// Whether a win may have more than four copies of a kind.
const hasFifthCopy = false

// With every form on, a hand of so many concealed tiles or more has some win to aim for.
const sureSize = 1

// How many classes of melds there are.
const meldClassCount = 1

// The most states of a machine at one kind.
const mostStates = 1

// The most numbers in a layer of the slow walk.
const layerSize = 2

// How many groups the parts take.
const groupCount = 34

// The state in which a whole hand starts.
const dealStart = 1

// By kind: the copies in play.
var copiesInPlay = [...]uint8{
	4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
}

// By concealed tiles: those of the wins that such a hand aims for, or 0 if no hand has so many.
var winSizes = [...]uint8{
	0, 2, 2,
}

// By shape: how far a meld's second and third tiles lie from its first, and 1 if it is concealed.
var meldShapes = [...][3]uint8{
	{0, 0, 0}, {1, 2, 0}, {0, 0, 1},
}

// By shape and first kind: the meld's class, or 255 if no hand may have it.
var meldClasses = [...][34]uint8{
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
	{0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255},
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
}

// A row is what is known once the melds have been read. By declared void suit: the row for no melds.
var firstRows = [...]uint8{
	0, 0, 0, 0,
}

// By row and class: the row after one more meld.
var nextRows = [...][1]uint8{
	{1}, {1},
}

// Where each part of the next list begins, and where the last one ends.
var rowGoalStarts = [...]uint8{
	0, 1, 1,
}

// The goals of each row. A goal is one way to win, as what the three suits and the honours must supply.
var rowGoals = [...]uint8{
	0,
}

// By goal: its form.
var goalForms = [...]uint8{
	0,
}

// By goal: its concealed tiles.
var goalSizes = [...]uint8{
	2,
}

// By goal: the suit that it lacks.
var goalVoids = [...]uint8{
	0,
}

// By goal: what the shares of the groups must add up to.
var goalShares = [...]uint8{
	1,
}

// By goal: the row of bars with the shares that one half may take.
var goalBars = [...]uint8{
	0,
}

// By goal and group: the state in which its walk starts.
var goalStarts = [...][4]uint8{
	{3, 3, 3, 4},
}

// The next state, by state and by copies read. A group ends in a class: one of the first states.
var transitions = [...][5]uint8{
	{0, 0, 0, 0, 0}, {1, 1, 1, 1, 1}, {2, 2, 2, 2, 2}, {5, 6, 7, 7, 7}, {8, 9, 10, 10, 10}, {4, 11, 12, 12, 12},
	{11, 11, 12, 12, 12}, {12, 12, 12, 12, 12}, {13, 14, 15, 15, 15}, {14, 14, 15, 15, 15}, {15, 15, 15, 15, 15},
	{9, 9, 10, 10, 10}, {10, 10, 10, 10, 10}, {16, 17, 18, 18, 18}, {17, 17, 18, 18, 18}, {18, 18, 18, 18, 18},
	{19, 20, 21, 21, 21}, {20, 20, 21, 21, 21}, {21, 21, 21, 21, 21}, {22, 23, 24, 24, 24}, {23, 23, 24, 24, 24},
	{24, 24, 24, 24, 24}, {25, 26, 27, 27, 27}, {26, 26, 27, 27, 27}, {27, 27, 27, 27, 27}, {0, 1, 2, 2, 2},
	{1, 1, 2, 2, 2}, {2, 2, 2, 2, 2},
}

// By class: the fewest tiles that its group lacks, if a win leaves out none of that group.
var classNeeds = [...]uint8{
	0, 1, 0,
}

// By class: where its row of merges begins.
var mergeRows = [...]uint8{
	0, 3, 6,
}

// By one class's row and another class: the half that the two make together.
var merges = [...]uint8{
	0, 1, 2, 1, 1, 2, 2, 2, 2,
}

// By half and share: the tiles that it lacks to supply that share, or 255.
var halves = [...][16]uint8{
	{0, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
	{0, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
	{0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
}

// Where each part of the next list begins, and where the last one ends.
var rowTargetStarts = [...]uint8{
	0, 1, 1,
}

// The targets of each row. A target is one way to win, such as "two more melds and a pair".
var rowTargets = [...]uint8{
	0,
}

// By target: its form.
var targetForms = [...]uint8{
	0,
}

// By target: its concealed tiles.
var targetSizes = [...]uint8{
	2,
}

// By target: the most copies of one kind.
var targetCopies = [...]uint8{
	17,
}

// By target: the places that its machine must fill.
var targetShares = [...]uint8{
	1,
}

// By target: its machine.
var targetMachines = [...]uint8{
	0,
}

// By target: its row in the next list.
var targetFixed = [...]uint8{
	0,
}

// By row and kind: the copies that all such wins have. The machine spells the rest.
var fixedCopies = [...][34]uint8{
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
}

// By machine and kind: where its moves begin.
var firstMoves = [...][34]uint8{
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
}

// By move: the copies that it spells. The fewest come first, and 255 ends a kind's moves.
var moveCopies = [...]uint8{
	0, 2, 255,
}

// By move: the state that it leaves. A state is the tiles that begun groups still owe.
var moveFrom = [...]uint8{
	0, 0, 0,
}

// By move: the state that it leads to.
var moveTo = [...]uint8{
	0, 0, 0,
}

// By move: the share that its new groups take.
var moveShares = [...]uint8{
	0, 1, 0,
}

// By move: the row of bars with the shares that it may leave.
var moveBars = [...]uint8{
	0, 1, 0,
}

// Rows with a number for each share: 0 if it is allowed, and 255 if it would overfill a part.
var barRows = [...][16]uint8{
	{0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
	{0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
}

// Where each part of the next list begins, and where the last one ends.
var targetSlotStarts = [...]uint8{
	0, 1,
}

// The slots of each target, as the part that each belongs to. One group fills a slot.
var slotParts = [...]uint8{
	0,
}

// By slot: the place of its group in a split.
var slotPlaces = [...]uint8{
	0,
}

// Where each part of the next list begins, and where the last one ends.
var partGroupStarts = [...]uint8{
	0, 34,
}

// The groups that each part takes, lowest first.
var partGroups = [...]uint8{
	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
	30, 31, 32, 33,
}

// Where each part of the next list begins, and where the last one ends.
var groupTileStarts = [...]uint8{
	0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56,
	58, 60, 62, 64, 66, 68,
}

// The kinds of each group. Pairs come first, then triplets from the highest down, then the rest.
var groupTiles = [...]uint8{
	0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16,
	16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30,
	30, 31, 31, 32, 32, 33, 33,
}

// Reads a whole hand: the next state, by state and by copies. No input leaves state 0.
var dealTransitions = [...][5]uint8{
	{0, 0, 0, 0, 0}, {1, 0, 2, 0, 0}, {2, 0, 0, 0, 0},
}

// By state: a bit for each form that wins there.
var dealForms = [...]uint8{
	0, 0, 1,
}

// By kind: 1 if a run must end after it. The count then reads a 0.
var dealGaps = [...]uint8{
	0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0,
}

// end tables
