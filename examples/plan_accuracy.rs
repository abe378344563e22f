//! How good is the model behind `Plan`? This plays its advice on really shuffled walls, beside useful tiles alone.
//!
//! `cargo run --release --example plan_accuracy [GAMES]`

use hupai::{Deal, Error, Hand, Plan, Rules, Tile, Wall, Weight};
use rand::{SeedableRng, seq::SliceRandom};

const DRAWS: usize = 12;

fn main() -> Result<(), Error> {
    let games: u32 = std::env::args().nth(1).and_then(|games| games.parse().ok()).unwrap_or(4000);
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let advise = |hand: &Hand, wall: &Wall, draws: usize| Plan::new(hand, wall).draws(draws).solve();
    let rate = |wins: u32, games: u32| {
        let (games, rate) = (f64::from(games), f64::from(wins) / f64::from(games));
        format!("{:.1}% ± {:.1}", 100.0 * rate, 100.0 * (rate * (1.0 - rate) / games).sqrt())
    };
    println!("| Shanten | Predicted | Observed | By useful tiles alone |\n| --- | --- | --- | --- |");
    for shanten in 0..=5 {
        // Far hands take much longer.
        let games = games.div_ceil(match shanten {
            5 => 40,
            4 => 4,
            _ => 1,
        });
        let hands = Deal::new(Rules::RIICHI).sampler(shanten, Weight::Deals, |_| true)?;
        let (mut predicted, mut by_plan, mut by_useful) = (0.0, 0, 0);
        for _ in 0..games {
            let hand = hands.sample(&mut rng);
            let wall = hand.wall(&[0; 34])?;
            let mut stock: Vec<Tile> = Tile::all().flat_map(|tile| vec![tile; wall.live(tile)]).collect();
            stock.shuffle(&mut rng);
            let first = advise(&hand, &wall, DRAWS)?;
            predicted += first.chance() / f64::from(games);
            by_plan += play(hand, wall, &stock, |hand, wall, left| {
                let advice = if left == DRAWS { &first } else { &advise(hand, wall, left)? };
                Ok(advice.discards().first().map(|best| best.tile))
            })?;
            by_useful += play(hand, wall, &stock, |hand, wall, _| {
                Ok(hand.discards(wall).next().map(|best| best.tile))
            })?;
        }
        println!(
            "| {shanten} | {:.1}% | {} | {} |",
            100.0 * predicted,
            rate(by_plan, games),
            rate(by_useful, games)
        );
    }
    Ok(())
}

/// Gives 1 for a win. `choose` is told how many draws are left.
fn play(
    mut hand: Hand,
    mut wall: Wall,
    stock: &[Tile],
    choose: impl Fn(&Hand, &Wall, usize) -> Result<Option<Tile>, Error>,
) -> Result<u32, Error> {
    for (made, &tile) in stock[..DRAWS].iter().enumerate() {
        hand.discard(choose(&hand, &wall, DRAWS - made)?.expect("a hand that has not won has a discard"))?;
        hand.draw(tile)?;
        wall.remove(tile)?;
        if hand.is_win() {
            return Ok(1);
        }
    }
    Ok(0)
}
