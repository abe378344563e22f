//! `hupai tables`

mod export;
mod trace;

use std::io::Write;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use hupai::{
    Rules,
    tables::{self, Table},
};
use serde_json::{Value, json};

use crate::{
    options::{RulesOptions, read},
    output::{
        Align::{Left, Right},
        Output, grouped,
    },
};

const UNSTABLE: &str = "State numbers are not stable between releases.";

/// List the generated automata, or print, trace or export one
#[derive(Args)]
#[command(after_help = format!("{UNSTABLE}

Examples:
  hupai tables
  hupai tables exact-riichi --trace 123m456p789s11123z
  hupai tables exact-taiwan --format dot | dot -Tsvg > standard.svg
  hupai tables exact-riichi --format c > riichi.h"))]
pub struct Tables {
    /// An automaton from the list, or a rule set for its exact table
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
}

impl Tables {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let rules = self.rules.rules()?;
        ensure!(
            !out.wants_json || self.format.is_none_or(|it| it == Format::Json),
            "--json conflicts with --format"
        );
        out.wants_json |= self.format == Some(Format::Json);
        let wants_one =
            self.rules.is_given() || self.trace.is_some() || self.format.is_some_and(|it| it != Format::Json);
        let table = match &self.name {
            Some(name) => named(name)?,
            None if wants_one => Table::exact(rules),
            None => return list(out),
        };
        if let Some(text) = &self.trace {
            let counts = read(text, |text| hupai::parse_tiles(rules, text)).context("--trace")?;
            return trace::write(table, &counts, out);
        }
        match self.format {
            _ if out.wants_json => out.json(&export::json(table))?,
            Some(Format::Dot) => export::dot(table, out)?,
            Some(Format::C) => export::c_header(table, out)?,
            _ => export::rows(table, out)?,
        }
        Ok(())
    }
}

fn named(name: &str) -> Result<&'static Table> {
    let name = name.to_lowercase().replace('_', "-");
    let of_rules = || name.trim_start_matches("exact-").parse::<Rules>().ok().map(Table::exact);
    Table::named(&name)
        .or_else(of_rules)
        .ok_or_else(|| anyhow!("no automaton is named {name:?}: see `hupai tables`"))
}

fn list(out: &mut Output) -> Result<()> {
    if out.wants_json {
        let derived = tables::derived().map(|(name, bytes)| json!({ "name": name, "bytes": bytes }));
        let automata: Value = Table::all().map(export::summary).collect();
        return out.json(&json!({ "tables": automata, "derived": derived.collect::<Value>() }));
    }
    let rows = Table::all().map(|table| {
        let [reachable, minimal, bytes] =
            [table.reachable_states(), table.transitions().len(), table.bytes()].map(grouped);
        [table.name().into(), reachable, minimal, bytes, table.purpose().into()]
    });
    out.table(
        [("automaton", Left), ("reachable", Right), ("minimal", Right), ("bytes", Right), ("purpose", Left)],
        rows,
    )?;
    writeln!(out)?;
    let rows = tables::derived().map(|(name, bytes)| [name.into(), grouped(bytes)]);
    out.table([("derived for speed", Left), ("bytes", Right)], rows)?;
    Ok(writeln!(out, "\n{UNSTABLE}")?)
}

/// What is known at a state: the forms that accept, or the tiles lacking for each share.
fn verdict(table: &Table, state: u16) -> String {
    let accepts = table.accepts(state).then(|| "accepts".to_owned());
    let dead = (table.dead_state() == Some(state)).then(|| "dead".to_owned());
    let forms = table.forms(state).map(|form| form.name().to_owned());
    let costs = table.costs(state).map(|(share, missing)| format!("{share}:{missing}"));
    accepts.into_iter().chain(dead).chain(forms).chain(costs).collect::<Vec<_>>().join(" ")
}
