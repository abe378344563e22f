//! One rule set as one source file: its tables, and a kernel in the same language.
//!
//! Each file in `templates` is real source, with the tables of a game that one pair wins. Comments `begin NAME` and
//! `end NAME` mark the sections that are replaced or left out. A file gets only the lists that its loops name.

mod lists;
mod names;
mod rust;
mod syntax;

use std::str::FromStr;

use crate::{
    deal::Deal,
    model::{Absence, Link},
    rules::{Rules, source_names},
    tiles::{Cause, Error},
};
use lists::{Lists, Walk};

/// A language that [`Standalone`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// A module for Rust 1.85, with `std` or `no_std`.
    Rust,
    /// A header for C99 and C++11.
    C,
    /// A package for Go 1.14.
    Go,
    /// A class for Java 8.
    Java,
    /// A CommonJS module for Node 12, which browsers can load too.
    JavaScript,
    /// A module for Lua 5.1 to 5.4 and LuaJIT.
    Lua,
}

/// One source file that answers for some rules and their switches, with no dependency. `docs/generate.md` is the guide.
///
/// ```
/// use hupai::{Rules, generator::{Language, Standalone}};
///
/// let header = Standalone::new(Rules::RIICHI, Language::C).name("house")?.to_source();
/// assert!(header.contains("int house_shanten(const uint8_t counts[34],"));
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "it does nothing until it is asked for its source"]
pub struct Standalone {
    rules: Rules,
    language: Language,
    name: String,
    package: Option<String>,
    path: Option<String>,
    is_small: bool,
}

/// Something that a file has, or why it lacks it.
type Part<T> = Result<T, &'static str>;

impl Standalone {
    /// A file that is named after the rules, or `mahjong` if the language cannot take their name.
    ///
    /// A rule file must be compiled with [`Need::Distance`](crate::generator::Need), or the file is much slower.
    pub fn new(rules: Rules, language: Language) -> Standalone {
        let name = names::checked(rules.name(), language).unwrap_or_else(|_| "mahjong".into());
        Standalone { rules, language, name, package: None, path: None, is_small: false }
    }

    /// Names the module, the C prefix, the Go package or the Java class.
    ///
    /// Fails unless it is an ASCII letter and then letters, digits, `_` or `-`, and free in the language.
    pub fn name(self, name: &str) -> Result<Standalone, Error> {
        Ok(Standalone { name: names::checked(name, self.language)?, ..self })
    }

    /// Puts a Java class in a package, such as `com.example.game`. Fails for any other language.
    pub fn package(self, package: &str) -> Result<Standalone, Error> {
        if self.language != Language::Java {
            return Err(Cause::NotForLanguage.error().named("only Java takes a package"));
        }
        Ok(Standalone { package: Some(names::checked_package(package)?), ..self })
    }

    /// Leaves out the tables that are there for speed, and the count, for firmware. Fails unless it is Rust or C.
    pub fn small(self) -> Result<Standalone, Error> {
        if !matches!(self.language, Language::Rust | Language::C) {
            return Err(Cause::NotForLanguage.error().named("only Rust and C have a small file"));
        }
        Ok(Standalone { is_small: true, ..self })
    }

    /// The path of the rule file, for the command in the header that makes the source again.
    pub fn rule_file(self, path: &str) -> Standalone {
        Standalone { path: Some(path.into()), ..self }
    }

    /// The name under which its language expects to find the file, such as `house.h` or `House.java`.
    pub fn file_name(&self) -> String {
        names::renamed(self.language.template().0, &self.name)
    }

    /// The whole file.
    pub fn to_source(&self) -> String {
        let (walk, count) = (self.walk(), self.count());
        let (walk_if_any, has_count) = (walk.as_ref().ok(), count.is_ok());
        let template = names::renamed(self.language.template().1, &self.name);
        let loops = with_sections(&template, self.language, |section, own| match section {
            "walk" if walk.is_err() => String::new(),
            "count" if !has_count => String::new(),
            "tables" | "kernel" => {
                format!("{} begin {section}\n{0} end {section}\n", self.language.comment())
            }
            _ => own,
        });
        let lacking = [walk.is_err().then_some("The walk"), (!has_count).then_some("Whole hands")];
        let mut text = with_sections(&loops, self.language, |section, _| match section {
            "tables" => self.tables(walk_if_any, has_count, &loops),
            _ => rust::kernel(&Vec::from_iter(lacking.into_iter().flatten())),
        });
        // A section that is left out leaves the empty lines around it.
        while text.contains("\n\n\n") {
            text = text.replace("\n\n\n", "\n\n");
        }
        format!("{}{}\n", self.header(walk.err(), count.err()), text.trim_end())
    }

    fn tables(&self, walk: Option<&Walk>, has_count: bool, loops: &str) -> String {
        let lists = syntax::tables(&Lists::of(self.rules, walk), self.language, &self.name, loops);
        if self.language == Language::Rust {
            lists + &rust::tables(self.rules, walk, has_count)
        } else {
            lists
        }
    }

    fn walk(&self) -> Part<Walk> {
        match self.rules.distance_goals() {
            _ if self.is_small => Err("it is the small one"),
            Err(Absence::LeftOut) => Err("the rules were compiled without their distance tables"),
            goals => goals.ok().and_then(Walk::of).ok_or("the table of some form does not fit"),
        }
    }

    fn count(&self) -> Part<()> {
        // A double is exact to 53 bits, and the sum of three void suits takes two more than their wins.
        let (bits, too_many) = match self.language {
            Language::JavaScript | Language::Lua => (51, "a number cannot hold them"),
            _ => (63, "they do not fit 63 bits"),
        };
        match self.rules.has_wild() {
            _ if self.is_small => Err("this is the small file"),
            true => Err("with wild kinds it takes more than a walk"),
            false
                if Deal::new(source_names::rules(self.rules.set(), 0, false)).winning_deals() >> bits
                    != 0 =>
            {
                Err(too_many)
            }
            false => Ok(()),
        }
    }

