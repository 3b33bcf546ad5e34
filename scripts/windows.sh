# shellcheck shell=bash
# Sourced by the scripts that build for Windows from Linux, after packages.sh.

WINDOWS_TARGET=x86_64-pc-windows-gnu

# rustup has the standard library for Windows ready made. Where it cannot fetch it, conda-forge's Rust has the source.
build_for_windows() {
    need_packages gcc-mingw-w64-x86-64
    if [[ -d "$(rustc --print target-libdir --target "$WINDOWS_TARGET")" ]] || rustup target add "$WINDOWS_TARGET"; then
        cargo build --release --locked --target "$WINDOWS_TARGET"
    else
        build_with_standard_library
    fi
}

build_with_standard_library() (
    local toolchain="${XDG_CACHE_HOME:-$HOME/.cache}/carom/windows-rust" object
    if [[ ! -x "$toolchain/bin/cargo" ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "Building for Windows needs rustup's $WINDOWS_TARGET target, or micromamba to fetch a Rust with sources." >&2
            exit 1
        fi
        micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge rust=1.96.0 rust-src=1.96.0
    fi
    export PATH="$toolchain/bin:$PATH" RUSTC_BOOTSTRAP=1
    # Every program is linked with these two, and cargo does not build them with the rest of the library.
    local objects="$toolchain/lib/rustlib/$WINDOWS_TARGET/lib"
    mkdir -p "$objects"
    for object in rsbegin rsend; do
        [[ -f "$objects/$object.o" ]] || rustc --target "$WINDOWS_TARGET" --emit=obj -o "$objects/$object.o" \
            "$toolchain/lib/rustlib/src/rust/library/rtstartup/$object.rs"
    done
    cargo build --release --locked -Zbuild-std --target "$WINDOWS_TARGET"
)
