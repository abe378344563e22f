//! Writes the tables that are derived from the automata for speed.

use quote::{format_ident, quote};

use super::{
    schedule::Schedule,
    source::{File, bytes, list, narrow, number, numbers},
    wide::Wide,
};
use crate::model::{form::FOURTEEN, layout::INPUTS};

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
         number, the first count lowest. A class stands for one row of costs.",
    );
    let [first, second, third] = &wide.thirds;
    let mut byte_table = |constant: &str, about: &str, rows: &[Vec<usize>]| {
        let (constant, width, count) =
            (format_ident!("{constant}"), number(rows[0].len()), number(rows.len()));
        file.section(about);
        let rows = rows.iter().map(|row| (bytes(name, row), String::new()));
        file.array(quote!(static #constant: [[u8; #width]; #count]), rows);
    };
    byte_table("FIRST", "By start and first triple, the row of SECOND.", first);
    byte_table("THIRD", "By row and third triple, the class of the group.", third);
    byte_table("MERGE", "By class and the class of one more group, the class of them all.", &wide.merge);
    let by_melds: Vec<Vec<usize>> = (2..=usize::from(FOURTEEN))
        .step_by(3)
        .map(|size| {
            (0..=u8::MAX.into())
                .map(|class| wide.classes.get(class).map_or(0, |costs| costs[size].into()))
                .collect()
        })
        .collect();
    byte_table(
        "MISSING",
        "By melds and class, the tiles missing. Rows are padded so that any byte indexes them.",
        &by_melds,
    );

    file.section("By row and second triple, the row of THIRD.");
    let count = number(second.len());
    let rows = second.iter().map(|row| {
        (numbers(&row.iter().map(|&next| narrow(name, next)).collect::<Vec<u16>>()), String::new())
    });
    file.array(quote!(static SECOND: [[u16; 125]; #count]), rows);
    file
}
