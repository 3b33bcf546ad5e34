# shellcheck shell=bash
# Sourced by the other scripts, after packages.sh: the toolchain for browsers, and the build of dist/web.

WEB_TARGET=wasm32-unknown-unknown
WEB_TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/carom"
# The version of conda-forge's Rust that is used where rustup cannot add the target.
CONDA_RUST=1.96.0

has_web_target() {
    [[ -d "$(rustc --print target-libdir --target "$WEB_TARGET")" ]]
}

# Sets WEB_PATH, on which cargo can build for a browser.
need_web_target() {
    WEB_PATH="$PATH"
    local conda="$WEB_TOOLS/rust-$CONDA_RUST"
    if has_web_target || { [[ ! -d "$conda/lib/rustlib/$WEB_TARGET" ]] && rustup target add "$WEB_TARGET" 2>/dev/null; }; then
        return
    fi
    if [[ ! -d "$conda/lib/rustlib/$WEB_TARGET" ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "Rust's $WEB_TARGET target is needed. Add it with rustup, or install micromamba, and run this again." >&2
            exit 1
        fi
        micromamba create --yes --quiet --prefix "$conda" --channel conda-forge "rust=$CONDA_RUST" "rust-std-$WEB_TARGET=$CONDA_RUST" >&2
    fi
    WEB_PATH="$conda/bin:$PATH"
}

# Runs a cargo command for the browser.
web_cargo() {
    PATH="$WEB_PATH" CC_wasm32_unknown_unknown=clang AR_wasm32_unknown_unknown=llvm-ar \
        cargo "$1" --locked --target "$WEB_TARGET" "${@:2}"
}

need_web_compiler() {
    need_packages build-essential clang llvm
    need_web_target
}

need_web_tools() {
    need_web_compiler
    local version
    version="$(cargo pkgid wasm-bindgen)"
    version="${version##*@}"
    WASM_BINDGEN="$WEB_TOOLS/wasm-bindgen-$version/bin/wasm-bindgen"
    [[ -x "$WASM_BINDGEN" ]] ||
        cargo install wasm-bindgen-cli --debug --version "$version" --bin wasm-bindgen --root "$WEB_TOOLS/wasm-bindgen-$version"
}

# Prints a file of assets/web with each {{name}} filled in: the page's messages, and the NAME=VALUE pairs given.
fill_in() {
    local text pair
    text="$(<"assets/web/$1")"
    while IFS= read -r pair; do
        text="${text//"{{${pair%%=*}}}"/"${pair#*=}"}"
    done < <(printf '%s\n' "${@:2}"; sed -n 's/^\(page-[a-z-]*\) = /\1=/p' assets/text/en/web.ftl)
    printf '%s\n' "$text"
}

build_for_browsers() {
    need_web_tools
    web_cargo build --bin carom --profile web --target-dir "${CARGO_TARGET_DIR:-target}/browser"
    local stage=dist/web.new version files
    rm -rf "$stage"
    mkdir -p "$stage/files"
    "$WASM_BINDGEN" --target web --no-typescript --remove-name-section --remove-producers-section --out-dir "$stage/files" \
        "${CARGO_TARGET_DIR:-target}/browser/$WEB_TARGET/web/carom.wasm"
    cp assets/web/{loader.js,metronome.js,page.css} "$stage/files"
    version="v-$(cat "$stage"/files/* assets/web/* packaging/web-icon.png | sha256sum | cut -c1-12)"
    mv "$stage/files" "$stage/$version"
    # It is assets/icon.png in 256 colours, since every byte counts toward the limit.
    cp packaging/web-icon.png "$stage/icon.png"
    : >"$stage/relay.txt"
    fill_in manifest.json >"$stage/manifest.json"
    files="$(cd "$stage" && echo icon.png manifest.json relay.txt "$version"/*)"
    fill_in index.html "version=$version" "bytes=$(wc -c <"$stage/$version/carom_bg.wasm")" >"$stage/index.html"
    fill_in keeper.js "version=$version" "files=$files" >"$stage/keeper.js"
    rm -rf dist/web
    mv "$stage" dist/web
}

# Puts the linter, the type checker and playwright on PATH.
need_node_tools() {
    if ! node -e 'process.exit(Number(process.versions.node.split(".")[0] < 20))' 2>/dev/null; then
        echo "Node.js 20 or later is needed, with npm. Install it from https://nodejs.org, then run this again." >&2
        exit 1
    fi
    npm ci --prefix tests/web --no-audit --no-fund --silent
    PATH="$PWD/tests/web/node_modules/.bin:$PATH"
}

check_page_scripts() {
    need_node_tools
    eslint --config tests/web/eslint.config.js assets/web/*.js tests/web/*.js
    local check_types=(tsc --noEmit --strict --checkJs --target es2022 --module es2022 --moduleResolution bundler --typeRoots assets/web)
    "${check_types[@]}" --lib es2022,dom assets/web/loader.js
    "${check_types[@]}" --lib es2022,webworker assets/web/{keeper,metronome}.js
}
