//! `hupai analyze`

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use hupai::{Discard, Form, Hand, TileSet, Wall};
use serde_json::{Value, json};

use crate::{
    hands::{HandArgument, Report},
    options::{RulesOptions, SeenOption},
    output::{
        Align::{Left, Right},
        Output, joined, tiles_json,
    },
    style::Style,
};

/// Give a hand's shanten, with its useful tiles or its discards, best first
#[derive(Args)]
#[command(after_help = "\
Shanten is the fewest tiles to add before the hand holds a win, less one: 0 is ready and -1 is a win.
A copy is live if it is not in the hand, in its melds or among the seen tiles.

Examples:
  hupai analyze --rules riichi 2224567777899m
  hupai analyze 1134m456p789s1117z --seen 225m
  hupai analyze --json - < hands.txt")]
pub struct Analyze {
    #[command(flatten)]
    hand: HandArgument,

    #[command(flatten)]
    rules: RulesOptions,

    #[command(flatten)]
    seen: SeenOption,

    #[command(flatten)]
    style: Style,
}

impl Analyze {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let rules = self.rules.rules()?;
        let seen = self.seen.counts(rules)?;
        self.hand.answer(rules, out, |hand| {
            let wall = hand.wall(&seen).context("the hand and --seen together")?;
            Ok(Analysis { hand, wall, style: self.style })
        })?;
        Ok(())
    }
}

struct Analysis {
    hand: Hand,
    wall: Wall,
    style: Style,
}

impl Analysis {
    fn must_discard(&self) -> bool {
        self.hand.size() % 3 == 2
    }

    fn by_form(&self) -> impl Iterator<Item = (Form, i8)> {
        self.hand.rules().forms().filter_map(|form| Some((form, self.hand.shanten_of(form)?)))
    }

    fn useful_json(&self, useful: TileSet) -> Value {
        useful.iter().map(|tile| json!({ "tile": tile.to_string(), "live": self.wall.live(tile) })).collect()
    }

    fn heading(&self) -> String {
        let shanten = self.hand.shanten();
        let meaning = match shanten {
            -1 => " (a win)",
            0 => " (ready)",
            _ => "",
        };
        format!("{} under {}: shanten {shanten}{meaning}", self.style.hand(&self.hand), self.hand.rules())
    }

    fn useful_text(&self, useful: TileSet) -> String {
        format!("useful {} ({} live)", self.style.set(useful), self.wall.live_among(useful))
    }
}

impl Report for Analysis {
    fn json(&self) -> Value {
        let by_form =
            self.by_form().map(|(form, shanten)| json!({ "name": form.name(), "shanten": shanten }));
        let common = json!({
            "hand": self.hand.to_string(),
            "shanten": self.hand.shanten(),
            "by_form": by_form.collect::<Value>(),
            "spare": tiles_json(self.hand.spare()),
        });
        if !self.must_discard() {
            return joined(common, json!({ "useful": self.useful_json(self.hand.useful()) }));
        }
        let discards = self.hand.discards(&self.wall).map(|Discard { tile, shanten, useful, live, .. }| {
            json!({ "tile": tile.to_string(), "shanten": shanten, "live": live, "useful": self.useful_json(useful) })
        });
        joined(common, json!({ "discards": discards.collect::<Value>() }))
    }

    fn summary(&self) -> String {
        match self.hand.discards(&self.wall).next() {
            _ if self.hand.is_win() => self.heading(),
            Some(best) => {
                format!(
                    "{}, discard {}, {}",
                    self.heading(),
                    self.style.tiles([best.tile]),
                    self.useful_text(best.useful)
                )
            }
            None => format!("{}, {}", self.heading(), self.useful_text(self.hand.useful())),
        }
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        let by_form: Vec<String> =
            self.by_form().map(|(form, shanten)| format!("{form} {shanten}")).collect();
        writeln!(out, "{}\nBy form: {}\n", self.heading(), by_form.join(", "))?;
        if self.must_discard() {
            let rows =
                self.hand.discards(&self.wall).map(|Discard { tile, shanten, useful, live, .. }| {
                    [self.style.tiles([tile]), shanten.to_string(), live.to_string(), self.style.set(useful)]
                });
            return out
                .table([("discard", Left), ("shanten", Right), ("live", Right), ("useful", Left)], rows);
        }
        let useful = self.hand.useful();
        let rows = useful.iter().map(|tile| [self.style.tiles([tile]), self.wall.live(tile).to_string()]);
        let total = ["all".into(), self.wall.live_among(useful).to_string()];
        out.table([("useful", Left), ("live", Right)], rows.chain([total]))
    }
}
