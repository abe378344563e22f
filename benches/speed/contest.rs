//! The whole `hupai zjoi` process against the textbook solution's.

use std::{
    env,
    io::Write,
    process::{Command, Stdio},
};

use crate::{
    commands,
    race::{Races, over},
    textbook,
};

const SCATTERED: [usize; 13] = [4, 12, 15, 27, 32, 47, 55, 55, 59, 68, 77, 87, 89];

pub fn run(races: &mut Races) {
    let hupai = |input: &String| answer(commands::hupai().arg("zjoi"), input);
    let textbook =
        |input: &String| answer(Command::new(env::current_exe().unwrap()).arg(textbook::ARGUMENT), input);
    let (contest, long) = ([(); 5].map(|()| input(100)), [input(1000)]);
    assert_eq!(hupai(&contest[0]), textbook(&contest[0]));
    textbook::assert_ours_is_its_minimum();

    races.compare("`hupai zjoi`, n = 100", 15.0, over(&contest, hupai), over(&contest, textbook));
    let mut short = over(&contest, hupai);
    races.compare("`hupai zjoi`, n = 1000", 1.0, over(&long, hupai), || 100.0 * short());
}

fn input(ranks: usize) -> String {
    let pair = |(index, rank): (usize, &usize)| format!("{} {}\n", rank * ranks / 100, index % 2 + 1);
    format!("{ranks}\n{}", SCATTERED.iter().enumerate().map(pair).collect::<String>())
}

fn answer(command: &mut Command, input: &str) -> Vec<u8> {
    // Cargo adds its own folders, which the loader would search on every start.
    command.env_remove("LD_LIBRARY_PATH");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout
}
