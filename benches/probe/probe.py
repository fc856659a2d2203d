#!/usr/bin/env python3
"""Black-box probe: run any X11 program on a private Xvfb, print JSON. See README.md."""

import argparse
import contextlib
import ctypes
import hashlib
import json
import math
import os
import random
import signal
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TextIO

HERE = Path(__file__).resolve().parent
PR_SET_CHILD_SUBREAPER = 36


Figures = dict[str, Any]


def now() -> float:
    return time.monotonic() * 1000


def build() -> Path:
    source = HERE / "xprobe.c"
    cache = Path(tempfile.gettempdir()) / f"xprobe-{os.getuid()}"
    cache.mkdir(mode=0o700, exist_ok=True)
    exe = cache / hashlib.sha256(source.read_bytes()).hexdigest()[:16]
    if not exe.exists():
        part = f"{exe}.{os.getpid()}"
        subprocess.run(
            [
                "cc",
                "-O2",
                "-Wall",
                "-Wextra",
                "-o",
                part,
                source,
                "-lX11",
                "-lXext",
                "-lXtst",
                "-lXdamage",
            ],
            check=True,
        )
        os.rename(part, exe)
    return exe


def stat(pid: int | str) -> list[str]:
    """The fields of /proc/PID/stat from the state onwards."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def descendants(skip: Collection[int] = ()) -> list[int]:
    """All we started. As subreaper we also inherit orphans and daemons."""
    kids: dict[int, list[int]] = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError):
            kids.setdefault(int(stat(name)[1]), []).append(int(name))
    found = [p for p in kids.get(os.getpid(), []) if p not in skip]
    for pid in found:
        found.extend(kids.get(pid, []))
    return found


def end(skip: Collection[int] = ()) -> None:
    """TERM our descendants, by id; KILL those still there after a second."""
    deadline, asked = now() + 1000, set()
    while pids := descendants(skip):
        for pid in pids:
            try:
                if now() > deadline:
                    os.kill(pid, signal.SIGKILL)
                elif pid not in asked:
                    asked.add(pid)
                    os.kill(pid, signal.SIGTERM)
                os.waitpid(pid, os.WNOHANG)
            except (ProcessLookupError, ChildProcessError):
                pass
        time.sleep(0.01)


def cpu_ms(pids: list[int]) -> float:
    """CPU time of all threads, plus that of children already waited for."""
    total = 0.0
    for pid in pids:
        try:
            total += time.clock_gettime((~pid << 3) | 2) * 1000  # clock_getcpuclockid(3)
            total += sum(map(int, stat(pid)[13:15])) * 1000 / os.sysconf("SC_CLK_TCK")
        except OSError:
            pass
    return total


def memory(pids: list[int]) -> Figures:
    kib, threads = {"Rss:": 0, "Pss:": 0, "Anonymous:": 0}, 0
    for pid in pids:
        try:
            threads += int(stat(pid)[17])
            for row in map(str.split, Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()):
                if row[0] in kib:
                    kib[row[0]] += int(row[1])
        except OSError:
            pass
    rss, pss, anon = (round(v / 1024, 1) for v in kib.values())
    return dict(rss_mib=rss, pss_mib=pss, anon_mib=anon, processes=len(pids), threads=threads)


def machine_ticks() -> tuple[int, int]:
    ticks = list(map(int, Path("/proc/stat").read_text().split()[1:9]))
    return sum(ticks) - ticks[3] - ticks[4], sum(ticks)


def write_png(path: str, bgrx: bytes, w: int, h: int) -> None:
    rgb = bytearray(w * h * 3)
    for c in range(3):
        rgb[c::3] = bgrx[2 - c :: 4]
    rows = b"".join(b"\0" + rgb[y * w * 3 : (y + 1) * w * 3] for y in range(h))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", w, h, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 3),
        b"IEND",
    )
    Path(path).write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + b"".join(
            struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks
        )
    )


def start_xvfb(
    displays: tuple[int, ...], size: tuple[int, int]
) -> tuple[subprocess.Popen[bytes], str]:
    for n in range(displays[0], displays[-1] + 1):
        if os.path.exists(f"/tmp/.X{n}-lock") or os.path.exists(f"/tmp/.X11-unix/X{n}"):
            continue
        server = subprocess.Popen(
            [
                "Xvfb",
                f":{n}",
                "-screen",
                "0",
                f"{size[0]}x{size[1]}x24",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-displayfd",
                "1",
            ],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        if server.stdout and server.stdout.readline():
            return server, f":{n}"
        server.wait()
    raise RuntimeError("Xvfb started on none of the displays")


class Stage:
    """A private display, the helper that watches it, and the command that runs on it."""

    def __init__(self, args: argparse.Namespace, tmp: Path) -> None:
        exe = build()
        self.server, display = start_xvfb(args.displays, args.size)
        home = tmp / "home"
        home.mkdir(mode=0o700)
        self.env = dict(
            PATH=os.environ["PATH"] + ":/usr/games",
            HOME=str(home),
            XDG_RUNTIME_DIR=str(home),
            DISPLAY=display,
            LANG="C.UTF-8",
            SDL_AUDIODRIVER="dummy",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            DBUS_SYSTEM_BUS_ADDRESS="disabled:",
        )
        self.env.update(e.split("=", 1) for e in args.env)
        helper = subprocess.Popen(
            [exe], env=self.env, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert helper.stdin and helper.stdout
        self.questions, self.answers = helper.stdin, helper.stdout
        self.answers.readline()
        self.ours = (self.server.pid, helper.pid)
        self.app: subprocess.Popen[bytes] | None = None

    def ask(self, *words: object) -> list[float]:
        print(*words, file=self.questions, flush=True)
        if not (answer := self.answers.readline()):
            raise RuntimeError("the X helper ended")
        return [float(v) for v in answer.split()]

    def check_alive(self) -> None:
        if self.app and self.app.poll() is not None and not descendants(self.ours):
            raise RuntimeError(f"the command ended with status {self.app.returncode}")

    def launch(self, command: list[str], log: TextIO, timeout: float) -> float:
        """Start the command anew. Gives the milliseconds to its first picture."""
        end(self.ours)
        self.ask("watch", 50)
        began = now()
        self.app = subprocess.Popen(
            command,
            env=self.env,
            cwd=self.env["HOME"],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        while (seen := self.ask("picture", 200)[0]) < 0:
            self.check_alive()
            if now() - began > timeout * 1000:
                raise RuntimeError("no picture before the timeout")
        return round(seen - began, 1)

    def idle(self, seconds: float) -> Figures:
        """Leave the command alone for that long."""
        t0, (busy0, all0) = now(), machine_ticks()
        app0, x0 = cpu_ms(descendants(self.ours)), cpu_ms([self.server.pid])
        draws, changes = self.ask("watch", round(seconds * 1000))
        app1, x1 = cpu_ms(descendants(self.ours)), cpu_ms([self.server.pid])
        span, (busy1, all1) = now() - t0, machine_ticks()
        self.check_alive()
        app, server = (app1 - app0) / span * 100, (x1 - x0) / span * 100
        machine = (busy1 - busy0) / max(all1 - all0, 1) * 100 * (os.cpu_count() or 1)
        return dict(
            memory(descendants(self.ours)),
            cpu_percent=round(app, 1),
            xvfb_cpu_percent=round(server, 1),
            other_cpu_percent=max(0, round(machine - app - server)),
            draws_per_s=round(draws / seconds, 1),
            region_changes=int(changes),
        )

    def latency(self, keys: list[str], presses: int, rest: float) -> Figures:
        """Time from a key press to a change in the region."""
        samples: list[float] = []
        missed, deadline = 0, now() + presses * (250 + rest)
        for i in range(presses):
            if now() > deadline or missed == 3:
                break
            name = keys[i % len(keys)]
            time.sleep(random.uniform(0, 1 / 30))  # two whole frames at 60 Hz: a uniform phase
            latency = self.ask("press", name, 400)[0]
            self.ask("release", name)
            if latency < 0:
                missed += 1
            else:
                samples.append(round(latency, 1))
            # Let the release show, so that it is not taken for the next press.
            self.ask("watch", max(rest, 1.5 * max(samples, default=0)))
        if not samples:
            raise RuntimeError("no key press changed the region")
        ranked = sorted(samples)
        return dict(
            median=round(statistics.median(ranked), 1),
            p95=ranked[math.ceil(0.95 * len(ranked)) - 1],
            min=ranked[0],
            max=ranked[-1],
            n=len(ranked),
            missed=missed,
            samples=samples,
        )


def measure(args: argparse.Namespace, tmp: Path, out: Figures) -> None:
    stage = Stage(args, tmp)
    stage.ask("region", *args.region)
    with open(args.log or tmp / "log", "w") as log:
        starts = [stage.launch(args.command, log, args.timeout) for _ in range(args.launches)]
    out["first_picture_ms"] = starts[-1]
    out["first_picture_fresh_home_ms"] = starts[0]
    out["window"] = [int(v) for v in stage.ask("focus")]
    for name in args.setup_keys:
        time.sleep(0.2)
        stage.ask("press", name, 0)
        time.sleep(0.06)
        stage.ask("release", name)
    time.sleep(args.settle)
    out.update(stage.idle(args.idle))
    if args.screenshot:
        stage.ask("dump", tmp / "raw")
        write_png(args.screenshot, (tmp / "raw").read_bytes(), *args.size)
    if args.keys and out["region_changes"]:
        raise RuntimeError("the region changed with no key pressed; choose a still one")
    if args.keys:
        out["latency_ms"] = stage.latency(args.keys, args.presses, args.rest)


def ints(separator: str) -> Callable[[str], tuple[int, ...]]:
    return lambda text: tuple(map(int, text.split(separator)))


def names(text: str) -> list[str]:
    return text.split(",")


def parse_arguments() -> argparse.Namespace:
    p = argparse.ArgumentParser(description=__doc__)
    p.add_argument("--keys", type=names, help="X keysyms pressed in turn for latency, e.g. Down,Up")
    p.add_argument(
        "--region", type=ints(","), help="x,y,w,h to watch (default: 32x32 at the centre)"
    )
    p.add_argument("--presses", type=int, default=30)
    p.add_argument("--rest", type=float, default=60, help="ms for the region to settle after a key")
    p.add_argument(
        "--setup-keys", type=names, default=[], help="keys tapped after the first picture"
    )
    p.add_argument("--idle", type=float, default=3, help="seconds of the idle measurement")
    p.add_argument("--settle", type=float, default=0.5, help="seconds before the idle measurement")
    p.add_argument(
        "--launches", type=int, default=2, help="launches in one HOME; the last is measured"
    )
    p.add_argument("--timeout", type=float, default=8, help="seconds to wait for a picture")
    p.add_argument("--size", type=ints("x"), default=(960, 720), help="screen size, WxH")
    p.add_argument(
        "--displays", type=ints("-"), default=(81, 89), help="display numbers to try, A-B"
    )
    p.add_argument("--env", action="append", default=[], metavar="NAME=VALUE")
    p.add_argument("--screenshot", metavar="PNG")
    p.add_argument("--log", metavar="FILE", help="keep the command's output here")
    p.add_argument("command", nargs="+", help="after --")
    args = p.parse_args()
    width, height = args.size
    args.region = args.region or (width // 2 - 16, height // 2 - 16, 32, 32)
    x, y, w, h = args.region if len(args.region) == 4 else (0, 0, 0, 0)
    if not (0 <= x < x + w <= width and 0 <= y < y + h <= height):
        p.error("--region must be x,y,w,h inside the screen")
    if args.launches < 1:
        p.error("--launches must be at least 1")
    return args


def main() -> bool:
    args = parse_arguments()
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    stops = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    for sig in stops:
        signal.signal(sig, lambda n, _: sys.exit(128 + n))
    out: Figures = {}
    began = now()
    with tempfile.TemporaryDirectory(prefix="probe-") as tmp:
        try:
            measure(args, Path(tmp), out)
        except (RuntimeError, OSError, subprocess.CalledProcessError) as e:
            out["error"] = str(e)
        finally:
            for sig in stops:
                signal.signal(sig, signal.SIG_IGN)
            end()
    out["run_s"] = round((now() - began) / 1000, 1)
    print(json.dumps(out))
    return "error" in out


if __name__ == "__main__":
    sys.exit(main())
