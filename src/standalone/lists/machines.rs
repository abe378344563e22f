//! The targets of the slow walk, and the machines that spell them.

use super::{Lists, form_index};
use crate::{
    compiler::numbering::Numbering,
    kernel::{KINDS, Machine, Move, NEVER, SHARES},
    rules::Rules,
};

/// Each different machine, and for each target its place among them.
pub fn machines(rules: Rules) -> (Vec<&'static Machine>, Vec<usize>) {
    let (mut machines, mut places) = (Vec::<&Machine>::new(), Vec::new());
    for target in rules.kernel().targets {
        let place = machines.iter().take_while(|&&known| !std::ptr::eq(known, target.machine)).count();
        machines.extend((place == machines.len()).then_some(target.machine));
        places.push(place);
    }
    (machines, places)
}

/// The kernel numbers a state by where its shares begin in a layer.
fn state(machine: &Machine, place: u16) -> usize {
    usize::from(place) / if machine.bars.len() > 1 { SHARES } else { 1 }
}

fn states(machine: &Machine) -> usize {
    let moves = machine.moves.iter().copied().flatten();
    moves.map(|&Move(from, _, _, to)| state(machine, from.max(to)) + 1).max().unwrap_or(1)
}

pub fn add_to(all: &mut Lists, rules: Rules) {
    let (tables, (machines, places)) = (rules.kernel(), machines(rules));
    let targets = || tables.targets.iter();
    let layers = targets().map(|target| states(target.machine) * (usize::from(target.share) + 1));
    all.number(
        "most_states",
        "The most states of a machine at one kind.",
        machines.iter().copied().map(states).max().unwrap_or(1),
    );
    all.number("layer_size", "The most numbers in a layer of the slow walk.", layers.max().unwrap_or(1));
    all.number("room_to_search", "The numbers in both layers of the slow walk.", tables.room_to_search);

    let by_row = tables.rows.iter().map(|row| row.targets.iter().map(|&target| target.into()).collect());
    let about = "The targets of each row. A target is one way to win, such as \"two more melds and a pair\".";
    all.joined(["row_target_starts", "row_targets"], about, by_row.collect());
    all.list("target_forms", "By target: its form.", targets().map(|target| form_index(rules, target.form)));
    all.list("target_sizes", "By target: its concealed tiles.", targets().map(|target| target.size));
    all.list(
        "target_copies",
        "By target: the most copies of one kind.",
        targets().map(|target| target.copies),
    );
    all.list(
        "target_shares",
        "By target: the places that its machine must fill.",
        targets().map(|target| target.share),
    );
    all.list("target_machines", "By target: its machine.", places);
    let mut fixed = Numbering::new();
    let counts = |tiles: &[u8]| -> [usize; KINDS] {
        std::array::from_fn(|kind| tiles.iter().filter(|&&tile| usize::from(tile) == kind).count())
    };
    all.list(
        "target_fixed",
        "By target: its row in the next list.",
        targets().map(|target| fixed.number(counts(target.fixed))),
    );
    all.rows(
        "fixed_copies",
        "By row and kind: the copies that all such wins have. The machine spells the rest.",
        fixed.values,
    );
    add_moves(all, &machines);
}

fn add_moves(all: &mut Lists, machines: &[&Machine]) {
    let (mut moves, mut first_moves, mut lists) = (Vec::new(), Vec::new(), Numbering::new());
    let mut firsts = Vec::new();
    for machine in machines {
        first_moves.push(machine.moves_of_kind.map(|list| {
            let flat = |&Move(from, copies, share, to): &Move| {
                let bars = all.bars.number(machine.bars[usize::from(share)]);
                [copies.into(), state(machine, from), state(machine, to), share.into(), bars]
            };
            let list: Vec<[usize; 5]> = machine.moves[usize::from(list)].iter().map(flat).collect();
            let number = lists.number(list.clone());
            if number == firsts.len() {
                firsts.push(moves.len());
                moves.extend(list.into_iter().chain([[NEVER.into(), 0, 0, 0, 0]]));
            }
            firsts[number]
        }));
    }
    all.rows("first_moves", "By machine and kind: where its moves begin.", first_moves);
    let columns = [
        (
            "move_copies",
            "By move: the copies that it spells. The fewest come first, and 255 ends a kind's moves.",
        ),
        ("move_from", "By move: the state that it leaves. A state is the tiles that begun groups still owe."),
        ("move_to", "By move: the state that it leads to."),
        ("move_shares", "By move: the share that its new groups take."),
        ("move_bars", "By move: the row of bars with the shares that it may leave."),
    ];
    for (column, (name, about)) in columns.into_iter().enumerate() {
        all.list(name, about, moves.iter().map(|fields| fields[column]));
    }
}
