//! Distributions and samples against `xiangting`, one hand at a time.

use hupai::{Counts, Deal, Rules, Weight};
use xiangting::{PlayerCount::Four, calculate_replacement_number};

use crate::{
    race::Races,
    reference::{Dealer, NONE, full_wall},
};

pub fn run(races: &mut Races) {
    let (mut dealer, deal) = (Dealer::new(4), Deal::new(Rules::RIICHI));
    let hands: Vec<Counts> = (0..250_000).map(|_| dealer.take(&full_wall(Rules::RIICHI), 14)).collect();
    let ours = races.time("distribution", "hupai", &[deal], Deal::distribution);
    let peer =
        races.time("distribution", "xiangting", &hands, |counts| calculate_replacement_number(counts, Four));
    races.compare("`distribution`, 14 tiles", ours, peer.map(|time| time * hands.len() as f64), 1.0);

    let prepare = |deal: &Deal| deal.tiles(13).unwrap().sampler(0, Weight::Deals).unwrap();
    let sampler = prepare(&deal);
    let ours = races.time("sample", "hupai", &[(); 1000], |()| sampler.sample(&mut dealer.0));
    let mut wall: Vec<usize> = (0..136).map(|tile| tile / 4).collect();
    let peer = races.time("sample", "rejection", &[(); 50], |()| deal_until_ready(&mut wall, &mut dealer));
    races.compare("`sample`, a ready hand", ours, peer, 1000.0);
    let preparation = races.time("sample", "preparation", &[deal], prepare);
    races.note("Preparing that sampler", preparation);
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
