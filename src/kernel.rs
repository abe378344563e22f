//! The kernel: the types of the tables, and three loops. With one rule set's tables it is a whole library.
//!
//! - The *walk*, `walk_groups`, reads each suit of a hand through a table, and merges the four into its nearest wins.
//! - The *slow walk*, `slow_walk`, finds those on each form's own tiny machine. It serves where no table fits, and it
//!   alone knows that called melds use up copies.
//! - The *outer loop*, `Tables::count`, moves every hand through one table at once, and counts them.
//!
//! Each has a section, and `hupai generate` prints the sections that its rules need.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | kind | One of the 34 tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z |
//! | row | What is known once the called melds have been read |
//! | target | One way to win beside those melds, such as "two more melds and a pair" |
//! | share | So many places in each part of a form, as one number: `melds + 5 * pairs` in the standard form |

pub const KINDS: usize = 34;
/// Ranks in a suit.
pub const RANKS: usize = 9;
pub const HONOURS: usize = 7;
/// The three suits, then the honours.
pub const GROUPS: usize = 4;
/// The most tiles in a win.
pub const MOST_TILES: u8 = 17;
/// The most shares that a machine keeps side by side. A byte for each fills one vector register.
pub const SHARES: usize = 16;
/// The tiles that are missing where no tiles would do.
pub const NEVER: u8 = u8::MAX;

/// A hand's counts, with two zeros after the honours.
pub type Groups = [[u8; RANKS]; GROUPS];

/// By share, the fewest tiles to add before some groups can supply it.
pub type Costs = [u8; SHARES];

/// What the outer loop adds up.
pub trait Number: Copy {
    const ZERO: Self;
    const ONE: Self;

    /// `self += ways * factor`
    fn add_product(&mut self, ways: &Self, factor: Self);
}

/// A number whose sum is "the nearer of two", and whose product is "both together".
pub trait Distance: Number {
    fn new(missing: u8, kinds: u64) -> Self;
    fn missing(self) -> u8;
}

/// The tiles that a hand lacks, above a bit for each kind that some nearest win marks: `missing << 34 | kinds`.
#[derive(Clone, Copy, PartialEq)]
pub struct Marked(u64);

impl Marked {
    pub fn kinds(self) -> u64 {
        self.0 & ((1 << KINDS) - 1)
    }
}

impl Number for Marked {
    const ZERO: Marked = Marked((NEVER as u64) << KINDS);
    const ONE: Marked = Marked(0);

    #[inline]
    fn add_product(&mut self, ways: &Marked, factor: Marked) {
        if factor != Marked::ZERO && *ways != Marked::ZERO {
            // The two have no kind in common, so one sum adds what is missing and unites the kinds.
            let offer = Marked(ways.0 + factor.0);
            self.0 = if offer.missing() == self.missing() { offer.0 | self.0 } else { offer.0.min(self.0) };
        }
    }
}

impl Distance for Marked {
    fn new(missing: u8, kinds: u64) -> Marked {
        Marked(u64::from(missing) << KINDS | kinds)
    }

    fn missing(self) -> u8 {
        (self.0 >> KINDS) as u8
    }
}

/// Which kinds to mark.
#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    Nothing,
    /// Those of which some nearest win has more copies than the hand.
    Useful,
    /// Those of which some nearest win has fewer.
    Spare,
}

#[derive(Clone, Copy)]
pub struct Automaton {
    /// The next state, by state and by copies read.
    pub transitions: &'static [[u16; 5]],
    /// State `s` accepts if bit `s % 8` of byte `s / 8` is set.
    pub accepting: &'static [u8],
}

impl Automaton {
    #[inline]
    pub fn step(&self, state: u16, copies: u8) -> u16 {
        self.transitions[usize::from(state)][usize::from(copies)]
    }

    pub fn accepts(&self, state: u16) -> bool {
        has_bit(self.accepting, state)
    }
}

