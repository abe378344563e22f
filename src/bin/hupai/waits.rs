//! `hupai waits`

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use hupai::{
    Counts, Meld, Rules, Tile, TileSet,
    records::{Asking, hidden_hand, waits_of},
};
use serde::{Deserialize, Serialize};

use crate::{
    hands::{Question, Report},
    json::{self, List, Text, object, record},
    options::{DealOptions, heading},
    output::{
        Align::{Left, Right},
        Output,
    },
    progress::Progress,
    refusal::with_its_flags,
    rules::RulesOptions,
    style::{Style, assumption},
    text::{bar, grouped},
    typed::read,
};

/// Count what a hidden ready hand can be waiting on
#[derive(Args, Serialize, Deserialize)]
#[command(mut_arg("tiles", |tiles| tiles.help("The concealed tiles of the hidden hand, 3n + 1 [default: one less than a win, and three less for each called meld]")))]
#[command(mut_arg("held", |held| held.help("Tiles that are known to be in the hidden hand")))]
#[command(mut_arg("seen", |seen| seen.help("All the tiles that you can see, your own hand included")))]
#[command(after_help = "\
Players favour good waits, so a ready deal that waits on two kinds or more counts several times.

Examples:
  hupai waits --rules riichi --safe 4m
  echo '{{\"safe\": \"4m\"}}' | hupai waits --json -
  hupai waits --rules riichi --seen 123345m2278p3456s1177z --safe 14m2p4s1z
  hupai waits --rules riichi --called '[555z][123p]'")]
pub struct Waits {
    /// - for one JSON object of options a line on standard input
    #[arg(value_name = "-", value_parser = ["-"], hide_possible_values = true)]
    #[serde(skip)]
    batch: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    deal: DealOptions,
    /// The hidden hand's melds, such as [123p][555z]. Leave them out of --seen.
    #[arg(long, value_name = "MELDS")]
    called: Vec<String>,
    /// Kinds that the hand is known not to wait on, such as its own discards under furiten
    #[arg(long, value_name = "TILES")]
    safe: Vec<String>,
    /// How many times a deal counts if it waits on two kinds or more. 1 gives the plain share of deals. [default: 5]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    good_waits: Option<f64>,
    #[command(flatten)]
    #[serde(flatten)]
    style: Style,
}

impl Question for Waits {
    const ASKING: Asking = Asking::Waits;
    const TAKES_A_HAND: bool = false;
    type Report = Danger;

    fn options(&self) -> (&[String], &RulesOptions) {
        (self.batch.as_slice(), &self.deal.rules)
    }

    fn seen(&self, rules: Rules) -> Result<Counts> {
        self.deal.seen.counts(rules)
    }

    fn examine(&self, rules: Rules, _: &str, seen: &Counts, _: &Progress) -> Result<Danger> {
        let (held, mut melds, mut safe) = (self.deal.held(rules)?, Vec::new(), TileSet::default());
        for text in &self.called {
            melds.extend(read(text, |text| hupai::parse_melds(rules, text)).context("--called")?);
        }
        for text in &self.safe {
            safe |= read(text, str::parse::<TileSet>).context("--safe")?;
        }
        let hidden =
            hidden_hand(rules, self.deal.tiles, [&held, seen], &melds, safe).map_err(with_its_flags)?;
        let (waits, tiles, style) = (waits_of(&hidden, self.good_waits)?, hidden.size(), self.style);
        let called: String = melds.iter().map(|&meld| style.meld(meld)).collect();
        let heading = heading(rules, tiles, &held, seen)
            + &if called.is_empty() { called } else { format!(", beside {called}") }
            + &assumption((rules.win_size() - tiles) / 3 - melds.len())
            + &if safe.is_empty() { String::new() } else { format!(", safe {}", style.set(safe)) };
        Ok(Danger { rules, heading, tiles, melds, safe, waits, style })
    }
}

pub struct Danger {
    rules: Rules,
    heading: String,
    tiles: usize,
    melds: Vec<Meld>,
    safe: TileSet,
    waits: hupai::Waits,
    style: Style,
}

impl Danger {
    fn model(&self) -> String {
        match self.waits.weight() {
            1.0 => "Every ready deal counts once.".into(),
            weight => format!(
                "A ready deal that waits on two kinds or more counts {weight} times, and any other once."
            ),
        }
    }

    fn chance(&self, tile: Tile) -> String {
        match self.waits.probability(tile) {
            _ if self.safe.contains(tile) => "safe".into(),
            0.0 => "0%".into(),
            share => format!("{:.2}%", (100.0 * share).max(0.01)),
        }
    }
}

impl Report for Danger {
    fn json(&self) -> impl Serialize {
        let waits = &self.waits;
        let kind = |tile| {
            object! {
                tile: Text(tile),
                deals: Text(waits.deals(tile)),
                lone_deals: Text(waits.lone_deals(tile)),
                probability: self.waits.probability(tile);
                ? styled: self.style.styled(|style| style.tiles([tile]))
            }
        };
        object! {
            model: self.model(),
            tiles: self.tiles,
            called: json::melds(&self.melds),
            safe: record(self.safe),
            good_waits: waits.weight(),
            ready_deals: Text(waits.ready_deals()),
            lone_ready_deals: Text(waits.lone_ready_deals()),
            waits: List(self.rules.kinds().iter().map(kind)),
        }
    }

    fn summary(&self) -> String {
        let kinds = self
            .rules
            .kinds()
            .iter()
            .map(|tile| format!("{} {}", self.style.tiles([tile]), self.chance(tile)));
        format!("{}: {}", self.heading, kinds.collect::<Vec<_>>().join(", "))
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        let (waits, ready) = (&self.waits, self.waits.ready_deals());
        writeln!(out, "{}\n", self.heading)?;
        if ready == 0 {
            return writeln!(out, "No hand that fits is ready.");
        }
        let most = Tile::all().map(|tile| waits.probability(tile)).fold(0.0, f64::max);
        let cell = |tile: Tile| {
            [self.style.tiles([tile]), self.chance(tile), bar(waits.probability(tile) / most, 8)]
        };
        let in_play = |kind| Tile::new(kind).filter(|&tile| self.rules.kinds().contains(tile));
        let rows = (0..9).map(|rank| {
            let cells: [[String; 3]; 4] =
                [0, 1, 2, 3].map(|group| in_play(9 * group + rank).map(cell).unwrap_or_default());
            std::array::from_fn(|at| cells[at / 3][at % 3].clone())
        });
        out.rows::<12>(std::array::from_fn(|at| if at % 3 == 1 { Right } else { Left }), rows)?;
        writeln!(
            out,
            "\nThe chance of a wait on each kind, among {} ready deals.\n{}",
            grouped(ready),
            self.model()
        )
    }
}
