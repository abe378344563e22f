//! Input from pipes and saved files, and output into pipes.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::{PROBLEM, command, feed, finish};

const HANDS: &str = "11m\n\n# a comment\n一二三萬 🀄🀄 # another\n12m\n";

/// The same text, as different programs save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        text.replace('\n', "\u{85}").into(),
        text.replace('\n', "\u{2028}").into(),
        text.replace('\n', "\u{2029}").into(),
        text.replace('\n', "\x0b").into(),
        text.replace('\n', "\x0c").into(),
    ]
}

#[test]
fn every_way_to_save_a_file_gives_the_same_answers() {
    for (line, text, answers) in [("check -", HANDS, 3), ("analyze - --json", HANDS, 3), ("zjoi", PROBLEM, 1)]
    {
        let clean = feed(line, text.as_bytes());
        assert_eq!((clean.status, clean.out.lines().count()), (0, answers));
        for bytes in savings(text) {
            assert_eq!(feed(line, &bytes).out, clean.out, "{bytes:?}");
        }
    }
}

#[test]
fn a_bad_line_loses_no_other() {
    let long = |filler: u8| vec![filler; 100_000];
    let input =
        [b"11m\n8z\n\xff\xfe\xfd\n", &long(b'1')[..], b"\r\n#", &long(b'x'), b"\n", &long(b' '), b"1m\n22m"]
            .concat();
    let run = feed("check - --json", &input);
    let records: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = [(1, ""), (2, "no 8z"), (3, "not text"), (4, "4096 bytes"), (6, "4096 bytes"), (7, "")];
    assert_eq!((run.status, records.len(), run.err.lines().count()), (2, expected.len(), 1));
    for (record, (line, cause)) in records.iter().zip(expected) {
        assert_eq!(record["line"], line);
        assert!(
            record["error"]
                .as_str()
                .map_or(cause.is_empty(), |error| !cause.is_empty() && error.contains(cause))
        );
    }
    assert_eq!(feed("analyze -", &input).out.lines().count(), expected.len());
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = command("check -").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("1m\n", "does not win"), ("11m\n", "wins"), (&"1".repeat(5000), "limit")] {
        stdin.write_all(line.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(answer));
    }
    drop(stdin);
    assert_eq!(finish(child).status, 2);
}

#[test]
fn endless_contest_input_is_refused() {
    let mut child = command("zjoi").spawn().unwrap();
    while child.stdin.as_mut().unwrap().write_all(&[b' '; 1024]).is_ok() {}
    assert!(finish(child).err.contains("limit of 65536 bytes"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in
        ["count --list", "sample --shanten 0 -n 999999999999 --json", "tables distance-standard --json"]
    {
        let mut child = command(line).spawn().unwrap();
        drop(child.stdout.take());
        let run = finish(child);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{line}");
    }
}