fn has_bit(bitmap: &[u8], state: u16) -> bool {
    bitmap.get(usize::from(state / 8)).is_some_and(|byte| byte >> (state % 8) & 1 == 1)
}

// ---- The walk by groups ----
//
// A *group* is one suit of a hand, or its honours. It ends in a *class*: a state that stands for what the group lacks, for
// each share that it might supply.
//
// Take `13m 55p`, which aims for a meld and a pair. `13m` walks to the class "lacks 1 for a meld, 1 for a pair, 3 for
// both", and `55p` to "1, 0, 3". One look-up merges those into the half "1, 0, 1". The other half is empty, and lacks all
// of any share. So the first half takes the whole win, and the hand lacks 1.

/// Reads one group for one form.
#[derive(Clone, Copy)]
pub struct GroupTable {
    pub automaton: Automaton,
    /// By class. The classes are the lowest states, and they ignore further input.
    pub costs: &'static [Costs],
    /// As those of a [`Machine`]. The last share is the largest.
    pub bars: &'static [Costs],
    /// For each class a row, which has for each other class the place in `halves` of the two together.
    pub merges: &'static [u16],
    /// The first is only padding.
    pub halves: &'static [Costs],
}

/// A target, as what the four groups must supply. It has a start for each, which knows the places that only that group
/// can fill, and any void suit.
pub struct Goal {
    pub form: u8,
    /// Its concealed tiles.
    pub size: u8,
    /// The kinds of the suit that it lacks, or 0.
    pub void: u64,
    pub table: &'static GroupTable,
    pub starts: [u16; GROUPS],
    /// What the groups' shares must add up to.
    pub share: u8,
    /// A hand lacks at least as many tiles as it lacks of these, less `optional`.
    pub wanted: Groups,
    pub optional: u8,
}

/// The nearest wins of `goals` among those that lack at most `most` tiles, or `Marked::ZERO` if there is none.
#[inline]
pub fn walk_groups<'a>(
    goals: impl Iterator<Item = &'a Goal>,
    held: &Groups,
    ask: Ask,
    mut most: u8,
) -> Marked {
    // Marks take far longer than a distance, so those of the nearest goal wait until no other can beat it.
    let (mut nearest, mut marks_of_ties) = (None, 0);
    for goal in goals {
        let only_nearer_counts = ask == Ask::Nothing && nearest.is_some();
        if goal.lacks_more_than(i32::from(most) - i32::from(only_nearer_counts), held) {
            continue;
        }
        let missing = goal.missing(held);
        if missing < most || missing == most && nearest.is_none() {
            (most, nearest, marks_of_ties) = (missing, Some(goal), 0);
        } else if missing == most {
            marks_of_ties |= goal.marks(held, missing, ask);
        }
    }
    nearest.map_or(Marked::ZERO, |goal| Marked::new(most, marks_of_ties | goal.marks(held, most, ask)))
}

impl GroupTable {
    /// As one flat list, the rows take one bounds check for a step in place of two.
    #[inline]
    fn step(&self, state: u16, copies: u8) -> u16 {
        self.automaton.transitions.as_flattened()[5 * usize::from(state) + usize::from(copies)]
    }

    /// The class of a group with these counts. One that a goal has no use for starts in its class.
    #[inline(always)]
    pub fn class(&self, start: u16, counts: &[u8]) -> u16 {
        if usize::from(start) < self.costs.len() {
            return start;
        }
        counts.iter().fold(start, |state, &copies| self.step(state, copies))
    }

    /// For each rank, the class of a group that has `changed(copies)` there. The walks go side by side.
    #[inline]
    fn classes_if(&self, start: u16, counts: &[u8; RANKS], changed: impl Fn(u8) -> u8) -> [u16; RANKS] {
        let (mut unchanged, mut states) = (start, [start; RANKS]);
        for rank in 0..RANKS {
            (states[rank], unchanged) =
                (self.step(unchanged, changed(counts[rank])), self.step(unchanged, counts[rank]));
        }
        // Loops of fixed lengths are unrolled, and the test then costs nothing.
        for (later, &copies) in counts.iter().enumerate() {
            for (rank, state) in states.iter_mut().enumerate() {
                *state = if rank < later { self.step(*state, copies) } else { *state };
            }
        }
        states
    }

