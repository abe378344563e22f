//! House rules in a crate with no `std`, no allocator and nothing to start.

#![no_std]
#![forbid(dead_code)]

use hupai::{Counts, Error, Hand, Rules, Tile};

pub const HOUSE: Rules = include!(concat!(env!("OUT_DIR"), "/house.rs"));

/// The shanten in a game where `wild` stands for any tile.
pub fn shanten(counts: &Counts, wild: Option<Tile>) -> Result<i8, Error> {
    Ok(Hand::new(HOUSE.with_wild(wild.into_iter().collect())?, counts)?.shanten())
}

#[test]
fn the_pair_must_be_a_two_a_five_or_an_eight() -> Result<(), Error> {
    let counts = hupai::parse_tiles(HOUSE, "123m456p789s1123s")?;
    assert_eq!((shanten(&counts, None)?, shanten(&counts, Some("1s".parse()?))?), (1, 0));
    assert_eq!(hupai::Deal::new(HOUSE).winning_deals(), 2_636_470_693_008);
    assert!(Hand::parse(HOUSE.with_fifth_copy()?, "2222m*")?.is_win());
    Ok(())
}
