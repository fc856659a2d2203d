#!/usr/bin/env python3
"""Measure the console with large collections beside an empty home, and print a Markdown table."""

import argparse
import json
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORDS = HERE.parents[1] / "assets/hangman/english.txt"
SIZES = (0, 10_000, 100_000)
# A folder's name, its ending, and the start and length of a ROM that passes for whole.
SYSTEMS = (
    ("nes", "nes", b"NES\x1a" + bytes(12), 1 << 14),
    ("gb", "gb", bytes(0x150), 1 << 15),
    ("gba", "gba", bytes(0xC0), 1 << 16),
    ("snes", "sfc", b"", 1 << 15),
    ("pcengine", "pce", b"", 1 << 13),
)
REGIONS = ("(USA)", "(Europe) (En,Fr,De)", "(Japan)")
# Long enough to take in one slow look at the folders.
IDLE_SECONDS = 50
SETTLE_SECONDS = 15

Run = dict[str, float]


def box_art(dice: random.Random) -> bytes:
    """A PNG file of the size that scrapers fetch."""
    width, height = 480, 672
    rows = (b"\0" + dice.randbytes(3 * 12) * (width // 12) for _ in range(height // 24))
    pixels = zlib.compress(b"".join(row * 24 for row in rows))
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def write_home(home: Path, games: int) -> None:
    """As Batocera keeps them: each game with a box, and with a description in its game list."""
    dice = random.Random(games)
    lines = WORDS.read_text().splitlines()
    words = [word for line in lines if "," in line for word in line.split(", ") if word.isalpha()]
    (home / "roms").mkdir(parents=True)
    for system, ending, start, length in SYSTEMS if games else ():
        folder = home / "roms" / system
        (folder / "images").mkdir(parents=True)
        boxes = [home / f"box-{system}-{number}.png" for number in range(8)]
        for box in boxes:
            box.write_bytes(box_art(dice))
        titles: set[str] = set()
        while len(titles) < games // len(SYSTEMS):
            titles.add(" ".join(dice.sample(words, dice.randint(2, 4))).title())
        entries = []
        for title in sorted(titles):
            name = f"{title} {dice.choice(REGIONS)}"
            with (folder / f"{name}.{ending}").open("wb") as rom:
                rom.write(start + name.encode())
                rom.truncate(length)
            os.link(dice.choice(boxes), folder / f"images/{name}-image.png")
            entries.append(
                f"<game><path>./{name}.{ending}</path><name>{title}</name>"
                f"<desc>{' '.join(dice.choices(words, k=70)).capitalize()}.</desc>"
                f"<image>./images/{name}-image.png</image>"
                f"<players>1-{dice.randint(1, 4)}</players></game>\n"
            )
        (folder / "gamelist.xml").write_text(f"<gameList>\n{''.join(entries)}</gameList>\n")


def probe(console: Path, home: Path, *options: str) -> Run:
    command = [str(console), "--windowed", "--home", str(home)]
    printed = subprocess.check_output([HERE / "probe.py", *options, "--", *command])
    print(home.name, printed.decode().strip(), file=sys.stderr)
    return dict(json.loads(printed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="launches of each home")
    parser.add_argument("console", type=Path, help="a release build of couchcade")
    args = parser.parse_args()
    console = args.console.resolve()

    with tempfile.TemporaryDirectory() as folder:
        homes = {games: Path(folder) / str(games) for games in SIZES}
        scans = {}
        for games, home in homes.items():
            write_home(home, games)
            began = time.monotonic()
            subprocess.run([console, "run", "--home", home], stdout=subprocess.DEVNULL, check=True)
            scans[games] = time.monotonic() - began
        os.sync()
        launches: dict[int, list[float]] = {games: [] for games in SIZES}
        for _ in range(args.rounds):
            for games, home in homes.items():
                launches[games].append(probe(console, home, "--idle", "0.1")["first_picture_ms"])
        # Down goes to a shelf with art, and each Right brings in another picture.
        keys = "Down" + ",Right" * 5
        memory = {}
        cpu = {}
        for games, home in homes.items():
            memory[games] = probe(console, home, "--setup-keys", keys)["rss_mib"]
            # An open menu keeps the games from playing themselves after a minute.
            wait = ("--settle", str(SETTLE_SECONDS), "--idle", str(IDLE_SECONDS))
            cpu[games] = probe(console, home, "--setup-keys", "Escape", *wait)["cpu_percent"]

    print("| Games | First scan, s | Launch, ms | Memory, MiB | CPU when idle, % of a core |")
    print("|---|---|---|---|---|")
    for games in SIZES:
        launch = statistics.median(launches[games])
        figures = f"{scans[games]:.1f} | {launch:.0f} | {memory[games]:.1f} | {cpu[games]:.1f}"
        print(f"| {games:,} | {figures} |")


if __name__ == "__main__":
    main()
