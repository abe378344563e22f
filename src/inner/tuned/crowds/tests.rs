//! The proof of the limits.
//!
//! A free nearest win gives each group a share. If every group can supply its share within its caps at no more cost,
//! but for whole new groups that it passes on, then the caps change nothing: a roomy rule set has a kind for each of those.
//! So it is enough to try one group at a time, beside empty others, for every share.

use super::{LIMITS, Limits};
use crate::{
    kernel::{Ask, Missing, Search},
    model::{COPIES, KINDS},
    rules::Rules,
    tiles::{Counts, Meld, Packed, Tile},
};

struct Trial<'a> {
    limits: Limits,
    /// The kinds of the group that are in play.
    kinds: &'a [u8],
    group: core::ops::Range<usize>,
    cases: usize,
}

impl Trial<'_> {
    /// Beside `melds`, and beside each longer list of melds that share no kind.
    fn holds_beside(&mut self, melds: &[Meld]) -> bool {
        let tiles = self.kinds.iter().map(|&kind| Tile(kind));
        let all =
            tiles.flat_map(|tile| [Meld::triplet(tile), Meld::quad(tile)].into_iter().chain(Meld::run(tile)));
        let in_play = self.kinds.iter().fold(0, |set, kind| set | 1 << kind);
        let used = melds.iter().fold(0, |set, meld| set | meld.kinds());
        let mut later = all.filter(|meld| melds.last() < Some(meld) && meld.kinds() & (used | !in_play) == 0);
        let mut longer = [Meld::triplet(Tile(0)); 4];
        longer[..melds.len()].copy_from_slice(melds);
        (melds.is_empty() || self.holds_for(melds, &mut [0; KINDS], 0, 14 - 3 * melds.len() as u8))
            && (melds.len() == 4
                || later.all(|meld| {
                    longer[melds.len()] = meld;
                    self.holds_beside(&longer[..=melds.len()])
                }))
    }

    /// For `held`, and with up to `room` more tiles from the kind at `first` on, while no meld is crowded.
    fn holds_for(&mut self, melds: &[Meld], held: &mut Counts, first: usize, room: u8) -> bool {
        let Some((packed, _)) = Packed::new(held) else { return true };
        if melds.iter().any(|&meld| self.limits.gauges()[meld.sort()].excess(&packed.windows(), meld) != 0) {
            return true;
        }
        self.cases += 1;
        self.costs(held, melds, melds.len()) == self.costs(held, &[], melds.len())
            && (first..self.kinds.len()).filter(|_| room > 0).all(|place| {
                held[usize::from(self.kinds[place])] += 1;
                let holds = self.holds_for(melds, held, place, room - 1);
                held[usize::from(self.kinds[place])] -= 1;
                holds
            })
    }

    /// What the kernel finds for each share that so many called melds leave.
    fn costs(&self, held: &Counts, melds: &[Meld], called: usize) -> [u8; 10] {
        let is_out = |kind: usize| self.group.contains(&kind) && !self.kinds.contains(&(kind as u8));
        let mut caps: Counts = core::array::from_fn(|kind| if is_out(kind) { 0 } else { COPIES });
        melds.iter().flat_map(|meld| meld.tiles()).for_each(|tile| caps[tile.kind()] -= 1);
        let (tables, size) = (Rules::HONGKONG.kernel(), 14 - 3 * called as u8);
        let target = tables.targets.iter().find(|target| target.size == size).unwrap();
        let search = Search { held, caps: &caps, size: 0, ask: Ask::Nothing };
        let mut room = [Missing(0); 320];
        let last = target.run(&search, 14, &mut room);
        core::array::from_fn(|left| last[left].0)
    }
}

fn trial(limits: Limits, kinds: &[u8]) -> Option<usize> {
    let first = usize::from(kinds[0]);
    let mut trial = Trial { limits, kinds, group: first..first + 9, cases: 0 };
    trial.holds_beside(&[]).then_some(trial.cases)
}

#[test]
fn the_limits_are_the_largest_that_hold() {
    const SUIT: [u8; 9] = [9, 10, 11, 12, 13, 14, 15, 16, 17];
    assert!(trial(LIMITS, &SUIT) > Some(500_000));
    assert!(trial(LIMITS, &[9, 17]).is_some() && trial(LIMITS, &[27, 28, 29, 30, 31, 32, 33]).is_some());
    let Limits { triplet, quad, run } = LIMITS;
    let raised = [
        Limits { triplet: triplet + 1, ..LIMITS },
        Limits { quad: quad + 1, ..LIMITS },
        Limits { run: run + 1, ..LIMITS },
    ];
    assert_eq!(raised.map(|limits| trial(limits, &SUIT)), [None; 3]);
}
