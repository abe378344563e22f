//! Users' text in generated source: as identifiers, which are checked, and in comments and strings, where it stays text.

use std::collections::BTreeSet;

use super::Language;
use crate::tiles::{Cause, Error};

const RUST_WORDS: &str = "Self abstract alloc as async await become box break const continue core crate do dyn else enum \
    extern false final fn for gen if impl in let lib loop macro main match mod move mut override priv pub ref return self \
    static std struct super trait true try type typeof unsafe unsized use virtual where while yield";
const GO_WORDS: &str = "documentation internal testdata vendor break case chan const continue default defer else fallthrough for func go goto if import \
    init interface main map package range return select struct switch type var";
const JAVA_WORDS: &str = "abstract assert boolean break byte case catch char class const continue default do double \
    else enum extends false final finally float for goto if implements import instanceof int interface long native new \
    null package private protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile while";
const JAVA_PACKAGES: &str = "java. javax. jdk. sun. com.sun. org.ietf. org.w3c. org.xml.";
/// Its keywords, and the modules that `require` would find first.
const LUA_WORDS: &str = "and break do else elseif end false for function goto if in local nil not or repeat return then true \
    until while bit bit32 coroutine debug ffi io jit math os package string table utf8";
const JAVASCRIPT_WORDS: &str = "arguments await break case catch class const continue debugger default delete do else enum \
    eval export exports extends false finally for function if implements import in instanceof interface let module new null \
    package private protected public require return static super switch this throw true try typeof var void while with yield \
    document location top undefined window";

/// Each word of some source that could be an identifier, outside its comments.
pub fn words(source: &str) -> BTreeSet<&str> {
    let is_comment = |line: &&str| ["//", "--", "/*", "* "].iter().any(|mark| line.trim().starts_with(mark));
    let is_gap = |typed: char| !typed.is_ascii_alphanumeric() && typed != '_';
    source.lines().filter(|line| !is_comment(line)).flat_map(|line| line.split(is_gap)).collect()
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

fn is_identifier(name: &str) -> bool {
    name.len() <= 64
        && name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|typed| typed.is_ascii_alphanumeric() || typed == '_')
}

/// The name with `_` for `-`.
pub fn checked(name: &str, language: Language) -> Result<String, Error> {
    let name = name.replace('-', "_");
    let is_class_in_file = |class: &str| {
        let is_class = class.starts_with(|first: char| first.is_ascii_uppercase()) && class != "House";
        is_class && (class.starts_with("Uint") || words(language.template().1).contains(class))
    };
    let fault = match language {
        _ if !is_identifier(&name) => "a name is an ASCII letter and then up to 63 letters, digits, _ or -",
        Language::Rust if is_among(RUST_WORDS, &name) => "Rust has its own use for that name",
        Language::C if format!("{name}_").to_lowercase().starts_with("hupai_") => {
            "the names of hupai's own C library begin that way"
        }
        Language::Go if is_among(GO_WORDS, &name) => "Go has its own use for that name",
        Language::Go if name.ends_with("_test") => "Go takes a file of that name for a test",
        Language::Java if is_class_in_file(&camel(&name)) => "the Java file has its own use for that name",
        Language::JavaScript if is_among(JAVASCRIPT_WORDS, &name) || is_class_in_file(&name) => {
            "JavaScript has its own use for that name"
        }
        Language::Lua if is_among(LUA_WORDS, &name) => "Lua has its own use for that name",
        _ => return Ok(name),
    };
    Err(Cause::BadName.error().named(fault))
}

pub fn checked_package(package: &str) -> Result<String, Error> {
    let fault = if !package.split('.').all(|word| is_identifier(word) && !is_among(JAVA_WORDS, word)) {
        "a package is names with dots between them, and none is a keyword of Java"
    } else if JAVA_PACKAGES.split(' ').any(|own| format!("{package}.").starts_with(own)) {
        "that package belongs to Java itself: begin with a name of your own, as in com.example.game"
    } else {
        return Ok(package.into());
    };
    Err(Cause::BadName.error().named(fault))
}

/// `two_words` as `TwoWords`.
pub fn camel(name: &str) -> String {
    name.split('_')
        .filter(|word| !word.is_empty())
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}

/// Puts `name` for each `house`, `House` and `HOUSE`.
pub fn renamed(template: &str, name: &str) -> String {
    // One pass, since the name may have those words in it.
    let (mut text, mut done) = (String::new(), 0);
    for (at, word) in template.to_ascii_lowercase().match_indices("house") {
        text += &template[done..at];
        done = at + word.len();
        text += &match &template[at..done] {
            "House" => camel(name),
            "HOUSE" => name.to_uppercase(),
            _ => name.into(),
        };
    }
    text + &template[done..]
}

/// For a comment that ends with its line. A backslash could join the next line to it in C, or begin a line end in Java.
pub fn in_comment(text: &str, language: Language) -> String {
    let shown = |typed: char| match typed {
        '\\' => "/".into(),
        ' '..='~' => typed.into(),
        _ if !typed.is_alphanumeric() => " ".into(),
        _ if language == Language::Java => in_utf16(typed),
        _ => typed.to_string(),
    };
    text.chars().map(shown).collect::<String>().replace("??", "? ? ").trim_end().into()
}

/// A string literal, all in ASCII.
pub fn quoted(text: &str, language: Language) -> String {
    let shown = |typed: char| match typed {
        _ if typed.is_ascii_alphanumeric() || " -_".contains(typed) => typed.into(),
        _ => match language {
            Language::Rust => typed.escape_unicode().to_string(),
            Language::JavaScript => in_utf16(typed),
            Language::Java if !typed.is_ascii() => in_utf16(typed),
            Language::Lua => {
                typed.to_string().bytes().map(|byte| format!("\\{byte:03}")).collect::<Vec<_>>().concat()
            }
            _ => typed.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect::<Vec<_>>().concat(),
        },
    };
    format!("\"{}\"", text.chars().map(shown).collect::<String>())
}

fn in_utf16(typed: char) -> String {
    typed.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect::<Vec<_>>().concat()
}

/// One word of a POSIX shell.
pub fn in_shell(word: &str) -> String {
    let is_plain = word.chars().all(|typed| typed.is_alphanumeric() || "/._-".contains(typed));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', "'\"'\"'")) }
}