    fn header(&self, no_walk: Option<&str>, no_count: Option<&str>) -> String {
        let mut lines = vec![
            format!("Code generated by hupai {}. DO NOT EDIT.", env!("CARGO_PKG_VERSION")),
            format!("To make it again: {}", self.command()),
            format!(
                "Save it as {}. Its rules are {}, with {} tiles in a win.",
                self.file_name(),
                self.rules,
                self.rules.win_size()
            ),
        ];
        lines.extend(no_walk.map(|why| format!("It takes the slow walk for every hand: {why}.")));
        lines.extend(no_count.map(|why| format!("The count of winning deals is left out: {why}.")));
        let comment = |line: &String| {
            format!("{} {}\n", self.language.comment(), names::in_comment(line, self.language))
        };
        let package = self.package.iter().map(|package| format!("package {package};\n\n"));
        lines.iter().map(comment).chain(["\n".into()]).chain(package).collect()
    }

    fn command(&self) -> String {
        let (rules, is_file) = (self.rules, matches!(self.rules.set().listing, Link::At(_)));
        let named = if is_file { format!("{}.toml", rules.name()) } else { rules.name().into() };
        let mut words =
            vec!["hupai generate --rules".into(), names::in_shell(self.path.as_ref().unwrap_or(&named))];
        words.extend(rules.void().map(|suit| format!("--void {suit}")));
        // A file may set these switches itself, so they are stated either way.
        words.extend(match rules.has_wild() {
            true => Some(format!("--wild {}", rules.wild())),
            false => is_file.then(|| "--no-wild".into()),
        });
        words.extend(match rules.has_fifth_copy() {
            true => Some("--fifth-copy".into()),
            false => is_file.then(|| "--no-fifth-copy".into()),
        });
        words.push(format!("--lang {} --name {}", self.language.word(), self.name));
        words.extend(self.package.iter().map(|package| format!("--package {package}")));
        words.extend(self.is_small.then(|| "--small".into()));
        words.join(" ")
    }
}

/// Puts `replace(name, own text)` for each section and its two markers.
fn with_sections(text: &str, language: Language, mut replace: impl FnMut(&str, String) -> String) -> String {
    let [begin, end] = ["begin", "end"].map(|word| format!("{} {word} ", language.comment()));
    let (mut whole, mut lines) = (String::new(), text.lines());
    while let Some(line) = lines.next() {
        whole += &match line.trim().strip_prefix(&begin) {
            None => format!("{line}\n"),
            Some(name) => {
                let own = lines.by_ref().take_while(|line| !line.trim().starts_with(&end));
                replace(name, own.map(|line| format!("{line}\n")).collect())
            }
        };
    }
    whole
}

impl Language {
    /// Each language, in the order of the manual.
    pub const ALL: [Language; 6] =
        [Language::Rust, Language::C, Language::Go, Language::Java, Language::JavaScript, Language::Lua];

    /// What `--lang` calls it.
    pub const fn word(self) -> &'static str {
        ["rust", "c", "go", "java", "js", "lua"][self as usize]
    }

    /// Its name and its text.
    fn template(self) -> (&'static str, &'static str) {
        match self {
            Language::Rust => ("house.rs", include_str!("templates/house.rs")),
            Language::C => ("house.h", include_str!("templates/house.h")),
            Language::Go => ("house.go", include_str!("templates/house.go")),
            Language::Java => ("House.java", include_str!("templates/House.java")),
            Language::JavaScript => ("house.js", include_str!("templates/house.js")),
            Language::Lua => ("house.lua", include_str!("templates/house.lua")),
        }
    }

    fn comment(self) -> &'static str {
        if self == Language::Lua { "--" } else { "//" }
    }
}

/// Reads its [`word`](Language::word), in either case.
impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Language, Error> {
        let word = if text.eq_ignore_ascii_case("javascript") { "js" } else { text };
        let language = Language::ALL.into_iter().find(|language| language.word().eq_ignore_ascii_case(word));
        language.ok_or(Cause::BadName.error().named("no such language; choose from rust c go java js lua"))
    }
}

/// With `HUPAI_REFRESH` set, it writes them instead.
#[cfg(not(feature = "small"))]
#[test]
fn each_template_has_the_tables_of_a_game_that_one_pair_wins() {
    let game = "name = 'house'\nform = [{ name = 'pair', parts = [{ of = 'pair' }] }]";
    let rules = game.parse::<crate::generator::RuleFile>().unwrap().compile().unwrap();
    for language in Language::ALL {
        let (file, (name, template)) = (Standalone::new(rules, language), language.template());
        let loops = with_sections(
            template,
            language,
            |section, own| if section == "tables" { String::new() } else { own },
        );
        let [begin, end] = ["begin", "end"].map(|word| template.find(&format!(" {word} tables\n")).unwrap());
        let [begin, end] = [begin + " begin tables\n".len(), template[..end].rfind('\n').unwrap() + 1];
        // gofmt wants an empty line before the closing comment.
        let gap = if language == Language::Go { "\n" } else { "" };
        let tables = file.tables(file.walk().ok().as_ref(), true, &loops);
        let fresh = [&template[..begin], &tables, gap, &template[end..]].concat();
        match std::env::var_os("HUPAI_REFRESH") {
            Some(_) => std::fs::write(format!("src/standalone/templates/{name}"), fresh).unwrap(),
            None => assert!(fresh == template, "{name} is stale: run this test with HUPAI_REFRESH=1"),
        }
    }
}
