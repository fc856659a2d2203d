#!/usr/bin/env python3
"""Measure the console and its peers in turn, and print the medians as a Markdown table."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
MENUS = ("ra-menu-soft", "ra-menu-sdl2")
GAMES = ("ra-nes-soft", "mednafen-tuned-soft")
LAGGING = "ra-nes-soft-lag2"
# A press waits up to a frame for its tick, so the median of 30 would scatter by 1.5 ms.
PRESSES = ("--presses", "120")
# With more load than this from other programs, in percent of a core, times mean little.
QUIET = 25

Run = dict[str, float]


@dataclass
class Row:
    title: str
    figure: str
    ours: str
    peers: tuple[str, ...]
    target: str


ROWS = (
    Row("Launch to the first picture, ms", "first_picture_ms", "shelf", MENUS + GAMES, "0.4"),
    Row("Memory on the shelf, MiB", "rss_mib", "shelf", MENUS + GAMES, "0.4"),
    Row("CPU in the menu, % of a core", "cpu_percent", "shelf", MENUS, "0.15"),
    Row("CPU on a still screen, % of a core", "cpu_percent", "paused", (), "under 0.5%"),
    Row("Key to pixel in the menu, ms", "latency_ms", "shelf", MENUS, "0.25"),
    Row("Launch to a ROM's first picture, ms", "first_picture_ms", "rom", GAMES[1:], "0.6"),
    Row("Key to pixel in a game with no lag, ms", "latency_ms", "rom", GAMES, "1"),
    Row("Key to pixel in a game with LAG=2, ms", "latency_ms", "rom-lag2", (LAGGING,), "0.35"),
)


def build_rom(folder: Path, lag: int) -> Path:
    rom = folder / f"flash{lag}.nes"
    subprocess.run(["env", f"LAG={lag}", HERE / "flash-rom/build.sh", rom], check=True)
    return rom


def cases(console: Path, folder: Path) -> dict[str, list[str | Path]]:
    probe = HERE / "probe.py"
    shelf: list[str | Path] = ["--keys", "Right,Left", "--region", "10,390,600,60", "--rest", "400"]
    peer = HERE / "peers/run.sh"
    play: list[str | Path] = [probe, *PRESSES, "--keys", "q", "--", console, "play", "--windowed"]
    return {
        "shelf": [probe, *shelf, "--", console, "--windowed"],
        "paused": [probe, "--setup-keys", "Escape", "--", console, "play", "pong", "--windowed"],
        **{name: [peer, name] for name in MENUS},
        "rom": [*play, build_rom(folder, 0)],
        **{name: ["env", "LAG=0", peer, name, *PRESSES] for name in GAMES},
        "rom-lag2": [*play, build_rom(folder, 2)],
        LAGGING: ["env", "LAG=2", peer, "ra-nes-soft", *PRESSES],
    }


def measure(name: str, command: list[str | Path]) -> Run:
    """One run of the probe. One that fails gives no figures."""
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    if "latency_ms" in report:
        report["latency_ms"] = report["latency_ms"]["median"]
    print(name, json.dumps(report), file=sys.stderr)
    return {} if "error" in report else dict(report)


def median(runs: list[Run], figure: str) -> float:
    values = [run[figure] for run in runs if figure in run]
    if not values:
        sys.exit(f"no run gave {figure}: see the errors above")
    return statistics.median(values)


def installed_mib(package: str) -> float:
    return int(subprocess.check_output(["dpkg-query", "-Wf", "${Installed-Size}", package])) / 1024


def print_row(title: str, ours: float, peers: dict[str, float], target: str) -> None:
    best = min(peers, key=peers.__getitem__, default=None)
    versus = f"{peers[best]:.1f} ({best}) | {ours / peers[best]:.2f}" if best else " | "
    print(f"| {title} | {ours:.1f} | {versus} | {target} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("console", type=Path, help="a release build of couchcade")
    args = parser.parse_args()

    runs: dict[str, list[Run]] = {}
    with tempfile.TemporaryDirectory() as folder:
        commands = cases(args.console.resolve(), Path(folder))
        for _ in range(args.rounds):
            for name, command in commands.items():
                runs.setdefault(name, []).append(measure(name, command))

    print("| | Couchcade | Best peer | Ratio | Target |\n|---|---|---|---|---|")
    for row in ROWS:
        peers = {peer: median(runs[peer], row.figure) for peer in row.peers}
        print_row(row.title, median(runs[row.ours], row.figure), peers, row.target)
    # RetroArch plays nothing without a core, and Mednafen has its own.
    sizes = {
        "mednafen": installed_mib("mednafen"),
        "retroarch, one core": installed_mib("retroarch") + installed_mib("libretro-nestopia"),
    }
    print_row("Size, MiB", args.console.stat().st_size / 2**20, sizes, "1")
    load = median([run for case in runs.values() for run in case], "other_cpu_percent")
    verdict = "" if load <= QUIET else " Repeat this on a quiet machine."
    print(f"\nOther programs took {load:.0f}% of a core.{verdict}")


if __name__ == "__main__":
    main()
