//! `hupai analyze`

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use hupai::{
    Counts, Discard, Hand, Improvement, Quad, Rules, TileSet, Wall, front_end::discards_for_players,
};
use serde::{Deserialize, Serialize};

use crate::{
    furiten::{self, Furiten},
    hands::{HandOptions, Question, Report},
    json::{self, List, Text, joined, object},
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
        Ok(Analysis {
            hand,
            wall,
            furiten: self.table.furiten(hand)?,
            wants_improvements: self.improvements,
            style: self.style,
        })
    }
}

pub struct Analysis {
    hand: Hand,
    wall: Wall,
    furiten: Furiten,
    wants_improvements: bool,
    style: Style,
}

impl Analysis {
    fn must_discard(&self) -> bool {
        self.hand.size() % 3 == 2
    }

    /// Text breaks ties as players do. JSON keeps the order of the library.
    fn discards(&self) -> Vec<Discard> {
        discards_for_players(&self.hand, &self.wall)
    }

    /// Those after the `first` discard, if they are wanted.
    fn improvements(&self, first: impl FnOnce() -> Option<Discard>) -> Option<Vec<Improvement>> {
        self.wants_improvements.then(|| {
            let mut waiting = self.hand;
            first().into_iter().for_each(|it| waiting.discard(it.tile).expect("it is held"));
            waiting.improvements(&self.wall).collect()
        })
    }

    fn by_form(&self) -> impl Iterator<Item = (&'static str, i8)> + Clone {
        let rules = self.hand.rules();
        rules.forms().filter_map(move |form| Some((form.name(), self.hand.shanten_of(form)?)))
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
        let discard = self.discards().first().copied();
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
            self.discards().first().map(|it| format!(" after {} is discarded", self.style.tiles([it.tile])));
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
        let improvement = |it: Improvement| {
            let mut wall = *wall;
            wall.remove(it.draw).expect("an improvement is a live tile");
            object! { draw: Text(it.draw), discard: Text(it.discard.tile), live: it.discard.live, useful: json::useful(it.discard.useful, &wall) }
        };
        let quad = |it: Quad| {
            object! { meld: Text(it.meld), concealed: it.meld.is_concealed(), shanten: it.shanten, live: it.live, useful: json::useful(it.useful, wall) }
        };
        let discard = |it: Discard| {
            let (useful, furiten) =
                (json::useful(it.useful, wall), self.furiten.after(Some(it.tile), it.shanten));
            object! { tile: Text(it.tile), shanten: it.shanten, live: it.live, useful: useful; ? furiten: furiten }
        };
        let analysis = object! {
            shanten: hand.shanten(),
            by_form: List(self.by_form().map(|(name, shanten)| object! { name: name, shanten: shanten })),
            spare: json::tiles(hand.spare().iter());
            ? useful: (!self.must_discard()).then(|| json::useful(hand.useful(), wall)),
            discards: self.must_discard().then(|| List(hand.discards(wall).map(discard))),
            quads: self.must_discard().then(|| List(hand.quads(wall).map(quad))),
            improvements: self.improvements(|| hand.discards(wall).next()).map(|all| List(all.into_iter().map(improvement))),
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
            self.improvements(|| discard).map(|all| {
                format!(", improved by {}", self.style.set(all.iter().map(|it| it.draw).collect()))
            }),
        );
        line
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        let by_form: Vec<String> =
            self.by_form().map(|(form, shanten)| format!("{form} {shanten}")).collect();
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
            let rows: Vec<_> = self.discards().into_iter().map(row).collect();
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
        self.improvements(|| self.discards().first().copied())
            .map_or(Ok(()), |all| self.write_improvements(&all, out))
    }
}
