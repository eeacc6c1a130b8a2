"""Reads the content files that ship with the game."""

import functools
import hashlib
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec

FOLDER = Path(__file__).parent
PARSED = FOLDER / "parsed.json"
"""Made by the build, for a quicker start: each TOML file as JSON, under the SHA-256 of its bytes."""

_DOCUMENT = msgspec.json.Decoder(dict[str, Any], float_hook=Decimal)


@functools.cache
def documents(folder: str) -> dict[str, dict[str, Any]]:
    """Every TOML file under one folder of the content, by its path there. Fractions are read as decimals."""
    root = FOLDER / folder
    paths = {path.relative_to(root).as_posix(): path for path in root.rglob("*.toml")}
    parsed = msgspec.json.decode(PARSED.read_bytes(), type=dict[str, msgspec.Raw]) if PARSED.exists() else {}
    return {name: read(paths[name].read_bytes(), parsed) for name in sorted(paths)}


def read(source: bytes, parsed: dict[str, msgspec.Raw]) -> dict[str, Any]:
    if document := parsed.get(hashlib.sha256(source).hexdigest()):
        return _DOCUMENT.decode(document)
    import tomllib

    return tomllib.loads(source.decode(), parse_float=Decimal)


@functools.cache
def fingerprint() -> str:
    """Changes whenever a table does, but not with comments, layout or line ends."""
    return hashlib.sha256(repr(documents("tables")).encode()).hexdigest()[:16]
