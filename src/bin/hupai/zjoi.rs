//! `hupai zjoi`

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::json;

use crate::{input::decoded, output::Output, progress::Progress};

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
}

impl Zjoi {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let problem = match self.file.filter(|path| path.as_os_str() != "-") {
            Some(path) => {
                File::open(&path).map_err(Into::into).and_then(read).with_context(|| format!("{path:?}"))?
            }
            None => read(io::stdin().lock())?,
        };
        let fraction = self.exact.then(|| problem.expected_draws(Progress::start().goes_on())).transpose()?;
        match fraction {
            _ if out.wants_json => {
                let mut fields = json!({ "answer": problem.answer().to_string(), "modulus": hupai::Zjoi::MODULUS.to_string() });
                if let Some(fraction) = fraction {
                    fields["expected_draws"] = fraction.to_string().into();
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

fn read(source: impl Read) -> Result<hupai::Zjoi> {
    let mut text = Vec::new();
    decoded(source).take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut text)?;
    ensure!(text.len() <= MAX_INPUT_BYTES, "the input is longer than the limit of {MAX_INPUT_BYTES} bytes");
    Ok(String::from_utf8(text)?.parse()?)
}
