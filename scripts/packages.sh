# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: finds Rust, and installs the Debian or Ubuntu packages that are missing.

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev)
RUN_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri)
DISPLAY_PACKAGES=(xvfb openbox xdotool wmctrl x11-xkb-utils x11-xserver-utils x11-apps xclip dbus)
SOUND_PACKAGES=(pulseaudio pulseaudio-utils libasound2-plugins)
RIG_PACKAGES=(libnss-wrapper "${SOUND_PACKAGES[@]}" umockdev libumockdev-dev fonts-dejavu-core fonts-wqy-microhei)

need_rust() {
    PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
    if ! command -v cargo >/dev/null; then
        echo "Rust 1.95 or later is needed. Install it from https://rustup.rs, then run this again." >&2
        exit 1
    fi
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If a step fails, install its equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing the system packages that are missing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
