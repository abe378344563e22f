//! `hupai odds`

use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Value, json};

use crate::{
    hands::HandArgument,
    options::{RulesOptions, SeenOption},
    output::{
        Align::{Left, Right},
        Output, bar, grouped, percent,
    },
    progress::Progress,
    style::Style,
};

const DEFAULT_DRAWS: usize = 18;

const MODEL: &str = "\
Tiles come uniformly from the unseen wall, and the hand has won once some of all that it has held
make a win. No discards can do better: this is an upper bound on real play, exact for the first draw.";

/// Give the exact odds of a win by each draw
#[derive(Args)]
#[command(mut_arg("words", |hand| hand.help("A hand of 3n + 1 tiles, such as 23m456p55z[789s][111z]")))]
#[command(after_help = format!("{MODEL}

Examples:
  hupai odds --rules riichi 123m456p789s1122z
  hupai odds '23m456p55z[789s][111z]' --seen 114m --draws 6"))]
pub struct Odds {
    #[command(flatten)]
    hand: HandArgument,

    #[command(flatten)]
    rules: RulesOptions,

    #[command(flatten)]
    seen: SeenOption,

    /// How many draws to show, up to the whole wall [default: 18]
    #[arg(long, value_name = "D")]
    draws: Option<usize>,

    #[command(flatten)]
    style: Style,
}

impl Odds {
    pub fn run(self, out: &mut Output) -> Result<()> {
        ensure!(
            !self.hand.is_batch(),
            "odds takes one hand as an argument: only check and analyze read a batch"
        );
        let rules = self.rules.rules()?;
        let (hand, seen) = (self.hand.hand(rules)?, self.seen.counts(rules)?);
        let wall = hand.wall(&seen).context("the hand and --seen together")?.size();
        let is_in_wall = self.draws.is_none_or(|draws| (1..=wall).contains(&draws));
        ensure!(is_in_wall, "--draws must be from 1 to {wall}, the size of the wall");

        let progress = Progress::start();
        let odds = hand.odds_with_progress(&seen, |done| progress.set(done)).context("hand")?;
        drop(progress);
        let by_draw = odds.by_draw().take(self.draws.unwrap_or(DEFAULT_DRAWS));
        let expected = odds.expected_draws();

        if out.wants_json {
            let by_draw = by_draw.map(|draw| {
                let (wins, total) = (draw.wins().to_string(), draw.total().to_string());
                json!({ "draws": draw.draws(), "wins": wins, "total": total, "probability": draw.probability() })
            });
            let fields = json!({
                "hand": hand.to_string(),
                "model": MODEL.replace('\n', " "),
                "wall": wall,
                "by_draw": by_draw.collect::<Value>(),
                "expected_draws": expected.map(|fraction| fraction.to_string()),
                "mean_draws": odds.mean_draws(),
            });
            return out.json_under(rules, fields);
        }

        writeln!(out, "{} under {rules}, with a wall of {wall}\n", self.style.hand(&hand))?;
        let rows = by_draw.map(|draw| {
            let (wins, chance) = (draw.wins(), draw.probability());
            // Only the exact counts can tell a sure win from a very likely one.
            let chance = if wins == draw.total() { chance } else { chance.min(1.0 - f64::EPSILON) };
            [draw.draws().to_string(), grouped(wins), percent(chance), bar(chance)]
        });
        out.table([("draws", Right), ("ways to have won", Right), ("chance", Right), ("", Left)], rows)?;
        match expected {
            Some(fraction) => writeln!(out, "\nExpected draws: {:.4} = {fraction}", fraction.to_f64())?,
            None => writeln!(out, "\nThe wall holds no win, so there is no expected number of draws.")?,
        }
        Ok(writeln!(out, "\n{MODEL}")?)
    }
}
