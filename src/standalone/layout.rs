//! Writes the flat tables in the syntax of C, Go or Java.

use super::{
    Language,
    flat::{Array, Element, Flat},
    names::{camel, in_comment, quoted},
};
use crate::kernel::{NEVER, SHARES};

const WIDTH: usize = 112;
/// A number takes at most 10 bytes of a Java method, with its part of a row. A method has at most 65,535.
const NUMBERS_IN_A_METHOD: usize = 4000;

/// The text, and whether any of it comes in pieces.
pub fn tables(flat: &Flat, language: Language, name: &str) -> (String, bool) {
    match language {
        Language::C => (c(flat, name), false),
        Language::Go => (go(flat), false),
        _ => java(flat),
    }
}

/// The constants that every language has, in snake case.
fn constants(flat: &Flat) -> [(&'static str, String); 4] {
    let rules = flat.rules;
    [
        ("fifth_copy", rules.has_fifth_copy().to_string()),
        ("has_void", rules.set().has_void.to_string()),
        ("void_suit", rules.void().map_or(-1, |suit| suit as i8).to_string()),
        ("sure_size", rules.set().sure_size.to_string()),
    ]
}

fn form_names(flat: &Flat, language: Language) -> String {
    flat.rules.forms().map(|form| quoted(form.name(), language)).collect::<Vec<_>>().join(", ")
}

/// The fewest bits that hold each of its numbers.
fn bits(array: &Array) -> u32 {
    let most = array.rows.iter().flatten().max().copied().unwrap_or(0);
    [8, 16].into_iter().find(|bits| most >> bits == 0).unwrap_or(32)
}

/// Each row as one element. Only C keeps a move's index into the `fits`.
fn elements(array: &Array, flat: &Flat, language: Language) -> Vec<String> {
    let element = |row: &Vec<usize>| {
        let mut row = row.clone();
        if array.of == Element::Move && language != Language::C {
            row[4] = flat.fits[row[4]];
        }
        let numbers = row.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        match (array.of, language) {
            (Element::Number, _) => format!("{numbers},"),
            (Element::Target, Language::Java) => format!("new Target({numbers}),"),
            (Element::Move, Language::Java) => format!("new Move({numbers}),"),
            _ => format!("{{{numbers}}},"),
        }
    };
    let mut elements: Vec<String> = array.rows.iter().map(element).collect();
    let width = elements.iter().map(String::len).max().unwrap_or(0);
    for (element, remark) in elements.iter_mut().zip(&array.remarks) {
        *element = format!("{element:width$} // {}", in_comment(remark, language));
    }
    elements
}

/// As many to a line as fit, but nothing after a remark.
fn lines(elements: &[String], indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for element in elements {
        match lines.last_mut().filter(|line| line.len() + element.len() < WIDTH && !line.contains("//")) {
            Some(line) => *line += &format!(" {element}"),
            None => lines.push(format!("{indent}{element}")),
        }
    }
    lines.join("\n")
}

fn c(flat: &Flat, name: &str) -> String {
    let (tables, prefix) = (flat.rules.kernel(), name.to_uppercase());
    let sizes = [
        ("win_size", flat.rules.win_size()),
        ("forms", flat.rules.forms().count()),
        ("meld_shapes", flat.rules.set().melds.len()),
        ("layer", flat.layer),
        ("cells", flat.cells),
    ];
    let mut text = String::from("// clang-format off\n");
    for (constant, value) in
        sizes.map(|(name, size)| (name, size.to_string())).into_iter().chain(constants(flat))
    {
        let value = value.replace("true", "1").replace("false", "0").replace("-1", "(-1)");
        text += &format!("#define {prefix}_{} {value}\n", constant.to_uppercase());
    }
    let key = if tables.automaton.transitions.len() << 5 <= 1 << 16 { 16 } else { 32 };
    text += &format!("typedef uint{key}_t {name}_key;\n");
    text +=
        &format!("static const char *const {name}_form_names[] = {{{}}};\n", form_names(flat, Language::C));

    let bar = |fits: usize, share: usize| if fits >> share & 1 == 1 { 0 } else { NEVER.into() };
    let bars = Array {
        name: "bars",
        about: "By a move's `bars` and by share: 0 if the move may leave that share.",
        of: Element::Row,
        rows: flat.fits.iter().map(|&fits| (0..SHARES).map(|share| bar(fits, share)).collect()).collect(),
        remarks: Vec::new(),
    };
    for array in flat.arrays.iter().chain([&bars]) {
        let (of, width) = match array.of {
            Element::Number => (format!("uint{}_t", bits(array)), String::new()),
            Element::Row => (format!("uint{}_t", bits(array)), format!("[{}]", array.rows[0].len())),
            Element::Target => (format!("{name}_target"), String::new()),
            Element::Move => (format!("{name}_move"), String::new()),
        };
        let (head, rows) = (array.name, lines(&elements(array, flat, Language::C), "    "));
        text += &format!(
            "\n// {}\nstatic const {of} {name}_{head}[{}]{width} = {{\n{rows}\n}};\n",
            array.about,
            array.rows.len()
        );
    }
    text + "// clang-format on\n"
}

fn go(flat: &Flat) -> String {
    let lower_camel = |name: &str| name[..1].to_owned() + &camel(name)[1..];
    let mut text = format!(
        "// WinSize is the number of tiles in a win.\nconst WinSize = {}\n\n\
         // FormNames has the name of each form.\nvar FormNames = [...]string{{{}}}\n\nconst layerSize = {}\n",
        flat.rules.win_size(),
        form_names(flat, Language::Go),
        flat.layer
    );
    for (constant, value) in constants(flat) {
        text += &format!("const {} = {value}\n", lower_camel(constant));
    }
    for array in &flat.arrays {
        let of = match array.of {
            Element::Number => format!("uint{}", bits(array)),
            Element::Row => format!("[{}]uint{}", array.rows[0].len(), bits(array)),
            Element::Target => "target".into(),
            Element::Move => "move".into(),
        };
        let rows = lines(&elements(array, flat, Language::Go), "\t");
        text += &format!("\n// {}\nvar {} = [...]{of}{{\n{rows}\n}}\n", array.about, lower_camel(array.name));
    }
    text
}

fn java(flat: &Flat) -> (String, bool) {
    let mut text = format!(
        "    // clang-format off\n    /** The tiles in a win. */\n    public static final int WIN_SIZE = {};\n    \
         /** The name of each form. */\n    public static final java.util.List<String> FORM_NAMES = java.util.List.of({});\n    \
         private static final int LAYER_SIZE = {};\n",
        flat.rules.win_size(),
        form_names(flat, Language::Java),
        flat.layer
    );
    for (constant, value) in constants(flat) {
        let of = if value.parse::<bool>().is_ok() { "boolean" } else { "int" };
        text += &format!("    private static final {of} {} = {value};\n", constant.to_uppercase());
    }
    let is_large = flat.arrays.iter().flat_map(|array| &array.rows).flatten().count() > NUMBERS_IN_A_METHOD;
    for array in &flat.arrays {
        let of = match array.of {
            Element::Number => "int[]",
            Element::Row => "int[][]",
            Element::Target => "Target[]",
            Element::Move => "Move[]",
        };
        let (name, elements) = (array.name.to_uppercase(), elements(array, flat, Language::Java));
        text += &format!("\n    // {}\n    private static final {of} {name} = ", array.about);
        if !is_large {
            text += &format!("{{\n{}\n    }};\n", lines(&elements, "        "));
            continue;
        }
        let pieces: Vec<&[String]> = elements.chunks(NUMBERS_IN_A_METHOD / array.rows[0].len()).collect();
        // No name that a user gives to the outer class has a `_`.
        let class = |piece: usize| format!("{}_{piece}", camel(array.name));
        let rows = (0..pieces.len()).map(|piece| format!("{}.ROWS", class(piece)));
        text +=
            &format!("{};\n", rows.reduce(|all, rows| format!("join({all}, {rows})")).unwrap_or_default());
        for (piece, elements) in pieces.iter().enumerate() {
            text += &format!(
                "\n    private static final class {} {{\n        static final {of} ROWS = {{\n{}\n        }};\n    }}\n",
                class(piece),
                lines(elements, "            ")
            );
        }
    }
    (text + "    // clang-format on\n", is_large)
}
