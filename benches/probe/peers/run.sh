#!/usr/bin/env bash
# Usage: run.sh CASE [probe.py options]
#   ra-menu-{sdl2,gl,soft}  ra-nes-{sdl2,gl,soft}  mednafen-{opengl,soft,tuned-soft}
#   ra-uncapped (frames per second; no X, no options)
# RA_EXTRA: further retroarch.cfg lines. MEDNAFEN_EXTRA: further mednafen options.
set -euo pipefail
name=${1:?usage: run.sh CASE [probe.py options]}
shift
here=$(cd "$(dirname "$0")" && pwd)
probe=$here/../probe.py
core=${NES_CORE:-$(echo /usr/lib/*/libretro/nestopia_libretro.so)}
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
rom=$tmp/flash.nes
"$here/../flash-rom/build.sh" "$rom"

# One value per key: the first given.
config() {
    printf '%s\n' "${RA_EXTRA:-}" "$@" | cat "$here/retroarch-offline.cfg" - "$here/retroarch.cfg" |
        awk '/^[a-z]/ && !seen[$1]++' >"$tmp/ra.cfg"
}

# SDL draws through OpenGL (llvmpipe under Xvfb) unless told not to: "soft" tells it.
driver=${name##*-}
if [ "$driver" = soft ]; then
    case $name in ra-*) driver=sdl2 ;; *) driver=softfb ;; esac
    set -- --env SDL_RENDER_DRIVER=software --env SDL_FRAMEBUFFER_ACCELERATION=0 "$@"
fi

case $name in
ra-menu-sdl2 | ra-menu-gl | ra-menu-soft)
    config "video_driver = \"$driver\""
    "$probe" --keys Down,Up --region 40,76,200,64 "$@" -- retroarch -c "$tmp/ra.cfg" --menu
    ;;
ra-nes-sdl2 | ra-nes-gl | ra-nes-soft)
    config "video_driver = \"$driver\""
    "$probe" --keys x "$@" -- retroarch -c "$tmp/ra.cfg" -L "$core" "$rom"
    ;;
mednafen-opengl | mednafen-soft | mednafen-tuned-soft)
    # "tuned" is the low-latency setting from mednafen's own manual.
    [ "$name" != mednafen-tuned-soft ] || MEDNAFEN_EXTRA="-video.blit_timesync 0 ${MEDNAFEN_EXTRA:-}"
    read -ra extra <<<"${MEDNAFEN_EXTRA:-}"
    # Netplay starts only with -connect or the chat console; its host is blanked too.
    "$probe" --keys KP_Next "$@" -- mednafen -netplay.host "" -video.driver "$driver" \
        -sound.driver sdl -nes.slstart 0 -nes.slend 239 -nes.xscale 3.75 -nes.yscale 3 \
        "${extra[@]}" "$rom"
    ;;
ra-uncapped)
    config {video,audio,input,input_joypad}_driver' = "null"' {video_vsync,vrr_runloop_enable}' = "false"'
    TIMEFORMAT='%R %U %S'
    timed() {
        { time env -i PATH="$PATH" HOME="$tmp" DBUS_SESSION_BUS_ADDRESS=disabled: timeout 60 \
            retroarch -c "$tmp/ra.cfg" -L "$core" --max-frames "$1" "$rom" >/dev/null 2>&1; } 2>&1
    }
    # The one-frame run takes start-up and exit out of the figure.
    frames=${FRAMES:-6000}
    timed 1 >/dev/null
    short=$(timed 1)
    long=$(timed $((frames + 1)))
    echo "$short $long" | awk -v n="$frames" '{ printf \
        "{\"frames\": %d, \"fps_wall\": %.0f, \"fps_cpu\": %.0f, \"start_and_exit_ms\": %.0f}\n",
        n, n / ($4 - $1), n / ($5 + $6 - $2 - $3), $1 * 1000 }'
    ;;
*)
    echo "unknown case: $name" >&2
    exit 2
    ;;
esac
