//! The recurrence of `docs/plan.md`, as it is written there.

use std::collections::HashMap;

use hupai::{Advice, Counts, Hand, Tile};

type Value<'a> = &'a dyn Fn(&Hand, Tile) -> f64;

pub struct Recurrence<'a> {
    first: Counts,
    wall: Counts,
    draws: usize,
    /// `None` for the chance to be ready.
    value: Option<Value<'a>>,
    known: HashMap<(Hand, i8), Vec<f64>>,
}

impl<'a> Recurrence<'a> {
    pub fn new(first: &Hand, wall: &Counts, draws: usize, value: Option<Value<'a>>) -> Self {
        Recurrence { first: first.counts(), wall: *wall, draws, value, known: HashMap::new() }
    }

    /// By draws made.
    pub fn chance(&mut self, hand: Hand, keeps: i8) -> Vec<f64> {
        if let Some(row) = self.known.get(&(hand, keeps)) {
            return row.clone();
        }
        let (shanten, mut row) = (hand.shanten(), vec![0.0; self.draws + 1]);
        if shanten >= keeps || shanten == 0 && self.value.is_none() {
            return vec![f64::from(shanten < keeps); self.draws + 1];
        }
        let live = |tile: Tile| {
            self.wall[tile.kind()] - hand.counts()[tile.kind()].saturating_sub(self.first[tile.kind()])
        };
        let live: Vec<(Tile, u8)> =
            Tile::all().map(|tile| (tile, live(tile))).filter(|&(_, live)| live > 0).collect();
        let options: Vec<(f64, Vec<f64>)> =
            live.into_iter().map(|(tile, live)| (live.into(), self.kept(hand, tile, keeps))).collect();
        for made in (0..self.draws).rev() {
            let (pass, left) = (row[made + 1], (super::size_of(&self.wall) - made) as f64);
            let gain: f64 =
                options.iter().map(|(live, kept)| live / left * (kept[made + 1] - pass).max(0.0)).sum();
            row[made] =
                (pass + gain).min(options.iter().map(|(_, kept)| kept[made + 1]).fold(pass, f64::max));
        }
        self.known.insert((hand, keeps), row.clone());
        row
    }

    fn kept(&mut self, mut hand: Hand, drawn: Tile, keeps: i8) -> Vec<f64> {
        hand.draw(drawn).unwrap();
        let mut best = vec![
            self.value.filter(|_| hand.is_win()).map_or(0.0, |value| value(&hand, drawn));
            self.draws + 1
        ];
        for tile in Tile::all().filter(|_| hand.shanten() < keeps - 1) {
            let mut rest = hand;
            if rest.discard(tile).is_ok() {
                best.iter_mut()
                    .zip(self.chance(rest, keeps - 1))
                    .for_each(|(best, chance)| *best = chance.max(*best));
            }
        }
        best
    }
}

pub fn check(hand: &Hand, wall: &Counts, advice: &Advice) {
    check_valued(hand, wall, advice, &|_, _| 1.0);
}

/// Holds `advice` to the recurrence, for a hand that has not won.
pub fn check_valued(hand: &Hand, wall: &Counts, advice: &Advice, value: Value<'_>) {
    let keeps = hand.shanten() + 1 + advice.detours() as i8;
    let mut both = [Some(value), None].map(|value| Recurrence::new(hand, wall, advice.draws(), value));
    let mut agrees = |rest: Hand, found: [f64; 2]| {
        let expected = both.each_mut().map(|it| it.chance(rest, keeps)[0]);
        let is_close = (0..2).all(|side| (found[side] - expected[side]).abs() < 1e-6);
        assert!(
            is_close,
            "{hand:?} to {rest}: {found:?} for {expected:?} with {wall:?}, {} draws, {keeps} keeps",
            advice.draws()
        );
    };
    if hand.size() % 3 == 1 {
        return agrees(*hand, [advice.chance(), advice.ready()]);
    }
    for tile in Tile::all() {
        let (mut rest, choice) = (*hand, advice.discards().iter().find(|choice| choice.tile == tile));
        let is_offered =
            rest.discard(tile).is_ok() && rest.shanten() < keeps && !hand.rules().wild().contains(tile);
        assert_eq!(
            choice.map(|choice| choice.shanten),
            is_offered.then(|| rest.shanten()),
            "{hand:?} {tile}"
        );
        choice.into_iter().for_each(|choice| agrees(rest, [choice.win, choice.ready]));
    }
    assert!(
        advice.discards().is_sorted_by(|better, worse| better.win >= worse.win)
            && advice.chance() == advice.discards()[0].win
    );
}