    #[inline]
    fn merge(&self, first: u16, second: u16) -> usize {
        self.merges[usize::from(first) * self.costs.len() + usize::from(second)].into()
    }
}

impl Goal {
    /// Whether that is plain without a walk, as it is for most goals.
    #[inline]
    fn lacks_more_than(&self, most: i32, held: &Groups) -> bool {
        let (wanted, held) = (self.wanted.as_flattened(), held.as_flattened());
        let lacking = |kind: usize| wanted[kind].saturating_sub(held[kind]);
        // The first 32 kinds fill whole vectors, and nearly always decide.
        let least = i32::from((0..32).map(lacking).sum::<u8>()) - i32::from(self.optional);
        least > most || least + i32::from(lacking(32) + lacking(33)) > most
    }

    /// Written out, so that each walk has a known length and is unrolled.
    #[inline(always)]
    fn classes(&self, [m, p, s, z]: &Groups) -> [u16; GROUPS] {
        let (table, starts) = (self.table, &self.starts);
        [
            table.class(starts[0], m),
            table.class(starts[1], p),
            table.class(starts[2], s),
            table.class(starts[3], &z[..HONOURS]),
        ]
    }

    /// Inlined into the loop over the goals, it would copy the hand to the stack.
    #[inline(never)]
    pub fn missing(&self, held: &Groups) -> u8 {
        let [m, p, s, z] = self.classes(held);
        self.rest(self.table.merge(m, p)).finish(&self.table.halves[self.table.merge(s, z)])
    }

    #[inline]
    fn rest(&self, half: usize) -> Rest {
        Rest::of(self.table.bars, &self.table.halves[half - 1..=half], self.share)
    }

    /// The kinds that `ask` is for, where the hand lacks `missing` tiles.
    #[inline]
    fn marks(&self, held: &Groups, missing: u8, ask: Ask) -> u64 {
        match ask {
            Ask::Useful if missing > 0 => {
                self.kinds_that_leave(held, missing - 1, |copies| (copies + 1).min(4))
            }
            Ask::Spare => {
                present(held) & self.kinds_that_leave(held, missing, |copies| copies.saturating_sub(1))
            }
            _ => 0,
        }
    }

    /// The kinds at which `changed(copies)` leaves a win that lacks `missing` tiles. Only their own group is walked again.
    #[inline(never)]
    fn kinds_that_leave(&self, held: &Groups, missing: u8, changed: impl Fn(u8) -> u8) -> u64 {
        // A copy of the table stays in registers.
        let (table, classes, mut kinds) = (*self.table, self.classes(held), 0);
        for group in 0..GROUPS {
            // Groups 0 and 1 are one half, and 2 and 3 the other.
            let (partner, rest) =
                (classes[group ^ 1], self.rest(table.merge(classes[group ^ 2], classes[group ^ 3])));
            let leaves =
                |class: u16| u64::from(rest.can_cost(&table.halves[table.merge(partner, class)], missing));
            let ranks = if self.starts[group] == classes[group] {
                leaves(classes[group]) * ((1 << RANKS) - 1)
            } else {
                let tried = table.classes_if(self.starts[group], &held[group], &changed);
                tried.iter().rfold(0, |ranks, &class| ranks << 1 | leaves(class))
            };
            kinds |= ranks << (RANKS * group);
        }
        kinds
    }
}

/// The kinds that are held. Inlined, it would be worked out ahead of the loop over the goals, for every question.
#[inline(never)]
fn present(held: &Groups) -> u64 {
    held.as_flattened().iter().rfold(0, |kinds, &copies| kinds << 1 | u64::from(copies > 0))
}

/// What some groups lack, by the share that they leave to the others.
#[derive(Clone, Copy)]
pub struct Rest(pub Costs);

