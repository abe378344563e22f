//! What a batch costs in other scripts and as JSON, and a listing with many dead ends.

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
};

use hupai::{Deal, Hand, Rules, Tile};

use crate::{
    race::{Lap, Races, over},
    reference::{Dealer, full_wall, tiles},
};

const LINES: usize = 20_000;

pub fn hupai() -> Command {
    Command::new(env::var_os("HUPAI_COMMAND").expect("run this with `cargo bench` in the crate's own folder"))
}

pub fn run(races: &mut Races) {
    let mut dealer = Dealer::new(6);
    let hands: Vec<Hand> = (0..LINES)
        .map(|_| Hand::new(Rules::BASIC, &dealer.take(&full_wall(Rules::BASIC), 14)).unwrap())
        .collect();
    let saved = |name: &str, line: fn(&Hand) -> String| {
        let path = env::current_exe().unwrap().with_file_name(name);
        fs::write(&path, hands.iter().map(|hand| line(hand) + "\n").collect::<String>()).unwrap();
        path
    };
    let (mpsz, chinese) = (
        saved("mpsz.txt", Hand::to_string),
        saved("chinese.txt", |hand| hand.tiles().map(Tile::chinese).collect()),
    );
    races.compare("`check -`, Chinese names", 1.0 / 4.0, batch("check -", &chinese), batch("check -", &mpsz));
    races.compare(
        "`analyze - --json`",
        1.0 / 6.0,
        batch("analyze - --json", &mpsz),
        batch("analyze -", &mpsz),
    );
    let deal = Deal::new(Rules::RIICHI).held(&tiles("7z")).unwrap().seen(&tiles("777z")).unwrap();
    races.note("Listing the 12 wins with a last `7z`", over(&[deal], |deal| deal.winning_hands().count()));
}

fn batch(arguments: &str, input: &Path) -> impl Lap {
    let run = move |(): &()| {
        let status = hupai()
            .args(arguments.split(' '))
            .stdin(fs::File::open(input).unwrap())
            .stdout(Stdio::null())
            .status();
        assert!(status.unwrap().success());
    };
    let mut lap = over(&[()], run);
    move || lap() / LINES as f64
}
