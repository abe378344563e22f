//! The whole `hupai zjoi` process against the textbook solution's.

use std::{
    env,
    io::Write,
    process::{Command, Stdio},
};

use crate::{race::Races, textbook};

const SCATTERED: [usize; 13] = [4, 12, 15, 27, 32, 47, 55, 55, 59, 68, 77, 87, 89];

pub fn run(races: &mut Races) {
    let hupai = |input: &String| answer(Command::new(env!("CARGO_BIN_EXE_hupai")).arg("zjoi"), input);
    let textbook =
        |input: &String| answer(Command::new(env::current_exe().unwrap()).arg(textbook::ARGUMENT), input);
    let (contest, long) = ([input(100)], [input(1000)]);
    assert_eq!(hupai(&contest[0]), textbook(&contest[0]));

    let ours = races.time("zjoi", "hupai", &contest, hupai);
    let baseline = races.time("zjoi", "textbook", &contest, textbook);
    races.compare("`hupai zjoi`, n = 100", ours, baseline, 15.0);
    let longer = races.time("zjoi", "hupai, n = 1000", &long, hupai);
    races.compare("`hupai zjoi`, n = 1000", longer, ours.map(|time| 100.0 * time), 1.0);
}

fn input(ranks: usize) -> String {
    let pair = |(index, rank): (usize, &usize)| format!("{} {}\n", rank * ranks / 100, index % 2 + 1);
    format!("{ranks}\n{}", SCATTERED.iter().enumerate().map(pair).collect::<String>())
}

fn answer(command: &mut Command, input: &str) -> Vec<u8> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout
}
