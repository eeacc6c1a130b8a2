"""Parses the content's TOML ahead of time, since the game reads JSON many times faster."""

import hashlib
import tomllib
from decimal import Decimal

import msgspec

from tasklib.project import PACKAGE, PARSED, sources
from tasklib.stamps import write


def generate() -> None:
    write(PARSED, encode([path.read_bytes() for path in sources(PACKAGE, ".toml")]))


def encode(files: list[bytes]) -> str:
    """Each document is filed under the hash of its source, so that one edited since is not found."""
    documents = {
        hashlib.sha256(source).hexdigest(): tomllib.loads(source.decode(), parse_float=_exactly)
        for source in files
    }
    return msgspec.json.encode(documents).decode()


def _exactly(fraction: str) -> msgspec.Raw:
    """It keeps every digit, and its exponent stops it from being read as an integer."""
    return msgspec.Raw(f"{Decimal(fraction):E}")
