//! `hupai completions`

use std::io::Write;

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;
use serde_json::json;

use crate::output::Output;

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  hupai completions bash > ~/.local/share/bash-completion/completions/hupai
  hupai completions fish > ~/.config/fish/completions/hupai.fish")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut command: Command, out: &mut Output) -> Result<()> {
        // `generate` panics on a failed write, so it gets a buffer and not a pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "hupai", &mut script);
        if out.wants_json {
            return out
                .json(&json!({ "shell": self.shell.to_string(), "script": String::from_utf8(script)? }));
        }
        Ok(out.write_all(&script)?)
    }
}
