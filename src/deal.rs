//! Counts the ways to fill a hand so that it wins.

use core::fmt;

use crate::{
    Count, Counts, Error, Form, Hand, Rules, TileSet,
    completions::Completions,
    error::Cause,
    model::{
        form::Forms,
        layout::{GROUPS, JOINED_CELLS, KINDS, MOST_TILES, SUITS},
    },
    outer::{
        Weight, advance,
        schedule::{CELLS, Schedule},
    },
    tile::by_group,
};

/// All the ways to fill a hand from the unseen tiles.
///
/// ```
/// use hupai::{Deal, Rules, parse_tiles};
///
/// let held = parse_tiles(Rules::BASIC, "123m55z")?;
/// let seen = parse_tiles(Rules::BASIC, "19m19p19s1234z")?;
/// let deal = Deal::new(Rules::BASIC).held(&held)?.seen(&seen)?;
/// assert_eq!(deal.winning_deals(), 402_891_216);
/// assert_eq!(deal.winning_patterns(), 78_616);
/// assert_eq!(deal.total_deals(), 11_296_854_581_155);
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Deal {
    pub(crate) rules: Rules,
    schedule: &'static Schedule,
    pub(crate) held: Counts,
    seen: Counts,
    pub(crate) unseen: Counts,
    pub(crate) size: u8,
    pub(crate) draws: u8,
}

impl Deal {
    /// Hands of a winning size, with nothing held and nothing seen.
    #[inline(always)]
    pub fn new(rules: Rules) -> Deal {
        let (size, none) = (rules.set().size, [0; KINDS]);
        Deal {
            rules,
            schedule: rules.schedule(),
            held: none,
            seen: none,
            unseen: rules.full_wall(),
            size,
            draws: size,
        }
    }

    /// Sets the tiles that are in the hand already.
    ///
    /// Fails on a tile that is not in play, a fifth copy among the held and the seen, or too many tiles.
    pub fn held(self, held: &Counts) -> Result<Deal, Error> {
        Deal { held: *held, ..self }.checked()
    }

    /// Sets the tiles that are out of play. Fails as [`Deal::held`] does.
    pub fn seen(self, seen: &Counts) -> Result<Deal, Error> {
        Deal { seen: *seen, ..self }.checked()
    }

    /// Sets the size of the hands, to 3n + 1 or 3n + 2 tiles. Melds that it leaves out are taken as called.
    pub fn tiles(self, tiles: usize) -> Result<Deal, Error> {
        Deal { size: self.rules.check_size(tiles, 0)?, ..self }.checked()
    }

    fn checked(self) -> Result<Deal, Error> {
        let unseen = self.rules.unseen(&self.held, &self.seen)?;
        let held: u8 = self.held.iter().sum();
        let draws =
            self.size.checked_sub(held).ok_or(Cause::TooManyHeld { held: held.into(), size: self.size })?;
        Ok(Deal { unseen, draws, ..self })
    }

    /// The ways to fill the hand so that it wins. A hand that fits two forms counts once.
    pub fn winning_deals(&self) -> u128 {
        self.wins(Weight::Deals, |_| true)
    }

    /// The distinct hands among the winning deals.
    pub fn winning_patterns(&self) -> u128 {
        self.wins(Weight::Patterns, |_| true)
    }

    /// The wins that fit `form`, whether or not they also fit another.
    pub fn wins_of(&self, form: Form) -> Count {
        self.count(|forms| forms.contains(form))
    }

    /// The wins that fit more than one form.
    pub fn overlap(&self) -> Count {
        self.count(|forms| forms.len() > 1)
    }

    /// All the ways to fill the hand, winning or not.
    pub fn total_deals(&self) -> u128 {
        self.total(Weight::Deals)
    }

    /// The distinct hands among all the deals.
    pub fn total_patterns(&self) -> u128 {
        self.total(Weight::Patterns)
    }

