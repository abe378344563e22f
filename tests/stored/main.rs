//! Rule files of format 1, with what the releases that stored them made of each. The files are never edited to fit a
//! later change.

#![cfg(feature = "cli")]

use std::process::Command;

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
        _ => found == frozen,
    }
}

#[test]
fn each_stored_file_keeps_its_meaning() {
    for case in include_str!("answers.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let line = case["line"].as_str().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_hupai"));
        command.args(line.split(' ')).arg("--json").env_remove("HUPAI_RULES");
        let output = command.current_dir("tests/stored/rules").output().unwrap();
        let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let found: Value = records.map(Result::unwrap).collect();
        assert_eq!(case["status"], output.status.code().unwrap(), "{line}");
        assert!(holds(&found, &case["answers"]), "{line}: {found}");
    }
}
