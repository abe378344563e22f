//! `hupai analyze`

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use hupai::{
    Counts, Discard, Hand, Improvement, Quad, Rules, TileSet, Wall,
    records::{Value, shanten_by_form},
};
use serde::{Deserialize, Serialize};

use crate::{
    furiten::{self, Furiten},
    hands::{HandOptions, Question, Report},
    json::{self, List, joined, object, record},
    options::{TableOptions, wall},
    output::{
        Align::{Left, Right},
        Output,
    },
    progress::Progress,
    rules::RulesOptions,
    style::{Style, assumed_melds, assumption},
    typed::read_hand,
};

/// Give a hand's shanten, with its useful tiles or its discards
#[derive(Args, Serialize, Deserialize)]
#[command(after_help = "\
Shanten is the fewest tiles to add before the hand holds a win, less one: 0 is ready and -1 is a win.
A copy is live if it is not in the hand, in its melds or among the seen tiles.
Discards are in order of shanten, then of live copies, and then the least connected first.
`hupai plan` ranks them by how often they win.

Examples:
  hupai analyze --rules riichi 2224567777899m
  hupai analyze 1134m456p789s1117z --seen 225m
  hupai analyze 13m456p789s11155z --improvements
  hupai analyze --json - < hands.txt")]
pub struct Analyze {
    #[command(flatten)]
    #[serde(flatten)]
    options: HandOptions,
    #[command(flatten)]
    #[serde(flatten)]
    table: TableOptions,
    /// Also give the draws that keep the shanten and raise the live useful tiles: at 3n + 2, after the first discard
    #[arg(long)]
    improvements: bool,
    #[command(flatten)]
    #[serde(flatten)]
    style: Style,
}

impl Question for Analyze {
    type Report = Analysis;

    fn options(&self) -> (&[String], &RulesOptions) {
        self.options.parts()
    }

    fn seen(&self, rules: Rules) -> Result<Counts> {
        self.table.seen(rules)
    }

    fn examine(&self, rules: Rules, text: &str, seen: &Counts, _: &Progress) -> Result<Analysis> {
        let hand = read_hand(rules, text)?;
        let wall = wall(&hand, seen)?;
        let discards: Vec<Discard> = hand.discards(&wall).collect();
        let improvements = self.improvements.then(|| {
            let mut waiting = hand;
            discards.first().into_iter().for_each(|best| waiting.discard(best.tile).expect("it is held"));
            waiting.improvements(&wall).collect()
        });
        Ok(Analysis {
            hand,
            wall,
            discards,
            improvements,
            furiten: self.table.furiten(hand)?,
            style: self.style,
        })
    }
}

pub struct Analysis {
    hand: Hand,
    wall: Wall,
    discards: Vec<Discard>,
    /// Those after the first discard, if they are wanted.
    improvements: Option<Vec<Improvement>>,
    furiten: Furiten,
    style: Style,
}

impl Analysis {
    fn must_discard(&self) -> bool {
        self.hand.size() % 3 == 2
    }

    fn heading(&self) -> String {
        let (hand, shanten) = (&self.hand, self.hand.shanten());
        let meaning = match shanten {
            -1 => " (a win)",
            0 => " (ready)",
            _ => "",
        };
        format!(
            "{} under {}: shanten {shanten}{meaning}{}{}",
            self.style.hand(hand),
            hand.rules(),
            self.furiten.aside(None, shanten),
            assumption(assumed_melds(hand))
        )
    }

    /// The first discard, if there must be one, and the useful tiles after it. A win has neither.
    fn first(&self) -> Option<(Option<Discard>, TileSet)> {
        let discard = self.discards.first().copied();
        (!self.hand.is_win()).then(|| (discard, discard.map_or_else(|| self.hand.useful(), |it| it.useful)))
    }

    fn write_quads(&self, out: &mut Output) -> io::Result<()> {
        let row = |Quad { meld, shanten, useful, live, .. }| {
            [self.style.meld(meld), shanten.to_string(), live.to_string(), self.style.set(useful)]
        };
        let rows: Vec<_> = self.hand.quads(&self.wall).map(row).collect();
        if rows.is_empty() {
            return Ok(());
        }
        writeln!(out, "\nQuads, before the replacement draw:")?;
        out.table([("quad", Left), ("shanten", Right), ("live", Right), ("useful", Left)], rows)
    }