impl Rest {
    /// For the second of two rows of `costs`, out of the share `whole`.
    #[inline(always)]
    pub fn of(bars: &[Costs], costs: &[Costs], whole: u8) -> Rest {
        // Leaving `s` means taking `whole - s`, so the row is read backwards. What lies before it is barred.
        let backwards = &costs.as_flattened()[usize::from(whole) + 1..][..SHARES];
        let past_whole = &bars[bars.len() - 1 - usize::from(whole)];
        Rest(core::array::from_fn(|left| backwards[SHARES - 1 - left] | past_whole[left]))
    }

    /// The cost of the whole, once the other groups have taken all that is left.
    #[inline]
    pub fn finish(&self, costs: &Costs) -> u8 {
        self.0.iter().zip(costs).fold(NEVER, |least, (own, other)| least.min(own.saturating_add(*other)))
    }

    /// Whether some way to finish costs just `total`. That is quicker to tell than the least cost.
    #[inline]
    fn can_cost(&self, costs: &Costs, total: u8) -> bool {
        self.0.iter().zip(costs).fold(false, |any, (own, other)| any | (own.saturating_add(*other) == total))
    }
}

// ---- The slow walk ----

pub struct Target {
    pub form: u8,
    /// Its concealed tiles.
    pub size: u8,
    /// The most copies of one kind among them.
    pub copies: u8,
    /// The kind of each tile that all its wins have. The machine spells the rest.
    pub fixed: &'static [u8],
    pub machine: &'static Machine,
    /// The places that the machine must fill.
    pub share: u8,
}

/// Spells wins kind by kind, in every way at once. Minima need no determinism, so it is tiny.
///
/// A state is the tiles that begun groups still owe. A layer has a number for each state and each share that is still
/// to be filled, at the index `state + share`. It begins in state 0, and a win ends there with share 0.
pub struct Machine {
    /// Lists of moves, fewest copies first, and which of them each kind has.
    pub moves: &'static [&'static [Move]],
    pub moves_of_kind: [u8; KINDS],
    /// `bars[a][b]` is 0 if the shares `a` and `b` together overfill no part, and otherwise `NEVER`.
    pub bars: &'static [Costs],
}

/// From a state, by the copies that it spells and the share that its new groups take, to a state.
pub struct Move(pub u16, pub u8, pub u8, pub u16);

/// The tiles that a hand lacks.
#[derive(Clone, Copy)]
pub struct Missing(pub u8);

impl Number for Missing {
    const ZERO: Missing = Missing(NEVER);
    const ONE: Missing = Missing(0);

    #[inline]
    fn add_product(&mut self, ways: &Missing, factor: Missing) {
        self.0 = self.0.min(ways.0.saturating_add(factor.0));
    }
}

impl Distance for Missing {
    fn new(missing: u8, _: u64) -> Missing {
        Missing(missing)
    }

    fn missing(self) -> u8 {
        self.0
    }
}

/// A hand whose nearest wins are wanted.
pub struct Search<'a> {
    /// Its concealed tiles, without its wildcards.
    pub held: &'a [u8; KINDS],
    /// The most concealed copies of each kind that a win can have.
    pub caps: &'a [u8; KINDS],
    /// The concealed tiles of a win.
    pub size: u8,
    pub ask: Ask,
}

/// The nearest wins of `targets` among those that lack at most `most` tiles, or `N::ZERO` if there is none.
pub fn slow_walk<'a, N: Distance>(
    targets: impl Iterator<Item = &'a Target>,
    hand: &Search<'_>,
    mut most: u8,
    room: &mut [N],
) -> N {
    let mut nearest = N::ZERO;
    for target in targets {
        let found = target.run(hand, most, room)[0];
        if found.missing() <= most {
            most = found.missing();
            nearest.add_product(&found, N::ONE);
        }
    }
    nearest
}

