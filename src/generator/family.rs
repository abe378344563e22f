//! Cuts each target into the pieces that each suit, or the honours, must supply.
//!
//! The places of its largest parts are *counted*: any group may fill them, and its share says how many it did. Each
//! other place is given to one group outright, or to one set of tiles if those span several. Every way to do so is a cut.

use super::{
    description::set_of,
    explore::TooLarge,
    order,
    shares::Shares,
    variants::{Groups, Part, Variant},
};
use crate::model::{FIRST_HONOUR, GROUPS, RANKS, SUITS, kinds_of};

/// More than this would be slower than the kernel.
pub const MOST_CUTS: usize = 4096;

/// What one group must supply. A suit's tiles are moved to the first nine kinds, so that suits can be alike.
#[derive(Clone, PartialEq)]
pub struct Piece {
    /// The counted parts, whose `count` is left to the table, and then those that it must fill.
    pub variant: Variant,
    pub is_honours: bool,
}

#[derive(Clone)]
pub struct Cut {
    pub shares: Shares,
    /// The places to fill in each counted part.
    pub places: Vec<u8>,
    pub pieces: [Piece; GROUPS],
    /// The kind of each tile that all its wins have, in order.
    pub fixed: Vec<usize>,
}

/// The pieces that one table has a start for, each with a name.
#[derive(Clone)]
pub struct Family {
    pub name: String,
    pub shares: Shares,
    pub pieces: Vec<(String, Piece)>,
}

/// Where a place that is not counted may go: to any of some groups within one suit, or to one group of tiles.
fn homes(part: &Part) -> Vec<Groups> {
    let is_within = |tiles: &Vec<usize>| tiles[0] / RANKS == tiles[tiles.len() - 1] / RANKS;
    let (within, spanning): (Groups, Groups) = part.groups().into_iter().partition(is_within);
    let of_group = |group: usize| within.iter().filter(|tiles| tiles[0] / RANKS == group).cloned().collect();
    let homes = (0..GROUPS).map(of_group).chain(spanning.into_iter().map(|tiles| vec![tiles]));
    homes.filter(|groups: &Groups| !groups.is_empty()).collect()
}

/// Each way to put so many places in so many homes, as the places in each.
fn spreads(places: u8, homes: usize) -> Result<Vec<Vec<u8>>, TooLarge> {
    let mut spreads = vec![Vec::new()];
    for home in 1..=homes {
        let longer = |spread: &Vec<u8>| {
            let (spread, left) = (spread.clone(), places - spread.iter().sum::<u8>());
            (if home == homes { left } else { 0 }..=left).map(move |taken| [&spread[..], &[taken]].concat())
        };
        spreads = spreads.iter().flat_map(longer).collect();
        (spreads.len() <= MOST_CUTS).then_some(()).ok_or(TooLarge)?;
    }
    Ok(spreads)
}

