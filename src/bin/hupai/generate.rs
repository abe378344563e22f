//! `hupai generate`

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use hupai::{
    generator::{Language, Standalone},
    records::Asking,
};

use crate::{
    output::Output,
    rules::{RulesOptions, Source},
};

/// Print one source file that answers for the rules, with no dependency
#[derive(Args)]
#[command(after_help = "\
The file has is_win, forms, shanten, useful, ready_tiles, ready_discards, best_discard, splits and winning_deals.
Each can be asked of a room, with its own wild kinds, forms and void suit. The switches give the usual room.

Examples:
  hupai generate --rules riichi --lang c --output riichi.h
  hupai generate --rules house.toml --lang java --name house --output House.java")]
pub struct Generate {
    #[command(flatten)]
    rules: RulesOptions,

    /// The language of the file: rust, c, go, java, js or lua
    #[arg(long)]
    lang: Language,

    /// The module, C prefix, Go package or Java class [default: the name of the rules]
    #[arg(long)]
    name: Option<String>,

    /// The package of a Java class [default: none]
    #[arg(long)]
    package: Option<String>,

    /// For firmware in Rust or C: a few kilobytes, and much slower
    #[arg(long)]
    small: bool,

    /// Write the file here, as UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Generate {
    pub fn run(self, out: &mut Output) -> Result<()> {
        ensure!(!out.wants_json, "generate prints source, not JSON: drop --json");
        let source = self.rules.source()?;
        let path = if let Source::File(_, path) = &source { Some(path.clone()) } else { None };
        let asking = if self.small { Asking::Once } else { Asking::Often };
        let mut file = Standalone::new(self.rules.compiled(source, asking)?, self.lang);
        if self.small {
            file = file.small().context("--small")?;
        }
        if let Some(path) = &path {
            file = file.rule_file(path);
        }
        if let Some(name) = &self.name {
            file = file.name(name).context("--name")?;
        }
        if let Some(package) = &self.package {
            file = file.package(package).context("--package")?;
        }
        let Some(output) = &self.output else { return Ok(out.write_all(file.to_source().as_bytes())?) };
        let is_rule_file =
            path.is_some_and(|path| fs::canonicalize(path).ok() == fs::canonicalize(output).ok());
        ensure!(!is_rule_file, "--output: that is the rule file");
        let is_found_by_java = self.lang != Language::Java || output.ends_with(file.file_name());
        ensure!(
            is_found_by_java,
            "--output: Java needs this class in {}: change that or --name",
            file.file_name()
        );
        write_whole(output, &file.to_source()).with_context(|| format!("--output: {output:?}"))
    }
}

/// The text takes the place of any old file only once all of it is written.
fn write_whole(path: &Path, text: &str) -> Result<()> {
    // A link keeps its place, and what it points at is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    ensure!(old.as_ref().is_none_or(fs::Metadata::is_file), "that is no plain file");
    let mut draft = path.clone().into_os_string();
    draft.push(format!(".{}.tmp", std::process::id()));
    let mut file = fs::File::create_new(&draft)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| {
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.sync_all()
    });
    drop(file);
    Ok(written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| _ = fs::remove_file(&draft))?)
}