impl Target {
    /// One slow walk. Gives the last layer, which may lack whatever is farther than `most`.
    pub fn run<'a, N: Distance>(&self, hand: &Search<'_>, most: u8, room: &'a mut [N]) -> &'a [N] {
        // Each held tile that a win leaves out is one more that it lacks.
        let most_left_out = (most + hand.held.iter().sum::<u8>()).saturating_sub(hand.size);
        let mut fixed = [0; KINDS];
        self.fixed.iter().for_each(|&kind| fixed[usize::from(kind)] += 1);

        let (mut last, mut next) = room.split_at_mut(room.len() / 2);
        last.fill(N::ZERO);
        last[usize::from(self.share)] = N::ONE;
        for (kind, &list) in self.machine.moves_of_kind.iter().enumerate() {
            let (held, cap) = (hand.held[kind], hand.caps[kind].min(self.copies));
            next.fill(N::ZERO);
            for &Move(from, spelled, taken, to) in self.machine.moves[usize::from(list)] {
                let copies = spelled + fixed[kind];
                if copies > cap {
                    break;
                } else if copies + most_left_out >= held {
                    let is_marked = if hand.ask == Ask::Useful { copies > held } else { copies < held };
                    let cost = N::new(copies.saturating_sub(held), u64::from(is_marked) << kind);
                    let (from, bars) =
                        (usize::from(from) + usize::from(taken), &self.machine.bars[usize::from(taken)]);
                    add_shares(&mut next[usize::from(to)..], &last[from..][..SHARES], bars, cost);
                }
            }
            (last, next) = (next, last);
            if last.iter().all(|ways| ways.missing() > most) {
                break;
            }
        }
        last
    }
}

/// One move, for all the shares of a state side by side.
#[inline]
fn add_shares<N: Number>(to: &mut [N], from: &[N], bars: &Costs, cost: N) {
    // A copy shows the compiler that the two do not overlap, so that it can use vector lanes.
    let from: [N; SHARES] = core::array::from_fn(|share| from[share]);
    for (share, to) in to[..SHARES].iter_mut().enumerate() {
        to.add_product(&from[share], if bars[share] == 0 { cost } else { N::ZERO });
    }
}

// ---- Whole hands, and the outer loop ----

/// The state that no input leaves.
pub const SINK: u16 = 0;

/// A hand is read as a *tape*: its 34 counts, with a gap of one zero wherever a run must end.
pub const fn gap_follows(kind: usize) -> bool {
    matches!(kind, 8 | 17 | 26..=32)
}

/// All that the kernel knows of a rule set. The caller sees to a hand's size, the kinds in play and any void suit.
pub struct Tables {
    /// Accepts the tapes that win.
    pub automaton: &'static Automaton,
    /// Each form's number, and the states that accept as that form.
    pub forms: &'static [(u8, &'static [u8])],
    /// Whether a kind may have more than four copies. They are then read as so many fours, and the rest.
    pub has_fifth_copy: bool,
    /// Row 0 is for no melds.
    pub rows: &'static [Row],
    pub targets: &'static [Target],
    /// The length of the `room` that `count` needs.
    pub room_to_count: usize,
    /// The length of the `room` that `slow_walk` needs.
    pub room_to_search: usize,
}

/// The melds whose second and third tiles lie so many kinds after their first.
pub struct MeldShape {
    pub offsets: [u8; 2],
    pub is_concealed: bool,
    /// By first kind, the meld's class, or `NEVER` if no hand may have it. Melds that fit the same parts are one class.
    pub classes: [u8; KINDS],
}

/// The class of the meld with these kinds, in order. A quad goes by three of them.
pub fn class_of(melds: &[MeldShape], tiles: [u8; 3], is_concealed: bool) -> Option<usize> {
    let offsets = [tiles[1] - tiles[0], tiles[2] - tiles[0]];
    let shape = melds.iter().find(|it| it.offsets == offsets && it.is_concealed == is_concealed)?;
    shape.classes.get(usize::from(tiles[0])).filter(|&&class| class != NEVER).map(|&class| class.into())
}

