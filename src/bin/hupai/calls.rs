//! `hupai calls`

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use hupai::{
    Call, Counts, Hand, Rules, Tile, Wall,
    records::{self, Value},
};
use serde::{Deserialize, Serialize};

use crate::{
    hands::{HandOptions, Question, Report},
    json::{self, Text, joined, object, record},
    options::SeenOption,
    output::{
        Align::{Left, Right},
        Output,
    },
    progress::Progress,
    rules::RulesOptions,
    style::{Style, assumed_melds, assumption},
    typed::{read, read_hand},
};

/// List what a hand can do with another player's discard
#[derive(Args, Serialize, Deserialize)]
#[command(override_usage = "hupai calls [OPTIONS] <HAND> <TILE>")]
#[command(mut_arg("hand", |hand| hand.help("A hand of 3n + 1 tiles and then the discard, or - for both on each line of standard input")))]
#[command(after_help = "\
--seen does not include the discard itself. Runs are offered whoever discarded: only the next player may take them.

Examples:
  hupai calls --rules riichi 2345m78p155z99s66s 5m
  echo '{\"hand\": \"34m19p555z\", \"tile\": \"5m\", \"seen\": \"1p\"}' | hupai calls --json -")]
pub struct Calls {
    #[command(flatten)]
    #[serde(flatten)]
    options: HandOptions,
    /// Only a JSON line has it apart from the hand.
    #[arg(skip)]
    tile: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    seen: SeenOption,
    #[command(flatten)]
    #[serde(flatten)]
    style: Style,
}

impl Question for Calls {
    type Report = Offer;

    fn options(&self) -> (&[String], &RulesOptions) {
        self.options.parts()
    }

    fn seen(&self, rules: Rules) -> Result<Counts> {
        self.seen.counts(rules)
    }

    fn examine(&self, rules: Rules, text: &str, seen: &Counts, _: &Progress) -> Result<Offer> {
        let parts = self
            .tile
            .as_deref()
            .map(|tile| (text, tile))
            .or(text.trim_end().rsplit_once(char::is_whitespace));
        let (hand, tile) = parts
            .context("the discard is missing: give it after the hand, or under \"tile\" in a JSON line")?;
        let (hand, tile) = (read_hand(rules, hand)?, read(tile, str::parse::<Tile>).context("the discard")?);
        let (calls, wall) = records::calls(&hand, tile, seen).context("with the discard")?;
        Ok(Offer { calls, hand, tile, wall, style: self.style })
    }
}

pub struct Offer {
    hand: Hand,
    tile: Tile,
    wall: Wall,
    calls: hupai::Calls,
    style: Style,
}

impl Offer {
    fn heading(&self) -> String {
        let (hand, tile, verdict) = (
            &self.hand,
            self.style.tiles([self.tile]),
            if self.calls.wins { "wins" } else { "does not win" },
        );
        format!(
            "{} under {}{}: {tile} {verdict}",
            self.style.hand(hand),
            hand.rules(),
            assumption(assumed_melds(hand))
        )
    }
}

impl Report for Offer {
    fn json(&self) -> impl Serialize {
        let (calls, wall) = (&self.calls, &self.wall);
        let pass =
            object! { shanten: calls.shanten, live: calls.live, useful: json::useful(calls.useful, wall) };
        joined(
            json::hand(&self.hand, self.style),
            object! { tile: Text(self.tile), win: calls.wins, calls: record(Value::list(calls.iter())).beside(wall), pass: pass },
        )
    }

    fn summary(&self) -> String {
        let call = |call: Call| {
            format!(", {} shanten {} ({} live)", self.style.tiles(call.meld.tiles()), call.shanten, call.live)
        };
        let calls: String = self.calls.iter().map(call).collect();
        format!("{}{calls}, pass shanten {} ({} live)", self.heading(), self.calls.shanten, self.calls.live)
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}\n", self.heading())?;
        let (style, calls) = (self.style, &self.calls);
        let rows = calls.iter().map(|call| {
            let discard = style.tiles(call.discard.map(|discard| discard.tile));
            [
                style.tiles(call.meld.tiles()),
                call.shanten.to_string(),
                discard,
                call.live.to_string(),
                style.set(call.useful),
                style.tiles(call.forbidden),
            ]
        });
        let pass = [
            "pass".into(),
            calls.shanten.to_string(),
            String::new(),
            calls.live.to_string(),
            style.set(calls.useful),
            String::new(),
        ];
        let ban = if calls.iter().any(|call| !call.forbidden.is_empty()) { "may not discard" } else { "" };
        out.table(
            [
                ("call", Left),
                ("shanten", Right),
                ("discard", Left),
                ("live", Right),
                ("useful", Left),
                (ban, Left),
            ],
            rows.chain([pass]),
        )
    }
}
