# Each function puts a tool on the PATH, after installing it under $TOOLS if need be.

# The oldest supported Rust, with the WebAssembly library and the source of `core`.
use_oldest_rust() {
    from_conda_forge rust-1.85 rust=1.85.0 rust-src=1.85.0 rust-std-wasm32-unknown-unknown=1.85.0
    # Cargo looks for `cargo-clippy` in its own home first, unless that is on the PATH.
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
}

use_node() {
    command -v node >/dev/null || from_conda_forge node nodejs
}

# Debian's packages are unpacked, not installed, so that they replace none of the system's.
use_qemu() {
    command -v qemu-system-arm >/dev/null && return
    local root=$TOOLS/qemu
    if [ ! -e "$root/installed" ]; then
        mkdir -p "$root/archives/partial" "$root/lists/partial" "$root/bin"
        local apt=(apt-get -qq -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root" -o Debug::NoLocking=1)
        "${apt[@]}" update
        "${apt[@]}" install --download-only --no-install-recommends --yes qemu-system-arm
        for package in "$root"/archives/*.deb; do
            dpkg -x "$package" "$root"
        done
        local system
        system=$(uname -m)-linux-gnu
        printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' \
            "$root/usr/lib/$system:$root/lib/$system" "$root/usr/bin/qemu-system-arm" >"$root/bin/qemu-system-arm"
        chmod +x "$root/bin/qemu-system-arm"
        touch "$root/installed"
    fi
    PATH=$root/bin:$PATH
}

from_conda_forge() {
    local root=$TOOLS/$1
    shift
    if [ ! -e "$root/installed" ]; then
        command -v micromamba >/dev/null || fail "micromamba is needed to install $*"
        rm -rf "$root"
        micromamba create --quiet --yes --prefix "$root" --channel conda-forge "$@"
        touch "$root/installed"
    fi
    PATH=$root/bin:$PATH
}
