#!/bin/sh
# Builds dist/. It needs Rust's wasm32-unknown-unknown target, and the wasm-bindgen command at the version in Cargo.toml.
set -eu

module() {
    name=$1 profile=$2
    shift 2
    cargo build --locked --profile "$profile" --target wasm32-unknown-unknown --target-dir target "$@"
    wasm-bindgen --target web --remove-name-section --remove-producers-section --out-dir src/wasm --out-name "$name" \
        "target/wasm32-unknown-unknown/$profile/native.wasm"
}

rm -rf dist src/wasm
module lite lite --no-default-features
module whole release
# Comments are for the types, and would only add to the download.
tsc --emitDeclarationOnly
tsc --declaration false --stripInternal false --removeComments
cp -R src/wasm dist/
tsc --ignoreConfig --allowJs --noCheck --removeComments --target es2022 --module es2022 --outDir dist/wasm src/wasm/*.js
