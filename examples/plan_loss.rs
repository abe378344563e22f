//! How much does the default plan's first choice lose on far hands, against the best discard at one detour?
//!
//! `cargo run --release --example plan_loss [HANDS]`

use std::time::Instant;

use hupai::{Error, Hand, Plan, Rules, Tile};
use rand::{SeedableRng, seq::SliceRandom};

const DRAWS: usize = 17;

fn main() -> Result<(), Error> {
    let wanted: usize = std::env::args().nth(1).and_then(|hands| hands.parse().ok()).unwrap_or(300);
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let mut stock: Vec<Tile> = Tile::all().flat_map(|tile| [tile; 4]).collect();
    let (mut losses, mut seconds) = (Vec::new(), Vec::new());
    while losses.len() < wanted {
        stock.shuffle(&mut rng);
        let hand = Hand::from_tiles(Rules::RIICHI, stock[..14].iter().copied())?;
        let plan = Plan::new(&hand, &hand.wall(&[0; 34])?).draws(DRAWS);
        let start = Instant::now();
        let advice = plan.solve()?;
        seconds.push(start.elapsed().as_secs_f64());
        if (4..=5).contains(&hand.shanten()) {
            let deeper = if advice.detours() == 1 {
                advice.clone()
            } else {
                plan.detours(1).memory_limit(8 << 30).solve()?
            };
            let chosen = deeper.discards().iter().find(|it| it.tile == advice.discards()[0].tile);
            losses.push((
                1.0 - chosen.map_or(0.0, |it| it.win) / deeper.chance(),
                advice.detours() == 1,
                hand,
            ));
        }
    }
    let mean = losses.iter().map(|it| it.0).sum::<f64>() / wanted as f64;
    println!(
        "{} of {wanted} hands of four and five shanten got their detour.",
        losses.iter().filter(|it| it.1).count()
    );
    if let Some((worst, _, hand)) = losses.iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
        println!("The mean loss is {:.2}%. The worst is {:.1}%, for {hand}.", 100.0 * mean, 100.0 * worst);
        seconds.sort_by(f64::total_cmp);
        let (count, median, longest) =
            (seconds.len(), seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
        println!("Of all {count} hands dealt, the median took {median:.3} s and the slowest {longest:.2} s.");
    }
    Ok(())
}
