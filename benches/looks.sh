#!/usr/bin/env bash
# Pictures a second, and the console's CPU time for each, under every look: in a 1920x1080 window on
# Xvfb, scaled to fill it on the processor, with a core whose every pixel changes in every frame.
#
# Usage: benches/looks.sh     (COUCHCADE names a binary that is already built)
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
if [ -z "${COUCHCADE:-}" ]; then
    cargo build --release --manifest-path "$root/Cargo.toml"
    COUCHCADE=$root/target/release/couchcade
fi
cc -O2 -w -shared -fPIC -o "$work/mock.so" "$root/tests/machines/mock_core.c"
cc -O2 -shared -fPIC -o "$work/presents.so" "$root/benches/presents.c"
Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1920x1080x24 >"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY SDL_RENDER_DRIVER=software SDL_AUDIODRIVER=dummy
openbox 2>/dev/null &
sleep 1

# The first second is left out. The hint bar lies over the next three.
measure() {
    local system=$1 width=$2 height=$3 look=$4
    mkdir -p "$work/couch/roms"
    echo "1 busy rate=60 wide=$width high=$height" >"$work/couch/roms/game.$system"
    printf 'video.scaling = "fill"\ncores.%s = "%s"\nlooks.%s = { %s }\n' \
        "$system" "$work/mock.so" "$system" "$look" >"$work/couch/config.toml"
    printf '%-8s %-52s' "${width}x$height" "$look"
    { timeout 9 env LD_PRELOAD="$work/presents.so" \
        "$COUCHCADE" play "game.$system" --home "$work/couch" || true; } |
        awk 'NR == 60 { began = $1; cpu = $2 } END {
            printf "%5.1f a second  %4.1f ms\n", (NR - 60) / ($1 - began), 1000 * ($2 - cpu) / (NR - 60) }'
    rm -rf "$work/couch"
}

measure nes 320 240 'bezel = false'
measure nes 320 240 'bezel = true'
measure nes 320 240 'bezel = true, filter = "scanlines"'
measure gb 160 144 'bezel = true, filter = "lcd", palette = "green"'
measure gba 240 160 'bezel = true, filter = "lcd"'
measure nes 640 480 'bezel = true, filter = "scanlines"'
measure nes 640 480 'bezel = true, filter = "lcd", palette = "green"'
