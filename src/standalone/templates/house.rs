// A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
// of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
// called, tiles unknown. A set of kinds has bit k for kind k. Bad input gives `None`.
//
// This is a module for `std` or `no_std`. It has no dependency, keeps no state, and may be called from many threads.

use self::kernel::{Ask, Distance, Groups, KINDS, Marked, Missing, Move, NEVER, RANKS, Search, Target};

/// The copies of each kind.
pub type Counts = [u8; KINDS];

/// What stands beside the concealed tiles, by its kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub enum Meld {
    /// Three called tiles, in any order: the run 123m is `Three([0, 1, 2])`.
    Three([u8; 3]),
    /// Four called copies.
    Quad(u8),
    /// Four copies that were declared from the concealed tiles.
    ConcealedQuad(u8),
}

/// A numbered suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub enum Suit {
    /// Characters.
    Man = 1,
    /// Dots.
    Pin,
    /// Bamboo.
    Sou,
}

/// What changes from table to table, or from deal to deal: `Room { wild: 1 << kind, ..Room::USUAL }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// The kinds whose concealed tiles are wildcards.
    pub wild: u64,
    /// Bit `i` is set if `FORM_NAMES[i]` wins.
    pub forms: u32,
    /// The suit that the player has declared void, under rules that have one.
    pub void: Option<Suit>,
}

/// One way to read the concealed tiles of a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Split {
    form: u8,
    groups: List<u32>,
    wildcards: List<u8>,
}

#[allow(dead_code)]
impl Split {
    /// One of `FORM_NAMES`.
    pub fn form(&self) -> &'static str {
        FORM_NAMES[usize::from(self.form)]
    }

    /// The kinds of each group, in the order of the form's parts.
    pub fn groups(&self) -> impl Iterator<Item = &'static [u8]> + '_ {
        self.groups.as_slice().iter().map(|&group| tiles_of(group as usize))
    }

    /// What the wildcards stand for, lowest first. These are among the tiles of the groups.
    pub fn wildcards(&self) -> &[u8] {
        self.wildcards.as_slice()
    }
}

impl Room {
    /// The room that the rules describe.
    pub const USUAL: Room = Room {
        wild: USUAL_WILD,
        forms: ALL_FORMS as u32,
        void: [None, Some(Suit::Man), Some(Suit::Pin), Some(Suit::Sou)][USUAL_VOID],
    };

