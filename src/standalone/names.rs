//! Users' text in generated source: as identifiers, which are checked, and in comments and strings, where it stays text.

use super::Language;
use crate::tiles::error::{Cause, Error};

const GO_WORDS: &str = "break case chan const continue default defer else fallthrough for func go goto if import \
    init interface main map package range return select struct switch type var";
const JAVA_WORDS: &str = "abstract assert boolean break byte case catch char class const continue default do double \
    else enum extends false final finally float for goto if implements import instanceof int interface long native new \
    null package private protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile while";
/// The classes that the Java file declares, or that it names with no package.
const JAVA_CLASSES: &str = "Cell Hand IllegalArgumentException Integer Lacking Layer Long Math Meld Move Nearest \
    String System T Target";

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
    let fault = match language {
        _ if !is_identifier(&name) => "a name is an ASCII letter and then up to 63 letters, digits, _ or -",
        Language::Go if is_among(GO_WORDS, &name) => "Go has its own use for that name",
        Language::Java if is_among(JAVA_CLASSES, &camel(&name)) => {
            "the Java file has its own use for that name"
        }
        _ => return Ok(name),
    };
    Err(Cause::BadName.error().named(fault))
}

pub fn checked_package(package: &str) -> Result<String, Error> {
    if package.split('.').all(|word| is_identifier(word) && !is_among(JAVA_WORDS, word)) {
        return Ok(package.into());
    }
    Err(Cause::BadName
        .error()
        .named("a package is names with dots between them, and none is a keyword of Java"))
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

/// For a `//` comment. A backslash could join the next line to it in C, or begin a line end in Java.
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

/// A string literal of C, Go or Java, all in ASCII.
pub fn quoted(text: &str, language: Language) -> String {
    let shown = |typed: char| match typed {
        _ if typed.is_ascii_alphanumeric() || " -_".contains(typed) => typed.into(),
        _ if language == Language::Java && !typed.is_ascii() => in_utf16(typed),
        _ => typed.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect::<Vec<_>>().concat(),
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
