//! The `hupai` command. Each subcommand has a file of its own.

mod analyze;
mod calls;
mod check;
mod completions;
mod count;
mod distribution;
mod furiten;
mod generate;
mod hands;
mod input;
mod json;
mod layers;
mod line;
mod odds;
mod options;
mod output;
mod plan;
mod progress;
mod refusal;
mod rules;
mod sample;
mod style;
mod tables;
mod text;
mod typed;
mod waits;
mod zjoi;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use output::{Output, Status};
use text::harmless;

/// Exact answers about mahjong hands, from automata generated at build time
#[derive(Parser)]
#[command(
    name = "hupai",
    bin_name = "hupai",
    version,
    after_help = "\
Examples:
  hupai count                          how many deals win
  hupai check 123m456p789s11122z       does this hand win
  hupai analyze 1134m456p789s1117z     how far is it from a win
  hupai plan 3467m2356p4578s11z        what to discard
  hupai waits --safe 4m                what is a hidden hand waiting on

Tiles are digits and then a suit: m characters, p dots, s bamboo, z honours (1 to 7: east, south,
west, north, white, green, red). 0 is a red five, * a wildcard, and [123m] a called meld. Honour
letters (ESWN PFC), Chinese and Japanese names and Unicode tiles work too.

Exit status: 0 done, 1 the checked hand does not win, 2 bad input or no hand fits."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, with counts and fractions as decimal strings
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    Count(count::Count),
    Check(check::Check),
    Analyze(analyze::Analyze),
    Plan(plan::Plan),
    Calls(calls::Calls),
    Waits(waits::Waits),
    Odds(odds::Odds),
    Distribution(distribution::Distribution),
    Sample(sample::Sample),
    Zjoi(zjoi::Zjoi),
    Tables(tables::Tables),
    Generate(generate::Generate),
    Completions(completions::Completions),
}

impl Command {
    fn run(self, out: &mut Output) -> anyhow::Result<()> {
        match self {
            Command::Count(count) => count.run(out),
            Command::Check(check) => hands::answer(&check, out),
            Command::Analyze(analyze) => hands::answer(&analyze, out),
            Command::Plan(plan) => hands::answer(&plan, out),
            Command::Calls(calls) => hands::answer(&calls, out),
            Command::Waits(waits) => hands::answer(&waits, out),
            Command::Odds(odds) => odds.run(out),
            Command::Distribution(distribution) => distribution.run(out),
            Command::Sample(sample) => sample.run(out),
            Command::Zjoi(zjoi) => zjoi.run(out),
            Command::Tables(tables) => tables.run(out),
            Command::Generate(generate) => generate.run(out),
            Command::Completions(completions) => completions.run(Cli::command(), out),
        }
    }
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            // The message quotes the arguments and has lines of its own, so it is made again from escaped ones.
            let escaped = env::args_os().map(|argument| harmless(&argument.to_string_lossy()));
            let message = Cli::try_parse_from(escaped)
                .err()
                .filter(clap::Error::use_stderr)
                .unwrap_or(error)
                .to_string();
            return fail(&message.trim_end().lines().map(harmless).collect::<Vec<_>>().join("\n"));
        }
        Err(help) => help.exit(),
    };
    let mut out = Output::new(cli.json);
    let outcome = cli.command.run(&mut out);
    match outcome.and(out.flush().map_err(anyhow::Error::from)) {
        Err(error) if !is_closed_pipe(&error) => fail(&format!("error: {}", refusal::message(&error))),
        _ => ExitCode::from(out.status as u8),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn fail(message: &str) -> ExitCode {
    // With standard error closed, the status is all that is left to give.
    _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(Status::BadInput as u8)
}
