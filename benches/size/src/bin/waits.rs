use std::hint::black_box;

use hupai::{Deal, Rules};

fn main() {
    black_box(Deal::new(Rules::RIICHI).tiles(13).unwrap().waits(black_box(Default::default())).unwrap());
}
