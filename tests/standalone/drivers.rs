//! Builds a generated file with its language's bare compiler, beside a program that asks it questions.
//!
//! A driver reads a [`Question`] from each line. With no argument it prints the names of the forms, and then a line of
//! answers for each. Given the name of one question, it prints the seconds that its best pass over all the hands took.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use hupai::{
    Counts,
    generator::{Language, Standalone},
};

#[derive(Clone)]
pub struct Question {
    /// Whether it is for `winning_deals`, where the `counts` are held.
    pub is_deal: bool,
    /// `None` for the plain functions.
    pub room: Option<Room>,
    pub wildcards: i32,
    /// Three kinds, and then 0 for three tiles, 1 for a quad or 2 for a concealed one.
    pub melds: Vec<[u8; 4]>,
    pub counts: Counts,
    pub seen: Counts,
}

#[derive(Clone, Copy)]
pub struct Room {
    pub wild: u64,
    pub forms: u32,
    /// From 1, or 0 for none.
    pub void: u8,
}

/// The most splits that a driver asks for.
pub const SPLITS: usize = 6;

impl Question {
    pub fn of(counts: Counts) -> Question {
        Question { is_deal: false, room: None, wildcards: 0, melds: Vec::new(), counts, seen: [0; 34] }
    }

    /// Its fields in order, with a void suit of -1 for no room, and the number of melds before them.
    pub fn line(&self) -> String {
        let room =
            self.room.map_or([0, 0, -1], |room| [room.wild as i64, room.forms.into(), room.void.into()]);
        let head = [self.is_deal.into()]
            .into_iter()
            .chain(room)
            .chain([self.wildcards.into(), self.melds.len() as i64]);
        let bytes = self.melds.as_flattened().iter().chain(&self.counts).chain(&self.seen);
        let numbers = head.chain(bytes.map(|&byte| byte.into())).map(|number: i64| number.to_string());
        numbers.collect::<Vec<_>>().join(" ") + "\n"
    }
}

pub struct Driver {
    folder: PathBuf,
    pub has_count: bool,
}

/// Runs a line of words in `folder`, and gives what it prints.
pub fn run(line: &str, folder: &Path, input: Option<File>) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    let mut command =
        Command::new(if words[0].starts_with("./") { folder.join(words[0]) } else { words[0].into() });
    command.args(&words[1..]).current_dir(folder);
    input.into_iter().for_each(|input| _ = command.stdin(input));
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    text
}

/// The driver's text, without its sections for the count.
fn without_count(driver: &str) -> String {
    let mut is_inside = false;
    let is_kept = |line: &&str| {
        is_inside = (is_inside || line.ends_with(" begin count")) && !line.ends_with(" end count");
        !is_inside
    };
    driver.lines().filter(is_kept).map(|line| format!("{line}\n")).collect()
}

/// The command that runs a language's driver.
pub fn runner(language: Language) -> &'static str {
    match language {
        Language::Java => "java -cp . Main",
        Language::JavaScript => "node main.js",
        Language::Lua => "lua5.4 main.lua",
        _ => "./main",
    }
}

impl Driver {
    /// With `is_timed` it is built for speed, and otherwise with every check.
    pub fn build(file: Standalone, language: Language, folder: &Path, is_timed: bool) -> Driver {
        let c = "cc -std=c99 -Wall -Wextra -Wconversion -Wshadow -Werror -pedantic main.c -o main";
        let rust = "rustc --edition 2021 -D warnings main.rs";
        let (main, driver, build) = match language {
            Language::Rust if is_timed => {
                ("main.rs", include_str!("drivers/main.rs"), format!("{rust} -C opt-level=3"))
            }
            Language::Rust => (
                "main.rs",
                include_str!("drivers/main.rs"),
                format!("{rust} -C opt-level=1 -C overflow-checks"),
            ),
            Language::C if is_timed => ("main.c", include_str!("drivers/main.c"), format!("{c} -O2")),
            // A trap needs no library.
            Language::C => {
                let traps = "-fsanitize=undefined -fsanitize-undefined-trap-on-error";
                ("main.c", include_str!("drivers/main.c"), format!("{c} -O1 {traps}"))
            }
            Language::Go => ("main.go", include_str!("drivers/main.go"), "go build -o main main.go".into()),
            Language::Java => {
                let javac = "javac -Xlint:all -Werror -encoding ascii House.java Main.java";
                ("Main.java", include_str!("drivers/Main.java"), javac.into())
            }
            Language::JavaScript => ("main.js", include_str!("drivers/main.js"), String::new()),
            _ => ("main.lua", include_str!("drivers/main.lua"), String::new()),
        };
        let file = file.name("house").unwrap();
        let (source, home) =
            (file.to_source(), folder.join(if language == Language::Go { "house" } else { "" }));
        let has_count = !source.contains("winning deals is left out");
        fs::create_dir_all(&home).unwrap();
        fs::write(home.join(file.file_name()), source).unwrap();
        fs::write(folder.join(main), if has_count { driver.into() } else { without_count(driver) }).unwrap();
        fs::write(folder.join("go.mod"), "module driver\n\ngo 1.14\n").unwrap();
        if !build.is_empty() {
            run(&build, folder, None);
        }
        Driver { folder: folder.into(), has_count }
    }

    pub fn ask<'a>(&self, command: &str, questions: impl IntoIterator<Item = &'a Question>) -> String {
        let path = self.folder.join("questions");
        fs::write(&path, questions.into_iter().map(Question::line).collect::<String>()).unwrap();
        run(command, &self.folder, Some(File::open(path).unwrap()))
    }
}