    fn write_improvements(&self, improvements: &[Improvement], out: &mut Output) -> io::Result<()> {
        let after =
            self.discards.first().map(|it| format!(" after {} is discarded", self.style.tiles([it.tile])));
        let found = if improvements.is_empty() { " none" } else { "" };
        writeln!(out, "\nImprovements{}:{found}", after.unwrap_or_default())?;
        let rows = improvements.iter().map(|&Improvement { draw, discard, .. }| {
            [
                self.style.tiles([draw]),
                self.style.tiles([discard.tile]),
                discard.live.to_string(),
                self.style.set(discard.useful),
            ]
        });
        if improvements.is_empty() {
            Ok(())
        } else {
            out.table([("draw", Left), ("discard", Left), ("live", Right), ("useful", Left)], rows)
        }
    }
}

impl Report for Analysis {
    fn json(&self) -> impl Serialize {
        let (hand, wall) = (&self.hand, &self.wall);
        let improvement = |it: &Improvement| {
            let mut wall = *wall;
            wall.remove(it.draw).expect("an improvement is a live tile");
            record(*it)
                .with("live", Some(it.discard.live))
                .with("useful", Some(it.discard.useful))
                .beside(&wall)
        };
        let discard = |it: &Discard| {
            record(*it).with("furiten", self.furiten.after(Some(it.tile), it.shanten)).beside(wall)
        };
        let analysis = object! {
            shanten: hand.shanten(),
            by_form: record(Value::by_name(shanten_by_form(hand))),
            spare: record(hand.spare());
            ? useful: (!self.must_discard()).then(|| json::useful(hand.useful(), wall)),
            discards: self.must_discard().then(|| List(self.discards.iter().map(discard))),
            quads: self.must_discard().then(|| record(Value::list(hand.quads(wall))).beside(wall)),
            improvements: self.improvements.as_ref().map(|all| List(all.iter().map(improvement))),
            furiten: self.furiten.after(None, hand.shanten()),
        };
        joined(json::hand(hand, self.style), analysis)
    }

    fn summary(&self) -> String {
        let mut line = self.heading();
        let Some((discard, useful)) = self.first() else { return line };
        line.extend(discard.map(|it| {
            format!(
                ", discard {}{}",
                self.style.tiles([it.tile]),
                self.furiten.aside(Some(it.tile), it.shanten)
            )
        }));
        let live = self.wall.live_among(useful);
        line += &format!(
            ", useful {} ({live} live{})",
            self.style.set(useful),
            if live == 0 { ": dead, see `hupai plan`" } else { "" }
        );
        for quad in self.hand.quads(&self.wall) {
            line += &format!(
                ", or {} at shanten {} ({} live)",
                self.style.meld(quad.meld),
                quad.shanten,
                quad.live
            );
        }
        line.extend(
            self.improvements.as_ref().map(|all| {
                format!(", improved by {}", self.style.set(all.iter().map(|it| it.draw).collect()))
            }),
        );
        line
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        let by_form: Vec<String> =
            shanten_by_form(&self.hand).map(|(form, shanten)| format!("{form} {shanten}")).collect();
        writeln!(out, "{}\nBy form: {}\n", self.heading(), by_form.join(", "))?;
        if self.must_discard() {
            let row = |Discard { tile, shanten, useful, live, .. }| {
                let mark = self.furiten.mark(Some(tile), shanten);
                [
                    self.style.tiles([tile]),
                    shanten.to_string(),
                    live.to_string(),
                    self.style.set(useful),
                    mark,
                ]
            };
            let rows: Vec<_> = self.discards.iter().copied().map(row).collect();
            let has_furiten = rows.iter().any(|[.., mark]| !mark.is_empty());
            out.table(
                [("discard", Left), ("shanten", Right), ("live", Right), ("useful", Left), ("", Left)],
                rows,
            )?;
            if has_furiten {
                writeln!(out, "\n{}", furiten::MEANING)?;
            }
            self.write_quads(out)?;
        } else {
            let useful = self.hand.useful();
            let rows = useful.iter().map(|tile| [self.style.tiles([tile]), self.wall.live(tile).to_string()]);
            let total = ["all".into(), self.wall.live_among(useful).to_string()];
            out.table([("useful", Left), ("live", Right)], rows.chain([total]))?;
        }
        if let Some((discard, _)) = self.first().filter(|&(_, useful)| self.wall.live_among(useful) == 0) {
            let after = discard.map_or(String::new(), |it| format!(" after {}", self.style.tiles([it.tile])));
            let what = if self.hand.shanten() == 0 { "wait" } else { "hand" };
            writeln!(
                out,
                "\nThe {what}{after} is dead: no useful tile is live. `hupai plan` weighs the ways out of it."
            )?;
        }
        self.improvements.as_ref().map_or(Ok(()), |all| self.write_improvements(all, out))
    }
}
