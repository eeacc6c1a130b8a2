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
    """Keys each document by the hash of its source, so that a file edited since the build is parsed anew."""
    documents = {
        hashlib.sha256(source).hexdigest(): tomllib.loads(source.decode(), parse_float=_exactly)
        for source in files
    }
    return msgspec.json.encode(documents).decode()


def _exactly(fraction: str) -> msgspec.Raw:
    """Writes a fraction with all its digits, and with an exponent so that it is not read as an integer."""
    return msgspec.Raw(f"{Decimal(fraction):E}")
