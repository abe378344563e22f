//! The kernel's targets, and the small nondeterministic machines that spell them.
//!
//! A draft is split in three. The tiles of parts with only one group to take are the target's `fixed` ones. The places
//! of the largest other parts are the share, which the kernel keeps side by side. What is left is the state.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    drafts::{Draft, Place, Speller},
    explore::{Budget, TooLarge},
    keep, keep_all,
    numbering::Numbering,
    order,
    seating::{Open, Seating},
    shares::Shares,
    variants::{Part, Variant},
};
use crate::{
    kernel::{self, KINDS, MOST_TILES, Move, SHARES, Target},
    model::MOST_ROOM,
};

/// The most numbers in a layer that keeps shares side by side.
const MOST_SIDE_BY_SIDE: usize = 4096;

pub struct Machines {
    /// What each machine spells: its counted parts come first.
    spelled: Numbering<Variant>,
    machines: Vec<Machine>,
    /// For each target: its machine, the places that it must fill in the counted parts, and its fixed tiles.
    targets: Vec<(usize, Vec<u8>, Vec<u8>)>,
}

struct Machine {
    shares: Shares,
    /// By kind: `(copies, from, share, to)`, with the states numbered within their layers.
    moves: Vec<BTreeSet<(u8, usize, u8, usize)>>,
    /// The most states in a layer.
    width: usize,
}

impl Machines {
    /// `copies` is the most of one kind, where a variant does not say.
    pub fn build(seating: &Seating, copies: u8) -> Result<Machines, TooLarge> {
        // Counting no part at all makes the smallest layers, for the rare forms that need very many states.
        let side_by_side = Machines::counting(seating, copies, true);
        let fitting = side_by_side.ok().filter(|it| it.room() <= 2 * MOST_SIDE_BY_SIDE);
        let machines = fitting.map_or_else(|| Machines::counting(seating, copies, false), Ok)?;
        if machines.room() <= MOST_ROOM { Ok(machines) } else { Err(TooLarge) }
    }

    fn counting(seating: &Seating, copies: u8, counts_parts: bool) -> Result<Machines, TooLarge> {
        let budget = Budget::new();
        let mut all = Machines { spelled: Numbering::new(), machines: Vec::new(), targets: Vec::new() };
        for Open { variant, left } in &seating.targets {
            let variant = &seating.variants[*variant];
            // Only a machine can keep tiles apart.
            let is_fixed = |part: &usize| variant.parts[*part].is_fixed() && variant.apart == 0;
            let (fixed, mut free): (Vec<usize>, Vec<usize>) = (0..left.len()).partition(is_fixed);
            order::sort_by_key(&mut free, |&part| Shares::priority(&variant.parts[part]));
            let (shares, counted) =
                Shares::choose(&variant.parts, free.iter().copied().filter(|_| counts_parts));

            let (mut rest, mut places, mut parts) = (left.clone(), Vec::new(), Vec::new());
            for (&part, &most) in counted.iter().zip(&shares.0) {
                places.push(left[part].min(most));
                rest[part] -= left[part].min(most);
                parts.push(Part { count: most, ..variant.parts[part].clone() });
            }
            let in_states = free.iter().filter(|&&part| rest[part] > 0);
            parts.extend(in_states.map(|&part| Part { count: rest[part], ..variant.parts[part].clone() }));

            // Forms that spell the same share a machine.
            let spelled = Variant { form: 0, ..variant.with_parts(parts) };
            let machine = all.spelled.number(spelled.clone());
            if machine == all.machines.len() {
                all.machines.push(Machine::build(spelled, shares, copies, &budget)?);
            }
            let tiles =
                fixed.iter().flat_map(|&part| variant.parts[part].groups()[0].repeat(left[part].into()));
            let mut tiles: Vec<u8> = tiles.map(|kind| kind as u8).collect();
            tiles.sort_unstable();
            all.targets.push((machine, places, tiles));
        }
        Ok(all)
    }

