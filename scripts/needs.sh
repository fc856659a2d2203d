# shellcheck shell=bash
# Finds what is missing on this machine and installs it. The other scripts source this.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf 'couchcade: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        fail "there is no sudo here. Run this as root, then try again: $*"
    fi
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Installs those of the named Debian packages that are missing.
need_debian_packages() {
    have apt-get || fail "these Debian packages, or your system's own, are needed: $*"
    local package missing=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing with apt: ${missing[*]}"
    # One unreachable source fails the update, yet the others may well have the packages.
    as_root apt-get update -qq || say "some package lists could not be updated"
    apt_install "${missing[@]}"
}

can_link() {
    have cc && have pkg-config && pkg-config --exists sdl2 &&
        { [ "$(uname)" != Linux ] || pkg-config --exists libudev dbus-1; }
}

announce() { say "installing with: $*"; }

# A C toolchain to link with, and the headers of SDL2, udev and D-Bus.
need_libraries() {
    local install
    if can_link; then
        :
    elif have apt-get; then
        need_debian_packages gcc libc6-dev pkg-config libsdl2-dev libudev-dev libdbus-1-dev
    elif have dnf; then
        install=(dnf install -y gcc pkgconf-pkg-config 'pkgconfig(sdl2)' 'pkgconfig(libudev)' dbus-devel)
        announce "${install[@]}" && as_root "${install[@]}"
    elif have pacman; then
        install=(pacman -S --needed --noconfirm gcc pkgconf sdl2-compat systemd-libs dbus)
        announce "${install[@]}" && as_root "${install[@]}"
    elif have brew; then
        install=(brew install pkgconf sdl2)
        announce "${install[@]}" && "${install[@]}"
    fi
    can_link || fail "install a C compiler, pkg-config and the headers of SDL2, udev and D-Bus, then try again"
    # Homebrew keeps SDL2 where the linker does not look.
    LIBRARY_PATH=$(pkg-config --variable=libdir sdl2)${LIBRARY_PATH:+:$LIBRARY_PATH}
    export LIBRARY_PATH
}

rust_is_at_least() {
    local found
    have cargo && found=$(rustc --version 2>/dev/null | cut -d' ' -f2) &&
        [ "$(printf '%s\n' "$1" "$found" | sort -t. -k1,1n -k2,2n | head -n 1)" = "$1" ]
}

agrees() {
    local answer
    [ -t 0 ] && read -r -p "couchcade: $1 [Y/n] " answer && [[ ! $answer =~ ^[Nn] ]]
}

# The Rust that Cargo.toml asks for. It goes into the user's home, so it is offered, not imposed.
need_rust() {
    local wanted
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$ROOT/Cargo.toml")
    rust_is_at_least "$wanted" && return
    # A shell that was open when rustup ran does not have it on its path yet.
    PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    rust_is_at_least "$wanted" && return
    say "Rust $wanted or newer is needed"
    if have rustup && agrees "Install the latest stable Rust with rustup?"; then
        rustup toolchain install stable
        export RUSTUP_TOOLCHAIN=stable
    elif ! have rustup && agrees "Install it with rustup, from https://rustup.rs?"; then
        have curl || need_debian_packages curl ca-certificates
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y
    fi
    rust_is_at_least "$wanted" || fail "get Rust from https://rustup.rs, or run: rustup update"
}

need_to_build() {
    need_libraries
    need_rust
}
