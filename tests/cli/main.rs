//! The `hupai` command, as a user or another program runs it.

#![cfg(feature = "cli")]

mod advice;
mod answers;
mod batch;
mod exports;
mod play;
#[path = "../reference/mod.rs"]
mod reference;
mod refusals;
mod rule_files;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

/// The arguments are split at spaces.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hupai"));
    command.args(arguments.split_whitespace()).env_remove("HUPAI_RULES");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn feed(arguments: &str, input: &[u8]) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The program may refuse its input before it has all been written.
        scope.spawn(move || stdin.write_all(input));
        finish(child)
    })
}

fn run(arguments: &str) -> Run {
    feed(arguments, b"")
}

fn json(arguments: &str) -> Value {
    let run = run(&format!("{arguments} --json"));
    assert_eq!(run.err, "");
    serde_json::from_str(&run.out).unwrap()
}

const PROBLEM: &str = "5\n1 1\n1 2\n1 3\n1 4\n2 1\n3 1\n3 2\n3 3\n3 4\n5 1\n5 2\n5 3\n5 4\n";

/// Asserts that `value` has each field of `expected`.
fn assert_has(value: &Value, expected: Value) {
    for (key, field) in expected.as_object().unwrap() {
        assert_eq!(value.get(key), Some(field), "{key}");
    }
}
