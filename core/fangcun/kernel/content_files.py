"""Reads the content files that ship with the game."""

import functools
import hashlib
import os
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec

PACKAGE = Path(__file__).parents[1]
FOLDER = PACKAGE / "content"
PREPARED = FOLDER / "prepared"
"""What the build works out from the TOML files ahead of time, for a quicker start."""

_JSON = msgspec.json.Decoder(float_hook=Decimal)


class Prepared(msgspec.Struct):
    """One file of `PREPARED`."""

    sources: dict[str, str]
    """Each kind of file that it was made from, and the `sources_hash` of that kind."""
    json: msgspec.Raw


def prepared(name: str, work_out: Callable[[], object]) -> msgspec.Raw:
    """The JSON of `work_out()`. It is the build's copy, unless a source has changed since."""
    path = PREPARED / f"{name}.json"
    if path.exists():
        copy = msgspec.json.decode(path.read_bytes(), type=Prepared)
        if all(sources_hash(kind) == known for kind, known in copy.sources.items()):
            return copy.json
    return msgspec.Raw(msgspec.json.encode(work_out()))


def documents(kind: str) -> dict[str, dict[str, Any]]:
    """Every TOML file in a folder named `kind`, by its path in the package. Fractions become decimals.

    They are read afresh, so that only what the caller makes of them stays in memory.
    """
    found: dict[str, dict[str, Any]] = _JSON.decode(prepared(kind, lambda: parse(kind)))
    return found


def sections(name: str) -> Iterator[tuple[str, Any]]:
    """Each table file that has a `[name]` or `[[name]]`, and what it has there."""
    return ((file, _JSON.decode(each[name])) for file, each in _tables().items() if name in each)


@functools.cache
def _tables() -> dict[str, dict[str, msgspec.Raw]]:
    """These are kept, since each table is gathered from all of them. As JSON they take far less room."""
    return msgspec.json.decode(
        prepared("tables", lambda: parse("tables")), type=dict[str, dict[str, msgspec.Raw]]
    )


@functools.cache
def fingerprint() -> str:
    """A hash of the tables' data. Comments, layout, line ends and the files' names do not affect it."""
    return msgspec.json.decode(prepared("fingerprint", hash_tables), type=str)


def hash_tables() -> str:
    return hashlib.sha256(repr(list(documents("tables").values())).encode()).hexdigest()[:16]


def kinds() -> list[str]:
    """The names of the folders that hold TOML files."""
    return sorted({_kind_of(name) for name in _files()})


def parse(kind: str) -> dict[str, dict[str, Any]]:
    """The same as `documents`, but from the source and ready to be written as JSON."""
    import tomllib

    return {
        name: tomllib.loads((PACKAGE / name).read_text("utf-8"), parse_float=_exactly)
        for name in _files_of(kind)
    }


@functools.cache
def sources_hash(kind: str) -> str:
    digest = hashlib.sha256()
    for name in _files_of(kind):
        with open(os.path.join(PACKAGE, name), "rb", buffering=0) as file:  # noqa: PTH118, PTH123
            digest.update(name.encode() + file.read())
    return digest.hexdigest()


@functools.cache
def _files() -> list[str]:
    """Every TOML file by its path in the package, the side games' included. `Path` would be far slower."""
    found: list[str] = []
    for folder, subfolders, names in os.walk(PACKAGE):
        if "__pycache__" in subfolders:
            subfolders.remove("__pycache__")
        inside = folder[len(str(PACKAGE)) + 1 :].replace(os.sep, "/")
        found += [f"{inside}/{name}" for name in names if name.endswith(".toml")]
    return sorted(found)


def _files_of(kind: str) -> list[str]:
    return [name for name in _files() if _kind_of(name) == kind]


def _kind_of(name: str) -> str:
    return name.split("/")[-2]


def _exactly(fraction: str) -> msgspec.Raw:
    """Writes a fraction with all its digits, and with an exponent so that it is not read as an integer."""
    return msgspec.Raw(f"{Decimal(fraction):E}")
