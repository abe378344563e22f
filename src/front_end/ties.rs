//! The order in which players expect discards.

use std::cmp::Reverse;

use crate::hand::{Discard, Hand, Wall, links::Links};

/// [`Hand::discards`], but with the least connected first among those that tie.
pub fn discards_for_players(hand: &Hand, wall: &Wall) -> Vec<Discard> {
    let (links, held) = (Links::of(hand), hand.counts());
    let mut discards: Vec<Discard> = hand.discards(wall).collect();
    discards.sort_by_cached_key(|it| (it.shanten, Reverse(it.live), links.score(it.tile, &held, wall)));
    discards
}
