//! Builds a generated file with its language's bare compiler, beside a program that asks it questions.
//!
//! A question is a line of numbers: 1 for a deal or 0 for a hand, a void suit or -1, the wildcards, the number of melds,
//! three kinds and a sort for each meld, 34 counts, and for a deal 34 more that are seen.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use hupai::{
    Counts, Rules,
    generator::{Language, Standalone},
};

pub struct Driver {
    folder: PathBuf,
    command: Vec<String>,
    pub has_count: bool,
}

pub fn question(head: [i32; 3], melds: &[[u8; 4]], counts: &[Counts]) -> String {
    let bytes = melds.as_flattened().iter().chain(counts.as_flattened()).map(|&byte| i32::from(byte));
    let numbers = head.into_iter().chain([melds.len() as i32]).chain(bytes);
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{command:?}: {text}{}", String::from_utf8_lossy(&output.stderr));
    text
}

/// The driver's text, without the sections that the file has nothing for.
fn fitted(driver: &str, lacks: &[&str]) -> String {
    lacks.iter().fold(driver.into(), |text, section| {
        let (before, rest) = text.split_once(&format!("// begin {section}")).unwrap();
        format!("{before}{}", rest.split_once(&format!("// end {section}")).unwrap().1)
    })
}

impl Driver {
    pub fn build(rules: Rules, language: Language, folder: &Path) -> Driver {
        let (file, main, driver, build, run) = match language {
            Language::Rust => (
                "house.rs",
                "main.rs",
                include_str!("drivers/main.rs"),
                "rustc --edition 2021 -D warnings -C opt-level=1 -C overflow-checks main.rs",
                "./main",
            ),
            Language::C => (
                "house.h",
                "main.c",
                include_str!("drivers/main.c"),
                "cc -std=c99 -O2 -Wall -Wextra -Wconversion -Wshadow -Werror -pedantic main.c -o main",
                "./main",
            ),
            Language::Go => {
                ("house/house.go", "main.go", include_str!("drivers/main.go"), "go build -o main", "./main")
            }
            _ => (
                "House.java",
                "Main.java",
                include_str!("drivers/Main.java"),
                "javac -Xlint:all -Werror -encoding ascii House.java Main.java",
                "java -cp . Main",
            ),
        };
        let source = Standalone::new(rules, language).name("house").unwrap().to_source();
        let (has_count, has_void) = (!source.contains("is left out"), rules.takes_void());
        let lacks = [(!has_count).then_some("count"), (!has_void).then_some("void")];
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), source).unwrap();
        fs::write(folder.join(main), fitted(driver, &Vec::from_iter(lacks.into_iter().flatten()))).unwrap();
        if language == Language::Go {
            fs::write(folder.join("go.mod"), "module driver\n\ngo 1.21\n").unwrap();
        }
        let words = |line: &str| line.split(' ').map(String::from).collect::<Vec<_>>();
        let build = words(build);
        output(
            Command::new(&build[0]).args(&build[1..]).env("GOFLAGS", "-buildvcs=false").current_dir(folder),
        );
        let run = run.replace("./", &format!("{}/", folder.display()));
        let command = if language == Language::Java { words(&run) } else { vec![run] };
        Driver { folder: folder.into(), command, has_count }
    }

    /// The names of the forms and then each answer. With `timed`, the seconds for `is_win` or `shanten` instead.
    pub fn ask(&self, questions: &str, timed: Option<&str>) -> String {
        fs::write(self.folder.join("questions"), questions).unwrap();
        let input = File::open(self.folder.join("questions")).unwrap();
        output(
            Command::new(&self.command[0])
                .args(&self.command[1..])
                .args(timed)
                .current_dir(&self.folder)
                .stdin(input),
        )
    }
}
