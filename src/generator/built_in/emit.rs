//! Writes the tables that are derived from the automata for speed.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::{gains::Gains, schedule::Schedule, tally::Tally, wide::Wide};
use crate::{
    generator::{
        emit::bits,
        source::{File, list, number, numbers},
    },
    model::{
        form::Form,
        layout::{INPUTS, win_size},
        triple::{ANY_BYTE, FEW_TILES, THIRD_UNIT, TRIPLES, WIDE_SIZE},
    },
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
        let names: Vec<&str> =
            Form::BUILT_IN.into_iter().filter(|&it| forms.contains(it)).map(Form::name).collect();
        let size = number(size);
        (quote!((#size, #forms)), names.join(", "))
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
    let mut total = 0;
    let mut table = |constant: &str, about: &str, is_bytes: bool, size: [usize; 2], rows: Vec<Vec<usize>>| {
        total += grid(&mut file, constant, about, if is_bytes { "u8" } else { "u16" }, size, &rows);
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
    let count = usize::from(WIDE_SIZE).next_power_of_two();
    table("MISSING", about, true, [count, ANY_BYTE], (0..=WIDE_SIZE).map(missing).collect());

    for (constant, change, rows) in
        [("ONE_MORE", "more", &wide.one_more), ("ONE_FEWER", "fewer", &wide.one_fewer)]
    {
        let about =
            format!("By triple and kind, the triple with one copy {change}, or itself if it cannot be.");
        table(constant, &about, true, [ANY_BYTE, 4], rows.clone());
    }
    with_size(file, total)
}

pub fn gains(name: &str, gains: &Gains) -> File {
    let mut file = File::new(
        name,
        &format!(
            "The useful ranks of each group of at most {FEW_TILES} tiles, derived from the wide tables. The shares \
         of a win are bits: a pair, a meld, a meld and a pair, and so on up to four melds."
        ),
    );
    let (roots, trie) = (vec![gains.roots.clone()], gains.trie.chunks(32).map(Vec::from).collect());
    let tables = [
        (
            "TRIPLES",
            "By triple: its place in a row of TRIE, and then its tiles.",
            "u8",
            ANY_BYTE,
            &gains.triples,
        ),
        ("ROOTS", "By start, where the first row of TRIE begins.", "u16", gains.roots.len(), &roots),
        (
            "TRIE",
            "By row and place, where the next row begins. After three triples, a row of GAINS.",
            "u16",
            32,
            &trie,
        ),
        (
            "GAINS",
            "For each rank, the shares whose cost one more copy lowers. Then the group's class.",
            "u8",
            gains.gains[0].len(),
            &gains.gains,
        ),
        ("PARITIES", "By class, the shares whose cost is odd.", "u8", ANY_BYTE, &gains.parities),
        (
            "NEAREST",
            "By its class and that of the others, the shares that a group can take in a nearest win of 14 tiles.",
            "u8",
            ANY_BYTE,
            &gains.nearest,
        ),
    ];
    let sizes = tables.map(|(constant, about, entry, width, rows)| {
        grid(&mut file, constant, about, entry, [rows.len(), width], rows)
    });
    with_size(file, sizes.iter().sum())
}

pub fn tally(name: &str, tally: &Tally) -> File {
    let mut file = File::new(
        name,
        "Seven distinct pairs, thirteen orphans and seven pairs, which depend only on how many kinds have each \
         count. A tally has a byte for each of them, in that order: the pairs that are begun in the low half, and \
         those that are whole in the high half. Each orphan counts as a pair that is begun.",
    );
    let orphans = bits(tally.orphans);
    file.section("The kinds that the second form uses.");
    file.line(quote!(pub(crate) const ORPHANS: u64 = #orphans;));
    let tables = [
        (
            "TALLIES",
            "By which of its kinds are orphans, what a triple adds to a tally.",
            "u32",
            &tally.tallies,
        ),
        ("MISSING", "By form and byte, the tiles missing.", "u8", &tally.missing),
        ("USEFUL", "By form and byte, the counts at which a kind is useful, as bits.", "u8", &tally.useful),
        ("SPARE", "By form and byte, the counts at which a kind is spare, as bits.", "u8", &tally.spare),
        (
            "KINDS_WITH",
            "By a set of counts and a triple, its kinds that have one of them.",
            "u8",
            &tally.kinds_with,
        ),
    ];
    let sizes = tables.map(|(constant, about, entry, rows)| {
        grid(&mut file, constant, about, entry, [rows.len(), ANY_BYTE], rows)
    });
    with_size(file, sizes.iter().sum())
}

fn with_size(mut file: File, bytes: usize) -> File {
    let bytes = number(bytes);
    file.section("The size of these tables.");
    file.line(quote!(pub(crate) const BYTES: usize = #bytes;));
    file
}

/// An array of arrays, padded with zeros to `count` rows of `width`. Gives its bytes.
fn grid(
    file: &mut File,
    constant: &str,
    about: &str,
    entry: &str,
    [count, width]: [usize; 2],
    rows: &[Vec<usize>],
) -> usize {
    let size = count * width * entry[1..].parse::<usize>().expect("an integer type") / 8;
    let name = &file.name.clone();
    assert!(rows.len() <= count && rows[0].len() <= width, "table `{name}` has outgrown {constant}");
    let rows = (0..count).map(|index| {
        let mut row = rows.get(index).cloned().unwrap_or_default();
        row.resize(width, 0);
        match entry {
            "u8" => bytes(name, &row),
            "u16" => numbers(&row.iter().map(|&entry| narrow(name, entry)).collect::<Vec<u16>>()),
            _ => numbers(&row),
        }
    });
    let (constant, entry) = (format_ident!("{constant}"), format_ident!("{entry}"));
    let (width, count) = (number(width), number(count));
    file.section(about);
    file.rows(quote!(static #constant: [[#entry; #width]; #count]), rows);
    size
}

/// An array of bytes as a byte string, which compiles far faster than a list of integers.
fn bytes(table: &str, values: &[usize]) -> TokenStream {
    let values: Vec<u8> = values.iter().map(|&value| narrow(table, value)).collect();
    let string = Literal::byte_string(&values);
    quote!(*#string)
}

/// Fails the build if an entry has outgrown its type.
fn narrow<T: TryFrom<usize>>(table: &str, value: usize) -> T {
    T::try_from(value).unwrap_or_else(|_| {
        panic!("table `{table}` has outgrown {}: it needs the entry {value}", std::any::type_name::<T>())
    })
}
