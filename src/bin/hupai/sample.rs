//! `hupai sample`

use anyhow::Result;
use clap::Args;
use hupai::{Weight, rand_core::SeedableRng, records::Asking};
use rand_pcg::Pcg64;

use crate::{options::DealOptions, output::Output, progress::Progress, style::Style};

/// Draw fair random hands at a given shanten
#[derive(Args)]
#[command(after_help = "\
Examples:
  hupai sample --shanten -1 -n 5
  hupai sample --rules riichi --tiles 13 --shanten 0 --held 123m --seen 1234z --seed 7")]
pub struct Sample {
    /// The shanten of every hand: -1 is a win and 0 is ready
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    shanten: i8,

    #[command(flatten)]
    deal: DealOptions,

    /// How many hands
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,

    /// Give the same hands on every run and platform
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Make all patterns equally likely, not each as likely as its deals
    #[arg(long)]
    patterns: bool,

    #[command(flatten)]
    style: Style,
}

impl Sample {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let weight = if self.patterns { Weight::Patterns } else { Weight::Deals };
        let asking = Asking::Sample { shanten: self.shanten };
        let (deal, progress) = (self.deal.deal(asking)?.deal, Progress::start());
        let sampler = deal.sampler(self.shanten, weight, progress.goes_on())?;
        drop(progress);
        let mut rng = Pcg64::seed_from_u64(self.seed.map_or_else(getrandom::u64, Ok)?);
        out.hands((0..self.count).map(|_| sampler.sample(&mut rng)), self.count.into(), self.style)
    }
}
