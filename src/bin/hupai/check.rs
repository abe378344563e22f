//! `hupai check`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::Args;
use hupai::{Form, Hand, Split};
use serde_json::{Value, json};

use crate::{
    hands::{HandArgument, Report},
    options::RulesOptions,
    output::{Align::Left, Output, tiles_json},
    style::Style,
};

/// Say whether a hand wins, and every way to split it
#[derive(Args)]
#[command(after_help = "\
Examples:
  hupai check 112233m445566p77s
  hupai check --rules riichi '340m55z*12s[789p][1111z]'
  hupai check --json - < hands.txt")]
pub struct Check {
    #[command(flatten)]
    hand: HandArgument,

    #[command(flatten)]
    rules: RulesOptions,

    /// The most splits to give for a hand, up to 100000: many wildcards make millions
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(..=100_000))]
    max_splits: u32,

    #[command(flatten)]
    style: Style,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Result<ExitCode> {
        let examine = |hand: Hand| {
            Ok(Verdict {
                hand,
                forms: hand.forms().collect(),
                max_splits: self.max_splits as usize,
                style: self.style,
            })
        };
        let verdict = self.hand.answer(self.rules.rules()?, out, examine)?;
        Ok(if verdict.is_some_and(|verdict| verdict.forms.is_empty()) {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }
}

struct Verdict {
    hand: Hand,
    forms: Vec<Form>,
    max_splits: usize,
    style: Style,
}

impl Verdict {
    /// The first splits, and whether there are more.
    fn splits(&self) -> (Vec<Split>, bool) {
        let mut splits = self.hand.splits();
        (splits.by_ref().take(self.max_splits).collect(), splits.next().is_some())
    }

    fn form_names(&self) -> Vec<&'static str> {
        self.forms.iter().map(|form| form.name()).collect()
    }

    fn sets(&self, split: &Split) -> String {
        let style = self.style;
        let singles = (!split.singles().is_empty()).then(|| style.tiles(split.singles()));
        let melds = split.melds().iter().map(|meld| style.tiles(meld.tiles()));
        let pairs = split.pairs().map(|tile| style.tiles([tile; 2]));
        let called = self.hand.melds().iter().map(|meld| format!("[{}]", style.tiles(meld.tiles())));
        singles.into_iter().chain(melds).chain(pairs).chain(called).collect::<Vec<_>>().join(" ")
    }
}

impl Report for Verdict {
    fn json(&self) -> Value {
        let (splits, has_more) = self.splits();
        let splits = splits.iter().map(|split| {
            json!({
                "form": split.form().name(),
                "melds": split.melds().iter().map(|meld| tiles_json(meld.tiles())).collect::<Value>(),
                "pairs": tiles_json(split.pairs()),
                "singles": tiles_json(split.singles()),
                "wildcards": tiles_json(split.wildcards()),
            })
        });
        json!({
            "hand": self.hand.to_string(),
            "win": !self.forms.is_empty(),
            "forms": self.form_names(),
            "splits": splits.collect::<Value>(),
            "more_splits": has_more,
        })
    }

    fn summary(&self) -> String {
        let (hand, rules) = (self.style.hand(&self.hand), self.hand.rules());
        match self.form_names().join(", ").as_str() {
            "" => format!("{hand} does not win under {rules}"),
            forms => format!("{hand} wins under {rules}: {forms}"),
        }
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.summary())?;
        let (splits, has_more) = self.splits();
        if !splits.is_empty() {
            let wildcards = if self.hand.wildcards() > 0 { "wildcards" } else { "" };
            let row = |split: &Split| {
                [split.form().name().into(), self.sets(split), self.style.tiles(split.wildcards())]
            };
            writeln!(out)?;
            out.table([("form", Left), ("split", Left), (wildcards, Left)], splits.iter().map(row))?;
        }
        if has_more {
            writeln!(out, "There are more than {} splits: see --max-splits.", self.max_splits)?;
        }
        Ok(())
    }
}
