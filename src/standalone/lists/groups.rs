//! The groups of tiles that fill the places of each target. Splits and the order of discards read them.

use super::Lists;
use crate::{
    compiler::{numbering::Numbering, order},
    model::Shape,
    rules::Rules,
    tiles::TileSet,
};

type Group = Vec<usize>;

fn groups_of(shapes: &[Shape]) -> Vec<Group> {
    let placed = |shape: &Shape| {
        let group = |first: usize| shape.offsets.iter().map(|&offset| first + usize::from(offset)).collect();
        TileSet(shape.firsts).iter().map(|first| group(first.kind())).collect::<Vec<Group>>()
    };
    order::distinct(shapes.iter().flat_map(placed))
}

pub fn add_to(all: &mut Lists, rules: Rules) {
    let variants = rules.variants();
    let (mut parts, mut slots, mut places) = (Numbering::new(), Vec::new(), Vec::new());
    for &(variant, left) in variants.by_target {
        let variant = &variants.all[usize::from(variant)];
        let is_open = |&place: &usize| {
            let part = variant.written[place];
            let earlier = variant.written[..place].iter().filter(|&&other| other == part).count();
            earlier < left[usize::from(part)].into()
        };
        let open =
            (0..variant.written.len()).filter(is_open).map(|place| usize::from(variant.written[place]));
        let by_part = order::distinct(open.zip(0usize..));
        slots.push(by_part.iter().map(|&(part, _)| parts.number(groups_of(variant.parts[part]))).collect());
        places.extend(by_part.iter().map(|&(_, place)| place));
    }
    let about = "The slots of each target, as the part that each belongs to. One group fills a slot.";
    all.joined(["target_slot_starts", "slot_parts"], about, slots);
    all.list("slot_places", "By slot: the place of its group in a split.", places);

    // Of two splits, the first group that they differ in then says which comes first.
    let mut groups = order::distinct(parts.values.concat());
    order::sort_by_key(&mut groups, |group| match group[..] {
        [first, second] if first == second => (0, first),
        [first, _, third] if first == third => (1, usize::MAX - first),
        _ => (2, 0),
    });
    let mut numbers = Numbering::new();
    groups.iter().for_each(|group| _ = numbers.number(group));
    let by_part = parts.values.iter().map(|part| part.iter().map(|group| numbers.number(group)).collect());
    all.joined(
        ["part_group_starts", "part_groups"],
        "The groups that each part takes, lowest first.",
        by_part.collect(),
    );
    all.number("group_count", "How many groups the parts take.", groups.len());
    let about =
        "The kinds of each group. Pairs come first, then triplets from the highest down, then the rest.";
    all.joined(["group_tile_starts", "group_tiles"], about, groups);
}
