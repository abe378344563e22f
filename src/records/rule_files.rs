//! How a path becomes a rule file, and which of its tables a question needs.

use std::{
    cell::RefCell,
    collections::VecDeque,
    fs::File,
    io::{self, Read},
    path::{Path, is_separator},
};

use crate::{
    rule_file::{Need, RuleFile, RuleFileError},
    rules::Rules,
};

/// A file that has so many bytes is too long in any encoding.
pub const RULE_FILE_BYTES_TO_READ: usize = 4 * RuleFile::MAX_BYTES;

/// Whether text that names no built-in rule set is meant as a path, and is not a misspelt name.
pub fn is_path(name: &str) -> bool {
    name.to_lowercase().ends_with(".toml") || name.contains(is_separator) && Path::new(name).exists()
}

/// The bytes of a rule file. Of one that is too long, only enough to tell that.
pub fn read_rule_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(RULE_FILE_BYTES_TO_READ as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The rules of a file, with every table. A package may be given the same file with each hand, so the last few are not
/// even read again.
pub fn compile(file: &[u8]) -> Result<Rules, RuleFileError> {
    compile_by(file, RuleFile::from_bytes)
}

/// The same for a package that has decoded the file itself.
pub fn compile_text(file: &str) -> Result<Rules, RuleFileError> {
    compile_by(file.as_bytes(), |_| file.parse())
}

fn compile_by(
    file: &[u8],
    read: impl FnOnce(&[u8]) -> Result<RuleFile, RuleFileError>,
) -> Result<Rules, RuleFileError> {
    const REMEMBERED: usize = 16;
    thread_local! {
    static RECENT: RefCell<VecDeque<(Box<[u8]>, Rules)>> = const { RefCell::new(VecDeque::new()) };
    }
    RECENT.with_borrow_mut(|recent| {
        if let Some(&(_, rules)) = recent.iter().find(|known| *known.0 == *file) {
            return Ok(rules);
        }
        let rules = read(file)?.compile()?;
        recent.truncate(REMEMBERED - 1);
        recent.push_front((file.into(), rules));
        Ok(rules)
    })
}

/// What a rule file is compiled for. A package keeps its rules, and so compiles every table.
#[derive(Clone, Copy)]
pub enum Asking {
    /// A win, shanten, discards or calls of one hand, or a count.
    Once,
    /// Many of those, or a generated file.
    Often,
    List,
    Plan,
    Odds,
    Waits,
    Distribution,
    Sample {
        shanten: i8,
    },
    /// To see the tables that read one suit.
    GroupTables,
}

impl Asking {
    pub fn needs(self) -> &'static [Need] {
        match self {
            Asking::Once | Asking::Sample { shanten: ..0 } => &[],
            Asking::Often | Asking::List | Asking::Plan | Asking::Distribution | Asking::Sample { .. } => {
                &[Need::Distance]
            }
            Asking::Odds | Asking::GroupTables => &[Need::Odds, Need::Distance],
            Asking::Waits => &[Need::Waits],
        }
    }
}
