"""Reads a card set that version 0.1 stored.

That version kept the player's file as it came, so the bytes do not say how they were understood. Repeating
its choice of encoding gives the same names; a detector judges a sheet with few Chinese names differently.
"""

import codecs

_EVERYDAY = (
    ("cp950", b"\xa1\x40", b"\xa1\xfe"),
    ("cp950", b"\xa4\x40", b"\xc6\x7e"),
    ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
)
"""Big5's punctuation, and the characters that Big5 and GB 2312 each list as frequent."""


def encoding_in_format_1(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data.rstrip(b"\0"):
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    if data.decode("utf-8", "ignore").encode() == data:
        return "utf-8"
    return max(("cp950", "gb18030"), key=lambda encoding: _everyday_share(data, encoding))


def _everyday_share(data: bytes, encoding: str) -> float:
    try:
        wide = {character for character in data.decode(encoding) if not character.isascii()}
    except UnicodeDecodeError:
        return 0
    return sum(map(_is_everyday, wide)) / len(wide)


def _is_everyday(character: str) -> bool:
    return any(first <= character.encode(name, "ignore") <= last for name, first, last in _EVERYDAY)
