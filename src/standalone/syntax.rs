//! Writes constants and lists in each language.

use super::{
    Language::{self, C, Go, Java, JavaScript, Lua, Rust},
    lists::{Constant, List, Lists, Value},
    names::{camel, quoted, words},
};
use crate::tiles::TileSet;

const WIDTH: usize = 112;
/// A constant of Java has at most 65,535 bytes.
const LINES_IN_A_JAVA_STRING: usize = 500;

/// Those that `loops` names. A C file has the prefix `name`.
pub fn tables(all: &Lists, language: Language, name: &str, loops: &str) -> String {
    let (writer, named) = (Writer { language, prefix: name }, words(loops));
    let is_used = |name: &String| named.contains(name.as_str());
    let constants = all
        .constants
        .iter()
        .map(|it| (it, writer.name_of(it)))
        .filter(|(it, name)| is_public(it) || is_used(name));
    let lists =
        all.lists.iter().map(|it| (it, writer.name(it.name, false))).filter(|(_, name)| is_used(name));
    let constants = constants.map(|(constant, name)| writer.constant(constant, &name));
    let text =
        constants.chain(lists.map(|(list, name)| writer.list(list, &name))).collect::<Vec<_>>().join("\n");
    match language {
        C => format!("// clang-format off\n{text}// clang-format on\n"),
        Java => indented(&format!("// clang-format off\n{text}// clang-format on\n"), "    "),
        JavaScript => indented(&text, "  "),
        Lua => format!("-- stylua: ignore start\n{text}-- stylua: ignore end\n"),
        _ => text,
    }
}

fn is_public(constant: &Constant) -> bool {
    matches!(constant.name, "win_size" | "form_names")
}

fn indented(text: &str, indent: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("{indent}{line}\n") }).collect()
}

/// As many to a line as fit.
pub fn lines(elements: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for element in elements {
        match lines.last_mut().filter(|line| line.len() + element.len() < WIDTH) {
            Some(line) => *line += &format!(" {element}"),
            None => lines.push(element),
        }
    }
    lines
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, gap: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap)
}

struct Writer<'a> {
    language: Language,
    prefix: &'a str,
}

