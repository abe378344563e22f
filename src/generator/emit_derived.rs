//! Writes the tables that are derived from the automata for speed.

use quote::{format_ident, quote};

use super::{
    schedule::Schedule,
    source::{File, bytes, list, narrow, number, numbers},
    wide::Wide,
};
use crate::model::{
    form::{FOURTEEN, win_size},
    layout::INPUTS,
    triple::{ANY_BYTE, THIRD_UNIT, TRIPLES},
};

pub fn schedule(name: &str, about: &str, schedule: &Schedule) -> File {
    let mut file = File::new(
        name,
        &format!(
            "The moves of the outer loop that can lead to {about}, derived from the exact automaton. A cell is \
             a state with a number of tiles, and each layer numbers its cells from 0."
        ),
    );
    let check = |cells: &[usize]| numbers(&cells.iter().map(|&cell| narrow(name, cell)).collect::<Vec<u8>>());

    file.section("By rank and copies, the moves [from, to] inside one group.");
    let rows = schedule.ranks.iter().flatten().enumerate().map(|(index, moves)| {
        let moves = list(moves.iter().map(|cells| check(cells)));
        (quote!(&#moves), format!("rank {}, copies {}", index / INPUTS + 1, index % INPUTS))
    });
    file.array(quote!(static RANK_MOVES: [&[[u8; 2]]; RANKS * INPUTS]), rows);

    file.section("By group, the moves [cell of the groups before, last cell of this group, to].");
    let rows = schedule.joins.iter().map(|moves| {
        let moves = list(moves.iter().map(|cells| check(cells)));
        (quote!(&#moves), String::new())
    });
    file.array(quote!(static JOINS: [&[[u8; 3]]; GROUPS]), rows);

    file.section("The size and the forms of each cell that follows the last group.");
    let count = number(schedule.ends.len());
    let rows = schedule.ends.iter().map(|&(size, forms)| {
        let names: Vec<&str> = forms.iter().map(|form| form.name()).collect();
        let (size, forms) = (number(size), number(forms.0));
        (quote!((#size, Forms(#forms))), names.join(", "))
    });
    file.array(quote!(static ENDS: [(u8, Forms); #count]), rows);

    let starts = check(&schedule.starts);
    let widths =
        schedule.ranks.iter().map(|rank| rank.iter().flatten().map(|[_, to]| to + 1).max().unwrap_or(0));
    let widths = check(&widths.collect::<Vec<_>>());
    let empty_suit = schedule.empty_suit.map(number).map_or(quote!(None), |cell| quote!(Some(#cell)));
    file.section("What the runtime uses.");
    file.line(quote! {
        pub(crate) static SCHEDULE: Schedule = Schedule {
            starts: #starts, widths: #widths, empty_suit: #empty_suit, ranks: &RANK_MOVES, joins: &JOINS, ends: &ENDS
        };
    });
    file
}

pub fn wide(name: &str, wide: &Wide) -> File {
    let mut file = File::new(
        name,
        "distance-standard for up to four melds, three kinds to a step. A triple is three counts as a base-5 \
         number, the first count lowest. A class stands for one row of costs. The tables are padded with zeros, \
         so that the compiler can drop most bounds checks.",
    );
    let mut table =
        |constant: &str, about: &str, is_bytes: bool, [count, width]: [usize; 2], rows: Vec<Vec<usize>>| {
            assert!(rows.len() <= count && rows[0].len() <= width, "table `{name}` has outgrown {constant}");
            let rows = (0..count).map(|index| {
                let mut row = rows.get(index).cloned().unwrap_or_default();
                row.resize(width, 0);
                let as_u16 = || row.iter().map(|&entry| narrow(name, entry)).collect::<Vec<u16>>();
                (if is_bytes { bytes(name, &row) } else { numbers(&as_u16()) }, String::new())
            });
            let (constant, width, count) = (format_ident!("{constant}"), number(width), number(count));
            let entry = if is_bytes { quote!(u8) } else { quote!(u16) };
            file.section(about);
            file.array(quote!(static #constant: [[#entry; #width]; #count]), rows);
        };
    let scaled = |rows: &[Vec<usize>], scale: usize| {
        rows.iter().map(|row| row.iter().map(|next| next * scale).collect()).collect()
    };

    let [first, second, third] = &wide.thirds;
    let width = TRIPLES.next_multiple_of(THIRD_UNIT);
    let padded = |rows: &[Vec<usize>]| [rows.len() + ANY_BYTE.div_ceil(width), width];
    let about = "By start and first triple, where the row of SECOND begins.";
    table("FIRST", about, false, [first.len(), ANY_BYTE], scaled(first, width));
    let about = format!("By row and second triple, where the row of THIRD begins, in steps of {THIRD_UNIT}.");
    table("SECOND", &about, false, padded(second), scaled(second, width / THIRD_UNIT));
    table("THIRD", "By row and third triple, the class of the group.", true, padded(third), third.clone());
    table("MERGE", "By two classes, the class of both together.", true, [ANY_BYTE; 2], wide.merge.clone());
    let missing = |size| wide.classes.iter().map(|costs| costs[usize::from(win_size(size))].into()).collect();
    let about = "By the size of the hand and its class, the tiles missing.";
    let count = usize::from(FOURTEEN).next_power_of_two();
    table("MISSING", about, true, [count, ANY_BYTE], (0..=FOURTEEN).map(missing).collect());
    file
}
