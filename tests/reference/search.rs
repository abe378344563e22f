//! A recursive search for wins: try every choice of the blocks that a form is made of.

use std::sync::LazyLock;

use hupai::{Counts, Form, Hand, Rules};

use super::{NONE, called_tiles, forms_in, full_wall, minus, plus};

/// The kinds of the tiles of a meld, a pair, or a fixed part of a form.
pub type Block = Vec<usize>;

pub const ORPHANS: [usize; 13] = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33];

static PAIRS: LazyLock<Vec<Block>> = LazyLock::new(|| (0..34).map(|kind| vec![kind; 2]).collect());
pub static MELDS: LazyLock<Vec<Block>> = LazyLock::new(|| {
    let runs = (0..27).filter(|kind| kind % 9 < 7).map(|kind| vec![kind, kind + 1, kind + 2]);
    runs.chain((0..34).map(|kind| vec![kind; 3])).collect()
});
static ORPHAN_HANDS: LazyLock<Vec<Block>> =
    LazyLock::new(|| ORPHANS.iter().map(|&twice| [&ORPHANS[..], &[twice]].concat()).collect());
static KNITS: LazyLock<Vec<Block>> = LazyLock::new(|| {
    let lines = (0..27).map(|n| [n % 3, n / 3 % 3, n / 9]).filter(|[m, p, s]| m != p && p != s && s != m);
    lines.map(|lines| (0..27).filter(|kind| kind % 3 == lines[kind / 9]).collect()).collect()
});
static KNITTED_HANDS: LazyLock<Vec<Block>> = LazyLock::new(|| {
    let fourteen_of = |knit: &Block| {
        let all: Block = knit.iter().copied().chain(27..34).collect();
        let choices = (0..1u32 << 16).filter(|choice| choice.count_ones() == 14);
        choices.map(move |choice| (0..16).filter(|i| choice >> i & 1 == 1).map(|i| all[i]).collect())
    };
    KNITS.iter().flat_map(fourteen_of).collect()
});

/// For each block of a win of `size` concealed tiles, what it may be. `None` if there is no such win.
pub fn recipe(form: Form, size: usize) -> Option<Vec<&'static [Block]>> {
    let melds_and_pair = |tiles: usize| [vec![&PAIRS[..]], vec![&MELDS[..]; tiles / 3]].concat();
    Some(match form {
        Form::Standard => melds_and_pair(size),
        Form::KnittedStraight => [vec![&KNITS[..]], melds_and_pair(size.checked_sub(9)?)].concat(),
        _ if size != 14 => return None,
        Form::SevenPairs | Form::SevenDistinctPairs => vec![&PAIRS[..]; 7],
        Form::ThirteenOrphans => vec![&ORPHAN_HANDS[..]],
        Form::HonoursAndKnitted => vec![&KNITTED_HANDS[..]],
        other => panic!("the reference does not know {other}"),
    })
}

/// Some tiles, and the wins that they are measured against.
#[derive(Clone, Copy)]
pub struct Position {
    pub rules: Rules,
    pub held: Counts,
    pub called: Counts,
    /// The concealed tiles of a win.
    pub size: usize,
}

/// The wins that lack the fewest tiles.
pub struct Nearest {
    pub missing: usize,
    /// The kinds of which one of them has more copies than are held, and fewer.
    pub more: u64,
    pub fewer: u64,
}

/// Takes a win and its blocks, and says whether the search should stop.
type Visit<'a> = &'a mut dyn FnMut(&Counts, &[&'static Block]) -> bool;

impl Position {
    pub fn new(rules: Rules, held: Counts, size: usize) -> Position {
        Position { rules, held, called: NONE, size: size / 3 * 3 + 2 }
    }

    pub fn of(hand: &Hand) -> Position {
        Position { called: called_tiles(hand), ..Position::new(hand.rules(), hand.counts(), hand.size()) }
    }

    /// Visits each win of `form` that lacks at most `budget` tiles. Gives whether `visit` stopped it.
    pub fn search(&self, form: Form, budget: usize, visit: Visit<'_>) -> bool {
        let mut caps = minus(&full_wall(self.rules), &self.called);
        if form == Form::SevenDistinctPairs {
            caps = caps.map(|copies| copies.min(2));
        }
        if let Some(suit) = self.rules.void() {
            caps[9 * suit as usize..][..9].fill(0);
        }
        let mut search = Search { position: self, caps, win: NONE, blocks: Vec::new(), visit };
        recipe(form, self.size).is_some_and(|recipe| search.choose(&recipe, 0, budget))
    }

    /// The forms of which some of the held tiles are a win.
    pub fn forms_held(&self) -> Vec<Form> {
        forms_in(self.rules).iter().copied().filter(|&form| self.search(form, 0, &mut |_, _| true)).collect()
    }

    pub fn holds_a_win(&self) -> bool {
        !self.forms_held().is_empty()
    }

    /// The fewest tiles to add before a win of one of `forms` is held.
    pub fn missing(&self, forms: &[Form]) -> Option<usize> {
        (0..=self.size).find(|&budget| forms.iter().any(|&form| self.search(form, budget, &mut |_, _| true)))
    }

    pub fn nearest(&self) -> Nearest {
        let mut nearest = Nearest { missing: self.missing(forms_in(self.rules)).unwrap(), more: 0, fewer: 0 };
        for &form in forms_in(self.rules) {
            self.search(form, nearest.missing, &mut |win, _| {
                for (kind, (wanted, held)) in win.iter().zip(&self.held).enumerate() {
                    nearest.more |= u64::from(wanted > held) << kind;
                    nearest.fewer |= u64::from(wanted < held) << kind;
                }
                false
            });
        }
        nearest
    }
}

pub fn obeys_void(rules: Rules, tiles: &Counts) -> bool {
    let lacks = |suit: usize| tiles[9 * suit..][..9] == [0; 9];
    rules.name() != "sichuan" || rules.void().map_or((0..3).any(lacks), |suit| lacks(suit as usize))
}

struct Search<'a> {
    position: &'a Position,
    caps: Counts,
    win: Counts,
    blocks: Vec<&'static Block>,
    visit: Visit<'a>,
}

impl Search<'_> {
    fn choose(&mut self, recipe: &[&'static [Block]], first: usize, budget: usize) -> bool {
        let [choices, rest @ ..] = recipe else {
            let all = plus(&self.win, &self.position.called);
            return obeys_void(self.position.rules, &all) && (self.visit)(&self.win, &self.blocks);
        };
        // Blocks of one sort are chosen in order, so that each set of them turns up once.
        let repeats = rest.first().is_some_and(|next| std::ptr::eq(*next, *choices));
        choices.iter().enumerate().skip(first).any(|(index, block)| {
            // Most blocks fail at their first tile.
            if budget == 0 && self.win[block[0]] >= self.position.held[block[0]] {
                return false;
            }
            let (mut lacking, mut fits) = (0, true);
            for &kind in block {
                self.win[kind] += 1;
                lacking += usize::from(self.win[kind] > self.position.held[kind]);
                fits &= self.win[kind] <= self.caps[kind];
            }
            self.blocks.push(block);
            let next = if repeats { index } else { 0 };
            let stopped = fits && lacking <= budget && self.choose(rest, next, budget - lacking);
            self.blocks.pop();
            block.iter().for_each(|&kind| self.win[kind] -= 1);
            stopped
        })
    }
}
