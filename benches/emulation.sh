#!/usr/bin/env bash
# Frames per CPU second of Couchcade, its child included, beside RetroArch: the same core and ROM,
# uncapped, with rewind off and no window or sound device. Needs retroarch, cc65 and the core.
#
# Usage: benches/emulation.sh [ROM CORE.so]     (by default the NES test ROM in Nestopia)
# FRAMES and ROUNDS set the length; COUCHCADE names a binary that is already built.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
frames=${FRAMES:-4000}
rounds=${ROUNDS:-5}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [ $# -eq 2 ]; then
    rom=$1 core=$2
else
    rom=$work/test.nes core=$(echo /usr/lib/*/libretro/nestopia_libretro.so)
    ca65 -o "$work/test.o" "$root/tests/machines/nes.s"
    ld65 -C "$root/tests/machines/flat.cfg" -o "$rom" "$work/test.o"
fi
if [ -z "${COUCHCADE:-}" ]; then
    cargo build --release --manifest-path "$root/Cargo.toml"
    COUCHCADE=$root/target/release/couchcade
fi

printf '[rewind]\nmode = "off"\n[cores]\n%s = "%s"\n' "${rom##*.}" "$core" >"$work/config.toml"
{
    printf '%s_driver = "null"\n' video audio input input_joypad
    printf '%s = "false"\n' video_vsync vrr_runloop_enable config_save_on_exit gamemode_enable \
        suspend_screensaver_enable discord_allow cheevos_enable network_cmd_enable
    printf 'savefile_directory = "%s"\n' "$work"
} >"$work/retroarch.cfg"

ours() { "$COUCHCADE" run "$rom" --home "$work" --ticks "$1"; }
theirs() {
    env -i PATH="$PATH" HOME="$work" DBUS_SESSION_BUS_ADDRESS=disabled: \
        retroarch -c "$work/retroarch.cfg" -L "$core" --max-frames "$1" "$rom"
}

cpu_seconds() {
    local TIMEFORMAT='%U %S'
    { time "$@" >/dev/null 2>&1; } 2>&1 | awk '{ print $1 + $2 }'
}

# A run of one frame takes starting and stopping out of the figure.
speed() {
    local short long
    short=$(cpu_seconds "$1" 1)
    long=$(cpu_seconds "$1" $((frames + 1)))
    awk "BEGIN { print $frames / ($long - $short) }"
}

# Once in the open, so that a failure shows.
ours 1 >/dev/null
theirs 1 >/dev/null
for _ in $(seq "$rounds"); do
    echo "$(speed ours) $(speed theirs)"
done | awk '{ printf "%.2f  Couchcade %.0f  RetroArch %.0f\n", $1 / $2, $1, $2 }' | sort -n |
    awk '{ print; ratio[NR] = $1 } END { print "median ratio", ratio[int((NR + 1) / 2)] }'
