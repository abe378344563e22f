//! `hupai generate`

use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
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
The file has is_win, forms, shanten, useful and winning_deals. The switches are built into it.

Examples:
  hupai generate --rules riichi --lang c > riichi.h
  hupai generate --rules house.toml --lang java --name house > House.java")]
pub struct Generate {
    #[command(flatten)]
    rules: RulesOptions,

    /// The language of the file
    #[arg(long, value_enum, ignore_case = true)]
    lang: Lang,

    /// The C prefix, Go package or Java class [default: the name of the rules]
    #[arg(long)]
    name: Option<String>,

    /// The package of a Java class [default: none]
    #[arg(long)]
    package: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    Rust,
    C,
    Go,
    Java,
}

impl Generate {
    pub fn run(self, out: &mut Output) -> Result<()> {
        ensure!(!out.wants_json, "generate prints source, not JSON: drop --json");
        let language = match self.lang {
            Lang::Rust => Language::Rust,
            Lang::C => Language::C,
            Lang::Go => Language::Go,
            Lang::Java => Language::Java,
        };
        let source = self.rules.source()?;
        let path = if let Source::File(_, path) = &source { Some(path.clone()) } else { None };
        let mut file = Standalone::new(self.rules.compiled(source, Asking::Once)?, language);
        if let Some(path) = &path {
            file = file.rule_file(path);
        }
        if let Some(name) = &self.name {
            file = file.name(name).context("--name")?;
        }
        if let Some(package) = &self.package {
            file = file.package(package).context("--package")?;
        }
        Ok(out.write_all(file.to_source().as_bytes())?)
    }
}
