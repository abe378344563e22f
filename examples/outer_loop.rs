//! An outer loop of your own over a generated table: how many riichi wins have no terminal or honour?
//!
//! `cargo run --example outer_loop`

use hupai::{
    Deal, Error, Rules, Tile, parse_seen,
    tables::{self, Table},
};

const SIZE: usize = 14;

fn main() -> Result<(), Error> {
    let table = Table::exact(Rules::RIICHI);
    let is_simple = |tile: Tile| tile.suit().is_some() && (2..=8).contains(&tile.rank());

    // By state and by tiles so far, the ways to get there.
    let empty = vec![[0u128; SIZE + 1]; table.transitions().len()];
    let mut ways = empty.clone();
    ways[usize::from(table.start())][0] = 1;
    for place in tables::places() {
        // The ways to take 0 to 4 copies. A gap, like a kind that is ruled out, allows only none.
        let choose = if place.is_some_and(is_simple) { [1, 4, 6, 4, 1] } else { [1, 0, 0, 0, 0] };
        let mut next = empty.clone();
        for (row, by_tiles) in table.transitions().iter().zip(&ways) {
            for (copies, &to) in row.iter().enumerate() {
                for tiles in copies..=SIZE {
                    next[usize::from(to)][tiles] += by_tiles[tiles - copies] * choose[copies];
                }
            }
        }
        ways = next;
    }
    let accepted = (0..).zip(ways).filter(|&(state, _)| table.accepts(state));
    let wins: u128 = accepted.map(|(_, by_tiles)| by_tiles[SIZE]).sum();
    println!("{wins} winning deals have only simples");

    // The crate's own loop agrees, once it has seen every other tile.
    let others = parse_seen(Rules::RIICHI, &"19m19p19s1234567z".repeat(4))?;
    assert_eq!(wins, Deal::new(Rules::RIICHI).seen(&others)?.winning_deals());
    Ok(())
}