impl Writer<'_> {
    fn name(&self, name: &str, is_macro: bool) -> String {
        match self.language {
            C if is_macro => format!("{}_{name}", self.prefix).to_uppercase(),
            C => format!("{}_{name}", self.prefix),
            Go => name[..1].to_owned() + &camel(name)[1..],
            _ => name.to_uppercase(),
        }
    }

    fn name_of(&self, constant: &Constant) -> String {
        match self.language {
            Go if is_public(constant) => camel(constant.name),
            _ => self.name(constant.name, !matches!(constant.value, Value::Names(_))),
        }
    }

    fn constant(&self, constant: &Constant, name: &str) -> String {
        let (about, value, is_public) = (constant.about, self.value(&constant.value), is_public(constant));
        let of = |types: [&'static str; 4]| match constant.value {
            Value::Number(_) => types[0],
            Value::Truth(_) => types[1],
            Value::Kinds(_) => types[2],
            Value::Names(_) => types[3],
        };
        match (self.language, &constant.value) {
            (Rust, Value::Names(names)) => {
                format!(
                    "/// {about}\n#[rustfmt::skip]\npub const {name}: [&str; {}] = {value};\n",
                    names.len()
                )
            }
            (Rust, _) if is_public => format!("/// {about}\npub const {name}: u8 = {value};\n"),
            (Rust, _) => {
                format!("/// {about}\nconst {name}: {} = {value};\n", of(["usize", "bool", "u64", ""]))
            }
            (C, Value::Names(_)) => format!("// {about}\nstatic const char *const {name}[] = {value};\n"),
            (C, _) => format!("// {about}\n#define {name} {value}\n"),
            (Go, _) if is_public => {
                let about = about[..1].to_lowercase() + &about[1..];
                format!("// {name} gives {about}\n{} {name} = {value}\n", of(["const", "", "", "var"]))
            }
            (Go, _) => format!("// {about}\nconst {name} = {value}\n"),
            (Lua, Value::Kinds(0)) => format!("-- {about}\nlocal {name} = {{}}\n"),
            (Java, _) => {
                let (access, of) = (
                    if is_public { "public" } else { "private" },
                    of(["int", "boolean", "long", "List<String>"]),
                );
                format!("/** {about} */\n{access} static final {of} {name} = {value};\n")
            }
            (JavaScript, Value::Names(_)) => {
                format!("// {about}\n// prettier-ignore\nconst {name} = {value};\n")
            }
            (JavaScript, _) => {
                let of = of(["number", "boolean", "number[]", ""]);
                format!("/** @type {{{of}}} {about} */\nconst {name} = {value};\n")
            }
            (Lua, _) => format!("-- {about}\nlocal {name} = {value}\n"),
        }
    }

    fn value(&self, value: &Value) -> String {
        match (value, self.language) {
            (Value::Number(number), C) if *number > i16::MAX as usize => format!("{number}L"),
            (Value::Number(number), _) => number.to_string(),
            (Value::Truth(truth), C) => u8::from(*truth).to_string(),
            (Value::Truth(truth), _) => truth.to_string(),
            (Value::Kinds(bits), C) => format!("UINT64_C({bits:#x})"),
            (Value::Kinds(bits), Java) => format!("{bits:#x}L"),
            (Value::Kinds(bits), JavaScript) => {
                format!("[{}]", joined(TileSet(*bits).iter().map(|it| it.kind()), ", "))
            }
            (Value::Kinds(bits), Lua) => {
                format!("{{ {} }}", joined(TileSet(*bits).iter().map(|it| it.kind() + 1), ", "))
            }
            (Value::Kinds(bits), _) => format!("{bits:#x}"),
            (Value::Names(names), language) => {
                let names = joined(names.iter().map(|name| quoted(name, language)), ", ");
                match language {
                    Rust => format!("[{names}]"),
                    C | Lua => format!("{{ {names} }}"),
                    Go => format!("[...]string{{{names}}}"),
                    Java => format!("Collections.unmodifiableList(Arrays.asList({names}))"),
                    JavaScript => format!("Object.freeze([{names}])"),
                }
            }
        }
    }

    /// Rust, C and Go keep its rows. In the others they stand end to end, and two spaces part them.
    fn list(&self, list: &List, name: &str) -> String {
        let (about, bits, rows) = (list.about, list.bits(), list.numbers.chunks(list.width.unwrap_or(1)));
        let count = rows.len();
        let element = |row: &[usize]| match (self.language, list.width) {
            (Java, None) => joined(row, " "),
            (Java, _) => joined(row, " ") + " ",
            (_, None) => format!("{},", row[0]),
            (Rust, _) => format!("[{}],", joined(row, ", ")),
            (C | Go, _) => format!("{{{}}},", joined(row, ", ")),
            _ => joined(row, ", ") + ", ",
        };
        let lines = lines(rows.map(element));
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        let body = |indent: &str| joined(lines.iter().map(|line| format!("{indent}{line}\n")), "");
        let width = list.width.map(|width| format!("[{width}]")).unwrap_or_default();
        match self.language {
            Rust => {
                let row = list.width.map_or(format!("u{bits}"), |width| format!("[u{bits}; {width}]"));
                format!(
                    "/// {about}\n#[rustfmt::skip]\nstatic {name}: [{row}; {count}] = [\n{}];\n",
                    body("    ")
                )
            }
            C => format!(
                "// {about}\nstatic const uint{bits}_t {name}[{count}]{width} = {{\n{}}};\n",
                body("    ")
            ),
            Go => format!("// {about}\nvar {name} = [...]{width}uint{bits}{{\n{}}}\n", body("\t")),
            Java => {
                let string =
                    |lines: &[&str]| joined(lines.iter().map(|line| format!("\"{line} \"")), "\n    + ");
                let strings = joined(lines.chunks(LINES_IN_A_JAVA_STRING).map(string), ",\n    ");
                format!("// {about}\nprivate static final int[] {name} = numbers(\n    {strings});\n")
            }
            JavaScript => {
                format!(
                    "// {about}\n// prettier-ignore\nconst {name} = new Uint{bits}Array([\n{}]);\n",
                    body("  ")
                )
            }
            Lua => format!("-- {about}\nlocal {name} = {{ [0] =\n{}}}\n", body("  ")),
        }
    }
}