/// The cuts of a variant with so many places `left`, where a win may use only `kinds`.
pub fn cuts(variant: &Variant, left: &[u8], kinds: u64) -> Result<Vec<Cut>, TooLarge> {
    let homes: Vec<Vec<Groups>> = variant.parts.iter().map(homes).collect();
    let spans = |groups: &Groups| groups[0][0] / RANKS != groups[0][groups[0].len() - 1] / RANKS;
    let is_countable = |&part: &usize| !variant.parts[part].is_fixed() && !homes[part].iter().any(spans);
    let mut countable: Vec<usize> = (0..left.len()).filter(is_countable).collect();
    order::sort_by_key(&mut countable, |&part| {
        (homes[part].len() == 1, Shares::priority(&variant.parts[part]))
    });
    let (shares, counted) = Shares::choose(&variant.parts, countable);

    let (places, mut rest): (Vec<u8>, _) =
        (counted.iter().zip(&shares.0).map(|(&part, &most)| left[part].min(most)).collect(), left.to_vec());
    counted.iter().zip(&places).for_each(|(&part, places)| rest[part] -= places);
    let mut choices: Vec<Vec<(&Groups, u8)>> = vec![Vec::new()];
    for (homes, &places) in homes.iter().zip(&rest) {
        let spreads = spreads(places, homes.len())?;
        (choices.len() * spreads.len() <= MOST_CUTS).then_some(()).ok_or(TooLarge)?;
        let given =
            |spread: &Vec<u8>| homes.iter().zip(spread.clone()).filter(|home| home.1 > 0).collect::<Vec<_>>();
        choices = choices
            .iter()
            .flat_map(|so_far| spreads.iter().map(|it| [so_far.clone(), given(it)].concat()))
            .collect();
    }

    let cut = |given: &Vec<(&Groups, u8)>| {
        let (fixed, local): (Vec<_>, Vec<_>) = given.iter().partition(|(groups, _)| groups.len() == 1);
        let mut fixed: Vec<usize> = fixed
            .iter()
            .flat_map(|&(groups, places): &(&Groups, u8)| groups[0].repeat(places.into()))
            .collect();
        fixed.sort_unstable();
        let piece = |group: usize| {
            let within = |groups: &[Vec<usize>], count: u8| within_group(groups, count, group, kinds);
            let mut parts: Vec<Part> =
                counted.iter().map(|&part| within(&variant.parts[part].groups(), 0)).collect();
            let own = local.iter().filter(|(groups, _)| groups[0][0] / RANKS == group);
            parts.extend(own.map(|&(groups, places)| within(groups, places)));
            let own: Vec<usize> = fixed.iter().copied().filter(|kind| kind / RANKS == group).collect();
            parts.extend((!own.is_empty()).then(|| within(&[own], 1)));
            Piece { variant: variant.with_parts(parts), is_honours: group == SUITS }
        };
        Cut { shares: shares.clone(), places: places.clone(), pieces: std::array::from_fn(piece), fixed }
    };
    Ok(choices.iter().map(cut).collect())
}

/// The part that takes those of `groups` that lie within `group` and use only `kinds`.
fn within_group(groups: &[Vec<usize>], count: u8, group: usize, kinds: u64) -> Part {
    let first_kind = if group == SUITS { FIRST_HONOUR } else { 0 };
    let usable = groups.iter().filter(|tiles| set_of(tiles) & !(kinds & kinds_of(group)) == 0);
    let moved = usable.map(|tiles| tiles.iter().map(|kind| kind - RANKS * group + first_kind).collect());
    Part::of(groups[0].len(), &moved.collect::<Groups>(), count)
}

impl Family {
    /// The family of these cuts, which must have the same shares.
    pub fn of(name: &str, cuts: &[&Cut]) -> Family {
        let mut pieces = Vec::new();
        for (label, groups) in [("suit", 0..SUITS), ("honours", SUITS..GROUPS)] {
            let mut found: Vec<&Piece> = Vec::new();
            for piece in groups.flat_map(|group| cuts.iter().map(move |cut| &cut.pieces[group])) {
                found.extend((!found.contains(&piece)).then_some(piece));
            }
            let name =
                |number: usize| if found.len() == 1 { label.into() } else { format!("{label}-{number}") };
            pieces.extend((1..).zip(&found).map(|(number, &piece)| (name(number), piece.clone())));
        }
        Family { name: name.into(), shares: cuts[0].shares.clone(), pieces }
    }

    /// Which of its pieces each group of `cut` is, if it has them all and room for the cut's places.
    pub fn find(&self, cut: &Cut) -> Option<[usize; GROUPS]> {
        let has_room = self.shares.0.len() == cut.places.len()
            && self.shares.0.iter().zip(&cut.shares.0).all(|(most, places)| places <= most);
        // A group with no kinds in play is the same piece, be it a suit or the honours.
        let place = |piece: &Piece| self.pieces.iter().position(|(_, known)| known.variant == piece.variant);
        let places: Option<Vec<usize>> = cut.pieces.iter().map(place).collect();
        places.filter(|_| has_room)?.try_into().ok()
    }
}