    /// Whether the hand wins, for some choice of its wildcards.
    #[inline]
    pub fn is_win(&self, counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<bool> {
        self.ask(counts, wildcards, melds, |hand| hand.wins())
    }

    /// The forms in which the hand wins: bit `i` stands for `FORM_NAMES[i]`.
    pub fn forms(&self, counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<u32> {
        self.ask(counts, wildcards, melds, |hand| {
            let each = (0..FORM_NAMES.len()).map(|form| self.forms & 1 << form);
            each.filter(|&forms| Hand { forms, ..*hand }.wins()).sum()
        })
    }

    /// The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
    #[inline]
    pub fn shanten(&self, counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<i8> {
        self.ask(counts, wildcards, melds, |hand| (hand.missing(hand.size) - hand.wildcards) as i8 - 1)
    }

    /// The kinds of which one more copy lowers the shanten.
    pub fn useful(&self, counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<u64> {
        self.ask(counts, wildcards, melds, |hand| hand.useful(hand.size))
    }

    /// At 3n + 1 tiles, the kinds that complete the hand. There are none if it is not ready.
    pub fn ready_tiles(&self, counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<u64> {
        self.ask(
            counts,
            wildcards,
            melds,
            |hand| if hand.is_full() { 0 } else { hand.useful(hand.wildcards + 1) },
        )
    }

    /// At 3n + 2 tiles, the kinds whose discard leaves a ready hand. A wild tile is never offered.
    pub fn ready_discards(&self, counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<u64> {
        self.ask(counts, wildcards, melds, |hand| hand.nearest_discards(hand.wildcards + 1))
    }

    /// At 3n + 2 tiles, the discard that leaves the lowest shanten and the most live useful tiles. `seen` has the tiles
    /// that are out of play, but for the hand's own melds. It is also `None` if there is no tile to discard but a wild one.
    pub fn best_discard(
        &self,
        counts: &Counts,
        wildcards: usize,
        melds: &[Meld],
        seen: &Counts,
    ) -> Option<u8> {
        self.ask(counts, wildcards, melds, |hand| hand.best_discard(&hand.live(seen)?, self.void))?
    }

    /// Fills `splits` with the first ways in which a win divides. It gives how many it wrote, and whether there are more.
    pub fn splits(
        &self,
        counts: &Counts,
        wildcards: usize,
        melds: &[Meld],
        splits: &mut [Split],
    ) -> Option<(usize, bool)> {
        self.ask(counts, wildcards, melds, |hand| {
            let mut count = 0;
            let mut keep =
                |split: Split| splits.get_mut(count).map(|place| (*place, count) = (split, count + 1));
            let has_more = hand.wins() && hand.complete(List::default(), &mut keep).is_none();
            (count, has_more)
        })
    }
    // begin count

    /// The ways to fill a hand that has the tiles `held` so that it wins, while the tiles `seen` are out of play. The
    /// room must have no wild kind.
    pub fn winning_deals(&self, held: &Counts, seen: &Counts) -> Option<u64> {
        let mut hand = Hand::empty(self, held)?;
        hand.read_counts()?;
        let live = hand.live(seen).filter(|_| self.wild == 0 && hand.tiles <= WIN_SIZE)?;
        let voids = (0..KINDS)
            .filter(|&kind| held[kind] > 0)
            .fold(hand.voids, |voids, kind| voids & !(1 << suit_of(kind)));
        // By inclusion and exclusion, since a hand may lack several suits.
        let terms = (1..=voids).filter(|lacked| lacked & !voids == 0).map(|lacked| {
            let wins = hand.count(&live, lacked);
            if lacked.count_ones() % 2 == 1 { wins } else { -wins }
        });
        Some(terms.sum::<Ways>().0)
    }
    // end count

    #[inline(always)]
    fn ask<T>(
        &self,
        counts: &Counts,
        wildcards: usize,
        melds: &[Meld],
        question: impl FnOnce(&Hand<'_>) -> T,
    ) -> Option<T> {
        let mut hand = Hand::empty(self, counts)?;
        hand.read(wildcards, melds)?;
        Some(question(&hand))
    }
}

/// [`Room::is_win`] in the usual room.
#[allow(dead_code)]
pub fn is_win(counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<bool> {
    Room::USUAL.is_win(counts, wildcards, melds)
}

/// [`Room::forms`] in the usual room.
#[allow(dead_code)]
pub fn forms(counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<u32> {
    Room::USUAL.forms(counts, wildcards, melds)
}

/// [`Room::shanten`] in the usual room.
#[allow(dead_code)]
pub fn shanten(counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<i8> {
    Room::USUAL.shanten(counts, wildcards, melds)
}

/// [`Room::useful`] in the usual room.
#[allow(dead_code)]
pub fn useful(counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<u64> {
    Room::USUAL.useful(counts, wildcards, melds)
}

/// [`Room::ready_tiles`] in the usual room.
#[allow(dead_code)]
pub fn ready_tiles(counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<u64> {
    Room::USUAL.ready_tiles(counts, wildcards, melds)
}

/// [`Room::ready_discards`] in the usual room.
#[allow(dead_code)]
pub fn ready_discards(counts: &Counts, wildcards: usize, melds: &[Meld]) -> Option<u64> {
    Room::USUAL.ready_discards(counts, wildcards, melds)
}

/// [`Room::best_discard`] in the usual room.
#[allow(dead_code)]
pub fn best_discard(counts: &Counts, wildcards: usize, melds: &[Meld], seen: &Counts) -> Option<u8> {
    Room::USUAL.best_discard(counts, wildcards, melds, seen)
}

/// [`Room::splits`] in the usual room.
#[allow(dead_code)]
pub fn splits(
    counts: &Counts,
    wildcards: usize,
    melds: &[Meld],
    splits: &mut [Split],
) -> Option<(usize, bool)> {
    Room::USUAL.splits(counts, wildcards, melds, splits)
}
// begin count

/// [`Room::winning_deals`] in the usual room.
#[allow(dead_code)]
pub fn winning_deals(held: &Counts, seen: &Counts) -> Option<u64> {
    Room::USUAL.winning_deals(held, seen)
}
// end count

// ---- A checked hand ----

#[derive(Clone, Copy)]
struct Hand<'a> {
    /// Without its wild tiles.
    held: Groups,
    /// As they were given, wild tiles and all.
    counts: &'a Counts,
    /// The copies of each kind that are not in its melds.
    outside_melds: Counts,
    wild: u64,
    forms: u32,
    /// The sum of `held`.
    tiles: u8,
    wildcards: u8,
    /// The concealed tiles of the wins that it aims for.
    size: u8,
    /// Whether its melds use up copies that a win could have.
    has_caps: bool,
    /// A win may add tiles only from this kind on.
    first_to_add: u8,
    /// What its melds have left to win with.
    row: usize,
    /// Bit `s` is set if a win may lack suit `s`. Rules with no void suit have only bit 0, which is no suit.
    voids: u8,
}

/// The suits count from 1, and the honours are 4. There is no division, which a microcontroller would link a routine for.
fn suit_of(kind: usize) -> u8 {
    1 + u8::from(kind >= RANKS) + u8::from(kind >= 2 * RANKS) + u8::from(kind >= 3 * RANKS)
}

fn kinds_in(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let kind = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        kind
    })
}

fn kinds_where(test: impl Fn(usize) -> bool) -> u64 {
    (0..KINDS).rev().fold(0, |kinds, kind| kinds << 1 | u64::from(test(kind)))
}

/// One of several lists that stand end to end.
fn range<T: Copy + Into<u32>>(starts: &[T], index: usize) -> core::ops::Range<usize> {
    starts[index].into() as usize..starts[index + 1].into() as usize
}

impl<'a> Hand<'a> {
    #[inline(always)]
    fn empty(room: &Room, counts: &'a Counts) -> Option<Hand<'a>> {
        let (suit, has_forms) =
            (room.void.map_or(0, |suit| suit as usize), (1..=ALL_FORMS as u32).contains(&room.forms));
        (has_forms && room.wild & !IN_PLAY == 0 && (HAS_VOID || suit == 0)).then(|| Hand {
            held: [[0; RANKS]; 4],
            counts,
            outside_melds: COPIES_IN_PLAY,
            wild: room.wild,
            forms: room.forms,
            tiles: 0,
            wildcards: 0,
            size: 0,
            has_caps: false,
            first_to_add: 0,
            row: FIRST_ROWS[suit].into(),
            // A player who has declared no suit may lack any of the three.
            voids: if HAS_VOID && suit == 0 { 0b1110 } else { 1 << suit },
        })
    }

    #[inline(always)]
    fn read(&mut self, wildcards: usize, melds: &[Meld]) -> Option<()> {
        (wildcards <= WIN_SIZE.into()).then(|| self.wildcards = wildcards as u8)?;
        melds.iter().try_for_each(|&meld| self.read_meld(meld))?;
        self.read_counts()?;
        let tiles = usize::from(self.tiles + self.wildcards);
        self.size =
            *WIN_SIZES.get(tiles).filter(|&&size| size > 0 && tiles + 3 * melds.len() <= WIN_SIZE.into())?;
        let is_sure = self.voids != 0 && tiles >= SURE_SIZE && self.forms == ALL_FORMS as u32;
        (is_sure || self.missing(self.size) <= self.size).then_some(())
    }

    fn read_meld(&mut self, meld: Meld) -> Option<()> {
        let ([a, b, c], fourth) = match meld {
            Meld::Three(kinds) => (kinds, None),
            Meld::Quad(kind) | Meld::ConcealedQuad(kind) => ([kind; 3], Some(kind)),
        };
        for &kind in [a, b, c].iter().chain(&fourth) {
            let copies = self.outside_melds.get_mut(usize::from(kind))?;
            *copies = copies.checked_sub(1)?;
            self.voids &= !(1 << suit_of(kind.into()));
        }
        let (first, last) = (a.min(b).min(c), a.max(b).max(c));
        let shape =
            [a + b + c - 2 * first - last, last - first, matches!(meld, Meld::ConcealedQuad(_)).into()];
        let class = MELD_CLASSES[MELD_SHAPES.iter().position(|&known| known == shape)?][usize::from(first)];
        self.row = usize::from(*NEXT_ROWS[self.row].get(usize::from(class))?);
        self.has_caps = !HAS_FIFTH_COPY;
        Some(())
    }

    #[inline(always)]
    fn read_counts(&mut self) -> Option<()> {
        let excess = self
            .counts
            .iter()
            .zip(&self.outside_melds)
            .fold(0, |any, (own, most)| any | own.saturating_sub(*most));
        (excess == 0).then(|| self.tiles = self.counts.iter().sum())?;
        self.held.as_flattened_mut()[..KINDS].copy_from_slice(self.counts);
        for kind in kinds_in(self.wild) {
            self.held.as_flattened_mut()[kind] = 0;
            self.tiles -= self.counts[kind];
            self.wildcards += self.counts[kind];
        }
        Some(())
    }

    /// The copies that are neither the hand's nor seen.
    fn live(&self, seen: &Counts) -> Option<Counts> {
        let mut live = self.outside_melds;
        for (kind, live) in live.iter_mut().enumerate() {
            *live = live.checked_sub(self.counts[kind])?.checked_sub(seen[kind])?;
        }
        Some(live)
    }

    fn held(&self) -> &Counts {
        self.held.as_flattened().first_chunk().unwrap_or(&COPIES_IN_PLAY)
    }

    /// With so many more copies of a kind, or fewer.
    fn with(mut self, kind: usize, copies: i8) -> Hand<'a> {
        self.held.as_flattened_mut()[kind] = self.held()[kind].wrapping_add_signed(copies);
        self.tiles = self.tiles.wrapping_add_signed(copies);
        self
    }

    /// Whether it has 3n + 2 tiles.
    fn is_full(&self) -> bool {
        self.tiles + self.wildcards == self.size
    }

    fn targets(&self) -> impl Iterator<Item = (usize, &'static Target)> + '_ {
        let of_row = ROW_TARGETS[range(&ROW_TARGET_STARTS, self.row)].iter().map(|&index| usize::from(index));
        let targets = of_row.map(|index| (index, &TARGETS[index]));
        targets.filter(|(_, target)| target.size == self.size && self.forms >> target.form & 1 == 1)
    }
}

// ---- The nearest wins ----

impl Hand<'_> {
    // begin walk
    #[inline]
    fn goals(&self) -> impl Iterator<Item = &'static kernel::Goal> + '_ {
        let of_row = ROW_GOALS[range(&ROW_GOAL_STARTS, self.row)].iter().map(|&index| usize::from(index));
        let may_lack =
            of_row.filter(|&goal| self.voids >> GOAL_VOIDS[goal] & 1 == 1).map(|goal| &GOALS[goal]);
        may_lack.filter(|goal| goal.size == self.size && self.forms >> goal.form & 1 == 1)
    }

    /// The kernel's walk by groups. It does not know that melds use up copies, so its answer is a lower bound.
    #[inline]
    fn walk(&self, ask: Ask, most: u8) -> Marked {
        kernel::walk_groups(self.goals(), &self.held, ask, most)
    }

    /// Whether some win that lacks just `missing` tiles has a copy that the melds have used up. A win has some tiles
    /// exactly if adding them brings the hand as many steps closer.
    fn is_at_risk(&self, missing: u8) -> bool {
        (0..KINDS).filter(|&kind| self.outside_melds[kind] < COPIES_IN_PLAY[kind]).any(|kind| {
            let added = self.outside_melds[kind] - self.held()[kind] + 1;
            let is_within =
                |rest: u8| self.with(kind, added as i8).walk(Ask::Nothing, rest).missing() == rest;
            missing.checked_sub(added).is_some_and(is_within)
        })
    }

    // end walk
    /// The kernel's slow walk, for every target or for `only` one.
    fn slow_walk<N: Distance>(&self, only: Option<usize>, ask: Ask, most: u8) -> N {
        let mut nearest = N::ZERO;
        for lacked in (0..4).filter(|lacked| self.voids >> lacked & 1 == 1) {
            let mut caps = self.outside_melds;
            for (kind, cap) in caps.iter_mut().enumerate() {
                if suit_of(kind) == lacked {
                    *cap = 0;
                } else if kind < self.first_to_add.into() {
                    *cap = self.held()[kind];
                } else if HAS_FIFTH_COPY && COPIES_IN_PLAY[kind] > 0 {
                    *cap = self.size;
                }
            }
            let search = Search { held: self.held(), caps: &caps, size: self.size, ask };
            let targets =
                self.targets().filter(|&(index, _)| only.unwrap_or(index) == index).map(|(_, target)| target);
            let found = kernel::slow_walk(
                targets,
                &search,
                most.min(nearest.missing()),
                &mut [N::ONE; ROOM_TO_SEARCH],
            );
            nearest.add_product(&found, N::ONE);
        }
        nearest
    }

    /// The tiles that it lacks, wildcards aside, or any number above `most`.
    #[inline]
    fn missing(&self, most: u8) -> u8 {
        // begin walk
        let missing = self.walk(Ask::Nothing, most).missing();
        if missing > most || !self.has_caps || !self.is_at_risk(missing) {
            return missing;
        }
        // end walk
        self.slow_walk::<Missing>(None, Ask::Nothing, most).missing()
    }

    /// The same, with the kinds that `ask` is for.
    fn nearest(&self, ask: Ask, most: u8) -> Marked {
        // begin walk
        let nearest = self.walk(ask, most);
        // The table cannot read a fifth copy.
        let may_want_a_fifth = HAS_FIFTH_COPY && ask == Ask::Useful && self.held().contains(&4);
        if nearest.missing() > most
            || !(may_want_a_fifth || self.has_caps && self.is_at_risk(nearest.missing()))
        {
            return nearest;
        }
        // end walk
        // Marks make each step slower, so they wait until the distance is known and can prune the search.
        self.slow_walk(None, ask, self.missing(most).min(most))
    }

    #[inline]
    fn wins(&self) -> bool {
        // begin walk
        if !self.has_caps {
            return self.is_full() && self.goals().any(|goal| goal.missing(&self.held) == self.wildcards);
        }
        // end walk
        self.is_full() && self.missing(self.wildcards) == self.wildcards
    }

    /// None if it has won, or lacks more than `most`. A wild kind is useful while it has a copy outside the hand.
    fn useful(&self, most: u8) -> u64 {
        let nearest = self.nearest(Ask::Useful, most);
        if nearest.missing() == self.wildcards || nearest.missing() > most {
            return 0;
        }
        let wild =
            if self.wild == 0 { 0 } else { kinds_where(|kind| self.counts[kind] < self.outside_melds[kind]) };
        nearest.kinds() & !self.wild | wild & self.wild
    }

    /// The discards that leave it nearest, unless it then lacks more than `most`. After a win, they all leave it ready.
    fn nearest_discards(&self, most: u8) -> u64 {
        let nearest = if self.is_full() { self.nearest(Ask::Spare, most) } else { Marked::new(NEVER, 0) };
        if nearest.missing() == self.wildcards {
            kinds_where(|kind| self.held()[kind] > 0)
        } else {
            nearest.kinds()
        }
    }
}

// ---- The best discard ----

/// A held tile is worth this much to a group, and one that is missing is worth its live copies.
const HELD: u32 = 16;

fn tiles_of(group: usize) -> &'static [u8] {
    &GROUP_TILES[range(&GROUP_TILE_STARTS, group)]
}

impl Hand<'_> {
    /// Of those that leave it nearest: the most live useful tiles, then the void suit or the least connected.
    fn best_discard(&self, live: &Counts, void: Option<Suit>) -> Option<u8> {
        let connections = self.connections(live);
        let rank = |&kind: &usize| {
            let copies: u8 = kinds_in(self.with(kind, -1).useful(self.size)).map(|useful| live[useful]).sum();
            let is_kept = void.map(|suit| suit as u8) != Some(suit_of(kind));
            (core::cmp::Reverse(copies), is_kept.then_some(connections[kind]))
        };
        kinds_in(self.nearest_discards(self.size)).min_by_key(rank).map(|kind| kind as u8)
    }

    /// For each kind, the ease of all the groups that it could be in.
    fn connections(&self, live: &Counts) -> [u32; KINDS] {
        let (mut is_counted, mut connections) = ([false; GROUP_COUNT], [0; KINDS]);
        let parts = self.targets().flat_map(|(target, _)| &SLOT_PARTS[range(&TARGET_SLOT_STARTS, target)]);
        for &group in parts.flat_map(|&part| &PART_GROUPS[range(&PART_GROUP_STARTS, part.into())]) {
            let (group, tiles) = (usize::from(group), tiles_of(group.into()));
            if !core::mem::replace(&mut is_counted[group], true) && tiles.len() > 1 {
                let ease = self.ease(tiles, live);
                tiles.chunk_by(u8::eq).for_each(|alike| connections[usize::from(alike[0])] += ease);
            }
        }
        connections
    }

    /// How easily the wall completes a group. One that lacks more than three tiles counts for nothing.
    fn ease(&self, tiles: &[u8], live: &Counts) -> u32 {
        let (mut ease, mut missing) = (HELD.pow(3), 0);
        for alike in tiles.chunk_by(u8::eq) {
            let (held, live) = (self.counts[usize::from(alike[0])], live[usize::from(alike[0])]);
            for copy in held..alike.len() as u8 {
                ease = ease / HELD * u32::from((live + held).saturating_sub(copy));
                missing += 1;
            }
        }
        if missing <= 3 { ease } else { 0 }
    }
}

// ---- Splits ----

/// At most one item for each tile of a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct List<T> {
    items: [T; WIN_SIZE as usize],
    length: u8,
}

impl<T> List<T> {
    fn as_slice(&self) -> &[T] {
        &self.items[..self.length.into()]
    }

    fn with(mut self, item: T) -> List<T> {
        self.items[usize::from(self.length)] = item;
        self.length += 1;
        self
    }
}

/// One way to fill the slots of a target.
#[derive(Clone, Copy)]
struct Division {
    target: usize,
    /// By slot: its entry in `PART_GROUPS`.
    entries: [Option<usize>; WIN_SIZE as usize],
    /// Orders divisions: the lowest pairs first, and runs before triplets. Two with the same groups are one.
    key: [i8; GROUP_COUNT],
}

impl Division {
    /// The lowest tile that is `left` must begin a group. The slots of one part are filled in order.
    fn fill(&self, left: &Counts, visit: &mut dyn FnMut(&Division)) {
        let Some(kind) = left.iter().position(|&copies| copies > 0) else { return visit(self) };
        let parts = &SLOT_PARTS[range(&TARGET_SLOT_STARTS, self.target)];
        for (slot, &part) in parts.iter().enumerate().filter(|&(slot, _)| self.entries[slot].is_none()) {
            let entries = range(&PART_GROUP_STARTS, part.into());
            let first = if slot > 0 && parts[slot - 1] == part {
                self.entries[slot - 1]
            } else {
                Some(entries.start)
            };
            for entry in first.into_iter().flat_map(|first| first..entries.end) {
                let group = usize::from(PART_GROUPS[entry]);
                let (tiles, mut rest) = (tiles_of(group), *left);
                let mut take =
                    |kind: usize| rest[kind].checked_sub(1).map(|less| rest[kind] = less).is_some();
                if usize::from(tiles[0]) == kind && tiles.iter().all(|&kind| take(kind.into())) {
                    let mut next = *self;
                    next.entries[slot] = Some(entry);
                    next.key[group] += if tiles.len() == 3 && tiles[0] == tiles[2] { 1 } else { -1 };
                    next.fill(&rest, visit);
                }
            }
        }
    }

    fn split(&self, wildcards: List<u8>) -> Split {
        let places = &SLOT_PLACES[range(&TARGET_SLOT_STARTS, self.target)];
        let mut groups = List { length: places.len() as u8, ..List::default() };
        for (&place, &entry) in places.iter().zip(self.entries.iter().flatten()) {
            groups.items[usize::from(place)] = PART_GROUPS[entry].into();
        }
        Split { form: TARGETS[self.target].form, groups, wildcards }
    }
}

impl Hand<'_> {
    /// Turns the wildcards into tiles, after those `added`, in each way that wins. It stops when `keep` gives `None`.
    fn complete(&self, added: List<u8>, keep: &mut dyn FnMut(Split) -> Option<()>) -> Option<()> {
        let Some(left) = self.wildcards.checked_sub(added.length + 1) else {
            let of_form = |form: usize| {
                let hand = Hand { forms: self.forms & 1 << form, ..*self };
                core::iter::successors(hand.division_after(None), move |last| hand.division_after(Some(last)))
            };
            return (0..FORM_NAMES.len())
                .flat_map(of_form)
                .try_for_each(|division| keep(division.split(added)));
        };
        (self.first_to_add..KINDS as u8).rev().try_for_each(|kind| {
            let hand = Hand { first_to_add: kind, ..self.with(kind.into(), 1) };
            let can_win = hand.slow_walk::<Missing>(None, Ask::Nothing, left).missing() == left;
            if can_win { hand.complete(added.with(kind), keep) } else { Some(()) }
        })
    }

    /// For a win whose wildcards have all become tiles: the next division in order.
    fn division_after(&self, last: Option<&Division>) -> Option<Division> {
        let mut next: Option<Division> = None;
        let fits = |&target: &usize| self.slow_walk::<Missing>(Some(target), Ask::Nothing, 0).missing() == 0;
        for target in self.targets().map(|(target, _)| target).filter(fits) {
            let empty = Division { target, entries: [None; WIN_SIZE as usize], key: [0; GROUP_COUNT] };
            empty.fill(self.held(), &mut |found| {
                if last.is_none_or(|last| last.key < found.key)
                    && next.is_none_or(|next| found.key < next.key)
                {
                    next = Some(*found);
                }
            });
        }
        next
    }
}
// begin count

// ---- The count ----

/// The wins fit 63 bits, though the deals on their way may not.
type Ways = core::num::Wrapping<u64>;

impl kernel::Number for Ways {
    const ZERO: Ways = Self(0);
    const ONE: Ways = Self(1);

    fn add_product(&mut self, ways: &Ways, factor: Ways) {
        *self += ways * factor;
    }
}

impl Hand<'_> {
    /// The winning deals that draw nothing of the suits `lacked`.
    fn count(&self, live: &Counts, lacked: u8) -> Ways {
        const CHOOSE: [&[u64]; 5] = [&[1], &[1, 1], &[1, 2, 1], &[1, 3, 3, 1], &[1, 4, 6, 4, 1]];
        let weight = |kind: usize, copies: u8| {
            let unseen = if lacked >> suit_of(kind) & 1 == 1 { 0 } else { live[kind] };
            let drawn = copies.checked_sub(self.counts[kind])?;
            CHOOSE[usize::from(unseen)].get(usize::from(drawn)).copied().map(core::num::Wrapping)
        };
        let (mut wins, room) = (Ways::default(), &mut [kernel::Cell::FREE; 2 * CELL_COUNT]);
        DEALS.count(&DEALS.rows[0], WIN_SIZE, weight, room, |forms, ways| {
            wins += if forms & self.forms != 0 { ways } else { Ways::default() };
        });
        wins
    }
}
// end count

// ---- The tables ----

// begin tables
/// The tiles in a win.
pub const WIN_SIZE: u8 = 2;

/// A bit for each form.
const ALL_FORMS: usize = 1;

/// The name of each form.
#[rustfmt::skip]
pub const FORM_NAMES: [&str; 1] = ["pair"];

/// The kinds in play.
const IN_PLAY: u64 = 0x3ffffffff;

/// The wild kinds, unless a room names others.
const USUAL_WILD: u64 = 0x0;

/// The declared void suit, unless a room names another.
const USUAL_VOID: usize = 0;

/// Whether a win must lack a suit.
const HAS_VOID: bool = false;

/// Whether a win may have more than four copies of a kind.
const HAS_FIFTH_COPY: bool = false;

/// With every form on, a hand of so many concealed tiles or more has some win to aim for.
const SURE_SIZE: usize = 1;

/// The numbers in both layers of the slow walk.
const ROOM_TO_SEARCH: usize = 64;

/// How many groups the parts take.
const GROUP_COUNT: usize = 34;

/// The cells in a layer of the count: more than any hands can fill.
const CELL_COUNT: usize = 3;

/// By kind: the copies in play.
#[rustfmt::skip]
static COPIES_IN_PLAY: [u8; 34] = [
    4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
];

/// By concealed tiles: those of the wins that such a hand aims for, or 0 if no hand has so many.
#[rustfmt::skip]
static WIN_SIZES: [u8; 3] = [
    0, 2, 2,
];

/// By shape: how far a meld's second and third tiles lie from its first, and 1 if it is concealed.
#[rustfmt::skip]
static MELD_SHAPES: [[u8; 3]; 3] = [
    [0, 0, 0], [1, 2, 0], [0, 0, 1],
];

/// By shape and first kind: the meld's class, or 255 if no hand may have it.
#[rustfmt::skip]
static MELD_CLASSES: [[u8; 34]; 3] = [
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
];

/// A row is what is known once the melds have been read. By declared void suit: the row for no melds.
#[rustfmt::skip]
static FIRST_ROWS: [u8; 4] = [
    0, 0, 0, 0,
];

/// By row and class: the row after one more meld.
#[rustfmt::skip]
static NEXT_ROWS: [[u8; 1]; 2] = [
    [1], [1],
];

/// Where each part of the next list begins, and where the last one ends.
#[rustfmt::skip]
static ROW_GOAL_STARTS: [u8; 3] = [
    0, 1, 1,
];

/// The goals of each row. A goal is one way to win, as what the three suits and the honours must supply.
#[rustfmt::skip]
static ROW_GOALS: [u8; 1] = [
    0,
];

/// By goal: the suit that it lacks.
#[rustfmt::skip]
static GOAL_VOIDS: [u8; 1] = [
    0,
];

/// Where each part of the next list begins, and where the last one ends.
#[rustfmt::skip]
static ROW_TARGET_STARTS: [u8; 3] = [
    0, 1, 1,
];

/// The targets of each row. A target is one way to win, such as "two more melds and a pair".
#[rustfmt::skip]
static ROW_TARGETS: [u8; 1] = [
    0,
];

/// Where each part of the next list begins, and where the last one ends.
#[rustfmt::skip]
static TARGET_SLOT_STARTS: [u8; 2] = [
    0, 1,
];

/// The slots of each target, as the part that each belongs to. One group fills a slot.
#[rustfmt::skip]
static SLOT_PARTS: [u8; 1] = [
    0,
];

/// By slot: the place of its group in a split.
#[rustfmt::skip]
static SLOT_PLACES: [u8; 1] = [
    0,
];

/// Where each part of the next list begins, and where the last one ends.
#[rustfmt::skip]
static PART_GROUP_STARTS: [u8; 2] = [
    0, 34,
];

/// The groups that each part takes, lowest first.
#[rustfmt::skip]
static PART_GROUPS: [u8; 34] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
    30, 31, 32, 33,
];

/// Where each part of the next list begins, and where the last one ends.
#[rustfmt::skip]
static GROUP_TILE_STARTS: [u8; 35] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56,
    58, 60, 62, 64, 66, 68,
];

/// The kinds of each group. Pairs come first, then triplets from the highest down, then the rest.
#[rustfmt::skip]
static GROUP_TILES: [u8; 68] = [
    0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16,
    16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30,
    30, 31, 31, 32, 32, 33, 33,
];

/// Reads one suit, or the honours, for one form.
#[rustfmt::skip]
static GROUP_0: kernel::GroupTable = kernel::GroupTable { automaton: kernel::Automaton { accepting: &[], transitions: &[
    [0, 0, 0, 0, 0], [1, 1, 1, 1, 1], [2, 2, 2, 2, 2], [5, 6, 7, 7, 7], [8, 9, 10, 10, 10], [4, 11, 12, 12, 12],
    [11, 11, 12, 12, 12], [12, 12, 12, 12, 12], [13, 14, 15, 15, 15], [14, 14, 15, 15, 15], [15, 15, 15, 15, 15],
    [9, 9, 10, 10, 10], [10, 10, 10, 10, 10], [16, 17, 18, 18, 18], [17, 17, 18, 18, 18], [18, 18, 18, 18, 18],
    [19, 20, 21, 21, 21], [20, 20, 21, 21, 21], [21, 21, 21, 21, 21], [22, 23, 24, 24, 24], [23, 23, 24, 24, 24],
    [24, 24, 24, 24, 24], [25, 26, 27, 27, 27], [26, 26, 27, 27, 27], [27, 27, 27, 27, 27], [0, 1, 2, 2, 2],
    [1, 1, 2, 2, 2], [2, 2, 2, 2, 2],
] }, costs: &[
    [0, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
    [0, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
    [0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
], bars: &[
    [0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
    [0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
], merges: &[
    1, 2, 3, 2, 2, 3, 3, 3, 3,
], halves: &[
    [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
    [0, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
    [0, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
    [0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
] };

/// Each way to win, as what the three suits and the honours must supply.
#[rustfmt::skip]
static GOALS: [kernel::Goal; 1] = [
    kernel::Goal { form: 0, size: 2, void: 0x0, table: &GROUP_0, starts: [3, 3, 3, 4], share: 1,
        wanted: [[4, 4, 4, 4, 4, 4, 4, 4, 4], [4, 4, 4, 4, 4, 4, 4, 4, 4], [4, 4, 4, 4, 4, 4, 4, 4, 4], [4, 4, 4, 4, 4, 4, 4, 0, 0]], optional: 134 },
];

/// Spells wins kind by kind. Each move is (from, copies, share, to).
#[rustfmt::skip]
static MACHINE_0: kernel::Machine = kernel::Machine { moves: &[&[
    Move(0, 0, 0, 0), Move(0, 2, 1, 0),
]], bars: &BARS_0,
    moves_of_kind: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] };

/// By two shares: 0 if they can be added up, and 255 if that would overfill a part.
#[rustfmt::skip]
static BARS_0: [kernel::Costs; 2] = [
    [0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
    [0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
];

/// Each form, beside each number and sort of melds.
#[rustfmt::skip]
static TARGETS: [kernel::Target; 1] = [
    kernel::Target { form: 0, size: 2, copies: 17, fixed: &[], machine: &MACHINE_0, share: 1 },
];

/// Reads a whole hand with no meld, for the count.
#[rustfmt::skip]
static DEALS: kernel::Tables = kernel::Tables { automaton: &kernel::Automaton { transitions: &[
    [0, 0, 0, 0, 0], [1, 0, 2, 0, 0], [2, 0, 0, 0, 0],
], accepting: &[
    4,
] }, forms: &[(0, &[
    4,
])],
    rows: &[kernel::Row { next: &[], start: 1, targets: &[] }], room_to_count: 2 * CELL_COUNT,
    has_fifth_copy: false, targets: &[], room_to_search: 0 };
// end tables

// begin kernel
#[allow(dead_code)]
#[path = "../../kernel.rs"]
mod kernel;
// end kernel
