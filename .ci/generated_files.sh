# The stages for the files of `hupai generate`.

TEMPLATES=src/standalone/templates
DRIVERS=tests/standalone/drivers

use_each_language() {
    use_oldest_go
    use_oldest_java
    use_node
    use_oldest_node
    use_each_lua
}

# Each template is real source, under its own formatter and linter.
templates() {
    use_each_language
    use_c_linters
    use_clang
    local out=target/standalone npm=target/standalone/npm
    mkdir -p $npm
    rustfmt --check --edition 2024 $TEMPLATES/house.rs
    clippy-driver --edition 2024 --crate-type lib --emit metadata -D warnings --out-dir $out $TEMPLATES/house.rs

    clang-format --dry-run --Werror $TEMPLATES/{house.h,House.java} $DRIVERS/*.{c,java}
    cppcheck --quiet --error-exitcode=1 --enable=warning,portability --language=c $TEMPLATES/house.h
    check_c_warnings $TEMPLATES/house.h
    javac -Xlint:all -Werror -d $out $TEMPLATES/House.java

    check_go_format $TEMPLATES $DRIVERS
    go vet $TEMPLATES/house.go

    stylua --check --config-path $TEMPLATES/stylua.toml $TEMPLATES $DRIVERS
    selene --quiet --config $TEMPLATES/selene.toml $TEMPLATES/house.lua $DRIVERS/main.lua

    # The package's own linters, apart from it, since another lane installs those.
    cp bindings/js/{package.json,package-lock.json,.npmrc,eslint.config.js} $TEMPLATES/house.js $DRIVERS/main.js $npm
    cd $npm
    npm ci --ignore-scripts --loglevel error
    npx eslint house.js main.js
    npx prettier --check --print-width 120 house.js main.js
    npx tsc --allowJs --checkJs --strict --noEmit --target es2019 --module commonjs --types node house.js
}

check_c_warnings() {
    for compiler in gcc clang-14; do
        for language in "c -std=c99" "c++ -std=c++11"; do
            # shellcheck disable=SC2086
            $compiler -x $language -Wall -Wextra -Wconversion -Werror -pedantic -fsyntax-only -include "$1" /dev/null
        done
    done
}

check_go_format() {
    local unformatted
    unformatted=$(gofmt -l "$@")
    [ -z "$unformatted" ] || fail "gofmt would change $unformatted"
}

# Each language against the crate, on the oldest version that it names, and then the manual's server and recipes.
standalone() {
    use_each_language
    use_clang
    build_programs
    local built=target/tmp/standalone
    rm -rf $built
    cargo test --test standalone -- --ignored
    check_go_format $built/go-*/house
    for header in $built/c-*/house.h; do
        check_c_warnings "$header"
    done

    local hupai=$PWD/target/debug manual=$PWD/docs/servers.md
    mkdir $built/manual
    cd $built/manual
    # A block whose first line is a comment with a file's name goes on in that file.
    awk '/^```./ { getline; file = /^(#|\/\/) [a-z.]+$/ ? $2 : "" } /^```$/ { file = "" } file { print >>file }' "$manual"
    PATH=$hupai:$PATH sh -e test.sh
    node12 --input-type module --eval 'import { shanten } from "./house.js"; shanten.length'
}

# With `--small`, the flash that wins, shanten and useful tiles take on a Cortex-M0, for each rule set and example game.
small_files() {
    build_programs
    local hupai=$PWD/target/debug/hupai out=$PWD/target/standalone/small drivers=$PWD/$DRIVERS games rules name
    local link=$PWD/bindings/c/examples/firmware/link.ld
    mapfile -t games < <(grep -L '^# A target' "$PWD"/examples/rules/*.toml)
    use_cortex_m0
    use_arm_gcc
    export CARGO_TARGET_DIR=$out/target
    mkdir -p "$out"
    cd "$out"
    printf '[package]\nname = "small"\nedition = "2024"\n[profile.release]\nlto = true\nopt-level = "s"\n[workspace]\n' >Cargo.toml
    for rules in basic riichi sanma hongkong mcr sichuan taiwan "${games[@]}"; do
        name=$(basename "$rules" | tr . -)
        mkdir -p "src/bin/$name"
        cp "$drivers/firmware.rs" "src/bin/$name/main.rs"
        "$hupai" generate --rules "$rules" --small --lang rust --name house --output "src/bin/$name/house.rs"
        "$hupai" generate --rules "$rules" --small --lang c --name house --output "src/bin/$name/house.h"
    done
    cargo build --quiet --release --target thumbv6m-none-eabi

    in_c() {
        arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -Os -std=c99 -ffreestanding -nostdlib -Wall -Wextra -Wconversion -Werror \
            -I"src/bin/$1" -DASKED="$2" -fcallgraph-info=su -T "$link" -Wl,-z,noexecstack "$drivers/firmware.c" -lgcc -o image
    }
    flash() { size "$1" | awk 'END { print $1 + $2 }'; }
    for name in $(ls src/bin); do
        in_c "$name" 7
        local c rust stack
        c=$(flash image) rust=$(flash "target/thumbv6m-none-eabi/release/$name")
        stack=$(python3 "$OLDPWD/.ci/deepest_stack.py" image-firmware.ci)
        echo "$name: $c bytes of flash and $stack of stack in C, and $rust of flash in Rust"
        ((c <= 12288 && rust <= 12288)) || fail "$name is over its budget"
    done
    for name in riichi hongzhong-toml; do
        for question in is_win:1 shanten:2 useful:4; do
            in_c $name "${question#*:}"
            timeout 120 qemu-system-arm -M microbit -nographic -semihosting-config enable=on,target=native \
                -singlestep -d exec,nochain -D trace -kernel image </dev/null
            echo "$name in C: ${question%:*} takes $(wc -l <trace) instructions"
        done
    done
    rm trace
}
