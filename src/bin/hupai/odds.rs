//! `hupai odds`

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use hupai::records::{Asking, Value};

use crate::{
    hands::HandOptions,
    json::{self, Text, joined, object, record},
    options::{SeenOption, wall},
    output::{
        Align::{Left, Right},
        Output,
    },
    progress::Progress,
    style::{Style, assumed_melds, assumption},
    text::{bar, grouped, percent},
    typed::read_hand,
};

const DEFAULT_DRAWS: usize = 18;

const MODEL: &str = "\
This keeps every tile drawn, as if the player knew the draws. So it is an upper bound, exact for the
first draw and often far above real play. `hupai plan` gives the chances of a player who must discard.";

/// Count how soon the draws hold a win, if every tile is kept
#[derive(Args)]
#[command(mut_arg("hand", |hand| hand.help("A hand of 3n + 1 tiles, such as 23m456p55z[789s][111z]")))]
#[command(after_help = format!("{MODEL}

Examples:
  hupai odds --rules riichi 123m456p789s1122z
  hupai odds '23m456p55z[789s][111z]' --seen 114m --draws 6"))]
pub struct Odds {
    #[command(flatten)]
    options: HandOptions,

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
            self.options.hand != ["-"],
            "odds takes one hand as an argument: only check, analyze, calls and plan read a batch"
        );
        let rules = self.options.rules.rules(Asking::Odds)?;
        let (hand, seen) = (read_hand(rules, &self.options.hand.join(" "))?, self.seen.counts(rules)?);
        let wall = wall(&hand, &seen)?.size();
        ensure!(wall > 0 || self.draws.is_none(), "--draws: the wall is empty, so there is nothing to draw");
        let is_in_wall = self.draws.is_none_or(|draws| (1..=wall).contains(&draws));
        ensure!(is_in_wall, "--draws must be from 1 to {wall}, the size of the wall");

        let progress = Progress::start();
        let odds = hand.odds(&seen, progress.goes_on())?;
        drop(progress);
        let by_draw = odds.by_draw().take(self.draws.unwrap_or(DEFAULT_DRAWS));
        let expected = odds.expected_draws();

        if out.wants_json {
            let fields = object! {
                model: MODEL.replace('\n', " "),
                wall: wall,
                by_draw: record(Value::list(by_draw)),
                expected_draws: expected.map(Text),
                mean_draws: odds.mean_draws(),
            };
            return out.json_under(rules, joined(json::hand(&hand, self.style), fields));
        }
        writeln!(
            out,
            "{} under {rules}{}, with a wall of {wall}\n",
            self.style.hand(&hand),
            assumption(assumed_melds(&hand))
        )?;
        let rows = by_draw.map(|draw| {
            let (wins, chance) = (draw.wins(), draw.probability());
            // Only the exact counts can tell a sure win from a very likely one.
            let chance = if wins == draw.total() { chance } else { chance.min(1.0 - f64::EPSILON) };
            [draw.draws().to_string(), grouped(wins), percent(chance), bar(chance, 30)]
        });
        out.table([("draws", Right), ("ways to hold a win", Right), ("at most", Right), ("", Left)], rows)?;
        match expected {
            Some(fraction) => {
                writeln!(out, "\nExpected draws: at least {:.4} = {fraction}", fraction.to_f64())?
            }
            None => writeln!(out, "\nThe wall holds no win, so there is no expected number of draws.")?,
        }
        Ok(writeln!(out, "\n{MODEL}")?)
    }
}
