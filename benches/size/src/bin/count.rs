use std::hint::black_box;

use hupai::{Deal, Rules};

fn main() {
    black_box(Deal::new(Rules::RIICHI).seen(&black_box([0; 34])).unwrap().winning_deals());
}
