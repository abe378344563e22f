//! `hupai check`

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::Args;
use hupai::{
    Counts, Hand, Rules, Split,
    records::{Splits, Value},
};
use serde::{Deserialize, Serialize};

use crate::{
    hands::{HandOptions, Question, Report},
    json::{self, joined, object, record},
    output::{Align::Left, Output, Status},
    progress::Progress,
    rules::RulesOptions,
    style::{Style, assumed_melds, assumption},
    typed::read_hand,
};

const MOST_SPLITS: usize = 100_000;

/// Say whether a hand wins, and every way to split it
#[derive(Args, Serialize, Deserialize)]
#[command(after_help = "\
Examples:
  hupai check 112233m445566p77s
  hupai check --rules riichi '340m55z*12s[789p][1111z]'
  hupai check --wild 7z 23m456p789s11155s7z
  hupai check --json - < hands.txt")]
pub struct Check {
    #[command(flatten)]
    #[serde(flatten)]
    options: HandOptions,
    /// The most splits to give for a hand, up to 100000, or 0 for the verdict alone [default: 1000, or 0 in a text batch]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(..=MOST_SPLITS as u64))]
    max_splits: Option<usize>,
    #[command(flatten)]
    #[serde(flatten)]
    style: Style,
}

impl Question for Check {
    type Report = Verdict;

    fn options(&self) -> (&[String], &RulesOptions) {
        self.options.parts()
    }

    fn seen(&self, _: Rules) -> Result<Counts> {
        Ok([0; 34])
    }

    fn examine(&self, rules: Rules, text: &str, _: &Counts, _: &Progress) -> Result<Verdict> {
        ensure!(self.max_splits <= Some(MOST_SPLITS), "max_splits must be from 0 to {MOST_SPLITS}");
        let hand = read_hand(rules, text)?;
        let forms = hand.forms().map(|form| form.name()).collect();
        Ok(Verdict { hand, forms, max_splits: self.max_splits, style: self.style })
    }
}

pub struct Verdict {
    hand: Hand,
    forms: Vec<&'static str>,
    max_splits: Option<usize>,
    style: Style,
}

impl Verdict {
    fn heading(&self) -> String {
        let (hand, rules, assumed) =
            (self.style.hand(&self.hand), self.hand.rules(), assumption(assumed_melds(&self.hand)));
        match self.forms.join(", ").as_str() {
            "" => format!("{hand} does not win under {rules}{assumed}"),
            forms => format!("{hand} wins under {rules}: {forms}{assumed}"),
        }
    }

    /// The form's own groups, and then the called melds.
    fn sets(&self, split: &Split) -> String {
        let groups = split.groups().map(|tiles| self.style.tiles(tiles.iter().copied()));
        groups
            .chain(self.hand.melds().iter().map(|&meld| self.style.meld(meld)))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Report for Verdict {
    fn json(&self) -> impl Serialize {
        let Splits { first, has_more } = Splits::of(&self.hand, self.max_splits);
        let verdict = object! {
            win: !self.forms.is_empty(),
            forms: &self.forms,
            called: json::melds(self.hand.melds()),
            splits: record(Value::list(first)),
            more_splits: has_more,
        };
        joined(json::hand(&self.hand, self.style), verdict)
    }

    fn summary(&self) -> String {
        let splits = Splits::of(&self.hand, self.max_splits.or(Some(0))).first;
        splits.iter().fold(self.heading(), |line, split| line + "; " + &self.sets(split))
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.heading())?;
        let Splits { first: splits, has_more } = Splits::of(&self.hand, self.max_splits);
        let Some(first) = splits.first() else { return Ok(()) };
        let wildcards = if first.wildcards().next().is_some() { "wildcards" } else { "" };
        let row = |split: &Split| {
            [split.form().name().into(), self.sets(split), self.style.tiles(split.wildcards())]
        };
        writeln!(out)?;
        out.table([("form", Left), ("split", Left), (wildcards, Left)], splits.iter().map(row))?;
        if has_more {
            writeln!(out, "There are more than {} splits: see --max-splits.", splits.len())?;
        }
        Ok(())
    }

    fn status(&self) -> Status {
        if self.forms.is_empty() { Status::NoWin } else { Status::Done }
    }
}
