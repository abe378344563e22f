//! `hupai distribution`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use hupai::records::Asking;

use crate::{
    json::{Text, object, record},
    options::{Asked, DealOptions},
    output::{
        Align::{Left, Right},
        Output,
    },
    progress::Progress,
    text::{bar, grouped, percent},
};

/// Count the hands at each shanten
#[derive(Args)]
#[command(after_help = "\
Examples:
  hupai distribution --rules riichi --tiles 13
  hupai distribution --held 123m55z --seen 19m19p")]
pub struct Distribution {
    #[command(flatten)]
    deal: DealOptions,
}

impl Distribution {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let Asked { deal, rules, tiles, heading } = self.deal.deal(Asking::Distribution)?;
        let progress = Progress::start();
        let distribution = deal.distribution(progress.goes_on())?;
        drop(progress);
        let (deals, patterns) = (deal.total_deals(), deal.total_patterns());

        if out.wants_json {
            let fields = object! {
                tiles: tiles,
                total_deals: Text(deals),
                total_patterns: Text(patterns),
                by_shanten: record(&distribution),
                mean_shanten: distribution.mean(),
            };
            return out.json_under(rules, fields);
        }

        writeln!(out, "{heading}\n")?;
        let rows = distribution.iter().map(|(shanten, count)| {
            let share = count.deals as f64 / deals as f64;
            [
                shanten.to_string(),
                grouped(count.deals),
                grouped(count.patterns),
                percent(share),
                bar(share, 30),
            ]
        });
        let all = ["all".into(), grouped(deals), grouped(patterns), percent(1.0), String::new()];
        let columns =
            [("shanten", Right), ("deals", Right), ("patterns", Right), ("of deals", Right), ("", Left)];
        out.table(columns, rows.chain([all]))?;
        if let Some(mean) = distribution.mean() {
            writeln!(out, "\nMean shanten of a deal: {mean:.4}")?;
        }
        Ok(())
    }
}
