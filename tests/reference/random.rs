//! Seeded hands. Random tiles rarely come near a win or a fourth copy, so most hands start from a crowded win.

use hupai::{Counts, Form, Hand, Meld, Rules, Tile};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg64;

use super::{
    Block, MELDS, NONE, called_tiles, counted, forms_in, full_size, full_wall, minus, obeys_void, plus,
    recipe,
};

pub struct Dealer(pub Pcg64);

impl Dealer {
    pub fn new(seed: u64) -> Dealer {
        Dealer(Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    /// So many of the tiles of `wall`, or all of them.
    pub fn take(&mut self, wall: &Counts, tiles: usize) -> Counts {
        let mut all: Vec<usize> = (0..34).flat_map(|kind| vec![kind; wall[kind].into()]).collect();
        all.shuffle(&mut self.0);
        counted(all.into_iter().take(tiles))
    }

    /// A win of `form`, with so many melds left out and so many of those named. `None` if there is none.
    pub fn win(&mut self, rules: Rules, form: Form, left_out: usize, named: usize) -> Option<Hand> {
        let recipe = recipe(form, full_size(rules) - 3 * left_out)?;
        loop {
            let (centre, tries) = (self.below(34), [1, 6, 30][self.below(3)]);
            let mut near = |choices: &'static [Block]| {
                let tried = (0..tries).map(|_| choices.choose(&mut self.0).unwrap());
                tried.min_by_key(|block| block[0].abs_diff(centre)).unwrap()
            };
            let counts = counted(recipe.iter().flat_map(|choices| near(choices)).copied());
            let blocks: Vec<&Block> = (0..named).map(|_| near(&MELDS)).collect();
            if ["sanma", "sichuan"].contains(&rules.name()) && blocks.iter().any(|meld| meld[0] != meld[1]) {
                continue;
            }
            let melds: Vec<Meld> = blocks.into_iter().map(|block| self.meld(block)).collect();
            let all = plus(&counts, &counted(melds.iter().flat_map(|meld| meld.tiles()).map(Tile::kind)));
            let most = if form == Form::SevenDistinctPairs { 2 } else { 4 };
            let fits = all.iter().zip(full_wall(rules)).all(|(&copies, cap)| copies <= cap.min(most));
            if fits && obeys_void(rules, &all) {
                return Some(Hand::from_parts(rules, &counts, &melds, 0).unwrap());
            }
        }
    }

    /// A win of any form. Half of them have called melds, most of which are named.
    pub fn any_win(&mut self, rules: Rules) -> Hand {
        loop {
            let form = *forms_in(rules).choose(&mut self.0).unwrap();
            let left_out = self.below(2) * (1 + self.below(full_size(rules) / 3));
            let named = left_out.saturating_sub(self.below(3) / 2);
            if let Some(win) = self.win(rules, form, left_out, named) {
                return win;
            }
        }
    }

    /// `hand` with up to `out` tiles taken away, of which all but `short` come back as random tiles or wildcards.
    pub fn spoil(&mut self, hand: &Hand, out: usize, short: usize, wildcards: usize) -> Hand {
        let out = out.max(short + wildcards).min(hand.size());
        let wildcards = wildcards.min(out - short);
        let kept = minus(&hand.counts(), &self.take(&hand.counts(), out));
        let mut wall = minus(&full_wall(hand.rules()), &plus(&kept, &called_tiles(hand)));
        if self.below(2) == 0 {
            // Favour the kinds in use, which makes fourth copies.
            let in_use = plus(&hand.counts(), &called_tiles(hand));
            wall = std::array::from_fn(|kind| if in_use[kind] > 0 { wall[kind] } else { 0 });
        }
        let counts = plus(&kept, &self.take(&wall, out - short - wildcards));
        Hand::from_parts(hand.rules(), &counts, hand.melds(), wildcards).unwrap()
    }

    /// A hand of either size, with up to `most_out` tiles changed from a win and sometimes with wildcards.
    pub fn any_hand(&mut self, rules: Rules, most_out: usize) -> Hand {
        let (win, out, short) = (self.any_win(rules), self.below(most_out + 1), self.below(2));
        let wildcards = self.below(6).saturating_sub(3);
        self.spoil(&win, out, short, wildcards)
    }

    /// Held and seen tiles that leave `draws` tiles to draw for a hand of `size`, often towards a win.
    pub fn held_and_seen(&mut self, rules: Rules, size: usize, draws: usize) -> (Counts, Counts) {
        let form = *forms_in(rules).choose(&mut self.0).unwrap();
        let left_out = full_size(rules) / 3 - size / 3;
        let win = self.win(rules, form, left_out, 0).or_else(|| self.win(rules, Form::Standard, left_out, 0));
        let out = [0, 0, 1, 9][self.below(4)];
        let counts = self.spoil(&win.unwrap(), out, 0, 0).counts();
        let held = self.take(&counts, size.saturating_sub(draws));
        let seen = [0, 10, 60][self.below(3)];
        (held, if seen == 0 { NONE } else { self.take(&minus(&full_wall(rules), &held), seen) })
    }

    pub fn meld(&mut self, block: &Block) -> Meld {
        let first = Tile::new(block[0]).unwrap();
        match (block[0] == block[1], self.below(3)) {
            (false, _) => Meld::run(first).unwrap(),
            (true, 0) => Meld::quad(first),
            (true, _) => Meld::triplet(first),
        }
    }
}
