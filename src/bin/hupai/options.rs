//! The options for tiles that several subcommands share.

use anyhow::{Context, Result};
use clap::Args;
use hupai::{
    Counts, Deal, Hand, Rules, Tile, Wall,
    records::{self, Asking},
};
use serde::{Deserialize, Serialize};

use crate::{furiten::Furiten, refusal::with_its_flags, rules::RulesOptions, style::assumption, typed::read};

#[derive(Args, Serialize, Deserialize)]
pub struct SeenOption {
    /// Tiles that are out of play
    #[arg(long, value_name = "TILES")]
    seen: Vec<String>,
}

impl SeenOption {
    pub fn counts(&self, rules: Rules) -> Result<Counts> {
        read_all(rules, &self.seen, hupai::parse_seen).context("--seen")
    }
}

/// What a player has seen, with the player's own discards apart.
#[derive(Args, Serialize, Deserialize)]
pub struct TableOptions {
    #[command(flatten)]
    #[serde(flatten)]
    seen: SeenOption,
    /// Your own discards. They count as seen, and a wait on one of them is marked as furiten.
    #[arg(long, value_name = "TILES")]
    discarded: Vec<String>,
}

impl TableOptions {
    pub fn seen(&self, rules: Rules) -> Result<Counts> {
        let (seen, own) = (self.seen.counts(rules)?, self.own(rules)?);
        let all = std::array::from_fn(|kind| seen[kind] + own[kind]);
        Wall::new(rules, &all).map(|_| all).context("--seen and --discarded together")
    }

    pub fn furiten(&self, hand: Hand) -> Result<Furiten> {
        let own = self.own(hand.rules())?;
        let discarded = Tile::all().filter(|tile| own[tile.kind()] > 0).collect();
        Ok(Furiten { hand, discarded, is_asked: !self.discarded.is_empty() })
    }

    fn own(&self, rules: Rules) -> Result<Counts> {
        read_all(rules, &self.discarded, hupai::parse_tiles).context("--discarded")
    }
}

pub fn wall(hand: &Hand, seen: &Counts) -> Result<Wall> {
    hand.wall(seen).context("the hand and --seen together")
}

#[derive(Args, Serialize, Deserialize)]
pub struct DealOptions {
    #[command(flatten)]
    #[serde(flatten)]
    pub rules: RulesOptions,
    /// The size of a hand, 3n + 1 or 3n + 2 [default: that of a win]
    #[arg(long, value_name = "N")]
    pub tiles: Option<usize>,
    /// Tiles that are in the hand already
    #[arg(long, value_name = "TILES")]
    held: Vec<String>,
    #[command(flatten)]
    #[serde(flatten)]
    pub seen: SeenOption,
}

/// A deal, with what its reports say about it.
pub struct Asked {
    pub deal: Deal,
    pub rules: Rules,
    pub tiles: usize,
    pub heading: String,
}

impl DealOptions {
    pub fn held(&self, rules: Rules) -> Result<Counts> {
        read_all(rules, &self.held, hupai::parse_tiles).context("--held")
    }

    pub fn deal(&self, asking: Asking) -> Result<Asked> {
        let rules = self.rules.rules(asking)?;
        let (held, seen) = (self.held(rules)?, self.seen.counts(rules)?);
        let deal = records::deal(rules, self.tiles, &held, &seen).map_err(with_its_flags)?;
        let tiles = records::deal_size(&deal);

        let heading = heading(rules, tiles, &held, &seen) + &assumption((rules.win_size() - tiles) / 3);
        Ok(Asked { deal, rules, tiles, heading })
    }
}

pub fn heading(rules: Rules, tiles: usize, held: &Counts, seen: &Counts) -> String {
    let mut heading = format!("Hands of {tiles} tiles under {rules}");
    for (counts, verb) in [(held, "held"), (seen, "seen")] {
        match counts.iter().sum() {
            0u8 => {}
            count => heading += &format!(", {count} {verb}"),
        }
    }
    heading
}

/// Each text has a notation of its own.
fn read_all(
    rules: Rules,
    texts: &[String],
    parse: fn(Rules, &str) -> Result<Counts, hupai::Error>,
) -> Result<Counts> {
    let mut all = Counts::from([0; 34]);
    for text in texts {
        let counts = read(text, |text| parse(rules, text))?;
        Tile::all().for_each(|tile| all[tile.kind()] += counts[tile.kind()]);
        Wall::new(rules, &all)?;
    }
    Ok(all)
}
