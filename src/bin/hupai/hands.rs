//! A question about one hand from the arguments, or about a batch of them from standard input.

use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::{ArgAction, Args};
use hupai::{Counts, Rules, generator::Need, records::Asking};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    input::{Lines, decoded},
    json::{self, joined, object},
    line::{self, Line},
    output::{Output, Status},
    progress::Progress,
    rules::RulesOptions,
};

#[derive(Args, Serialize, Deserialize)]
pub struct HandOptions {
    /// The tiles, such as 123m456p55z[789s], or - for one hand a line on standard input
    #[arg(value_name = "HAND", required = true, num_args = 1.., action = ArgAction::Set)]
    pub hand: Vec<String>,
    #[command(flatten)]
    #[serde(flatten)]
    pub rules: RulesOptions,
}

impl HandOptions {
    pub fn parts(&self) -> (&[String], &RulesOptions) {
        (&self.hand, &self.rules)
    }
}

/// A subcommand that takes batches. Its fields, as JSON, are the keys that a line may set.
pub trait Question: Serialize + DeserializeOwned {
    /// What a rule file is compiled for. A batch gets more tables, for speed and for any line's switches.
    const ASKING: Asking = Asking::Once;
    type Report: Report;

    /// If not, only JSON lines can ask it.
    const TAKES_A_HAND: bool = true;

    /// The words of the hand, and the rules.
    fn options(&self) -> (&[String], &RulesOptions);

    fn seen(&self, rules: Rules) -> Result<Counts>;

    fn examine(&self, rules: Rules, text: &str, seen: &Counts, progress: &Progress) -> Result<Self::Report>;
}

/// What a subcommand has to say about one hand.
pub trait Report {
    /// The fields of its JSON object.
    fn json(&self) -> impl Serialize;
    /// Its line in a batch.
    fn summary(&self) -> String;
    /// The text for a hand on its own.
    fn write(&self, out: &mut Output) -> io::Result<()>;

    /// The exit status for a hand on its own.
    fn status(&self) -> Status {
        Status::Done
    }
}

pub fn answer<Q: Question>(question: &Q, out: &mut Output) -> Result<()> {
    let (hand, rules) = question.options();
    if hand == ["-"] {
        return answer_batch(question, out);
    }
    let rules = rules.rules(Q::ASKING)?;
    let report = question.examine(rules, &hand.join(" "), &question.seen(rules)?, &Progress::start())?;
    out.status = report.status();
    if out.wants_json { out.json_under(rules, report.json()) } else { Ok(report.write(out)?) }
}

fn answer_batch<Q: Question>(question: &Q, out: &mut Output) -> Result<()> {
    let (_, options) = question.options();
    let plain = options
        .source()?
        .compile(&[Q::ASKING.needs(), Asking::Often.needs(), &[Need::FifthCopy]].concat())?;
    let rules = options.switched(plain)?;
    let seen = question.seen(rules)?;
    let examine = |line: Line<'_>| -> Result<(Rules, Q::Report)> {
        match line {
            Line::Object(text) => {
                let (question, named) = line::with_own_options(question, text, Q::TAKES_A_HAND)?;
                let (hand, options) = question.options();
                let rules = options.switched(named.unwrap_or(plain))?;
                Ok((
                    rules,
                    question.examine(rules, &hand.join(" "), &question.seen(rules)?, &Progress::NONE)?,
                ))
            }
            Line::Tiles { .. } if !Q::TAKES_A_HAND => {
                bail!("a line is a JSON object, such as {{\"safe\": \"4m\"}}")
            }
            Line::Tiles { text, comment } => {
                line::check_comment(rules, text, comment)?;
                Ok((rules, question.examine(rules, text, &seen, &Progress::NONE)?))
            }
            Line::TooLong => bail!("the line is longer than the limit of {} bytes", hupai::MAX_TEXT_BYTES),
        }
    };

    let progress = Progress::beside_output(false);
    let mut lines = Lines::new(decoded(io::stdin().lock()));
    let (mut number, mut bad_lines, mut first_fault) = (0u64, 0u64, None);
    // Flushing before each wait lets a program send one hand and read its answer.
    while let Some(line) = lines.next(|| out.flush())? {
        number += 1;
        progress.count_line();
        match Line::of(&line).map(examine) {
            None => {}
            Some(Ok((rules, report))) if out.wants_json => {
                out.json(&joined(joined(object! { line: number }, json::rules(rules)), report.json()))?;
            }
            Some(Ok((_, report))) => writeln!(out, "{}", report.summary())?,
            Some(Err(error)) => {
                let message = crate::refusal::message(&error);
                (out.status, bad_lines) = (Status::BadInput, bad_lines + 1);
                if out.wants_json {
                    out.json(&object! { line: number, error: &message })?;
                } else {
                    writeln!(out, "error: line {number}: {message}")?;
                }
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
