"""Reads the content files that ship with the game."""

import functools
import hashlib
import os
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec

PACKAGE = Path(__file__).parents[1]
FOLDER = PACKAGE / "content"
PARSED = FOLDER / "parsed.json"
"""A cache that the build makes for a quicker start.

It holds each TOML file as JSON, keyed by the SHA-256 of the file.
"""

_DOCUMENT = msgspec.json.Decoder(dict[str, Any], float_hook=Decimal)


def documents(kind: str) -> dict[str, dict[str, Any]]:
    """Every TOML file in a folder named `kind`, by its path in the package. Fractions become decimals.

    They are read afresh, so that only what the caller makes of them stays in memory.
    """
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in files() if path.parent.name == kind}
    parsed = msgspec.json.decode(PARSED.read_bytes(), type=dict[str, msgspec.Raw]) if PARSED.exists() else {}
    return {name: read(paths[name].read_bytes(), parsed) for name in sorted(paths)}


@functools.cache
def table_documents() -> dict[str, dict[str, Any]]:
    """These are kept, since each table is gathered from all of them."""
    return documents("tables")


@functools.cache
def files() -> list[Path]:
    """Every TOML file in the package, the side games' included."""
    found: list[Path] = []
    for folder, subfolders, names in os.walk(PACKAGE):
        if "__pycache__" in subfolders:
            subfolders.remove("__pycache__")
        found += [Path(folder, name) for name in names if name.endswith(".toml")]
    return sorted(found)


def read(source: bytes, parsed: dict[str, msgspec.Raw]) -> dict[str, Any]:
    if document := parsed.get(hashlib.sha256(source).hexdigest()):
        return _DOCUMENT.decode(document)
    import tomllib

    return tomllib.loads(source.decode(), parse_float=Decimal)


@functools.cache
def fingerprint() -> str:
    """A hash of the tables' data. Comments, layout, line ends and the files' names do not affect it."""
    return hashlib.sha256(repr(list(table_documents().values())).encode()).hexdigest()[:16]