    /// Each winning pattern once, in constant memory.
    pub fn winning_hands(&self) -> impl Iterator<Item = Hand> + Clone + use<> {
        let rules = self.rules;
        let usable = rules.usable_kinds(TileSet::present(&self.held)).fold(0, |all, kinds| all | kinds);
        let caps =
            core::array::from_fn(|kind| (self.held[kind] + self.unseen[kind]) * (usable >> kind & 1) as u8);
        // The count ends the search at the last win, so no time goes on proving that there are no more.
        let wins = Completions::new(rules, self.held, caps, self.draws, TileSet(0));
        (0..self.winning_patterns()).zip(wins).map(move |(_, counts)| Hand::dealt(rules, &counts))
    }

    fn count(&self, test: impl Fn(Forms) -> bool) -> Count {
        Count { deals: self.wins(Weight::Deals, &test), patterns: self.wins(Weight::Patterns, &test) }
    }

    fn wins(&self, weight: Weight, test: impl Fn(Forms) -> bool) -> u128 {
        let ends = self.schedule.ends.iter().zip(self.kept_ends(weight));
        ends.filter(|&(&(size, forms), _)| size == self.size && test(forms))
            .map(|(_, ways)| u128::from(ways))
            .sum()
    }

    /// An untouched wall has the same counts every time.
    fn kept_ends(&self, weight: Weight) -> [u64; JOINED_CELLS] {
        #[cfg(feature = "std")]
        if self.held == [0; KINDS] && self.seen == [0; KINDS] && self.rules.void().is_none() {
            use crate::model::rule_set::RULE_SETS;
            use once_cell::sync::OnceCell;
            static KEPT: [[OnceCell<[u64; JOINED_CELLS]>; 2]; RULE_SETS.len()] =
                [const { [const { OnceCell::new() }; 2] }; RULE_SETS.len()];
            return *KEPT[self.rules.index()][weight as usize].get_or_init(|| self.ends(weight));
        }
        self.ends(weight)
    }

    /// The ways to reach each end of the schedule. No wall gives more than a full one, whose counts fit `u32` for
    /// a group and `u64` for a hand: the tests run it with overflow checks.
    fn ends(&self, weight: Weight) -> [u64; JOINED_CELLS] {
        let (held, unseen) = (by_group(&self.held), by_group(&self.unseen));
        let mut groups = [[0; GROUPS]; CELLS];
        self.schedule.sweep(&mut groups, |group, rank, copies: u8| {
            let drawn = copies.checked_sub(held[group][rank]);
            drawn.map_or(0, |drawn| u32::from(weight.ways(unseen[group][rank], drawn)))
        });
        if !self.rules.set().has_void {
            return self.schedule.join(|group, cell| groups[cell][group].into());
        }

        // With no void declared, a win counts under the first suit that it lacks.
        let declared = self.rules.void().map(|suit| suit as usize);
        let mut ends = [0; JOINED_CELLS];
        for void in (0..SUITS).filter(|&void| declared.is_none_or(|declared| declared == void)) {
            let lacking_void = self.schedule.join(|group, cell| {
                let is_empty = self.schedule.empty_suit == Some(cell as u8);
                let fits =
                    if group == void { is_empty } else { !is_empty || group > void || declared.is_some() };
                u64::from(groups[cell][group]) * u64::from(fits)
            });
            advance(&lacking_void, (0..JOINED_CELLS).map(|end| (end, 1, end)), &mut ends);
        }
        ends
    }

    /// The outer loop with no automaton: a cell is only a number of tiles.
    fn total(&self, weight: Weight) -> u128 {
        const SIZES: usize = MOST_TILES as usize + 1;
        let mut ways = [0; SIZES];
        ways[0] = 1;
        for &live in &self.unseen {
            let mut next = [0; SIZES];
            for drawn in 0..=live {
                let factor = u128::from(weight.ways(live, drawn));
                advance(
                    &ways,
                    (usize::from(drawn)..SIZES).enumerate().map(|(from, to)| (from, factor, to)),
                    &mut next,
                );
            }
            ways = next;
        }
        ways[usize::from(self.draws)]
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Deal { rules, size, held, seen, .. } = self;
        write!(f, "Deal({size} tiles under {rules}, held {held:?}, seen {seen:?})")
    }
}
