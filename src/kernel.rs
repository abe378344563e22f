//! The kernel: the types of the tables, the walk, and the outer loop. With one rule set's tables it is a whole library.
//!
//! The walk reads one hand through a deterministic table, and says whether it wins. The outer loop moves every hand
//! through a machine at once. With sums and products it counts them. With minima and sums it finds the nearest win.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | kind | One of the 34 tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z |
//! | row | What is known once the called melds have been read |
//! | target | One way to win beside those melds, such as "two more melds and a pair" |
//! | share | So many places in each part of a form, as one number: `melds + 5 * pairs` in the standard form |

pub const KINDS: usize = 34;
/// The most tiles in a win.
pub const MOST_TILES: u8 = 17;
/// The most shares that a machine keeps side by side. A byte for each fills one vector register.
pub const SHARES: usize = 16;
/// The tiles that are missing where no tiles would do.
pub const NEVER: u8 = u8::MAX;
/// The state that no input leaves.
pub const SINK: u16 = 0;

/// A hand is read as a *tape*: its 34 counts, with a gap of one zero wherever a run must end.
pub const fn gap_follows(kind: usize) -> bool {
    matches!(kind, 8 | 17 | 26..=32)
}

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
    /// The length of the `room` that `nearest` needs.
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
    pub bars: &'static [[u8; SHARES]],
}

/// From a state, by the copies that it spells and the share that its new groups take, to a state.
pub struct Move(pub u16, pub u8, pub u8, pub u16);

/// What the outer loop adds up.
pub trait Number: Copy {
    const ZERO: Self;
    const ONE: Self;

    /// `self += ways * factor`
    fn add_product(&mut self, ways: &Self, factor: Self);
}

impl Number for u64 {
    const ZERO: u64 = 0;
    const ONE: u64 = 1;

    #[inline]
    fn add_product(&mut self, ways: &u64, factor: u64) {
        *self += ways * factor;
    }
}

/// A number whose sum is "the nearer of two", and whose product is "both together".
pub trait Distance: Number {
    fn new(missing: u8, kinds: u64) -> Self;
    fn missing(self) -> u8;
}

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

/// A hand whose nearest wins are wanted.
pub struct Search<'a> {
    /// Its concealed tiles, without its wildcards.
    pub held: &'a [u8; KINDS],
    /// The most concealed copies of each kind that a win can have.
    pub caps: &'a [u8; KINDS],
    pub row: &'a Row,
    /// The concealed tiles of a win.
    pub size: u8,
    /// Bit `n` is set if wins of form `n` count.
    pub forms: u32,
    pub ask: Ask,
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

    /// The walk: the forms in which these concealed tiles win, as bits.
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

    /// The outer loop that counts. `weight(kind, copies)` is the factor for having so many copies, if they are allowed.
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

    /// The nearest wins among those that lack at most `most` tiles, or `N::ZERO` if there is none.
    pub fn nearest<N: Distance>(&self, hand: &Search<'_>, mut most: u8, room: &mut [N]) -> N {
        let mut nearest = N::ZERO;
        for target in hand.row.targets.iter().map(|&index| &self.targets[usize::from(index)]) {
            if target.size == hand.size && hand.forms >> target.form & 1 == 1 {
                let found = target.run(hand, most, &mut room[..self.room_to_search])[0];
                if found.missing() <= most {
                    most = found.missing();
                    nearest.add_product(&found, N::ONE);
                }
            }
        }
        nearest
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

impl Target {
    /// The outer loop that searches. Gives the last layer, which may lack whatever is farther than `most`.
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
fn add_shares<N: Number>(to: &mut [N], from: &[N], bars: &[u8; SHARES], cost: N) {
    // A copy shows the compiler that the two do not overlap, so that it can use vector lanes.
    let from: [N; SHARES] = core::array::from_fn(|share| from[share]);
    for (share, to) in to[..SHARES].iter_mut().enumerate() {
        to.add_product(&from[share], if bars[share] == 0 { cost } else { N::ZERO });
    }
}
