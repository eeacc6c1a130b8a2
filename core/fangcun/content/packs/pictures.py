"""A pack's picture, as the rest of the game knows it. Its pixels stay on disk until a page asks for them."""

import msgspec


class Picture(msgspec.Struct, frozen=True):
    key: str
    """`<pack id>/<path>@<checksum>`, so it changes whenever the file does."""
    width: int
    height: int


NO_PICTURE = Picture("", 0, 0)
"""Stands in for a picture that has a fault, and for the drawing of one of the game's own rows."""


def picture_key(pack: str, path: str, checksum: int) -> str:
    return f"{pack}/{path}@{checksum:08x}"


def place_of(key: str) -> tuple[str, str]:
    """The pack's id, and the path in it."""
    pack, _, path = key.rpartition("@")[0].partition("/")
    return pack, path
