"""Turns the bytes that a spreadsheet saved into text."""

from typing import Literal, NamedTuple, get_args

from fangcun.kernel.messages import Refused

Encoding = Literal["utf-8", "windows-1252", "big5", "gbk"]
"""The encodings that a player can choose from when the detector's guess is wrong."""
ENCODINGS: tuple[Encoding, ...] = get_args(Encoding)

_CODECS: dict[str, str] = {"big5": "cp950", "gbk": "gb18030"}
"""The codecs to use in their place, because Windows writes these supersets of Big5 and GBK."""
_DETECTED: dict[str, Encoding] = {"cp1252": "windows-1252", "big5hkscs": "big5", "gb18030": "gbk"}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CERTAIN = 0.9
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Detected(NamedTuple):
    encoding: str
    guess: Encoding | None
    """The same encoding, if it is only a guess that the player should check."""


def detect(data: bytes) -> Detected:
    import chardet  # here, so that only reading a sheet pays for it

    if data.startswith(_WORKBOOKS):
        raise Refused("thunderstone.sheet.workbook")
    found = chardet.detect(
        data, max_bytes=len(data) + 1, compat_names=False, include_encodings=(*_UNICODE, *_DETECTED)
    )
    name = found["encoding"] or "utf-8"
    if name in _DETECTED:
        return Detected(_DETECTED[name], _DETECTED[name])
    return Detected(name, "utf-8" if name == "utf-8" and found["confidence"] < _CERTAIN else None)


def decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(_CODECS.get(encoding, encoding)).replace("\ufeff", "").rstrip("\0\x1a")
    except UnicodeDecodeError as error:
        row = data[: error.start].count(b"\n") + 1
        raise Refused("thunderstone.sheet.encoding", row=row, encoding=encoding.upper()) from None
