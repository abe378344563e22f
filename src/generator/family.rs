//! Cuts the variants of one form into the pieces that each suit, or the honours, must supply.
//!
//! A part with only one group to take is *fixed*: each piece holds its own tiles of it. The other parts are
//! *shared*, and a piece's *share* is the tiles of the groups that it takes from them. That works only if no shared
//! group spans two suits, and if a share's size tells how many places it takes in each part.

use super::{
    description::set_of,
    keep_all,
    variants::{groups_of, part_of},
};
use crate::model::{
    automaton::GroupTable,
    costs::{Costs, NEVER, SHARES},
    goal::Goal,
    layout::{COPIES, FIRST_HONOUR, GROUPS, RANKS, SUITS, kinds_of},
    variant::{Part, Variant},
};

/// What one group must supply. A suit's tiles are moved to the first nine kinds, so that suits can be alike.
#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    /// Its shared parts, and then its fixed tiles as one part, if it has any.
    pub variant: Variant,
    pub shared_parts: usize,
    pub first_kind: usize,
    /// The tiles that are in each of its shares.
    pub least_share: u8,
}

/// The variants of one form, and a piece for each start of their tables.
pub struct Family {
    pub name: String,
    pub variants: Vec<Variant>,
    pub pieces: Vec<(String, Piece)>,
    pub gaps: Costs,
}

/// The shared parts of a variant, and its fixed tiles.
fn sorted(variant: &Variant) -> (Vec<Part>, Vec<usize>) {
    let is_shared = |part: &Part| part.callable != 0 || groups_of(part).len() > 1;
    let (shared, fixed): (Vec<Part>, Vec<Part>) = variant.parts.iter().copied().partition(is_shared);
    let mut tiles: Vec<usize> =
        fixed.iter().flat_map(|part| groups_of(part)[0].repeat(part.count.into())).collect();
    tiles.sort_unstable();
    (shared, tiles)
}

/// Beside one shared part or none, the fixed tiles can count in the shares without blurring them.
fn counted(shared: &[Part], fixed: &[usize]) -> u8 {
    if shared.len() <= 1 { fixed.len() as u8 } else { 0 }
}

/// The piece for `group`, where a win may use only `kinds`.
pub fn piece(variant: &Variant, group: usize, kinds: u64) -> Piece {
    let first_kind = if group == SUITS { FIRST_HONOUR } else { 0 };
    let part = |size: usize, groups: Vec<Vec<usize>>, count: u8| {
        let usable = groups.into_iter().filter(|tiles| set_of(tiles) & !(kinds & kinds_of(group)) == 0);
        let moved = usable.map(|tiles| tiles.iter().map(|kind| kind - RANKS * group + first_kind).collect());
        Part { callable: 0, ..part_of(size, &moved.collect::<Vec<_>>(), count) }
    };
    let (shared, mut fixed) = sorted(variant);
    fixed.retain(|kind| kind / RANKS == group);
    let least_share = counted(&shared, &fixed);
    let parts = shared.iter().map(|shared| part(shared.size.into(), groups_of(shared), shared.count));
    let parts = keep_all(parts.chain((!fixed.is_empty()).then(|| part(fixed.len(), vec![fixed], 1))));
    Piece { variant: Variant { parts, ..*variant }, shared_parts: shared.len(), first_kind, least_share }
}

/// `NEVER` at each sum that is no share, or `None` if the variant cannot be cut into pieces.
fn gaps(variant: &Variant) -> Option<Costs> {
    let (shared, _) = sorted(variant);
    let spans = |tiles: &Vec<usize>| tiles[0] / RANKS != tiles[tiles.len() - 1] / RANKS;
    if shared.iter().any(|part| groups_of(part).iter().any(spans)) {
        return None;
    }
    if shared.len() <= 1 {
        return Some([0; SHARES]);
    }
    // The ways to make each number of tiles, out of so many times the places of each part.
    let ways = |times: u8| {
        let mut ways = [0u64; SHARES];
        ways[0] = 1;
        for part in &shared {
            let taken =
                || (0..=usize::from(times * part.count)).map(|places| places * usize::from(part.size));
            ways = std::array::from_fn(|sum| {
                taken().filter_map(|tiles| Some(ways[sum.checked_sub(tiles)?])).sum()
            });
        }
        ways
    };
    // Two groups together can overfill a part. That must never look like a share.
    let (fitting, of_two) = (ways(1), ways(2));
    let is_plain = fitting.iter().zip(of_two).all(|(&fitting, of_two)| fitting == 0 || of_two == 1);
    is_plain.then(|| fitting.map(|ways| if ways == 0 { NEVER } else { 0 }))
}

impl Family {
    /// The family, with the pieces that these kinds in play need, or `None` if its variants cannot be cut.
    pub fn new(name: &str, variants: Vec<Variant>, kinds: u64) -> Option<Family> {
        let all: Vec<Costs> = variants.iter().map(gaps).collect::<Option<_>>()?;
        let gaps = *all.first().filter(|&first| all.iter().all(|gaps| gaps == first))?;
        let mut pieces = Vec::new();
        for (label, groups) in [("suit", 0..SUITS), ("honours", SUITS..GROUPS)] {
            let mut found: Vec<Piece> = Vec::new();
            for piece in groups.flat_map(|group| variants.iter().map(move |it| piece(it, group, kinds))) {
                found.extend((!found.contains(&piece)).then_some(piece));
            }
            let name =
                |number: usize| if found.len() == 1 { label.into() } else { format!("{label}-{number}") };
            pieces.extend((1..).zip(&found).map(|(number, &piece)| (name(number), piece)));
        }
        Some(Family { name: name.into(), variants, pieces, gaps })
    }

    /// A goal for each variant, in wins of `size` that use only `kinds`. `starts` has a state for each piece.
    /// A size below that of the variants leaves out melds.
    pub fn goals(
        &self,
        table: &'static GroupTable,
        starts: &[(&str, u16)],
        size: u8,
        kinds: u64,
    ) -> Vec<Goal> {
        let goal = |variant: &Variant| {
            let start = |group: usize| {
                let piece = piece(variant, group, kinds);
                // A group with no kinds in play is the same piece, be it a suit or the honours.
                let is_alike = |known: &Piece| Piece { first_kind: known.first_kind, ..piece } == *known;
                starts
                    [self.pieces.iter().position(|named| is_alike(&named.1)).expect("a piece of the family")]
                .1
            };
            let (shared, fixed) = sorted(variant);
            let shared_tiles: u8 = shared.iter().map(|part| part.size * part.count).sum();
            let left_out = shared_tiles + fixed.len() as u8 - size;
            let melds = shared.iter().find(|part| part.callable != 0);
            let used =
                kinds & variant.parts.iter().flat_map(groups_of).fold(0, |all, tiles| all | set_of(&tiles));
            let takes_each_once = variant.copies.unwrap_or(COPIES) == 1 && melds.is_none();
            Goal {
                form: variant.form,
                table,
                starts: std::array::from_fn(start),
                tiles: shared_tiles + counted(&shared, &fixed) - left_out,
                places: melds.map_or(0, |part| part.count - left_out / 3),
                callable: melds.map_or(0, |part| part.callable),
                kinds: used,
                needed: if takes_each_once { used } else { set_of(&fixed) },
                optional: if takes_each_once { (used.count_ones() as u8).saturating_sub(size) } else { 0 },
                is_wide: false,
            }
        };
        self.variants.iter().map(goal).collect()
    }
}
