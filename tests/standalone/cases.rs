//! Seeded hands, rooms and bad input, with what the crate answers.

use hupai::{Counts, Deal, Hand, Meld, Rules, Split, Suit, Tile, TileSet};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use crate::{
    drivers::{Question, Room, SPLITS},
    reference::NONE,
};

/// Some rules, and the same with only some of their forms.
pub struct Game {
    pub rules: Rules,
    pub with_fewer_forms: Vec<Rules>,
}

pub struct Case {
    pub question: Question,
    pub answer: String,
}

/// Some wins, found by adding useful tiles to a hand of wildcards.
fn wins(rules: Rules, random: &mut Pcg64) -> Vec<Counts> {
    let (rules, kinds) = (rules.with_wild(Default::default()).unwrap(), Vec::from_iter(rules.kinds()));
    let mut win = |turn: usize| {
        let (mut counts, mut wildcards) = (NONE, rules.win_size());
        // Crowded wins divide in several ways, and have kinds that run out.
        let crowd = &kinds[random.random_range(0..kinds.len())..];
        while wildcards > 0 {
            let mut more = counts;
            let is_crowded = turn % 2 == 1 && random.random_ratio(9, 10);
            more[if is_crowded { &crowd[..crowd.len().min(5)] } else { &kinds }
                .choose(random)
                .unwrap()
                .kind()] += 1;
            if Hand::from_parts(rules.without_fifth_copy(), &more, &[], wildcards - 1)
                .is_ok_and(|it| it.is_win())
            {
                (counts, wildcards) = (more, wildcards - 1);
            }
        }
        counts
    };
    (0..80).map(&mut win).collect()
}

fn take(counts: &mut Counts, random: &mut Pcg64) -> Option<usize> {
    let held: Vec<usize> = (0..34).filter(|&kind| counts[kind] > 0).collect();
    held.choose(random).inspect(|&&kind| counts[kind] -= 1).copied()
}

/// A win with some of its groups called, and some tiles changed. Now and then it is no hand at all.
fn hand(rules: Rules, win: Counts, random: &mut Pcg64) -> Question {
    let (mut counts, mut melds, mut wildcards) = (win, Vec::<[u8; 4]>::new(), 0);
    for _ in 0..[0, 0, 3, 12, 30].choose(random).copied().unwrap() {
        let Some(first) = take(&mut counts.clone(), random) else { break };
        let offsets = *[[0, 0], [0, 0], [1, 2], [2, 1], [1, 3], [1, 8]].choose(random).unwrap();
        let (kinds, mut rest) = ([first + offsets[0], first, first + offsets[1]], counts);
        let is_held = kinds.iter().all(|&kind| kind < 34 && rest[kind] > 0 && (rest[kind] -= 1, true).1);
        if is_held && (offsets[1] < 3 || random.random_ratio(1, 5)) {
            let sort = if offsets == [0, 0] { random.random_range(0..3) } else { 0 };
            melds.extend(random.random_ratio(9, 10).then_some([
                kinds[0] as u8,
                first as u8,
                kinds[2] as u8,
                sort,
            ]));
            counts = rest;
        }
    }
    let kinds = Vec::from_iter(if random.random_ratio(1, 50) { Rules::BASIC.kinds() } else { rules.kinds() });
    for _ in 0..[0, 0, 1, 1, 2, 3, 6, 14].choose(random).copied().unwrap() {
        if take(&mut counts, random).is_some() {
            counts[kinds.choose(random).unwrap().kind()] += 1;
        }
    }
    for _ in 0..[0, 0, 0, 0, 1, 2, 4].choose(random).copied().unwrap() {
        wildcards += i32::from(take(&mut counts, random).is_some());
    }
    for _ in 0..[0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2].choose(random).copied().unwrap() {
        take(&mut counts, random);
    }
    match random.random_range(0..150) {
        0 => counts[random.random_range(0..34)] = 255,
        1 => wildcards = 1 << 20,
        2 => wildcards = -1,
        3 => melds.push([33, 34, 255, 0]),
        4 => melds = vec![[0, 0, 0, 1]; 6],
        5 => (counts, melds, wildcards) = (NONE, Vec::new(), rules.win_size() as i32),
        _ => {}
    }
    let mut seen = NONE;
    for _ in 0..[0, 4, 20].choose(random).copied().unwrap() {
        let kind = kinds.choose(random).unwrap().kind();
        seen[kind] += u8::from(counts[kind].saturating_add(seen[kind]) < 3 || random.random_ratio(1, 4));
    }
    Question { wildcards, melds, seen, ..Question::of(counts) }
}

fn form_bits(all: Rules, mut has: impl FnMut(&str) -> bool) -> u32 {
    all.forms().enumerate().map(|(bit, form)| u32::from(has(form.name())) << bit).sum()
}

