//! Compiles a rule file into one constant.

use std::{env, error::Error, fs, path::Path};

const RULES: &str = "../rules/pair-258.toml";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={RULES}");
    let file = hupai::generator::RuleFile::from_bytes(&fs::read(RULES)?)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("house.rs"), file.to_source()?)?)
}
