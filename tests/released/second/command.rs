//! Commands with the JSON that the release printed for them. A later answer may have more keys, and nothing else new.
//!
//! `stored` has rule files of format 1. No case pins the order of tied discards in a plan, or its default detours.

#![cfg(feature = "cli")]

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

fn holds(found: &Value, frozen: &Value) -> bool {
    match (found, frozen) {
        (Value::Object(found), Value::Object(frozen)) => {
            frozen.iter().all(|(key, value)| found.get(key).is_some_and(|found| holds(found, value)))
        }
        (Value::Array(found), Value::Array(frozen)) => {
            found.len() == frozen.len()
                && found.iter().zip(frozen).all(|(found, frozen)| holds(found, frozen))
        }
        (Value::Number(found), Value::Number(frozen)) => {
            (found.as_f64().unwrap() - frozen.as_f64().unwrap()).abs() < 1e-6
        }
        // An empty text stands for words that may change.
        (Value::String(_), Value::String(frozen)) if frozen.is_empty() => true,
        _ => found == frozen,
    }
}

#[test]
fn each_command_gives_its_frozen_answer() {
    for case in include_str!("answers.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let line = case["line"].as_str().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_hupai"));
        command.args(line.split(' ')).arg("--json").env_remove("HUPAI_RULES");
        command.current_dir("tests/released/second/stored");
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(case["input"].as_str().unwrap().as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let found: Value = records.map(Result::unwrap).collect();
        assert_eq!(case["status"], output.status.code().unwrap(), "{line}");
        assert!(holds(&found, &case["answers"]), "{line}: {found}");
    }
}
