//! Rule files: `read` turns one into a description for the generator, and `write` gives its tables as source.

mod compiled;
mod error;
mod fields;
mod problem;
mod read;
mod tiles;
mod write;

use std::str::FromStr;

pub use error::RuleFileError;

use crate::{
    compiler::{
        compile::{Compiler, Refusal, Wanted, heaviest_form},
        description::Description,
    },
    model::RuleSet,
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
    /// The line of each form.
    lines: Vec<usize>,
    wild: u64,
    /// The line that turns the fifth copy on, if one does.
    fifth_copy_line: Option<usize>,
    wanted: Wanted,
}

/// Tables that only some questions need. Wins, shanten, discards, calls, plans, counts and listing need none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// For distributions, samples and odds with wild kinds. Without them, shanten comes from the kernel, which is slower.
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

    /// Leaves out the tables that these needs do not name. The questions that lack theirs then give an error,
    /// or take longer.
    #[must_use]
    pub fn only(self, needs: &[Need]) -> RuleFile {
        let [distance, contains, waiting, fifth_copy] =
            [Need::Distance, Need::Odds, Need::Waits, Need::FifthCopy].map(|need| needs.contains(&need));
        RuleFile { wanted: Wanted { distance, contains, waiting, fifth_copy, schedule: false }, ..self }
    }

    /// Makes the tables now, and gives the rules with the switches that the file sets.
    /// Their memory is never freed, but every file that says the same shares it, whatever its comments and its layout.
    ///
    /// Fails if the table of its wins is too large. Any other that is too large is left out.
    pub fn compile(&self) -> Result<Rules, RuleFileError> {
        let set = compiled::once(&self.rules, self.all_wanted(), || Ok(self.compiled()?.1))?;
        // The same rules may have been compiled for a file that could do without the fifth copy.
        if let Some(error) = set.with_fifth_copy.and(self.fifth_copy_too_large()) {
            return Err(error);
        }
        Ok(source_names::rules(set, self.wild, self.fifth_copy_line.is_some()))
    }

    /// Makes the tables, and gives them as one constant Rust expression of type [`Rules`], for a build script to save.
    ///
    /// Fails as [`RuleFile::compile`] does.
    pub fn to_source(&self) -> Result<String, RuleFileError> {
        self.compiled()
            .map(|(compiler, set)| write::source(&compiler, &set, self.wild, self.fifth_copy_line.is_some()))
    }

    fn fifth_copy_too_large(&self) -> Option<RuleFileError> {
        self.fifth_copy_line.map(|line| RuleFileError::new(line, "fifth_copy", problem::Problem::too_large()))
    }

    fn all_wanted(&self) -> Wanted {
        Wanted { fifth_copy: self.wanted.fifth_copy || self.fifth_copy_line.is_some(), ..self.wanted }
    }

    fn compiled(&self) -> Result<(Compiler, RuleSet), RuleFileError> {
        let mut compiler = Compiler::new(self.all_wanted());
        compiler.needs_fifth_copy = self.fifth_copy_line.is_some();
        compiler.wide_with_fifth_copy = source_names::WIDE_WITH_FIFTH_COPY;
        let sets = compiler.compile(std::slice::from_ref(&self.rules)).map_err(|refusal| {
            if let (Refusal::FifthCopy, Some(error)) = (refusal, self.fifth_copy_too_large()) {
                return error;
            }
            let heaviest = heaviest_form(&self.rules);
            let name = &self.rules.forms[heaviest].name;
            let problem = problem::Problem::too_large().between("", &format!(". The largest is {name:?}"));
            RuleFileError::new(self.lines[heaviest], "form", problem)
        })?;
        Ok((compiler, sets[0]))
    }
}

impl FromStr for RuleFile {
    type Err = RuleFileError;

    fn from_str(text: &str) -> Result<RuleFile, RuleFileError> {
        read::rule_file(text)
    }
}
