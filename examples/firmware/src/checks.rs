//! The questions. `black_box` stands for input that arrives at run time.

use core::hint::black_box;

use hupai::{Counts, Hand, Rules};

/// Counts from one digit for each kind, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a space after each suit.
fn counts(digits: &[u8; 37]) -> Counts {
    black_box(core::array::from_fn(|kind| digits[kind + kind / 9] - b'0'))
}

fn hand(digits: &[u8; 37]) -> Hand {
    Hand::new(Rules::RIICHI, &counts(digits)).ok().unwrap()
}

#[inline(never)]
pub fn wins() {
    assert!(hand(b"111000000 000111000 000000111 3200000").is_win());
    assert!(hand(b"100000001 100000001 100000001 1111112").is_win());
    assert!(!hand(b"020000020 200202000 000000000 0000400").is_win());
    assert!(Hand::new(Rules::RIICHI, &counts(b"500000000 000000000 000000000 0000000")).is_err());
}

#[cfg(feature = "count")]
#[inline(never)]
pub fn count() {
    let deal = hupai::Deal::new(Rules::RIICHI);
    assert!(black_box(&deal).winning_deals() == 12_859_078_207_674);
    let held = deal.held(&counts(b"111000000 000000000 000000000 0000200"));
    let deal = held.and_then(|deal| deal.seen(&counts(b"100000001 100000001 100000001 1111000")));
    assert!(deal.is_ok_and(|deal| deal.winning_deals() == 402_494_524));
}

#[cfg(feature = "hand")]
#[inline(never)]
pub fn shanten() {
    let nine_gates = hand(b"311111113 000000000 000000000 0000000");
    assert!(nine_gates.shanten() == 0 && nine_gates.useful().bits() == 0b1_1111_1111, "wrong");
    assert!(hand(b"002000000 010121010 010121010 0000000").shanten() == 2, "wrong");

    // A quad that uses up the only wait takes the path that needs the most stack.
    let quad = hupai::Meld::quad(hupai::Tile::new(11).unwrap());
    let blocked =
        Hand::from_parts(Rules::RIICHI, &counts(b"111000000 010100000 000000111 0000200"), &[quad], 0);
    assert!(blocked.is_ok_and(|hand| hand.shanten() == 1 && hand.useful().len() == 5), "wrong");
}
