//! The `hupai` command. Each subcommand has a file of its own.

mod analyze;
mod check;
mod completions;
mod count;
mod distribution;
mod hands;
mod input;
mod odds;
mod options;
mod output;
mod progress;
mod sample;
mod style;
mod tables;
mod zjoi;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use output::Output;

const BAD_INPUT: u8 = 2;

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
  hupai analyze 1134m456p789s1117z     what to discard
  hupai odds 123m456p789s1122z         how soon can it win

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
    Odds(odds::Odds),
    Distribution(distribution::Distribution),
    Sample(sample::Sample),
    Zjoi(zjoi::Zjoi),
    Tables(tables::Tables),
    Completions(completions::Completions),
}

impl Command {
    fn run(self, out: &mut Output) -> anyhow::Result<ExitCode> {
        match self {
            Command::Check(check) => return check.run(out),
            Command::Count(count) => count.run(out),
            Command::Analyze(analyze) => analyze.run(out),
            Command::Odds(odds) => odds.run(out),
            Command::Distribution(distribution) => distribution.run(out),
            Command::Sample(sample) => sample.run(out),
            Command::Zjoi(zjoi) => zjoi.run(out),
            Command::Tables(tables) => tables.run(out),
            Command::Completions(completions) => completions.run(out),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return fail(error.to_string().trim_end()),
        Err(help) => help.exit(),
    };
    let mut out = Output::new(cli.json);
    let status = cli.command.run(&mut out);
    match out.flush().map_err(anyhow::Error::from).and(status) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => fail(&format!("error: {error:#}")),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The message may quote the user's text, which must not steer the terminal.
fn fail(message: &str) -> ExitCode {
    let shown = |typed: char| match typed {
        '\n' | '\\' | '"' | '\'' => typed.to_string(),
        _ => typed.escape_debug().to_string(),
    };
    // With standard error closed, the status is all that is left to give.
    _ = writeln!(io::stderr(), "{}", message.chars().map(shown).collect::<String>());
    ExitCode::from(BAD_INPUT)
}
