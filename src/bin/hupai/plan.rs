//! `hupai plan`

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use hupai::{
    Advice, Choice, Counts, Hand, Rules, Tile,
    records::{Asking, PlanOptions},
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
    text::{bar, percent, plural},
    typed::read_hand,
};

const MODEL: &str = "\
This is a model of one player who draws alone, discards well without knowing what comes, and wins by
self-draw. The player keeps at most shanten + 1 + detours of the tiles drawn, and throws back the rest.";

const LOW: &str = "With no detour the chances are low estimates, by about a third. Try --detours 1.";
const NARROWED: &str = "\
This hand is too far for the whole model, so the chances are rough and low: the player always discards the
least connected tile, and only some draws may have been followed. --detours 0 asks for the whole model.";

/// Rank the discards by how often they win
#[derive(Args, Serialize, Deserialize)]
#[command(after_help = format!("{MODEL}

Examples:
  hupai plan --rules riichi 3467m2356p4578s11z
  hupai plan --rules riichi 46m456p1235789s11z --seen 5555m --draws 8 --detours 2
  hupai plan --json - < hands.txt"))]
pub struct Plan {
    #[command(flatten)]
    #[serde(flatten)]
    options: HandOptions,
    #[command(flatten)]
    #[serde(flatten)]
    table: TableOptions,
    /// How many tiles are drawn, up to 30 [default: 12, or the wall if that is less]
    #[arg(long, value_name = "D")]
    draws: Option<usize>,
    /// How many kept tiles need not lower the shanten, up to 3 [default: 1, or 2 if ready, as far as two seconds allow]
    #[arg(long, value_name = "K")]
    detours: Option<usize>,
    /// The most memory for the search, in MiB [default: 1024]
    #[arg(long, value_name = "MIB")]
    memory: Option<usize>,
    #[command(flatten)]
    #[serde(flatten)]
    style: Style,
}

impl Question for Plan {
    const ASKING: Asking = Asking::Plan;
    type Report = Planned;

    fn options(&self) -> (&[String], &RulesOptions) {
        self.options.parts()
    }

    fn seen(&self, rules: Rules) -> Result<Counts> {
        self.table.seen(rules)
    }

    fn examine(&self, rules: Rules, text: &str, seen: &Counts, progress: &Progress) -> Result<Planned> {
        let hand = read_hand(rules, text)?;
        let wall = wall(&hand, seen)?;
        let options = PlanOptions {
            draws: self.draws,
            detours: self.detours,
            memory_limit: self.memory.map(|mib| mib.saturating_mul(1 << 20)),
        };
        let advice = options.plan(&hand, &wall).goes_on(progress.goes_on()).solve()?;
        Ok(Planned { hand, wall: wall.size(), advice, furiten: self.table.furiten(hand)?, style: self.style })
    }
}

pub struct Planned {
    hand: Hand,
    wall: usize,
    advice: Advice,
    furiten: Furiten,
    style: Style,
}

impl Planned {
    /// What to say beside the model.
    fn caveat(&self) -> Option<&'static str> {
        let is_low = self.advice.detours() == 0 && !self.advice.has_won();
        if self.advice.is_narrowed() { Some(NARROWED) } else { is_low.then_some(LOW) }
    }

    fn heading(&self) -> String {
        let (hand, advice) = (&self.hand, &self.advice);
        let subject =
            format!("{} under {}{}", self.style.hand(hand), hand.rules(), assumption(assumed_melds(hand)));
        if advice.has_won() {
            return format!("{subject} has won already");
        }
        format!(
            "{subject}: {} from a wall of {}, {}",
            plural(advice.draws(), "draw"),
            self.wall,
            plural(advice.detours(), "detour")
        )
    }
}

impl Report for Planned {
    fn json(&self) -> impl Serialize {
        let advice = &self.advice;
        let choice = |it: &Choice| record(*it).with("furiten", self.furiten.after(Some(it.tile), it.shanten));
        let fields = object! {
            model: MODEL.replace('\n', " "),
            draws: advice.draws(),
            detours: advice.detours(),
            narrowed: advice.is_narrowed(),
            wall: self.wall,
            shanten: self.hand.shanten(),
            won: advice.has_won(),
            win: advice.chance(),
            ready: advice.ready();
            ? discards: (self.hand.size() % 3 == 2).then(|| List(advice.discards().iter().map(choice))),
            furiten: self.furiten.after(None, self.hand.shanten()),
        };
        joined(json::hand(&self.hand, self.style), fields)
    }

    fn summary(&self) -> String {
        let advice = &self.advice;
        let best = advice.discards().first();
        let discard =
            best.map_or(String::new(), |best| format!(" discard {}", self.style.tiles([best.tile])));
        let furiten =
            self.furiten.aside(best.map(|it| it.tile), best.map_or(self.hand.shanten(), |it| it.shanten));
        let chances = format!(
            ":{discard}{furiten}{} win {}, ready {}, by the model{}",
            if best.is_some() { "," } else { "" },
            percent(advice.chance()),
            percent(advice.ready()),
            match self.caveat() {
                Some(_) if advice.is_narrowed() => " (a rough, low estimate)",
                Some(_) => " (a low estimate)",
                None => "",
            }
        );
        self.heading() + if advice.has_won() { "" } else { &chances }
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.heading())?;
        if self.advice.has_won() {
            return Ok(());
        }
        let row = |discard: Option<Tile>, shanten: i8, win: f64, ready: f64| {
            let name = discard.map_or("none".into(), |tile| self.style.tiles([tile]));
            [
                name,
                shanten.to_string(),
                percent(ready),
                percent(win),
                bar(win, 30),
                self.furiten.mark(discard, shanten),
            ]
        };
        let discards =
            self.advice.discards().iter().map(|it| row(Some(it.tile), it.shanten, it.win, it.ready));
        let own = (self.hand.size() % 3 == 1)
            .then(|| row(None, self.hand.shanten(), self.advice.chance(), self.advice.ready()));
        let rows: Vec<_> = discards.chain(own).collect();
        let furiten = rows.iter().any(|[.., mark]| !mark.is_empty()).then_some(furiten::MEANING);
        writeln!(out)?;
        out.table(
            [("discard", Left), ("shanten", Right), ("ready", Right), ("win", Right), ("", Left), ("", Left)],
            rows,
        )?;
        writeln!(out, "\n{MODEL}")?;
        self.caveat().into_iter().chain(furiten).try_for_each(|remark| writeln!(out, "{remark}"))
    }
}
