//! The kernel's tables as lists of numbers with no pointers, which C, Go and Java all take.

use crate::{
    compiler::numbering::Numbering,
    kernel::{KINDS, Machine, Move, NEVER, SHARES},
    reading::states::describe_states,
    rules::Rules,
};

pub struct Flat {
    pub rules: Rules,
    /// The numbers in a layer of the search, and the cells in a layer of the count.
    pub layer: usize,
    pub cells: usize,
    /// The last number of each move is an index here. Bit `s` is set if it may leave share `s`.
    pub fits: Vec<usize>,
    pub arrays: Vec<Array>,
}

pub struct Array {
    /// In snake case.
    pub name: &'static str,
    pub about: &'static str,
    pub of: Element,
    pub rows: Vec<Vec<usize>>,
    /// One for each row, or none.
    pub remarks: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Element {
    Number,
    Row,
    Target,
    Move,
}

fn array(
    name: &'static str,
    of: Element,
    about: &'static str,
    rows: impl Iterator<Item = Vec<usize>>,
) -> Array {
    Array { name, about, of, rows: rows.collect(), remarks: Vec::new() }
}

fn list(name: &'static str, about: &'static str, numbers: impl Iterator<Item = usize>) -> Array {
    array(name, Element::Number, about, numbers.map(|number| vec![number]))
}

fn widened<T: Copy + Into<usize>>(numbers: &[T]) -> Vec<usize> {
    numbers.iter().map(|&number| number.into()).collect()
}

impl Flat {
    pub fn of(rules: Rules) -> Flat {
        let (tables, mut fits) = (rules.kernel(), Numbering::new());
        let flags = |set: u64| (0..KINDS).map(move |kind| (set >> kind & 1) as usize);
        let mut arrays = vec![
            list("in_play", "By kind: 1 if it is in play.", flags(rules.kinds().0)),
            list("is_wild", "By kind: 1 if its concealed tiles are wildcards.", flags(rules.wild().0)),
        ];
        arrays.extend(automaton(rules));
        arrays.extend(melds(rules));
        arrays.extend(targets(rules, &mut fits));
        Flat {
            rules,
            layer: tables.room_to_search / 2,
            cells: tables.room_to_count / 2,
            fits: fits.values,
            arrays,
        }
    }
}

fn automaton(rules: Rules) -> [Array; 2] {
    let tables = rules.kernel();
    let rows = tables.automaton.transitions.iter().map(|row| widened(row));
    let about = "The next state, by state and by copies read. No input leaves state 0.";
    let mut transitions = array("transitions", Element::Row, about, rows);
    if !rules.has_fifth_copy() {
        let remarks = describe_states(rules).into_iter().enumerate();
        transitions.remarks = remarks.map(|(state, words)| format!("{state:>3} {words}")).collect();
    }
    let byte =
        |at: usize, number: u8| tables.forms.iter().find(|it| it.0 == number).map_or(0, |it| it.1[at].into());
    let bytes = (0..tables.automaton.accepting.len())
        .map(|at| rules.forms().map(|form| byte(at, form.number())).collect());
    let about = "State s accepts as form f if bit s % 8 of [s / 8][f] is set.";
    [transitions, array("accepting", Element::Row, about, bytes)]
}

/// By suit, and then for none. A suit that no win lacks gets row 0: the search then finds no win.
pub fn first_rows(rules: Rules) -> [u8; 4] {
    let [m, p, s] = rules.set().void_rows.map(|row| if row == NEVER { 0 } else { row });
    [m, p, s, 0]
}

fn melds(rules: Rules) -> [Array; 7] {
    let (tables, melds) = (rules.kernel(), rules.set().melds);
    let shapes = melds.iter().map(|it| widened(&[it.offsets[0], it.offsets[1], it.is_concealed.into()]));
    let ends = tables.rows.iter().scan(0, |end, row| {
        *end += row.targets.len();
        Some(*end)
    });
    [
        array(
            "meld_shapes",
            Element::Row,
            "How far a meld's second and third tiles lie from its first, and 1 if it is concealed.",
            shapes,
        ),
        array(
            "meld_classes",
            Element::Row,
            "By shape and first kind: the meld's class, or 255 if no hand may have it.",
            melds.iter().map(|shape| widened(&shape.classes)),
        ),
        list(
            "first_rows",
            "By declared void suit, and then for none: the row for no melds.",
            first_rows(rules).into_iter().map(usize::from),
        ),
        array(
            "next_rows",
            Element::Row,
            "A row is what is known once the melds have been read. By row and class: the row after one more.",
            tables.rows.iter().map(|row| widened(row.next)),
        ),
        list(
            "starts",
            "By row: the state in which the walk starts.",
            tables.rows.iter().map(|row| row.start.into()),
        ),
        list(
            "first_targets",
            "By row: where its targets begin in the next list.",
            [0].into_iter().chain(ends),
        ),
        list(
            "targets_of_rows",
            "The targets of each row in turn.",
            tables.rows.iter().flat_map(|row| widened(row.targets)),
        ),
    ]
}

fn targets(rules: Rules, fits: &mut Numbering<usize>) -> [Array; 4] {
    let (mut machines, mut targets, mut fixed) = (Vec::<&Machine>::new(), Vec::new(), Vec::new());
    for target in rules.kernel().targets {
        let machine = machines.iter().take_while(|&&known| !std::ptr::eq(known, target.machine)).count();
        machines.extend((machine == machines.len()).then_some(target.machine));
        let form = rules.forms().take_while(|&form| form.number() != target.form).count();
        targets.push(vec![form, target.size.into(), target.copies.into(), target.share.into(), machine]);
        let copies = |kind: usize| target.fixed.iter().filter(|&&other| usize::from(other) == kind).count();
        fixed.push((0..KINDS).map(copies).collect());
    }

    let (mut moves, mut first_moves) = (Vec::new(), Vec::new());
    for machine in machines {
        let mut firsts = Vec::new();
        for list in machine.moves {
            firsts.push(moves.len());
            for &Move(from, copies, share, to) in *list {
                let bars = machine.bars[usize::from(share)];
                let fitting = (0..SHARES).filter(|&left| bars[left] == 0).map(|left| 1 << left).sum();
                moves.push(vec![from.into(), to.into(), copies.into(), share.into(), fits.number(fitting)]);
            }
            moves.push(vec![0, 0, NEVER.into(), 0, 0]);
        }
        first_moves.push(machine.moves_of_kind.map(|list| firsts[usize::from(list)]).into());
    }
    [
        array(
            "targets",
            Element::Target,
            "Each form, beside each number and sort of melds.",
            targets.into_iter(),
        ),
        array(
            "fixed",
            Element::Row,
            "By target and kind: the copies that all its wins have.",
            fixed.into_iter(),
        ),
        array(
            "first_moves",
            Element::Row,
            "By machine and kind: where its moves begin.",
            first_moves.into_iter(),
        ),
        array(
            "moves",
            Element::Move,
            "Lists of moves, fewest copies first. One of 255 copies ends each.",
            moves.into_iter(),
        ),
    ]
}
