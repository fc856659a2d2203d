#!/usr/bin/env python3
"""Prints Debian's machine-readable copyright file for the Rust program in the current folder.

It names each crate that is linked in, with the words of the crate's own licence files, and the
fonts and data that crates carry. It fails on anything that has no permissive licence.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# Each permissive licence, and words by which its text is known. Of a choice, the first is taken.
PERMISSIVE = {
    "Apache-2.0": "Apache License",
    "MIT": "Permission is hereby granted, free of charge, to any person obtaining a copy of this",
    "BSD-3-Clause": "Redistribution and use in source and binary forms",
    "BSD-2-Clause": "Redistribution and use in source and binary forms",
    "ISC": "Permission to use, copy, modify, and/or distribute",
    "Zlib": "The origin of this software must not be misrepresented",
    "BSL-1.0": "Boost Software License",
    "Unicode-3.0": "UNICODE LICENSE V3",
    "CC0-1.0": "CC0 1.0 Universal",
    "OFL-1.1": "SIL OPEN FONT LICENSE",
}
# Policy has these referred to, and not repeated.
COMMON = ("Apache-2.0", "CC0-1.0")
# Crates that name their licence only in a file.
UNDECLARED = {"u8g2-fonts": "MIT OR Apache-2.0"}
# The fonts of u8g2-fonts come with no notices, and not all of them are free to use.
U8G2_FONTS = {
    "u8g2_font_boutique_bitmap_7x7_t_all": "The authors of Boutique Bitmap 7x7",
    "u8g2_font_boutique_bitmap_9x9_t_all": "The authors of Boutique Bitmap 9x9",
    "u8g2_font_gulim11_t_korean2": "The authors of Gulim",
}
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright", re.IGNORECASE)
NOTICE = re.compile(r"^\W*Copyright:? +((?:\(c\)|©|\d{4}|[A-Z][a-z]+ [A-Z(]).*)", re.MULTILINE)
PLACEHOLDER = re.compile(r"[\[{<](yyyy|year)|Related Rights|Patent Licen", re.IGNORECASE)


class Refusal(Exception):
    """Why there can be no package."""


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: list[str]
    folder: Path


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def linked_crates() -> list[Crate]:
    """The program's own crate, and then all that end up in it on this machine."""
    tree = output("cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none")
    own, *others = [tuple(line.split()[:2]) for line in tree.splitlines()]
    host = output("rustc", "--print", "host-tuple").strip()
    metadata = output(
        "cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", host
    )
    crates: dict[tuple[str, ...], Crate] = {
        (it["name"], "v" + it["version"]): Crate(
            it["name"],
            it["version"],
            it["license"] or UNDECLARED.get(it["name"], "none"),
            it["authors"],
            Path(it["manifest_path"]).parent,
        )
        for it in json.loads(metadata)["packages"]
    }
    return [crates[key] for key in [own, *sorted(set(others))]]


def choose(expression: str) -> list[str] | None:
    """The permissive licences that together meet an SPDX expression, if there are such."""
    words = re.findall(r"[()]|[^\s()]+(?: WITH [^\s()]+)?", expression.replace("/", " OR "))

    def skip(word: str) -> bool:
        return words[:1] == [word] and bool(words.pop(0))

    def one() -> list[str] | None:
        if skip("("):
            inner = any_of()
            return inner if skip(")") else None
        name = words.pop(0) if words else ""
        return [name] if name in PERMISSIVE else None

    def all_of() -> list[str] | None:
        parts = [one()]
        while skip("AND"):
            parts.append(one())
        return None if None in parts else [name for part in parts for name in part or []]

    def any_of() -> list[str] | None:
        choices = [all_of()]
        while skip("OR"):
            choices.append(all_of())
        order = list(PERMISSIVE)
        return min(filter(None, choices), key=lambda it: order.index(it[0]), default=None)

    chosen = any_of()
    return None if words else chosen


def licence_files(folder: Path, pattern: str = "*") -> list[str]:
    paths = sorted(folder.glob(pattern))
    return [read(path) for path in paths if LICENCE_FILE.match(path.name) and path.is_file()]


def standard_text(licence: str) -> str:
    """For what comes without the text of its licence. Rust carries the usual ones."""
    sysroot = Path(output("rustc", "--print", "sysroot").strip())
    path = sysroot / "share/doc/rust/licenses" / f"{licence}.txt"
    if not path.is_file():
        raise Refusal(f"the text of {licence} is not at {path}; use a Rust from rustup")
    return "\n".join(line for line in read(path).splitlines() if not PLACEHOLDER.search(line))


