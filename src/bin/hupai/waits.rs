//! `hupai waits`

use std::io::Write;

use anyhow::{Context, Result};
use clap::Args;
use hupai::{HiddenHand, Tile, TileSet, generator::Need};

use crate::{
    json::{self, List, Text, object},
    options::{DealOptions, heading},
    output::{
        Align::{Left, Right},
        Output,
    },
    style::{Style, assumption},
    text::{bar, grouped},
    typed::read,
};

const MODEL: &str = "Every ready deal is taken as equally likely, while real players favour good waits.";

/// Count what a hidden ready hand can be waiting on
#[derive(Args)]
#[command(mut_arg("tiles", |tiles| tiles.help("The concealed tiles of the hidden hand, 3n + 1 [default: one less than a win, and three less for each called meld]")))]
#[command(mut_arg("held", |held| held.help("Tiles that are known to be in the hidden hand")))]
#[command(mut_arg("seen", |seen| seen.help("All the tiles that you can see, your own hand included")))]
#[command(after_help = format!("{MODEL}

Examples:
  hupai waits --rules riichi --seen 123345m2278p3456s1177z --safe 14m2p4s1z
  hupai waits --rules riichi --called '[555z][123p]'"))]
pub struct Waits {
    #[command(flatten)]
    deal: DealOptions,
    /// The hidden hand's melds, such as [123p][555z]. Leave them out of --seen.
    #[arg(long, value_name = "MELDS")]
    called: Vec<String>,
    /// Kinds that the hand is known not to wait on, such as its own discards under furiten
    #[arg(long, value_name = "TILES")]
    safe: Vec<String>,
    #[command(flatten)]
    style: Style,
}

impl Waits {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let rules = self.deal.rules.rules(&[Need::Waits])?;
        let (held, seen, mut melds) = (self.deal.held(rules)?, self.deal.seen.counts(rules)?, Vec::new());
        for text in &self.called {
            melds.extend(read(text, |text| hupai::parse_melds(rules, text)).context("--called")?);
        }
        let mut safe = TileSet::default();
        for text in &self.safe {
            safe |= read(text, str::parse::<TileSet>).context("--safe")?;
        }
        let hidden =
            HiddenHand::new(rules).held(&held).seen(&seen).safe(safe).called(&melds).context("--called")?;
        let hidden = self.deal.tiles.map_or(hidden, |tiles| hidden.tiles(tiles));
        let (waits, tiles) = (hidden.waits()?, hidden.size());
        let called: String = melds.iter().map(|&meld| self.style.meld(meld)).collect();
        let heading = heading(rules, tiles, &held, &seen)
            + &if called.is_empty() { called } else { format!(", beside {called}") }
            + &assumption((rules.win_size() - tiles) / 3 - melds.len());
        if out.wants_json {
            let kind = |tile| object! { tile: Text(tile), deals: Text(waits.deals(tile)), probability: waits.probability(tile); ? styled: self.style.styled(|style| style.tiles([tile])) };
            let (safe, kinds) = (json::tiles(safe.iter()), List(rules.kinds().iter().map(kind)));
            return out.json_under(rules, object! { model: MODEL, tiles: tiles, called: List(melds.iter().map(|meld| json::tiles(meld.tiles()))), safe: safe, ready_deals: Text(waits.ready_deals()), waits: kinds });
        }
        writeln!(
            out,
            "{heading}{}\n",
            if safe.is_empty() { String::new() } else { format!(", safe {}", self.style.set(safe)) }
        )?;
        if waits.ready_deals() == 0 {
            return Ok(writeln!(out, "No hand that fits is ready.")?);
        }
        let most = Tile::all().map(|tile| waits.probability(tile)).fold(0.0, f64::max);
        let cell = |tile: Tile| match waits.probability(tile) {
            _ if !rules.kinds().contains(tile) => Default::default(),
            _ if safe.contains(tile) => [self.style.tiles([tile]), "safe".into(), String::new()],
            0.0 => [self.style.tiles([tile]), "0%".into(), String::new()],
            share => {
                [self.style.tiles([tile]), format!("{:.2}%", (100.0 * share).max(0.01)), bar(share / most, 8)]
            }
        };
        let rows = (0..9).map(|rank| {
            let cells: [[String; 3]; 4] =
                [0, 1, 2, 3].map(|group| Tile::new(9 * group + rank).map(cell).unwrap_or_default());
            std::array::from_fn(|at| cells[at / 3][at % 3].clone())
        });
        out.rows::<12>(std::array::from_fn(|at| if at % 3 == 1 { Right } else { Left }), rows)?;
        Ok(writeln!(
            out,
            "\nThe chance of a wait on each kind, among {} ready deals.\n{MODEL}",
            grouped(waits.ready_deals())
        )?)
    }
}
