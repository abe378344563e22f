//! Derives, from the wide tables, the useful ranks of every group that has few tiles.

use std::collections::BTreeMap;

use super::triple_counts;
use super::wide::{self, Wide};
use crate::{
    compiler::numbering::Numbering,
    model::{FEW_TILES, RANKS, TRIPLES, WIDE_SIZE},
};

type Rows = Vec<Vec<usize>>;

/// `emit::gains` describes the fields.
pub struct Gains {
    pub triples: Rows,
    pub roots: Vec<usize>,
    pub trie: Vec<usize>,
    pub gains: Rows,
    pub parities: Rows,
    pub nearest: Rows,
}

pub fn derive(wide: &Wide) -> Gains {
    let mut in_order: Vec<usize> = (0..TRIPLES).collect();
    in_order.sort_by_key(|&triple| tiles(triple));
    let place = |triple: usize| in_order.iter().take_while(|&&other| other != triple).count();
    let triples = vec![(0..TRIPLES).map(place).collect(), (0..TRIPLES).map(tiles).collect()];
    let by_tiles: Vec<Vec<u8>> = (0..wide.classes.len())
        .map(|class| (0..=WIDE_SIZE).map(|tiles| wide.cost(class, tiles)).collect())
        .collect();
    let mut trie = Trie {
        wide,
        by_tiles,
        one_more: wide::one_more(),
        in_order,
        entries: Vec::new(),
        rows: BTreeMap::new(),
        gains: Numbering::new(),
    };
    let roots =
        (0..wide.thirds[0].len()).map(|start| trie.node(start, &mut Vec::new(), FEW_TILES.into())).collect();
    let groups = wide.thirds[2].iter().flatten().max().map_or(0, |last| last + 1);
    let parities = (0..groups).map(|class| shares_where(|tiles| wide.cost(class, tiles) % 2 == 1));
    let nearest = |group: usize, rest: usize| {
        let least = wide.cost(wide.merge[group][rest], WIDE_SIZE);
        shares_where(|tiles| {
            wide.cost(group, tiles).saturating_add(wide.cost(rest, WIDE_SIZE - tiles)) == least
        })
    };
    let nearest =
        (0..groups).map(|group| (0..wide.classes.len()).map(|rest| nearest(group, rest)).collect()).collect();
    Gains {
        triples,
        roots,
        trie: trie.entries,
        gains: trie.gains.values.iter().map(Vec::from).collect(),
        parities: vec![parities.collect()],
        nearest,
    }
}

/// A bit for each share between nothing and a whole win. `holds` is given its tiles.
fn shares_where(holds: impl Fn(u8) -> bool) -> usize {
    let mut shares = 0;
    for tiles in [12, 11, 9, 8, 6, 5, 3, 2] {
        shares = 2 * shares + holds(tiles) as usize;
    }
    shares
}

struct Trie<'a> {
    wide: &'a Wide,
    one_more: Rows,
    /// By class and tiles, the cost.
    by_tiles: Vec<Vec<u8>>,
    /// The triples, fewest tiles first, so that a row can stop at the last that fits.
    in_order: Vec<usize>,
    entries: Vec<usize>,
    /// Where each row begins. Equal rows are kept once.
    rows: BTreeMap<Vec<usize>, usize>,
    gains: Numbering<[usize; RANKS + 1]>,
}

impl Trie<'_> {
    /// The entry for the groups that begin with `triples`, and have at most `room` tiles more.
    fn node(&mut self, start: usize, triples: &mut Vec<usize>, room: usize) -> usize {
        if let [a, b, c] = triples[..] {
            return self.gains.number(self.gains_of(start, [a, b, c]));
        }
        let mut row = Vec::new();
        while let Some(&triple) = self.in_order.get(row.len()).filter(|&&triple| tiles(triple) <= room) {
            triples.push(triple);
            row.push(self.node(start, triples, room - tiles(triple)));
            triples.pop();
        }
        *self.rows.entry(row).or_insert_with_key(|row| {
            self.entries.extend(row);
            self.entries.len() - row.len()
        })
    }

    fn gains_of(&self, start: usize, triples: [usize; 3]) -> [usize; RANKS + 1] {
        let ([first, second, third], one_more) = (&self.wide.thirds, &self.one_more);
        let class = |[a, b, c]: [usize; 3]| third[second[first[start][a]][b]][c];
        let mut row = [class(triples); RANKS + 1];
        for rank in 0..RANKS {
            let mut raised = triples;
            raised[rank / 3] = one_more[triples[rank / 3]][rank % 3];
            let (before, after) = (&self.by_tiles[row[RANKS]], &self.by_tiles[class(raised)]);
            row[rank] = shares_where(|tiles| after[tiles as usize] < before[tiles as usize]);
        }
        row
    }
}

fn tiles(triple: usize) -> usize {
    triple_counts(triple as u8).iter().map(|&copies| usize::from(copies)).sum()
}