def text_of(licence: str, files: list[str]) -> str:
    if licence in COMMON:
        return f"On Debian systems, the text is in /usr/share/common-licenses/{licence}."
    # A file that lists several licences is longer than that of the one alone.
    own = [text for text in files if PERMISSIVE[licence] in " ".join(text.split())]
    return min(own, key=len) if own else standard_text(licence)


def holders(texts: list[str]) -> list[str]:
    found = [line.strip() for text in texts for line in NOTICE.findall(text)]
    return list(dict.fromkeys(line for line in found if not PLACEHOLDER.search(line)))


def field(name: str, first: str, rest: str = "") -> str:
    lines = [line.expandtabs().rstrip() for line in rest.strip("\n").splitlines()]
    return "\n ".join([f"{name}: {first}", *(line or "." for line in lines)]) + "\n"


def paragraph(files: str, owners: list[str], licence: str, text: str, comment: str = "") -> str:
    return (
        field("Files", files)
        + field("Copyright", owners[0], "\n".join(owners[1:]))
        + (field("Comment", comment) if comment else "")
        + field("License", licence, text)
    )


def of_crate(crate: Crate, files: str) -> str:
    chosen = choose(crate.licence)
    if not chosen:
        raise Refusal(f"{crate.name} {crate.version} has no permissive licence: {crate.licence}")
    own = licence_files(crate.folder)
    heads = [read(path)[:500] for path in crate.folder.glob("src/lib.rs")]
    owners = holders(own + heads) or crate.authors or [f"The authors of {crate.name}"]
    # The licence of a library that it binds may lie in a folder of its own.
    within = licence_files(crate.folder, "*/*") if len(chosen) > 1 else []
    texts = [text_of(licence, own + within) for licence in chosen]
    texts += [read(path) for path in sorted(crate.folder.glob("NOTICE*"))]
    comment = "" if [crate.licence] == chosen else f"It is offered under {crate.licence}."
    return paragraph(files, owners, " and ".join(chosen), "\n\n".join(texts), comment)


def carried_by(crate: Crate, place: str, source: str) -> Iterator[str]:
    """What is under another licence than the crate that brings it. `source` is all of our own."""
    if crate.name == "gilrs":
        texts = licence_files(crate.folder / "SDL_GameControllerDB")
        owners = holders(texts) or ["The authors of SDL_GameControllerDB"]
        yield paragraph(f"{place}/SDL_GameControllerDB/*", owners, "Zlib", text_of("Zlib", texts))
    elif crate.name == "embedded-graphics":
        for size in sorted(set(re.findall(r"::FONT_(\d+X\d+\w*)", source))):
            font = f"fonts/src/{size.lower()}.bdf"
            notice = re.search(
                r'^COPYRIGHT "(Public domain.*)"', read(crate.folder / font), re.MULTILINE
            )
            if not notice:
                raise Refusal(f"{font} of {crate.name} is not in the public domain")
            yield paragraph(f"{place}/{font}", ["None"], "public-domain", notice[1])
    elif crate.name == "u8g2-fonts":
        for font in sorted(set(re.findall(r"u8g2_font_\w+", source))):
            if font not in U8G2_FONTS:
                raise Refusal(f"the licence of {font} is not known; add it to {__file__}")
            files = f"{place}/src/fonts/{font}.*"
            yield paragraph(files, [U8G2_FONTS[font]], "OFL-1.1", standard_text("OFL-1.1"))


def paragraphs() -> Iterator[str]:
    own, *others = linked_crates()
    source = "".join(read(path) for path in own.folder.glob("src/**/*.rs"))
    yield (
        field("Format", "https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/")
        + field("Upstream-Name", own.name)
        + field("Comment", "What is named under linked/ is compiled into the program.")
    )
    yield of_crate(own, "*")
    yield paragraph(
        "linked/rust-standard-library/*",
        ["The Rust Project Developers"],
        "Apache-2.0",
        text_of("Apache-2.0", []),
        "The notices of its parts are in rust-library.html, beside this file.",
    )
    for crate in others:
        place = f"linked/{crate.name}-{crate.version}"
        yield of_crate(crate, f"{place}/*")
        yield from carried_by(crate, place, source)


def main() -> None:
    try:
        sys.stdout.buffer.write("\n".join(paragraphs()).encode())
    except (Refusal, OSError, subprocess.CalledProcessError) as cause:
        sys.exit(f"couchcade: {cause}")


if __name__ == "__main__":
    main()