pub struct Row {
    /// The row after one more meld, by its class.
    pub next: &'static [u16],
    /// The state in which the concealed tiles start.
    pub start: u16,
    /// Indexes into `targets`, largest first. The smaller ones are for hands that leave some melds unnamed.
    pub targets: &'static [u16],
}

impl Number for u64 {
    const ZERO: u64 = 0;
    const ONE: u64 = 1;

    #[inline]
    fn add_product(&mut self, ways: &u64, factor: u64) {
        *self += ways * factor;
    }
}

/// The hands that have read so many tiles and come to one state. It is packed to spare the stack.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Cell<N> {
    state: u16,
    tiles: u8,
    ways: N,
}

impl<N: Number> Cell<N> {
    pub const FREE: Cell<N> = Cell { state: SINK, tiles: 0, ways: N::ZERO };
}

impl Tables {
    /// Reads one kind, and the gap after it if there is one.
    #[inline]
    pub fn read(&self, mut state: u16, kind: usize, mut copies: u8) -> u16 {
        while self.has_fifth_copy && copies >= 4 {
            (state, copies) = (self.automaton.step(state, 4), copies - 4);
        }
        let state = self.automaton.step(state, copies);
        if gap_follows(kind) { self.automaton.step(state, 0) } else { state }
    }

    /// The forms that accept at `state`, as bits.
    pub fn forms_at(&self, state: u16) -> u32 {
        self.forms.iter().fold(0, |all, (form, accepting)| all | u32::from(has_bit(accepting, state)) << form)
    }

    /// The forms in which these concealed tiles win, as bits.
    pub fn walk(&self, row: &Row, counts: &[u8; KINDS]) -> u32 {
        let mut state = row.start;
        for (kind, &copies) in counts.iter().enumerate() {
            state = self.read(state, kind, copies);
            if state == SINK {
                return 0;
            }
        }
        self.forms_at(state)
    }

    /// The outer loop. `weight(kind, copies)` is the factor for having so many copies, if they are allowed.
    /// `won` is given the forms of some wins of `size` tiles, and what they add up to. `room` must be all free.
    pub fn count<N: Number>(
        &self,
        row: &Row,
        size: u8,
        weight: impl Fn(usize, u8) -> Option<N>,
        room: &mut [Cell<N>],
        mut won: impl FnMut(u32, N),
    ) {
        let (mut last, mut next) = room[..self.room_to_count].split_at_mut(self.room_to_count / 2);
        last[0] = Cell { state: row.start, tiles: 0, ways: N::ONE };
        for kind in 0..KINDS {
            for cell in last.iter_mut().filter(|cell| cell.state != SINK) {
                let Cell { state, tiles, ways } = core::mem::replace(cell, Cell::FREE);
                for copies in 0..(size - tiles).min(4) + 1 {
                    let state = self.read(state, kind, copies);
                    if let Some(factor) = if state == SINK { None } else { weight(kind, copies) } {
                        add_to_cell(next, Cell { state, tiles: tiles + copies, ways }, factor);
                    }
                }
            }
            (last, next) = (next, last);
        }
        for cell in last.iter().filter(|cell| cell.tiles == size && self.automaton.accepts(cell.state)) {
            won(self.forms_at(cell.state), cell.ways);
        }
    }
}

/// A layer is a hash table, with more room than any hands can fill.
fn add_to_cell<N: Number>(layer: &mut [Cell<N>], Cell { state, tiles, ways }: Cell<N>, factor: N) {
    // Fibonacci hashing gives a fraction of 2^16, which picks a place with no division.
    let fraction = (u32::from(state) << 5 | u32::from(tiles)).wrapping_mul(0x9e37_79b9) >> 16;
    let mut place = (fraction as usize * layer.len()) >> 16;
    while layer[place].state != SINK && (layer[place].state, layer[place].tiles) != (state, tiles) {
        place = if place + 1 == layer.len() { 0 } else { place + 1 };
    }
    let mut sum = layer[place].ways;
    sum.add_product(&ways, factor);
    layer[place] = Cell { state, tiles, ways: sum };
}
