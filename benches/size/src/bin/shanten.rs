use std::hint::black_box;

use hupai::{Hand, Rules};

fn main() {
    let hand = Hand::new(Rules::RIICHI, &black_box([0; 34])).unwrap();
    black_box(hand.shanten());
}
