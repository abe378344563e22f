//! Four bots play seeded games. One of them can play in another way, to show what that is worth.
//!
//! ```sh
//! cargo run --release --example discard_bot                      # one game, move by move
//! cargo run --release --example discard_bot -- sichuan 2000      # a rule set or a rule file, and how many games
//! ```

use std::{env, error::Error, fs};

use hupai::{Hand, Meld, Plan, Rules, Tile, TileSet, Wall, generator::RuleFile};
use rand::{SeedableRng, seq::SliceRandom};

const SEATS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Discards for the most live useful tiles, and takes each call that brings it closer.
    Usual,
    /// The same, but discards by `Plan`.
    Planning,
    NeverCalling,
}

struct Bot {
    style: Style,
    hand: Hand,
    /// The tiles that this bot has not seen.
    wall: Wall,
}

#[derive(Clone, Copy)]
struct Win {
    seat: usize,
    is_on_a_discard: bool,
}

impl Bot {
    /// `stock` is the number of tiles that are still to be drawn.
    fn choose_discard(&self, forbidden: TileSet, stock: usize) -> Result<Tile, hupai::Error> {
        let mut choices: Vec<Tile> = Vec::new();
        if self.style == Style::Planning && stock >= SEATS {
            let advice = Plan::new(&self.hand, &self.wall).draws((stock / SEATS).min(12)).solve()?;
            choices.extend(advice.discards().iter().map(|choice| choice.tile));
        }
        choices.extend(self.hand.discards(&self.wall).map(|discard| discard.tile));
        choices.extend(self.hand.tiles());
        Ok(choices.into_iter().find(|&tile| !forbidden.contains(tile)).expect("a call leaves a discard"))
    }
}

fn deal(rules: Rules, stock: &mut Vec<Tile>, style: Style) -> Result<Bot, hupai::Error> {
    let hand = Hand::from_tiles(rules, stock.drain(..rules.win_size() - 1))?;
    Ok(Bot { style, hand, wall: hand.wall(&[0; 34])? })
}

/// Plays to the first win. Seat 0 has the `style`, and the seed picks who begins.
fn play(rules: Rules, seed: u64, style: Style, tell: fn(String)) -> Result<Option<Win>, Box<dyn Error>> {
    let mut stock: Vec<Tile> = rules.kinds().iter().flat_map(|tile| [tile; 4]).collect();
    stock.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(seed));
    if stock.len() < SEATS * rules.win_size() {
        return Err(format!("{rules} has too few tiles for {SEATS} players").into());
    }
    let styles = [style, Style::Usual, Style::Usual, Style::Usual];
    let mut bots =
        styles.iter().map(|&style| deal(rules, &mut stock, style)).collect::<Result<Vec<_>, _>>()?;

    let mut turn = seed as usize % SEATS;
    // After a call, the caller discards without drawing, and some discards may be forbidden.
    let mut after_call: Option<TileSet> = None;
    loop {
        let bot = &mut bots[turn];
        if after_call.is_none() {
            let Some(tile) = stock.pop() else { return Ok(None) };
            bot.hand.draw(tile)?;
            bot.wall.remove(tile)?;
            if bot.hand.is_win() {
                tell(format!("seat {turn} draws {tile} and wins: {}", bot.hand));
                return Ok(Some(Win { seat: turn, is_on_a_discard: false }));
            }
        }
        let tile = bot.choose_discard(after_call.take().unwrap_or_default(), stock.len())?;
        bot.hand.discard(tile)?;
        tell(format!("seat {turn} discards {tile}: {} is at shanten {}", bot.hand, bot.hand.shanten()));

        let next = (turn + 1) % SEATS;
        let mut claims = Vec::new();
        for seat in (next..next + SEATS - 1).map(|seat| seat % SEATS) {
            let Bot { style, hand, wall } = &mut bots[seat];
            wall.remove(tile)?;
            let calls = hand.calls(tile, wall)?;
            if calls.wins {
                tell(format!("seat {seat} takes {tile} and wins: {hand}"));
                return Ok(Some(Win { seat, is_on_a_discard: true }));
            }
            let wanted =
                calls.iter().filter(|call| *style != Style::NeverCalling && call.shanten < calls.shanten);
            let allowed =
                wanted.filter(|call| call.discard.is_some() && (seat == next || !call.meld.is_run()));
            claims.extend(allowed.map(|call| (seat, call)));
        }

        // A triplet goes before a run.
        turn = next;
        if let Some((caller, call)) = claims.into_iter().min_by_key(|(_, call)| call.meld.is_run()) {
            tell(format!("seat {caller} calls {}", call.meld));
            bots[caller].hand.call(call.meld, tile)?;
            show(&mut bots, caller, call.meld, tile)?;
            (turn, after_call) = (caller, Some(call.forbidden));
        }
    }
}

/// The others have seen the discard, and now see the rest of the meld.
fn show(bots: &mut [Bot], caller: usize, meld: Meld, discard: Tile) -> Result<(), hupai::Error> {
    let mut shown: Vec<Tile> = meld.tiles().collect();
    shown.remove(shown.partition_point(|&tile| tile < discard));
    for (_, bot) in bots.iter_mut().enumerate().filter(|&(seat, _)| seat != caller) {
        shown.iter().try_for_each(|&tile| bot.wall.remove(tile))?;
    }
    Ok(())
}

/// Each style plays the same walls, so a gain is the mean of the differences, with its standard error.
fn compare(rules: Rules, games: u64) -> Result<(), Box<dyn Error>> {
    let play_all =
        |style| (0..games).map(|seed| play(rules, seed, style, drop)).collect::<Result<Vec<_>, _>>();
    let points = |win: &Option<Win>| if win.is_some_and(|win| win.seat == 0) { 100.0 } else { 0.0 };
    let usual = play_all(Style::Usual)?;
    let (wins, on_discards) =
        (usual.iter().flatten().count(), usual.iter().flatten().filter(|win| win.is_on_a_discard).count());
    let count = games as f64;
    println!("{games} games under {rules}: {wins} are won, {on_discards} of them on a discard");
    println!("the usual bot wins {:.1}%", usual.iter().map(points).sum::<f64>() / count);
    for (name, style) in [("never calling", Style::NeverCalling), ("discarding by plan", Style::Planning)] {
        let gains: Vec<f64> =
            play_all(style)?.iter().zip(&usual).map(|(ours, usual)| points(ours) - points(usual)).collect();
        let mean = gains.iter().sum::<f64>() / count;
        let error = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / count;
        println!("{name} gains {mean:+.1} ± {error:.1} points");
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let rules = match arguments.next() {
        None => Rules::RIICHI,
        Some(path) if path.ends_with(".toml") => RuleFile::from_bytes(&fs::read(path)?)?.compile()?,
        Some(name) => name.parse()?,
    };
    if let Some(games) = arguments.next() {
        return compare(rules, games.parse::<std::num::NonZero<u64>>()?.get());
    }
    if play(rules, 1, Style::Usual, |line| println!("{line}"))?.is_none() {
        println!("the wall ran out");
    }
    Ok(())
}
