//! The options that choose the rules: a name or a file, and the switches.

use std::{env, ffi::OsStr};

use anyhow::{Context, Result, bail};
use clap::{
    Arg, Args, Command,
    builder::{PossibleValue, StringValueParser, TypedValueParser},
};
use hupai::{
    Rules, TileSet,
    generator::{Need, RuleFile},
    records::{Asking, Switches, is_path, read_rule_file, read_wild},
};
use serde::{Deserialize, Serialize};

use crate::{refusal::with_its_flags, typed::read};

const RULES_VARIABLE: &str = "HUPAI_RULES";

#[derive(Args, Serialize, Deserialize)]
pub struct RulesOptions {
    /// A rule set, or the path of a .toml rule file [default: HUPAI_RULES from the environment, or basic]
    #[arg(long, value_name = "NAME", value_parser = NameOrPath)]
    pub rules: Option<String>,
    /// The suit that a win must lack, under sichuan or a file with `void`: m, p or s
    #[arg(long, value_name = "SUIT")]
    void: Option<String>,
    /// One or two kinds whose concealed tiles stand for any tile, in place of those of a rule file
    #[arg(long, value_name = "TILES")]
    wild: Vec<String>,
    /// Let a win have more than four copies of a kind
    #[arg(long)]
    fifth_copy: bool,
    /// Turn off the wild kinds of a rule file
    #[arg(long, conflicts_with = "wild")]
    no_wild: bool,
    /// Turn off the fifth copy of a rule file
    #[arg(long, conflicts_with = "fifth_copy")]
    no_fifth_copy: bool,
}

/// Takes any text, and offers the names to help and to shell completions.
#[derive(Clone)]
struct NameOrPath;

impl TypedValueParser for NameOrPath {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Rules::all().map(|rules| rules.name().into())))
    }
}

pub enum Source {
    BuiltIn(Rules),
    File(RuleFile, String),
}

impl Source {
    pub fn named(name: &str) -> Result<Source> {
        if let Ok(rules) = name.parse() {
            return Ok(Source::BuiltIn(rules));
        }
        if !is_path(name) {
            let names: Vec<&str> = Rules::all().map(Rules::name).collect();
            bail!(
                "no rule set is named {name:?}; possible values: {}, or the path of a .toml file",
                names.join(", ")
            );
        }
        let read = || -> Result<RuleFile> { Ok(RuleFile::from_bytes(&read_rule_file(name.as_ref())?)?) };
        Ok(Source::File(read().with_context(|| name.to_owned())?, name.into()))
    }

    /// The rules, with no switch on. A file gets only the tables for these needs.
    pub fn compile(self, needs: &[Need]) -> Result<Rules> {
        match self {
            Source::BuiltIn(rules) => Ok(rules),
            Source::File(file, path) => file.only(needs).compile().context(path),
        }
    }
}

impl RulesOptions {
    pub fn source(&self) -> Result<Source> {
        // Read here, not by clap, so that the variable does not conflict with `count --suits`.
        match (&self.rules, env::var_os(RULES_VARIABLE).filter(|name| !name.is_empty())) {
            (Some(name), _) => Source::named(name).context("--rules"),
            (None, Some(name)) => Source::named(&name.to_string_lossy()).context(RULES_VARIABLE),
            (None, None) => Ok(Source::BuiltIn(Rules::default())),
        }
    }

    /// The rules with their switches.
    pub fn rules(&self, asking: Asking) -> Result<Rules> {
        self.compiled(self.source()?, asking)
    }

    pub fn compiled(&self, source: Source, asking: Asking) -> Result<Rules> {
        let needs: Vec<Need> =
            asking.needs().iter().copied().chain(self.fifth_copy.then_some(Need::FifthCopy)).collect();
        self.switched(source.compile(&needs)?)
    }

    pub fn switched(&self, rules: Rules) -> Result<Rules> {
        let mut wild = self.no_wild.then(TileSet::default);
        for kinds in &self.wild {
            *wild.get_or_insert_default() |= read(kinds, read_wild).context("--wild")?;
        }
        let void = self.void.as_deref().map(str::parse).transpose().context("--void")?;
        let fifth_copy = (self.fifth_copy || self.no_fifth_copy).then_some(self.fifth_copy);
        Switches { void, wild, fifth_copy }.on(rules).map_err(with_its_flags)
    }

    pub fn has_switches(&self) -> bool {
        self.void.is_some() || !self.wild.is_empty() || self.fifth_copy || self.no_wild || self.no_fifth_copy
    }
}
