//! Derives, from the wide tables, the useful ranks of every group that has few tiles.

use std::collections::BTreeMap;

use super::wide::Wide;
use crate::{
    generator::numbering::Numbering,
    model::{
        layout::RANKS,
        triple::{FEW_TILES, TRIPLES, WIDE_SIZE, triple_counts},
    },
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
    let mut trie =
        Trie { wide, in_order, entries: Vec::new(), rows: BTreeMap::new(), gains: Numbering::new() };
    let roots =
        (0..wide.thirds[0].len()).map(|start| trie.node(start, &mut Vec::new(), FEW_TILES.into())).collect();
    let groups = wide.thirds[2].iter().flatten().max().map_or(0, |last| last + 1);
    let parities = wide.classes[..groups].iter().map(|costs| shares_where(|share| costs[share] % 2 == 1));
    let nearest = |group: usize, rest: usize| {
        let (size, [own, others]) = (usize::from(WIDE_SIZE), [group, rest].map(|class| &wide.classes[class]));
        let least = wide.classes[wide.merge[group][rest]][size];
        shares_where(|share| own[share].saturating_add(others[size - share]) == least)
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
fn shares_where(holds: impl Fn(usize) -> bool) -> usize {
    let mut shares = 0;
    for tiles in [12, 11, 9, 8, 6, 5, 3, 2] {
        shares = 2 * shares + holds(tiles) as usize;
    }
    shares
}

struct Trie<'a> {
    wide: &'a Wide,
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
        let Wide { thirds: [first, second, third], classes, one_more, .. } = self.wide;
        let class = |[a, b, c]: [usize; 3]| third[second[first[start][a]][b]][c];
        let mut row = [class(triples); RANKS + 1];
        for rank in 0..RANKS {
            let mut raised = triples;
            raised[rank / 3] = one_more[triples[rank / 3]][rank % 3];
            let (before, after) = (&classes[row[RANKS]], &classes[class(raised)]);
            row[rank] = shares_where(|share| after[share] < before[share]);
        }
        row
    }
}

fn tiles(triple: usize) -> usize {
    triple_counts(triple as u8).iter().map(|&copies| usize::from(copies)).sum()
}
