//! `hupai count`

use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::Args;
use hupai::{
    BigUint,
    records::{self, Asking, CustomWins, Layer, WinCounts},
};
use serde_json::json;

use crate::{
    json::{joined, object, record},
    layers,
    options::{Asked, DealOptions},
    output::{
        Align::{Left, Right},
        Output,
    },
    style::Style,
    text::{grouped, percent},
};

const NOT_A_WIN: &str =
    "A hand of 3n + 1 tiles never wins: `hupai distribution` counts those that are ready.";

/// Count the deals that win
#[derive(Args)]
#[command(after_help = "\
A deal is a set of physical tiles. A pattern is a distinct hand, whichever copies it has.

Examples:
  hupai count
  hupai count --rules riichi --held 123m55z --seen 19m19p19s1234z
  hupai count --held 1112345678999m --list
  hupai count --suits 1000 --ranks 1000 --melds 5 --modulus 1000000007")]
pub struct Count {
    #[command(flatten)]
    deal: DealOptions,

    /// Print every winning pattern, one a line
    #[arg(long)]
    list: bool,

    /// Show the outer loop: the live cells after each kind, and in a small game every cell
    #[arg(long, conflicts_with = "list")]
    trace: bool,

    #[command(flatten)]
    style: Style,

    #[command(flatten, next_help_heading = "Other tile sets (standard form)")]
    custom: Option<CustomSet>,
}

#[derive(Args)]
#[group(requires_all = ["suits", "ranks", "melds"], conflicts_with_all = ["rules", "void", "wild", "fifth_copy", "no_wild", "no_fifth_copy", "tiles", "held", "seen", "list", "trace", "style"])]
struct CustomSet {
    /// Suits, up to 1000
    #[arg(long, value_name = "S", required = false)]
    suits: u32,

    /// Ranks in a suit, up to 1000
    #[arg(long, value_name = "N", required = false)]
    ranks: u32,

    /// Honours, up to 1000 [default: 0]
    #[arg(long, value_name = "H", alias = "honors")]
    honours: Option<u32>,

    /// Melds in a hand, up to 100
    #[arg(long, value_name = "M", required = false)]
    melds: u32,

    /// Give the counts modulo this number
    #[arg(long, value_name = "P")]
    modulus: Option<u128>,
}

impl Count {
    pub fn run(self, out: &mut Output) -> Result<()> {
        if let Some(custom) = self.custom {
            return custom.run(out);
        }
        let asked = self.deal.deal(if self.list { Asking::List } else { Asking::Once })?;
        if !self.list {
            ensure!(self.style.is_mpsz(), "--style counts only with --list: the counts show no tiles");
            let layers = self.trace.then(|| records::layers(&asked.deal)).transpose().context("--trace")?;
            return report(&asked, layers.as_deref(), out);
        }
        let patterns = asked.deal.winning_patterns();
        ensure!(
            patterns > 0,
            "no winning hand fits{}",
            if asked.tiles % 3 == 1 { format!(". {NOT_A_WIN}") } else { String::new() }
        );
        out.hands(asked.deal.winning_hands(), patterns, self.style)
    }
}

fn report(
    Asked { deal, rules, tiles, heading }: &Asked,
    layers: Option<&[Layer]>,
    out: &mut Output,
) -> Result<()> {
    let counts = WinCounts::of(deal);
    if out.wants_json {
        let size = object! { tiles: tiles };
        let trace = object! { ; ? layers: layers.map(layers::json) };
        return out.json_under(*rules, joined(joined(size, record(&counts)), trace));
    }
    let (wins, all, probability) = (counts.wins.total(), counts.all, counts.probability());
    let forms = counts.by_form().map(|(form, count)| (form.name(), count));
    writeln!(out, "{heading}\n")?;
    layers.map_or(Ok(()), |layers| layers::write(layers, *rules, out))?;
    let rows = forms.chain([
        ("overlap (counts once)", counts.wins.overlap()),
        ("total wins", wins),
        ("all hands", all),
    ]);
    let rows = rows.map(|(name, count)| [name.into(), grouped(count.deals), grouped(count.patterns)]);
    out.table([("form", Left), ("deals", Right), ("patterns", Right)], rows)?;
    writeln!(out, "\n{} of the {} deals win.", grouped(wins.deals), grouped(all.deals))?;
    if tiles % 3 == 1 {
        return Ok(writeln!(out, "{NOT_A_WIN}")?);
    }
    let one_in = match 1.0 / probability {
        f64::INFINITY => String::new(),
        odds @ ..100.0 => format!(", or 1 in {}", (odds * 100.0).round() / 100.0),
        odds => format!(", or 1 in {}", grouped(odds.round())),
    };
    Ok(writeln!(out, "The probability is {}{one_in}.", percent(probability))?)
}

impl CustomSet {
    fn run(self, out: &mut Output) -> Result<()> {
        let (CustomSet { suits, ranks, melds, modulus, .. }, honours) = (&self, self.honours.unwrap_or(0));
        ensure!(*modulus != Some(0), "--modulus must be at least 1");
        let wins = CustomWins::of(*suits, *ranks, self.honours, *melds)?;
        let counts = [wins.deals, wins.patterns, wins.total_deals];

        let reduce = |count: BigUint| if let Some(modulus) = modulus { count % modulus } else { count };
        let [deals, patterns, total] = counts.map(|count| reduce(count).to_string());
        if out.wants_json {
            let modulus = modulus.map(|modulus| modulus.to_string());
            return out.json(
                &json!({ "deals": deals, "patterns": patterns, "total_deals": total, "modulus": modulus }),
            );
        }
        write!(out, "Standard form with suits: {suits}, ranks: {ranks}, honours: {honours}, melds: {melds}")?;
        writeln!(out, "{}\n", modulus.map_or(String::new(), |modulus| format!(", modulo {modulus}")))?;
        for (name, count) in [("winning deals", deals), ("winning patterns", patterns), ("all deals", total)]
        {
            writeln!(out, "{name:<16}  {}", grouped(count))?;
        }
        Ok(())
    }
}
