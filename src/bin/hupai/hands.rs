//! One hand from the arguments, or a batch of them from standard input.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use clap::{ArgAction, Args};
use hupai::{Hand, MAX_TEXT_BYTES, Rules};
use serde_json::{Value, json};

use crate::{
    input::{Lines, decoded},
    options::read_hand,
    output::{Output, joined, rules_json},
    progress::Progress,
};

#[derive(Args)]
pub struct HandArgument {
    /// The tiles, such as 123m456p55z[789s], or - for one hand a line on standard input
    #[arg(value_name = "HAND", required = true, num_args = 1.., action = ArgAction::Set)]
    words: Vec<String>,
}

/// What a subcommand has to say about one hand.
pub trait Report {
    /// The fields of its JSON object.
    fn json(&self) -> Value;
    /// Its line in a batch.
    fn summary(&self) -> String;
    /// The text for a hand on its own.
    fn write(&self, out: &mut Output) -> io::Result<()>;
}

impl HandArgument {
    pub fn is_batch(&self) -> bool {
        self.words == ["-"]
    }

    pub fn hand(&self, rules: Rules) -> Result<Hand> {
        read_hand(rules, &self.words.join(" ")).context("hand")
    }

    /// Reports on each hand. Gives the report back unless there was a batch.
    pub fn answer<R: Report>(
        &self,
        rules: Rules,
        out: &mut Output,
        examine: impl Fn(Hand) -> Result<R>,
    ) -> Result<Option<R>> {
        if self.is_batch() {
            return answer_batch(rules, out, examine).map(|()| None);
        }
        let report = examine(self.hand(rules)?)?;
        if out.wants_json {
            out.json_under(rules, report.json())?;
        } else {
            report.write(out)?;
        }
        Ok(Some(report))
    }
}

fn answer_batch<R: Report>(
    rules: Rules,
    out: &mut Output,
    examine: impl Fn(Hand) -> Result<R>,
) -> Result<()> {
    let progress = Progress::beside_output(false);
    let mut lines = Lines::new(decoded(io::stdin().lock()));
    let (mut number, mut bad_lines, mut first_fault) = (0u64, 0u64, None);
    // Flushing before each wait lets a program send one hand and read its answer.
    while let Some(line) = lines.next(|| out.flush())? {
        number += 1;
        progress.count_line();
        let is_cut_short = line.len() > MAX_TEXT_BYTES;
        let text = match line.split_once(['#', '＃']) {
            Some((text, _comment)) => text,
            None => &line,
        };
        let is_blank = text.chars().all(|typed| typed.is_whitespace() || typed == '\u{feff}');
        if is_blank && !(is_cut_short && text.len() == line.len()) {
            continue;
        }
        match read_hand(rules, text).and_then(&examine) {
            Ok(report) if out.wants_json => {
                out.json(&joined(joined(json!({ "line": number }), rules_json(rules)), report.json()))?;
            }
            Ok(report) => writeln!(out, "{}", report.summary())?,
            Err(error) => {
                let message = format!("{error:#}");
                if out.wants_json {
                    out.json(&json!({ "line": number, "error": message }))?;
                } else {
                    writeln!(out, "error: line {number}: {message}")?;
                }
                bad_lines += 1;
                first_fault.get_or_insert((number, message));
            }
        }
    }
    match (first_fault, bad_lines) {
        (None, _) => Ok(()),
        (Some((number, message)), 1) => bail!("line {number}: {message}"),
        (Some((number, message)), _) => bail!("{bad_lines} bad lines, from line {number}: {message}"),
    }
}
