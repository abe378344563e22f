use std::{env, fs};

#[test]
fn the_header_is_fresh() {
    let mut header = Vec::new();
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/lib.rs")
        .generate()
        .unwrap()
        .write(&mut header);
    if env::var_os("HUPAI_REFRESH").is_some_and(|value| value == "1") {
        fs::write("include/hupai.h", &header).unwrap();
    }
    assert!(fs::read("include/hupai.h").unwrap() == header, "run `HUPAI_REFRESH=1 cargo test`");
}
