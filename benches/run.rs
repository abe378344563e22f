//! Starts `benches/speed`. That is a crate of its own, so that `cargo test` needs none of the peers that it races.

use std::{
    env, io,
    process::{Command, ExitCode},
};

fn main() -> io::Result<ExitCode> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--release", "--locked", "--manifest-path", "benches/speed/Cargo.toml"]);
    cargo.args(["--target-dir", concat!(env!("CARGO_TARGET_TMPDIR"), "/speed")]);
    cargo.args(cfg!(feature = "small").then_some("--features=small")).arg("--").args(env::args_os().skip(1));
    let status = cargo.env("HUPAI_COMMAND", env!("CARGO_BIN_EXE_hupai")).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
