//! Answers the questions of drivers.rs from the module house.

mod house;

use std::{hint::black_box, time::Instant};

use house::{Counts, Meld, Room, Split, Suit};

struct Question {
    _is_deal: bool,
    room: Option<Room>,
    wildcards: usize,
    melds: Vec<Meld>,
    counts: Counts,
    seen: Counts,
}

fn read(line: &str) -> Question {
    let mut numbers = line.split(' ').map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (_is_deal, wild, forms) = (next() == 1, next() as u64, next() as u32);
    let void = [None, Some(Suit::Man), Some(Suit::Pin), Some(Suit::Sou)].get(next() as usize).copied();
    let (room, wildcards, melds) = (void.map(|void| Room { wild, forms, void }), next() as usize, next());
    let meld = |_| match [(); 4].map(|()| next() as u8) {
        [first, second, third, 0] => Meld::Three([first, second, third]),
        [kind, _, _, 1] => Meld::Quad(kind),
        [kind, ..] => Meld::ConcealedQuad(kind),
    };
    let melds = (0..melds).map(meld).collect();
    let [counts, seen] = [(); 2].map(|()| [(); 34].map(|()| next() as u8));
    Question { _is_deal, room, wildcards, melds, counts, seen }
}

macro_rules! ask {
    ($it:ident, $name:ident $(, $more:expr)?) => {
        match $it.room {
            Some(room) => room.$name(&$it.counts, $it.wildcards, &$it.melds $(, $more)?),
            None => house::$name(&$it.counts, $it.wildcards, &$it.melds $(, $more)?),
        }
    };
}

fn answer(it: &Question) -> String {
    // begin count
    if it._is_deal {
        let deals = it.room.map_or_else(|| house::winning_deals(&it.counts, &it.seen), |room| room.winning_deals(&it.counts, &it.seen));
        return deals.unwrap_or(0).to_string();
    }
    // end count
    let mut splits = [Split::default(); 6];
    let (best, found) = (ask!(it, best_discard, &it.seen), ask!(it, splits, &mut splits));
    let numbers = [
        ask!(it, is_win).map(i64::from),
        ask!(it, forms).map(i64::from),
        ask!(it, shanten).map(i64::from),
        ask!(it, useful).map(|kinds| kinds as i64),
        ask!(it, ready_tiles).map(|kinds| kinds as i64),
        ask!(it, ready_discards).map(|kinds| kinds as i64),
    ];
    let Some((count, has_more)) = found else {
        assert!(numbers == [None; 6] && best.is_none());
        return "bad".into();
    };
    let kinds = |kinds: &[u8]| kinds.iter().map(|kind| format!("{kind},")).collect::<String>();
    let split = |split: &Split| {
        let form = house::FORM_NAMES.iter().position(|&name| name == split.form()).unwrap();
        format!(" {form}:{}:{}", split.groups().map(|group| kinds(group) + "/").collect::<String>(), kinds(split.wildcards()))
    };
    let (numbers, splits) = (numbers.map(|number| number.unwrap().to_string()).join(" "), splits[..count].iter().map(split));
    format!("{numbers} {} {}{}", best.map_or(-1, i32::from), u8::from(has_more), splits.collect::<String>())
}

fn time<T>(all: &[Question], ask: impl Fn(&Question) -> T) {
    let (first, mut best) = (Instant::now(), f64::MAX);
    while first.elapsed().as_millis() < 50 {
        let start = Instant::now();
        all.iter().for_each(|it| _ = black_box(ask(it)));
        best = best.min(start.elapsed().as_secs_f64());
    }
    println!("{best}");
}

fn main() {
    let all: Vec<Question> = std::io::stdin().lines().map(|line| read(&line.unwrap())).collect();
    match std::env::args().nth(1).as_deref() {
        Some("is_win") => time(&all, |it| house::is_win(&it.counts, it.wildcards, &it.melds)),
        Some("shanten") => time(&all, |it| house::shanten(&it.counts, it.wildcards, &it.melds)),
        Some("useful") => time(&all, |it| house::useful(&it.counts, it.wildcards, &it.melds)),
        Some("ready_tiles") => time(&all, |it| house::ready_tiles(&it.counts, it.wildcards, &it.melds)),
        Some("ready_discards") => time(&all, |it| house::ready_discards(&it.counts, it.wildcards, &it.melds)),
        Some(_) => time(&all, |it| house::best_discard(&it.counts, it.wildcards, &it.melds, &it.seen)),
        None => {
            house::FORM_NAMES.iter().for_each(|name| println!("{name}"));
            all.iter().for_each(|it| println!("{}", answer(it)));
        }
    }
}
