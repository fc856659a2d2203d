# shellcheck shell=bash
# Installs the libretro cores that the system's packages offer. `play` sources this after needs.sh.

# Debian's packages for the known systems, and what Fedora and Arch call some of them.
wanted_cores() {
    echo libretro-core-info
    sed -n 's/^package = "\(.*\)"/\1/p' "$ROOT/assets/libretro/systems.toml" | sort -u
    case $1 in
    dnf) printf 'libretro-%s\n' bsnes-mercury desmume2015 pcsx-rearmed ;;
    pacman) echo libretro-bsnes ;;
    esac
}

is_installed() {
    case $1 in
    apt-get) [ "$(dpkg-query -W -f '${db:Status-Status}' "$2")" = installed ] ;;
    dnf) rpm -q "$2" ;;
    pacman) pacman -Q "$2" ;;
    esac >/dev/null 2>&1
}

# Prints those of the named packages that the package manager has.
offered() {
    local manager=$1 package
    shift
    if [ "$manager" = dnf ]; then
        dnf -q repoquery --queryformat '%{name}\n' "$@" | sort -u
        return
    fi
    for package; do
        case $manager in
        apt-get) LC_ALL=C apt-cache policy "$package" | grep 'Candidate: [^(]' ;;
        pacman) pacman -Si "$package" ;;
        esac >/dev/null 2>&1 && echo "$package"
    done
}

install_cores() {
    local manager package missing=() cores=()
    for manager in apt-get dnf pacman ''; do
        have "$manager" && break
    done
    [ -n "$manager" ] || return 0
    for package in $(wanted_cores "$manager"); do
        is_installed "$manager" "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "looking for emulator cores, which only ROMs need. Ctrl+C goes on without them"
    if [ "$manager" = apt-get ]; then
        # Asked apart, so that a password that is not given is not asked for again.
        as_root true || return
        as_root apt-get update -qq || say "some package lists could not be updated"
    fi
    for package in $(offered "$manager" "${missing[@]}"); do
        cores+=("$package")
    done
    [ ${#cores[@]} -gt 0 ] || return
    say "installing with $manager: ${cores[*]}"
    case $manager in
    apt-get) apt_install "${cores[@]}" ;;
    dnf) as_root dnf install -y "${cores[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${cores[@]}" ;;
    esac
}

# It tries once, whatever comes of it, and never keeps the console from starting.
want_cores() {
    local target=${CARGO_TARGET_DIR:-$ROOT/target}
    [ ! -e "$target/cores-tried" ] || return 0
    { mkdir -p "$target" && : >"$target/cores-tried"; } || return 0
    trap : INT
    (install_cores) </dev/null >&2 ||
        say "going on without further cores. To try again, delete $target/cores-tried"
    trap - INT
}
