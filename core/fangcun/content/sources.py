"""Reads the content files that ship with the game."""

import functools
import hashlib
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


@functools.cache
def documents(folder: str) -> dict[str, dict[str, Any]]:
    """Every TOML file under one folder of the content, by its path there. Fractions are read as decimals."""
    root = FOLDER / folder
    paths = {path.relative_to(root).as_posix(): path for path in root.rglob("*.toml")}
    return {
        name: tomllib.loads(paths[name].read_text("utf-8"), parse_float=Decimal) for name in sorted(paths)
    }


@functools.cache
def fingerprint() -> str:
    """Changes whenever a table does, but not with comments, layout or line ends."""
    return hashlib.sha256(repr(documents("tables")).encode()).hexdigest()[:16]
