//! The files of `hupai generate`, each in a process of its own, against one shanten of `xiangting`.

use std::{path::Path, process::Command};

use hupai::{Counts, Hand, Rules, generator::Language};
use xiangting::{PlayerCount::Four, calculate_replacement_number};

use crate::{
    drivers::{Driver, question},
    race::{Races, over},
    reference::Dealer,
};

const HANDS: usize = 5000;

/// Hands with 0 to 4 of their tiles turned into wildcards.
fn questions(hands: &[Counts]) -> String {
    let with_wildcards = |(index, counts): (usize, &Counts)| {
        let (mut counts, wildcards) = (*counts, index % 5);
        for turn in 0..wildcards {
            let kind = (0..34).map(|step| (7 * index + 11 * turn + step) % 34).find(|&kind| counts[kind] > 0);
            counts[kind.unwrap()] -= 1;
        }
        question([0, -1, wildcards as i32], &[], &[counts])
    };
    hands.iter().enumerate().map(with_wildcards).collect()
}

pub fn run(races: &mut Races) {
    let mut dealer = Dealer::new(7);
    let dealt: Vec<Counts> = (0..HANDS).map(|_| dealer.take(&[4; 34], 14)).collect();
    let all_wins = hupai::Deal::new(Rules::RIICHI).winning_hands();
    let wins: Vec<Counts> = all_wins.step_by(2003).take(HANDS).map(|hand: Hand| hand.counts()).collect();
    let plain: String = dealt.iter().map(|&counts| question([0, -1, 0], &[], &[counts])).collect();
    let jobs = [
        ("`is_win` of dealt hands with 0 to 4 wildcards", "is_win", questions(&dealt), 20.0),
        ("`is_win` of wins with 0 to 4 wildcards", "is_win", questions(&wins), 20.0),
        ("`shanten`", "shanten", plain, 100.0),
    ];
    for (language, compiler) in [(Language::C, "cc"), (Language::Go, "go"), (Language::Java, "javac")] {
        if Command::new(compiler).output().is_err() {
            eprintln!("{language:?} is left out: there is no {compiler}");
            continue;
        }
        let folder =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../target/tmp/timed-{language:?}"));
        let driver = Driver::build(Rules::RIICHI, language, &folder);
        for (job, timed, questions, most) in &jobs {
            let ours = || {
                let answer = driver.ask(questions, Some(timed));
                answer.split(' ').next().unwrap().parse::<f64>().unwrap() / HANDS as f64
            };
            let target = if language == Language::C { 1.0 / most } else { 0.0 };
            let calls = over(&dealt, |counts| calculate_replacement_number(counts, Four));
            races.compare(&format!("Generated {language:?}: {job}"), target, ours, calls);
        }
    }
}
