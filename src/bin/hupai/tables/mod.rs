//! `hupai tables`

mod export;
mod shown;
mod trace;

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, ValueEnum};
use hupai::{
    Rules,
    records::{Asking, is_path},
    tables::{self, Table},
};
use serde_json::{Value, json};

use crate::{
    output::{
        Align::{Left, Right},
        Output,
    },
    rules::{RulesOptions, Source},
    text::grouped,
    typed::read,
};
use shown::{Shown, UNSTABLE};

const SWITCHES: &str = "--void, --wild and --fifth-copy change no table: they count only in the verdict of a --trace \
    through the exact table of the rules";

/// List the generated automata, or print, trace or export one
#[derive(Args)]
#[command(after_help = format!("{UNSTABLE}

Examples:
  hupai tables
  hupai tables exact-riichi --trace 123m456p789s11123z
  hupai tables exact-taiwan --format dot | dot -Tsvg > standard.svg
  hupai tables exact-riichi --format c > riichi.h
  hupai tables --rules house.toml --format rust > house.rs"))]
pub struct Tables {
    /// An automaton from the list, a rule set for its exact table, or a rule file
    name: Option<String>,

    #[command(flatten)]
    rules: RulesOptions,

    /// Walk these concealed tiles through it, step by step
    #[arg(long, value_name = "HAND", conflicts_with = "format")]
    trace: Option<String>,

    /// How to print it [default: rows]
    #[arg(long, value_enum)]
    format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Rows,
    Json,
    Dot,
    C,
    /// All the tables of a rule file, as one constant
    Rust,
}

impl Tables {
    pub fn run(self, out: &mut Output) -> Result<()> {
        ensure!(
            !out.wants_json || self.format.is_none_or(|it| it == Format::Json),
            "--json conflicts with --format"
        );
        out.wants_json |= self.format == Some(Format::Json);
        let (source, name) = match self.name.as_deref() {
            Some(path) if is_path(path) && self.rules.rules.is_none() => (Source::named(path)?, None),
            name => (self.rules.source()?, name),
        };
        let is_file = matches!(source, Source::File(..));
        ensure!(self.trace.is_some() || !self.rules.has_switches(), SWITCHES);
        if self.format == Some(Format::Rust) {
            let Source::File(file, path) = source else {
                bail!("--format rust takes a rule file: the built-in tables are in generated/")
            };
            ensure!(name.is_none(), "--format rust gives all the tables of the file: drop the table's name");
            return Ok(out.write_all(file.to_source().context(path)?.as_bytes())?);
        }
        let is_chosen = if is_file { self.format.is_some() } else { self.rules.rules.is_some() };
        let wants_exact = name.is_none()
            && (is_chosen || self.trace.is_some() || self.format.is_some_and(|it| it != Format::Json));
        let rules =
            self.rules.compiled(source, if wants_exact { Asking::Once } else { Asking::GroupTables })?;
        let table = match name {
            Some(name) => named(name, rules)?,
            None if wants_exact => Table::exact(rules),
            None => return list(rules, !is_file, out),
        };
        let is_exact = std::ptr::eq(table, Table::exact(rules));
        ensure!(is_exact || !self.rules.has_switches(), SWITCHES);
        ensure!(
            self.rules.rules.is_none() || serves(table, rules, is_file),
            "{} is no table of {}: drop --rules",
            table.name(),
            rules.name()
        );
        let typed = name.and_then(rules_named).filter(|&typed| serves(table, typed, false));
        let own = Some(rules).filter(|&rules| serves(table, rules, is_file));
        let served = typed.or(own).or_else(|| Rules::all().find(|&other| serves(table, other, false)));
        let shown = Shown::new(table, rules, served.unwrap_or(rules));
        if let Some(text) = &self.trace {
            let counts = read(text, |text| hupai::parse_tiles(rules, text)).context("--trace")?;
            return trace::write(&shown, &counts, out);
        }
        match self.format {
            _ if out.wants_json => out.json(&export::json(&shown))?,
            Some(Format::Dot) => export::dot(table, out)?,
            Some(Format::C) => export::c_header(table, out)?,
            _ => export::rows(&shown, out)?,
        }
        Ok(())
    }
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

/// The rule set that `sanma` or `exact-sanma` names.
fn rules_named(name: &str) -> Option<Rules> {
    plain(name).trim_start_matches("exact-").parse().ok()
}

fn named(name: &str, rules: Rules) -> Result<&'static Table> {
    let of_rules = || rules_named(name).map(Table::exact);
    let tables = || Table::of(rules).chain(Table::all());
    let found = tables()
        .find(|table| table.name() == name)
        .or_else(|| tables().find(|table| plain(table.name()) == plain(name)));
    found.or_else(of_rules).ok_or_else(|| match tables::derived().find(|derived| derived.0 == plain(name)) {
        Some((name, _)) => anyhow!(
            "{name} is listed only for its size, since its layout is private: its rows are in generated/{}.rs of the \
             crate's source",
            name.replace('-', "_")
        ),
        None => anyhow!("no automaton is named {name:?}: see `hupai tables`"),
    })
}

/// The built-in rule sets share their tables for one group, by form.
fn serves(table: &Table, rules: Rules, is_file: bool) -> bool {
    let subject = table.name().split_once('-').map(|(_, subject)| subject);
    let is_of_a_form = rules.forms().any(|form| subject == Some(form.name()));
    Table::of(rules).any(|own| std::ptr::eq(own, table))
        && (is_file || is_of_a_form || std::ptr::eq(table, Table::exact(rules)))
}

fn list(rules: Rules, are_built_in: bool, out: &mut Output) -> Result<()> {
    let others = tables::derived().filter(|_| are_built_in);
    if out.wants_json {
        let others: Value = others.map(|(name, bytes)| json!({ "name": name, "bytes": bytes })).collect();
        return out.json(
            &json!({ "tables": Table::of(rules).map(export::summary).collect::<Value>(), "derived": others }),
        );
    }
    let rows = Table::of(rules).map(|table| {
        let [reachable, minimal, bytes] =
            [table.reachable_states(), table.transitions().len(), table.bytes()].map(grouped);
        [table.name().into(), reachable, minimal, bytes, table.purpose().into()]
    });
    out.table(
        [("automaton", Left), ("reachable", Right), ("minimal", Right), ("bytes", Right), ("purpose", Left)],
        rows,
    )?;
    if are_built_in {
        writeln!(out)?;
        out.table(
            [("other table, not printed", Left), ("bytes", Right)],
            others.map(|(name, bytes)| [name.into(), grouped(bytes)]),
        )?;
    }
    Ok(writeln!(out, "\n{UNSTABLE}")?)
}
