//! Writes the tables that serve every rule set that they fit. Each comes with its bytes.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::{
    gains::Gains,
    tally::Tally,
    wide::{self, Wide},
};
use crate::{
    compiler::{
        emit::bits,
        source::{File, number, numbers},
    },
    model::{ANY_BYTE, FEW_TILES, ROW, SECOND_ROWS, THIRD_ROWS, THIRD_UNIT, WIDE_SIZE, win_size},
};

pub fn wide(name: &str, copies: &str, wide: &Wide) -> (File, usize) {
    let mut file = File::new(
        name,
        &format!(
            "distance-standard for up to four melds{copies}, three kinds to a step. A triple is three counts as a \
             base-5 number, the first count lowest. A class stands for one row of costs. The tables are padded with zeros."
        ),
    );
    let mut total = 0;
    let mut table = |constant: &str, about: &str, entry: &str, size: [usize; 2], rows: &[Vec<usize>]| {
        total += grid(&mut file, quote!(const), constant, about, entry, size, rows);
    };
    let scaled = |rows: &[Vec<usize>], scale: usize| -> Vec<Vec<usize>> {
        rows.iter().map(|row| row.iter().map(|next| next * scale).collect()).collect()
    };

    let [first, second, third] = &wide.thirds;
    // Any byte may index the last row.
    let spare_rows = ANY_BYTE.div_ceil(ROW);
    let fit = second.len() + spare_rows <= SECOND_ROWS && third.len() + spare_rows <= THIRD_ROWS;
    assert!(fit, "table `{name}` needs {} and {} rows", second.len() + spare_rows, third.len() + spare_rows);
    let about = "By start and first triple, where the row of SECOND begins.";
    table("FIRST", about, "u16", [first.len(), ANY_BYTE], &scaled(first, ROW));
    let about = format!("By row and second triple, where the row of THIRD begins, in steps of {THIRD_UNIT}.");
    table("SECOND", &about, "u16", [SECOND_ROWS, ROW], &scaled(second, ROW / THIRD_UNIT));
    table("THIRD", "By row and third triple, the class of the group.", "u8", [THIRD_ROWS, ROW], third);
    table("MERGE", "By two classes, the class of both together.", "u8", [ANY_BYTE; 2], &wide.merge);
    let missing =
        |size| (0..wide.classes.len()).map(|class| wide.cost(class, win_size(size)).into()).collect();
    let (about, count) =
        ("By the size of the hand and its class, the tiles missing.", WIDE_SIZE.next_power_of_two());
    table(
        "MISSING",
        about,
        "u8",
        [count.into(), ANY_BYTE],
        &(0..=WIDE_SIZE).map(missing).collect::<Vec<_>>(),
    );
    file.section("What the runtime uses.");
    file.line(quote! {
        pub(crate) static WIDE: Wide = Wide { first: FIRST, second: SECOND, third: THIRD, merge: MERGE, missing: MISSING };
    });
    (file, total)
}

pub fn neighbours(name: &str) -> (File, usize) {
    let mut file = File::new(name, "The triples of the wide tables, with one count changed.");
    let tables = [("ONE_MORE", "more", wide::one_more()), ("ONE_FEWER", "fewer", wide::one_fewer())];
    let sizes = tables.map(|(constant, change, rows)| {
        let about =
            format!("By triple and kind, the triple with one copy {change}, or itself if it cannot be.");
        grid(&mut file, quote!(static), constant, &about, "u8", [ANY_BYTE, 4], &rows)
    });
    (file, sizes.iter().sum())
}

pub fn gains(name: &str, gains: &Gains) -> (File, usize) {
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
        grid(&mut file, quote!(static), constant, about, entry, [rows.len(), width], rows)
    });
    (file, sizes.iter().sum())
}

pub fn tally(name: &str, tally: &Tally) -> (File, usize) {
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
        grid(&mut file, quote!(static), constant, about, entry, [rows.len(), ANY_BYTE], rows)
    });
    (file, sizes.iter().sum())
}

/// An array of arrays, padded with zeros to `count` rows of `width`. Gives its bytes.
fn grid(
    file: &mut File,
    item: TokenStream,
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
    // A space in a byte string is one of its entries.
    let write = if entry == "u8" { File::rows } else { File::dense_rows };
    let (constant, entry) = (format_ident!("{constant}"), format_ident!("{entry}"));
    let (width, count) = (number(width), number(count));
    file.section(about);
    write(file, quote!(#item #constant: [[#entry; #width]; #count]), rows);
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
