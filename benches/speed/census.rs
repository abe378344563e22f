//! Distributions and samples against `xiangting`, one hand at a time.

use hupai::{Counts, Deal, Rules, Weight};
use xiangting::{PlayerCount::Four, calculate_replacement_number};

use crate::{
    race::{Races, over},
    reference::{Dealer, NONE, full_wall},
};

pub fn run(races: &mut Races) {
    let (mut dealer, deal) = (Dealer::new(4), Deal::new(Rules::RIICHI));
    let hands: Vec<Counts> = (0..250_000).map(|_| dealer.take(&full_wall(Rules::RIICHI), 14)).collect();
    let mut peer = over(&hands, |counts| calculate_replacement_number(counts, Four));
    races.compare(
        "`distribution`, 14 tiles",
        1.0,
        over(&[deal], |deal| deal.distribution(|_| true).unwrap()),
        || peer() * hands.len() as f64,
    );

    let prepare = |deal: &Deal| deal.tiles(13).unwrap().sampler(0, Weight::Deals, |_| true).unwrap();
    let (sampler, mut rng) = (prepare(&deal), Dealer::new(5).0);
    let mut wall: Vec<usize> = (0..136).map(|tile| tile / 4).collect();
    let rejection = over(&[(); 30], |()| deal_until_ready(&mut wall, &mut dealer));
    races.compare(
        "`sample`, a ready hand",
        1000.0,
        over(&[(); 10_000], |()| sampler.sample(&mut rng)),
        rejection,
    );
    races.note("Preparing that sampler", over(&[deal], prepare));
}

fn deal_until_ready(wall: &mut [usize], dealer: &mut Dealer) -> Counts {
    loop {
        let mut counts = NONE;
        for draw in 0..13 {
            wall.swap(draw, draw + dealer.below(wall.len() - draw));
            counts[wall[draw]] += 1;
        }
        if calculate_replacement_number(&counts, Four).unwrap() == 1 {
            return counts;
        }
    }
}
