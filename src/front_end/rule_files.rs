//! How a path becomes a rule file, and which of its tables a question needs.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, is_separator},
};

use crate::rule_file::{Need, RuleFile};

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

/// What a rule file is compiled for. A package keeps its rules, and so compiles every table.
#[derive(Clone, Copy)]
pub enum Asking {
    /// A win, shanten, discards or calls of one hand, or a count.
    Once,
    /// Many of those.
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
