//! `hupai zjoi`

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use hupai::records::{ContestCell, ContestTrace, contest_trace};
use serde_json::{Value, json};

use crate::{
    input::decoded,
    layers::MOST_CELLS_SHOWN,
    output::{
        Align::{Left, Right},
        Output,
    },
    progress::Progress,
    text::grouped,
};

const MAX_INPUT_BYTES: usize = 64 * 1024;

/// Solve the ZJOI2019 problem "Mahjong" (LOJ 3042, Luogu P5279)
#[derive(Args)]
#[command(after_help = "\
The input is n, from 5 to 2000, then 13 different pairs \"w t\": copy t (1 to 4) of rank w (1 to n).
The answer is the expected number of draws until some 14 of the tiles are four melds and a pair, or
seven pairs of different ranks, modulo 998244353.

Examples:
  hupai zjoi problem.txt
  echo 5  1 1 1 2 1 3 1 4  2 1  3 1 3 2 3 3 3 4  5 1 5 2 5 3 5 4 | hupai zjoi --exact")]
pub struct Zjoi {
    /// The problem, in the judge's format [default: standard input]
    file: Option<PathBuf>,

    /// Print the fraction itself
    #[arg(long)]
    exact: bool,

    /// Show the outer loop rank by rank, and how its counts add up, for n up to 35
    #[arg(long)]
    trace: bool,
}

impl Zjoi {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let problem = match self.file.filter(|path| path.as_os_str() != "-") {
            Some(path) => {
                File::open(&path).map_err(Into::into).and_then(read).with_context(|| format!("{path:?}"))?
            }
            None => read(io::stdin().lock())?,
        };
        let trace = self.trace.then(|| contest_trace(&problem)).transpose()?;
        if let Some(trace) = trace.as_ref().filter(|_| !out.wants_json) {
            write_trace(trace, out)?;
        }
        let fraction = self.exact.then(|| problem.expected_draws(Progress::start().goes_on())).transpose()?;
        match fraction {
            _ if out.wants_json => {
                let mut fields = json!({ "answer": problem.answer().to_string(), "modulus": hupai::Zjoi::MODULUS.to_string() });
                if let Some(fraction) = fraction {
                    fields["expected_draws"] = fraction.to_string().into();
                }
                if let Some(trace) = &trace {
                    fields["layers"] = trace.layers.iter().map(|layer| layer_json(layer)).collect();
                    fields["misses"] = trace.draws.iter().map(|it| it.misses.to_string()).collect();
                }
                out.json(&fields)?;
            }
            Some(fraction) if fraction.denominator().bits() == 1 => {
                writeln!(out, "{}", fraction.numerator())?
            }
            Some(fraction) => writeln!(out, "{fraction}")?,
            None => writeln!(out, "{}", problem.answer())?,
        }
        Ok(())
    }
}

fn layer_json(layer: &[ContestCell]) -> Value {
    layer
        .iter()
        .map(|cell| json!({ "state": cell.state, "draws": cell.draws, "sets": cell.sets.to_string() }))
        .collect()
}

fn write_trace(trace: &ContestTrace, out: &mut Output) -> io::Result<()> {
    writeln!(
        out,
        "A cell holds the sets of so many drawn tiles that, with the hand, come to one state and hold no win.\n"
    )?;
    let ranks = || (1..).map(|rank: u32| rank.to_string()).zip(&trace.layers);
    let sets = |layer: &[ContestCell]| layer.iter().map(|cell| cell.sets).sum::<u128>();
    let rows = ranks().map(|(rank, layer)| [rank, grouped(layer.len()), grouped(sets(layer))]);
    out.table([("after rank", Left), ("live cells", Right), ("sets", Right)], rows)?;

    if trace.layers.iter().map(Vec::len).sum::<usize>() <= MOST_CELLS_SHOWN {
        let cells = ranks().flat_map(|(rank, layer)| layer.iter().map(move |cell| (rank.clone(), cell)));
        let rows = cells.map(|(rank, cell)| {
            let words = trace.words[usize::from(cell.state)].clone();
            [rank, cell.state.to_string(), cell.draws.to_string(), grouped(cell.sets), words]
        });
        writeln!(out)?;
        out.table(
            [("after rank", Left), ("state", Right), ("draws", Right), ("sets", Right), ("remembers", Left)],
            rows,
        )?;
    }

    let rows = trace.draws.iter().enumerate().map(|(draws, it)| {
        [
            draws.to_string(),
            grouped(it.misses),
            grouped(it.sets),
            format!("{:.6}", it.misses as f64 / it.sets as f64),
        ]
    });
    writeln!(out)?;
    out.table([("draws", Right), ("sets with no win", Right), ("all sets", Right), ("share", Right)], rows)?;
    writeln!(out, "\nThe expected draws are the sum of the shares:")
}

fn read(source: impl Read) -> Result<hupai::Zjoi> {
    let mut text = Vec::new();
    decoded(source).take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut text)?;
    ensure!(text.len() <= MAX_INPUT_BYTES, "the input is longer than the limit of {MAX_INPUT_BYTES} bytes");
    Ok(String::from_utf8(text)?.parse()?)
}
