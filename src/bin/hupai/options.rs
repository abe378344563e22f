//! The options that several subcommands share.

use std::env;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use hupai::{Counts, Deal, Hand, Rules, Suit};

const RULES_VARIABLE: &str = "HUPAI_RULES";

#[derive(Args)]
pub struct RulesOptions {
    /// The rule set [default: HUPAI_RULES from the environment, or basic]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Rules::all().map(Rules::name)).try_map(|name| name.parse::<Rules>()))]
    rules: Option<Rules>,

    /// The suit that a sichuan win must lack
    #[arg(long, value_name = "SUIT", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["m", "p", "s"]).map(|letter| suit(&letter)))]
    void: Option<Suit>,
}

fn suit(letter: &str) -> Suit {
    match letter {
        "m" | "M" => Suit::Man,
        "p" | "P" => Suit::Pin,
        _ => Suit::Sou,
    }
}

impl RulesOptions {
    pub fn rules(&self) -> Result<Rules> {
        // Read here, not by clap, so that the variable does not conflict with `count --suits`.
        let rules = match (self.rules, env::var_os(RULES_VARIABLE).filter(|name| !name.is_empty())) {
            (Some(rules), _) => rules,
            (None, Some(name)) => {
                name.to_string_lossy().parse().with_context(|| format!("{RULES_VARIABLE}={name:?}"))?
            }
            (None, None) => Rules::default(),
        };
        self.void.map_or(Ok(rules), |suit| rules.with_void(suit).context("--void"))
    }

    pub fn is_given(&self) -> bool {
        self.rules.is_some()
    }
}

#[derive(Args)]
pub struct SeenOption {
    /// Tiles that are out of play
    #[arg(long, value_name = "TILES")]
    seen: Vec<String>,
}

impl SeenOption {
    pub fn counts(&self, rules: Rules) -> Result<Counts> {
        read(&self.seen.join(" | "), |text| hupai::parse_seen(rules, text)).context("--seen")
    }
}

#[derive(Args)]
pub struct DealOptions {
    #[command(flatten)]
    rules: RulesOptions,

    /// The size of a hand, 3n + 1 or 3n + 2 [default: that of a win]
    #[arg(long, value_name = "N")]
    tiles: Option<usize>,

    /// Tiles that are in the hand already
    #[arg(long, value_name = "TILES")]
    held: Vec<String>,

    #[command(flatten)]
    seen: SeenOption,
}

/// A deal, with what its reports say about it.
pub struct Asked {
    pub deal: Deal,
    pub rules: Rules,
    pub tiles: usize,
    pub heading: String,
}

impl DealOptions {
    pub fn deal(&self) -> Result<Asked> {
        let rules = self.rules.rules()?;
        let tiles = self.tiles.unwrap_or(rules.win_size());
        let held = read(&self.held.join(" | "), |text| hupai::parse_tiles(rules, text)).context("--held")?;
        let seen = self.seen.counts(rules)?;
        let deal = Deal::new(rules).tiles(tiles).context("--tiles")?;
        let deal = deal.held(&held).context("--held")?.seen(&seen).context("--held and --seen together")?;
        ensure!(deal.total_deals() > 0, "no hand fits: too few tiles are unseen to make {tiles}");

        let mut heading = format!("Hands of {tiles} tiles under {rules}");
        for (counts, verb) in [(held, "held"), (seen, "seen")] {
            match counts.iter().sum() {
                0u8 => {}
                count => heading += &format!(", {count} {verb}"),
            }
        }
        Ok(Asked { deal, rules, tiles, heading })
    }
}

pub fn read_hand(rules: Rules, text: &str) -> Result<Hand> {
    read(text, |text| Hand::parse(rules, text))
}

/// Runs a parser, and quotes the text from the place of an error.
pub fn read<T>(text: &str, parse: impl Fn(&str) -> Result<T, hupai::Error>) -> Result<T> {
    const QUOTED_CHARACTERS: usize = 10;
    parse(text).map_err(|error| match error.column() {
        Some(column) => {
            let quote: String = text.chars().skip(column - 1).take(QUOTED_CHARACTERS).collect();
            anyhow!("{error} (at {quote:?})")
        }
        None => error.into(),
    })
}