    /// Two layers, each with room for a vector to be read past its last number.
    pub fn room(&self) -> usize {
        2 * self.machines.iter().map(|it| it.width * it.stride() + SHARES).max().unwrap_or(0)
    }

    pub fn keep(&self, seating: &Seating) -> &'static [Target] {
        let machines: Vec<_> = self.machines.iter().map(Machine::keep).collect();
        keep_all(self.targets.iter().enumerate().map(|(target, (machine, places, fixed))| {
            let variant = &seating.variants[seating.targets[target].variant];
            Target {
                form: variant.form,
                size: seating.size(target),
                copies: variant.copies.unwrap_or(MOST_TILES),
                fixed: keep_all(fixed.clone()),
                machine: machines[*machine],
                share: self.machines[*machine].shares.number(places),
            }
        }))
    }
}

impl Machine {
    fn build(variant: Variant, shares: Shares, copies: u8, budget: &Budget) -> Result<Machine, TooLarge> {
        let (variants, counted, bars) = ([variant], shares.0.len(), shares.bars());
        let speller = Speller { variants: &variants, copies, reads_tape: true };
        // A state is a draft whose counted parts have all their places. With it, the shares that can be left there.
        let mut layer = BTreeMap::new();
        layer.insert(Draft::new(&variants, 0, Place::Kind(0)), 1u32 << (shares.len() - 1));
        let mut steps: Vec<Vec<(u8, Draft, u8, Draft)>> = Vec::new();
        for kind in 0..KINDS {
            let (mut next, mut moves) = (BTreeMap::new(), Vec::new());
            for (&from, &lefts) in &layer {
                for (spelled, mut to) in speller.spell(from, budget)? {
                    let taken: Vec<u8> =
                        shares.0.iter().zip(to.left).map(|(most, left)| most - left).collect();
                    let taken = shares.number(&taken);
                    let fitting = bars[usize::from(taken)]
                        .iter()
                        .rfold(0, |bits, &bar| bits << 1 | u32::from(bar == 0));
                    if lefts >> taken & fitting != 0 {
                        to.left[..counted].copy_from_slice(&shares.0);
                        to.place = Place::Kind(kind + 1);
                        *next.entry(to).or_default() |= lefts >> taken & fitting;
                        moves.push((spelled, from, taken, to));
                    }
                }
            }
            steps.push(moves);
            layer = next;
        }

        // From the end back, keep the states that can finish. They are numbered in order, so that like ranks are alike.
        let is_done = |draft: &Draft| draft.left[counted..].iter().all(|&left| left == 0);
        let mut states: Vec<Draft> = layer.into_keys().filter(is_done).collect();
        let mut machine = Machine { shares, moves: Vec::new(), width: 1 };
        for mut moves in steps.into_iter().rev() {
            moves.retain(|(.., to)| states.binary_search(to).is_ok());
            let before = order::distinct(moves.iter().map(|step| step.1));
            let number = |states: &[Draft], state: Draft| states.partition_point(|&other| other < state);
            let numbered = moves.iter().map(|&(copies, from, taken, to)| {
                (copies, number(&before, from), taken, number(&states, to))
            });
            machine.moves.insert(0, numbered.collect());
            (machine.width, states) = (machine.width.max(before.len()), before);
        }
        Ok(machine)
    }

    /// How far apart the numbers of two states begin.
    fn stride(&self) -> usize {
        if self.shares.len() > 1 { SHARES } else { 1 }
    }

    fn keep(&self) -> &'static kernel::Machine {
        let mut lists = Numbering::new();
        let moves_of_kind = std::array::from_fn(|kind| lists.number(&self.moves[kind]) as u8);
        let place = |state: usize| (state * self.stride()) as u16;
        let step =
            |&(copies, from, taken, to): &(u8, usize, u8, usize)| Move(place(from), copies, taken, place(to));
        let moves = keep_all(lists.values.iter().map(|moves| keep_all(moves.iter().map(step))));
        keep(kernel::Machine { moves, moves_of_kind, bars: keep_all(self.shares.bars()) })
    }
}
