//! `hupai plan`

use std::io::{self, Write};

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use hupai::{Advice, Choice, Counts, Hand, Rules, generator::Need};
use serde::{Deserialize, Serialize};

use crate::{
    hands::{HandOptions, Question, Report},
    json::{self, List, Text, joined, object},
    options::{SeenOption, wall},
    output::{
        Align::{Left, Right},
        Output,
    },
    progress::Progress,
    style::{Style, assumed_melds, assumption},
    text::{bar, percent, plural},
    typed::read_hand,
};

const MODEL: &str = "\
This is a model of one player who draws alone, discards well without knowing what comes, and wins by
self-draw. The player keeps at most shanten + 1 + detours of the tiles drawn, and throws back the rest.";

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
    seen: SeenOption,
    /// How many tiles are drawn, up to 30 [default: 12, or the wall if that is less]
    #[arg(long, value_name = "D")]
    draws: Option<usize>,
    /// How many kept tiles need not lower the shanten, up to 3 [default: by the shanten]
    #[arg(long, value_name = "K")]
    detours: Option<usize>,
    /// The most memory for the search, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    memory: usize,
    #[command(flatten)]
    #[serde(flatten)]
    style: Style,
}

impl Question for Plan {
    const NEEDS: &[Need] = &[Need::Distance];
    type Report = Planned;

    fn options(&self) -> &HandOptions {
        &self.options
    }

    fn seen(&self, rules: Rules) -> Result<Counts> {
        self.seen.counts(rules)
    }

    fn examine(&self, rules: Rules, text: &str, seen: &Counts, progress: &Progress) -> Result<Planned> {
        let hand = read_hand(rules, text)?;
        let wall = wall(&hand, seen)?;
        let plan = hupai::Plan::new(&hand, &wall).memory_limit(self.memory.saturating_mul(1 << 20));
        let plan = self.draws.map_or(plan, |draws| plan.draws(draws));
        let plan = self.detours.map_or(plan, |detours| plan.detours(detours));
        ensure!(
            wall.size() > 0 || self.draws.is_none_or(|draws| draws == 0),
            "the wall is empty, so there is nothing to draw"
        );
        let advice = plan.solve_with_progress(|done| progress.set(done));
        let advice = advice.map_err(|error| {
            anyhow!(error.to_string().replace("the draws", "--draws").replace("the detours", "--detours"))
        })?;
        Ok(Planned { hand, wall: wall.size(), advice, style: self.style })
    }
}

pub struct Planned {
    hand: Hand,
    wall: usize,
    advice: Advice,
    style: Style,
}

impl Planned {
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
        let choice =
            |it: &Choice| object! { tile: Text(it.tile), shanten: it.shanten, win: it.win, ready: it.ready };
        let fields = object! {
            model: MODEL.replace('\n', " "),
            draws: advice.draws(),
            detours: advice.detours(),
            wall: self.wall,
            shanten: self.hand.shanten(),
            won: advice.has_won(),
            win: advice.chance(),
            ready: advice.ready();
            ? discards: (self.hand.size() % 3 == 2).then(|| List(advice.discards().iter().map(choice))),
        };
        joined(json::hand(&self.hand, self.style), fields)
    }

    fn summary(&self) -> String {
        let advice = &self.advice;
        let discard = advice
            .discards()
            .first()
            .map_or(String::new(), |best| format!(" discard {},", self.style.tiles([best.tile])));
        let chances = format!(
            ":{discard} win {}, ready {}, by the model",
            percent(advice.chance()),
            percent(advice.ready())
        );
        self.heading() + if advice.has_won() { "" } else { &chances }
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.heading())?;
        if self.advice.has_won() {
            return Ok(());
        }
        let row = |discard: String, shanten: i8, win: f64, ready: f64| {
            [discard, shanten.to_string(), percent(ready), percent(win), bar(win, 30)]
        };
        let discards = self
            .advice
            .discards()
            .iter()
            .map(|it| row(self.style.tiles([it.tile]), it.shanten, it.win, it.ready));
        let own = (self.hand.size() % 3 == 1)
            .then(|| row("none".into(), self.hand.shanten(), self.advice.chance(), self.advice.ready()));
        writeln!(out)?;
        out.table(
            [("discard", Left), ("shanten", Right), ("ready", Right), ("win", Right), ("", Left)],
            discards.chain(own),
        )?;
        writeln!(out, "\n{MODEL}")
    }
}
