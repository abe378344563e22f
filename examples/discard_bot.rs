//! A bot that plays alone, and always makes the discard that leaves the most live useful tiles.
//!
//! `cargo run --example discard_bot`

use hupai::{Error, Hand, Rules, Tile};
use rand::{SeedableRng, seq::SliceRandom};

fn main() -> Result<(), Error> {
    let mut wall: Vec<Tile> = Rules::RIICHI.kinds().iter().flat_map(|tile| [tile; 4]).collect();
    wall.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(1));

    let (mut counts, mut discarded) = ([0; 34], [0; 34]);
    wall.drain(..13).for_each(|tile| counts[tile.kind()] += 1);
    let mut hand = Hand::new(Rules::RIICHI, &counts)?;

    for tile in wall {
        hand.draw(tile)?;
        if let Some(split) = hand.splits().next() {
            println!("draws {tile} and wins: {split}");
            return Ok(());
        }
        let best = hand.discards(&hand.wall(&discarded)?).next().expect("14 tiles have a discard");
        hand.discard(best.tile)?;
        discarded[best.tile.kind()] += 1;
        println!("draws {tile}, discards {}: {hand} is at shanten {}", best.tile, best.shanten);
    }
    println!("the wall ran out");
    Ok(())
}
