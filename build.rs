//! Compiles the rules of mahjong into constant tables. `docs/how-it-works.md` is the guide.

#[path = "src/generator/mod.rs"]
mod generator;
#[path = "src/model/mod.rs"]
#[allow(dead_code, reason = "the runtime uses the rest")]
mod model;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=src/generator");
    println!("cargo::rerun-if-changed=src/model");

    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?).join("generated");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    for file in generator::generate() {
        fs::write(folder.join(format!("{}.rs", file.name)), file.text)?;
    }
    Ok(())
}
