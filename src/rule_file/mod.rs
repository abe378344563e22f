//! Rule files: `read` turns one into a description, `compile` makes its tables, and `write` gives them as source.

mod compile;
mod error;
mod fields;
mod read;
mod tiles;
mod write;

use std::str::FromStr;

pub use error::RuleFileError;

use crate::{
    compiler::{description::Description, explore},
    model::table::Table,
    rules::{Rules, source_names},
};

/// A rule set, read from TOML and checked.
///
/// ```
/// use hupai::{Deal, generator::RuleFile};
///
/// let file: RuleFile = r#"
///     name = "beginner"
///     tiles = "1-9p"
///
///     [[form]]
///     name = "standard"
///     parts = [{ count = 2, of = "meld" }, { of = "pair" }]
/// "#.parse()?;
/// assert_eq!(Deal::new(file.compile()?).winning_patterns(), 996);
/// # Ok::<(), hupai::generator::RuleFileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RuleFile {
    rules: Description,
    /// The line of the first form.
    line: usize,
    needs: Vec<Need>,
}

/// Tables that only some questions need. Wins, shanten, discards, calls, plans, counts and listing need none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// For distributions, samples and odds with wild kinds. They also make shanten many times as fast.
    Distance,
    /// For draw odds.
    Odds,
    /// For the waits of a hidden hand.
    Waits,
    /// For [`Rules::with_fifth_copy`].
    FifthCopy,
}

impl RuleFile {
    /// The longest file, in bytes of UTF-8.
    pub const MAX_BYTES: usize = 64 << 10;

    /// Reads a file as it was saved: UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<RuleFile, RuleFileError> {
        // A longer file is past the limit in either encoding.
        encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(2 * RuleFile::MAX_BYTES + 4)]).0.parse()
    }

    /// Leaves out the tables that these needs do not name. The questions that lack theirs then give an error.
    #[must_use]
    pub fn only(self, needs: &[Need]) -> RuleFile {
        RuleFile { needs: needs.into(), ..self }
    }

    /// Makes the tables now. Their memory is never freed, so compile a file once and copy its `Rules`.
    ///
    /// Fails if the table of its wins is too large. Any other that is too large is left out.
    pub fn compile(&self) -> Result<Rules, RuleFileError> {
        Ok(source_names::rules(compile::tables(self)?))
    }

    /// Makes the tables, and gives them as one constant Rust expression of type [`Rules`], for a build script to save.
    ///
    /// Fails as [`RuleFile::compile`] does.
    pub fn to_source(&self) -> Result<String, RuleFileError> {
        compile::tables(self).map(write::source)
    }
}

impl FromStr for RuleFile {
    type Err = RuleFileError;

    fn from_str(text: &str) -> Result<RuleFile, RuleFileError> {
        let (rules, line) = read::description(text)?;
        Ok(RuleFile { rules, line, needs: vec![Need::Distance, Need::Odds, Need::Waits, Need::FifthCopy] })
    }
}

/// For each state of `table`: the name of a start, and a shortest input that leads there from it, one digit a step.
pub fn shortest_inputs(table: &Table) -> Vec<(&'static str, String)> {
    let mut starts: Vec<_> = table.starts().collect();
    starts.extend(table.starts_after_calls().iter().map(|&state| ("called", state)));
    explore::shortest_inputs(table.transitions(), &starts)
        .into_iter()
        .map(Option::unwrap_or_default)
        .collect()
}
