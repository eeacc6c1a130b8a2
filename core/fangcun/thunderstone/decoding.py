"""Turns the bytes that a spreadsheet saved into text."""

import codecs

from fangcun.kernel.messages import Refused

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_EVERYDAY = (
    ("cp950", b"\xa1\x40", b"\xa1\xfe"),
    ("cp950", b"\xa4\x40", b"\xc6\x7e"),
    ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
)
"""Big5's punctuation, and the characters that Big5 and GB 2312 each list as frequent."""
_LEAST_EVERYDAY = 0.75
_CLEAR_LEAD = 0.1


def decode(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise Refused("thunderstone.sheet.workbook")
    declared = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if declared is None and b"\0" in data.rstrip(b"\0"):
        declared = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(declared or "utf-8").replace("\ufeff", "").rstrip("\0\x1a")
    except UnicodeDecodeError as error:
        if declared is None and (text := _as_chinese(data)):
            return text
        raise Refused("thunderstone.sheet.encoding", row=data[: error.start].count(b"\n") + 1) from None


def _as_chinese(data: bytes) -> str | None:
    """Big5 and GBK each accept much of the other, but the wrong one gives rare characters."""
    readings = [(0.0, "")]
    for encoding in ("cp950", "gb18030"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        wide = {character for character in text if not character.isascii()}
        readings.append((sum(map(_is_everyday, wide)) / len(wide), text))
    readings.sort(reverse=True)
    share, text = readings[0]
    return text if share >= _LEAST_EVERYDAY and share - readings[1][0] >= _CLEAR_LEAD else None


def _is_everyday(character: str) -> bool:
    return any(first <= character.encode(name, "ignore") <= last for name, first, last in _EVERYDAY)