/// A room, or none, and the crate's rules for it unless it is a bad one.
fn room(game: &Game, counts: &Counts, random: &mut Pcg64) -> (Option<Room>, Option<Rules>) {
    if random.random_ratio(1, 2) {
        return (None, Some(game.rules));
    }
    let rules =
        game.with_fewer_forms.choose(random).filter(|_| random.random_ratio(1, 2)).unwrap_or(&game.rules);
    let mut wild = 0;
    for _ in 0..[0, 0, 1, 2].choose(random).copied().unwrap() {
        let held = take(&mut counts.clone(), random).filter(|_| random.random_ratio(2, 3));
        wild |= 1 << held.unwrap_or(rules.kinds().iter().last().unwrap().kind());
    }
    let has_void = rules.void().is_some() || random.random_ratio(if rules.takes_void() { 25 } else { 1 }, 50);
    let void = if has_void { random.random_range(1..=3) } else { 0 };
    let is_formless = random.random_ratio(1, 100);
    let forms = form_bits(game.rules, |name| !is_formless && rules.forms().any(|form| form.name() == name));
    let suit = [None, Some(Suit::Man), Some(Suit::Pin), Some(Suit::Sou)][usize::from(void)];
    let own = rules
        .with_wild(TileSet::from_bits(wild))
        .and_then(|it| suit.map_or(Ok(it), |suit| it.with_void(suit)));
    (Some(Room { wild, forms, void }), own.ok().filter(|_| !is_formless))
}

fn hand_in_the_crate(rules: Rules, question: &Question) -> Option<Hand> {
    let meld = |&[first, second, third, sort]: &[u8; 4]| {
        let [first, second, third] = [first, second, third].map(|kind| Tile::new(kind.into()));
        Some(
            [Meld::of_three([first?, second?, third?]), Meld::quad(first?), Meld::concealed_quad(first?)]
                [usize::from(sort)],
        )
    };
    let melds: Vec<Meld> = question.melds.iter().map(meld).collect::<Option<_>>()?;
    Hand::from_parts(rules, &question.counts, &melds, question.wildcards.try_into().ok()?).ok()
}

/// `is_win forms shanten useful ready_tiles ready_discards best_discard has_more`, and then each split.
fn answers(all: Rules, hand: Hand, seen: &Counts) -> String {
    let forms = form_bits(all, |name| hand.forms().any(|won| won.name() == name));
    let ready_tiles = if hand.size() % 3 == 1 && hand.shanten() == 0 { hand.useful().bits() } else { 0 };
    let ready = hand.discards(&hand.wall(&NONE).unwrap()).filter(|discard| discard.shanten == 0);
    let ready_discards = ready.map(|discard| discard.tile).collect::<TileSet>().bits();
    let best = hand
        .wall(seen)
        .ok()
        .and_then(|wall| hand.discards(&wall).next())
        .map_or(-1, |it| it.tile.kind() as i32);
    let kinds = |tiles: &mut dyn Iterator<Item = Tile>| {
        tiles.map(|tile| format!("{},", tile.kind())).collect::<Vec<_>>().concat()
    };
    let split = |split: Split| {
        let groups =
            split.groups().map(|group| kinds(&mut group.iter().copied()) + "/").collect::<Vec<_>>().concat();
        let form = form_bits(all, |name| name == split.form().name()).ilog2();
        format!(" {form}:{groups}:{}", kinds(&mut split.wildcards()))
    };
    let (splits, has_more) = (hand.splits().take(SPLITS).map(split), hand.splits().nth(SPLITS).is_some());
    let [is_win, has_more] = [hand.is_win(), has_more].map(u8::from);
    let (shanten, useful) = (hand.shanten(), hand.useful().bits());
    format!("{is_win} {forms} {shanten} {useful} {ready_tiles} {ready_discards} {best} {has_more}")
        + &splits.collect::<String>()
}

pub fn hands(game: &Game, count: usize) -> Vec<Case> {
    let random = &mut Pcg64::seed_from_u64(21);
    let wins = wins(game.rules, random);
    let case = |index: usize| {
        let question = hand(game.rules, wins[index % wins.len()], random);
        let (room, rules) = room(game, &question.counts, random);
        let hand = rules.and_then(|rules| hand_in_the_crate(rules, &question));
        let answer = hand.map_or("bad".into(), |hand| answers(game.rules, hand, &question.seen));
        Case { question: Question { room, ..question }, answer }
    };
    let cases: Vec<Case> = (0..count).map(case).collect();
    for (start, share) in [("bad", 30), ("1 ", 30), ("0 ", 6)] {
        let found = cases.iter().filter(|case| case.answer.starts_with(start)).count();
        assert!(found > count / share, "too few of {start} under {}", game.rules);
    }
    cases
}

/// Bad input has no deal.
pub fn deals(game: &Game) -> Vec<Case> {
    let random = &mut Pcg64::seed_from_u64(22);
    let wins = wins(game.rules, random);
    let case = |index: usize| {
        let share = index as u32 / 3;
        let (counts, mut seen) =
            (wins[index].map(|copies| copies * u8::from(random.random_ratio(share, 10))), NONE);
        game.rules
            .kinds()
            .iter()
            .for_each(|tile| seen[tile.kind()] = u8::from(random.random_ratio(share, 20)));
        let (room, rules) = room(game, &counts, random);
        let rules = rules.filter(|rules| rules.wild().is_empty());
        let deal =
            rules.and_then(|rules| Deal::new(rules).held(&counts).and_then(|deal| deal.seen(&seen)).ok());
        let answer = deal.map_or(0, |deal| deal.winning_deals()).to_string();
        Case { question: Question { is_deal: true, room, seen, ..Question::of(counts) }, answer }
    };
    (0..24).map(case).collect()
}
