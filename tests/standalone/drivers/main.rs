//! Answers the questions of drivers.rs from the module house.

mod house;

use house::Meld;

fn answer(line: &str) -> Option<String> {
    let mut numbers = line.split(' ').map(|word| word.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (_is_deal, _suit, wildcards, melds) = (next() == 1, next(), next() as usize, next());
    let meld = |_| match [(); 4].map(|()| next() as u8) {
        [first, second, third, 0] => Meld::Three([first, second, third]),
        [kind, _, _, 1] => Meld::Quad(kind),
        [kind, ..] => Meld::ConcealedQuad(kind),
    };
    let melds: &Vec<Meld> = &(0..melds).map(meld).collect();
    let counts = &[(); 34].map(|()| next() as u8);
    // begin count
    if _is_deal {
        return house::winning_deals(counts, &[(); 34].map(|()| next() as u8)).map(|deals| deals.to_string());
    }
    // end count
    // begin void
    if let Some(lacking) = [house::Lacking::Man, house::Lacking::Pin, house::Lacking::Sou].get(_suit as usize) {
        let (forms, shanten) = (lacking.forms(counts, wildcards, melds)?, lacking.shanten(counts, wildcards, melds)?);
        return Some(format!("{} {forms} {shanten} {}", forms.min(1), lacking.useful(counts, wildcards, melds)?));
    }
    // end void
    let (is_win, forms) = (house::is_win(counts, wildcards, melds)?, house::forms(counts, wildcards, melds)?);
    let (shanten, useful) = (house::shanten(counts, wildcards, melds)?, house::useful(counts, wildcards, melds)?);
    Some(format!("{} {forms} {shanten} {useful}", u8::from(is_win)))
}

fn main() {
    house::FORM_NAMES.iter().for_each(|name| println!("{name}"));
    for line in std::io::stdin().lines() {
        println!("{}", answer(&line.unwrap()).as_deref().unwrap_or("bad"));
    }
}
