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

# The Rust that is there, if it has the WebAssembly library. The command is built first, since it needs a newer one.
use_wasm_tools() {
    local version
    version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' bindings/js/Cargo.toml)
    local root=$TOOLS/wasm-bindgen-$version
    [ -x "$root/bin/wasm-bindgen" ] || cargo install --quiet --debug --no-default-features --bin wasm-bindgen \
        --root "$root" --version "$version" wasm-bindgen-cli
    PATH=$root/bin:$PATH
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || use_oldest_rust
    use_node
}

# These three are the oldest that a generated file runs on.
use_oldest_go() {
    from_conda_forge go-1.14 go=1.14
    export GOROOT=$TOOLS/go-1.14/go CGO_ENABLED=0
}

use_oldest_java() {
    from_conda_forge java-8 openjdk=8
}

# As `node12`, since the linters need a newer one.
use_oldest_node() {
    (from_conda_forge node-12 nodejs=12)
    mkdir -p "$TOOLS/node-12/alone"
    ln -sf "$TOOLS/node-12/bin/node" "$TOOLS/node-12/alone/node12"
    PATH=$TOOLS/node-12/alone:$PATH
}

use_each_lua() {
    for lua in lua5.{1,2,3,4} luajit; do
        from_debian "$lua" "$lua"
    done
    from_conda_forge lua-lint stylua=2.5 selene=0.29
}

use_clang() {
    from_debian clang-14 clang-14
}

use_c_linters() {
    from_conda_forge c-lint clang-format=22 cppcheck=2.20
}

# A browser needs its libraries and fonts where the system keeps them.
use_browsers() {
    local packages=()
    [ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || packages+=(chromium fonts-dejavu-core)
    command -v firefox-esr >/dev/null || packages+=(firefox-esr)
    command -v WebKitWebDriver >/dev/null || packages+=(webkit2gtk-driver)
    command -v xvfb-run >/dev/null || packages+=(xvfb xauth)
    if ((${#packages[@]} > 0)); then
        [ "$(id -u)" -eq 0 ] || fail "the page's tests need these Debian packages: ${packages[*]}"
        apt-get -qq update
        DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends --yes "${packages[@]}" >/dev/null
    fi
    command -v geckodriver >/dev/null || from_conda_forge geckodriver geckodriver
}

use_qemu() {
    from_debian qemu-system-arm qemu-system-arm
}

use_arm_gcc() {
    from_debian arm-none-eabi-gcc gcc-arm-none-eabi
}

use_valgrind() {
    command -v valgrind >/dev/null || from_conda_forge valgrind valgrind
}

use_python_tools() {
    local root=$TOOLS/python
    [ -e "$root/bin/python" ] || python3 -m venv "$root"
    "$root/bin/pip" install --quiet --disable-pip-version-check --requirement .ci/requirements.txt
    PATH=$root/bin:$PATH
}

# Debian's packages are unpacked, not installed, so that they replace none of the system's.
from_debian() {
    local program=$1 root=$TOOLS/$2
    command -v "$program" >/dev/null && return
    if [ ! -e "$root/installed" ]; then
        mkdir -p "$root/archives/partial" "$root/lists/partial" "$root/bin"
        local apt=(apt-get -qq -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root" -o Debug::NoLocking=1)
        "${apt[@]}" update
        "${apt[@]}" install --download-only --no-install-recommends --yes "$2"
        for package in "$root"/archives/*.deb; do
            dpkg -x "$package" "$root"
        done
        local system
        system=$(uname -m)-linux-gnu
        printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' \
            "$root/usr/lib/$system:$root/lib/$system" "$root/usr/bin/$program" >"$root/bin/$program"
        chmod +x "$root/bin/$program"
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
        micromamba create --quiet --yes --prefix "$root" --channel conda-forge "$@" ||
            fail "conda-forge could not install $*"
        touch "$root/installed"
    fi
    PATH=$root/bin:$PATH
}
