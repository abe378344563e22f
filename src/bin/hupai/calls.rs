//! `hupai calls`

use std::{
    cmp::Reverse,
    io::{self, Write},
};

use anyhow::{Context, Result};
use clap::Args;
use hupai::{Call, Counts, Discard, Hand, Rules, Tile, Wall, front_end};
use serde::{Deserialize, Serialize};

use crate::{
    hands::{HandOptions, Question, Report},
    json::{self, List, Text, joined, object},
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
        let (calls, wall) = front_end::calls(&hand, tile, seen).context("with the discard")?;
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

    /// Each call with the shanten that it really leaves, best first. After a run or a triplet that is the shanten once
    /// the hand has discarded, even if its tiles were a win before.
    fn ranked(&self) -> Vec<(Call, i8)> {
        let left = |call: Call| (call, call.discard.map_or(call.shanten, |discard| discard.shanten));
        let mut calls: Vec<(Call, i8)> = self.calls.iter().map(left).collect();
        calls.sort_by_key(|&(call, shanten)| (shanten, Reverse(call.live)));
        calls
    }

    /// What a ban on swap-calling would change.
    fn ban(&self, call: &Call) -> String {
        let instead = match call.allowed_discard {
            allowed if allowed == call.discard => String::new(),
            Some(Discard { tile, shanten, live, .. }) => {
                format!(" (then {}: shanten {shanten}, {live} live)", self.style.tiles([tile]))
            }
            None => " (no discard is left)".into(),
        };
        self.style.tiles(call.forbidden) + &instead
    }
}

impl Report for Offer {
    fn json(&self) -> impl Serialize {
        let (calls, wall) = (&self.calls, &self.wall);
        let call = |call: Call| {
            object! {
                meld: Text(call.meld),
                shanten: call.shanten,
                discard: call.discard.map(|discard| Text(discard.tile)),
                live: call.live,
                useful: json::useful(call.useful, wall),
                forbidden: json::tiles(call.forbidden.iter()),
                allowed_discard: call.allowed_discard.map(|discard| json::discard(discard, wall)),
            }
        };
        let pass =
            object! { shanten: calls.shanten, live: calls.live, useful: json::useful(calls.useful, wall) };
        joined(
            json::hand(&self.hand, self.style),
            object! { tile: Text(self.tile), win: calls.wins, calls: List(calls.iter().map(call)), pass: pass },
        )
    }

    fn summary(&self) -> String {
        let call = |(call, shanten): (Call, i8)| {
            format!(", {} shanten {shanten} ({} live)", self.style.tiles(call.meld.tiles()), call.live)
        };
        let calls: String = self.ranked().into_iter().map(call).collect();
        format!("{}{calls}, pass shanten {} ({} live)", self.heading(), self.calls.shanten, self.calls.live)
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}\n", self.heading())?;
        let (style, calls) = (self.style, &self.calls);
        let rows = self.ranked().into_iter().map(|(call, shanten)| {
            let discard = style.tiles(call.discard.map(|discard| discard.tile));
            [
                style.tiles(call.meld.tiles()),
                shanten.to_string(),
                discard,
                call.live.to_string(),
                style.set(call.useful),
                self.ban(&call),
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
        let ban =
            if calls.iter().any(|call| !call.forbidden.is_empty()) { "a swap-call ban forbids" } else { "" };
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
