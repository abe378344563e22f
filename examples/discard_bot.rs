//! Four bots play a seeded deal to its end. Each discards for the most live useful tiles, and calls to get closer.
//!
//! `cargo run --example discard_bot`

use hupai::{Error, Hand, Rules, Tile, Wall};
use rand::{SeedableRng, seq::SliceRandom};

const RULES: Rules = Rules::RIICHI;

fn main() -> Result<(), Error> {
    let mut stock: Vec<Tile> = RULES.kinds().iter().flat_map(|tile| [tile; 4]).collect();
    stock.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(1));
    let mut seats: Vec<(Hand, Wall)> = Vec::new();
    for _ in 0..4 {
        let hand = Hand::from_tiles(RULES, stock.drain(..13))?;
        seats.push((hand, hand.wall(&[0; 34])?));
    }

    let mut turn = 0;
    loop {
        // After a run or a triplet, the caller discards without drawing.
        let (hand, wall) = &mut seats[turn];
        if hand.size() % 3 == 1 {
            let Some(tile) = stock.pop() else { break };
            hand.draw(tile)?;
            wall.remove(tile)?;
            if hand.is_win() {
                println!("seat {turn} draws {tile} and wins: {hand}");
                return Ok(());
            }
        }
        let best = hand.discards(wall).next().expect("3n + 2 tiles have a discard");
        hand.discard(best.tile)?;
        println!("seat {turn} discards {}: {hand} is at shanten {}", best.tile, best.shanten);

        let (tile, next, mut claims) = (best.tile, (turn + 1) % 4, Vec::new());
        for seat in (next..next + 3).map(|seat| seat % 4) {
            let (hand, wall) = &mut seats[seat];
            wall.remove(tile)?;
            let calls = hand.calls(tile, wall)?;
            if calls.wins {
                println!("seat {seat} takes {tile} and wins: {hand}");
                return Ok(());
            }
            let allowed = calls.iter().filter(|call| seat == next || !call.meld.is_run());
            claims.extend(allowed.filter(|call| call.shanten < calls.shanten).map(|call| (seat, call.meld)));
        }

        // A triplet goes before a run.
        turn = next;
        if let Some(&(caller, meld)) = claims.iter().min_by_key(|(_, meld)| meld.is_run()) {
            seats[caller].0.call(meld, tile)?;
            println!("seat {caller} calls {meld}");
            let mut shown: Vec<Tile> = meld.tiles().collect();
            shown.remove(shown.partition_point(|&other| other < tile));
            for (_, (_, wall)) in seats.iter_mut().enumerate().filter(|&(seat, _)| seat != caller) {
                shown.iter().try_for_each(|&tile| wall.remove(tile))?;
            }
            turn = caller;
        }
    }
    println!("the wall ran out");
    Ok(())
}
