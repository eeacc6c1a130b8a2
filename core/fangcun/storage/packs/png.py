"""Checks a stranger's PNG, and rebuilds it from its pixels alone, so that nothing else reaches a page."""

import math
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from fangcun.content.packs.faults import Flaw
from fangcun.content.packs.limits import LONGEST_SIDE, MOST_PIXELS

HEADER_BYTES = 33

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_START = _SIGNATURE + b"\0\0\0\rIHDR"
_MOST_CHUNKS = 20_000
_PALETTED = 3
_COLOUR_TYPES = {
    0: (1, (1, 2, 4, 8, 16)),
    2: (3, (8, 16)),
    _PALETTED: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}
"""For each, how many samples a pixel has, and how many bits a sample may have."""
_PASSES = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
"""Where each pass of an interlaced picture starts, and its steps across and down."""
_LAST_FILTER = 4


class Header(NamedTuple):
    width: int
    height: int
    depth: int
    colour_type: int
    compression: int
    filtering: int
    interlaced: int


def header_of(data: bytes, path: str) -> Header:
    """Needs only the first `HEADER_BYTES`. Raises `Flaw`."""
    if not data.startswith(_SIGNATURE):
        raise Flaw("not_png", path=path)
    if len(data) < HEADER_BYTES or not data.startswith(_START):
        raise Flaw("damaged_png", path=path)
    header = Header(*struct.unpack_from(">IIBBBBB", data, len(_START)))
    width, height = header.width, header.height
    if max(width, height) > LONGEST_SIDE or width * height > MOST_PIXELS:
        scale = min(LONGEST_SIDE / max(width, height), math.sqrt(MOST_PIXELS / max(1, width * height)))
        fitting = "×".join(str(max(1, int(side * scale))) for side in (width, height))
        raise Flaw("huge_picture", path=path, size=f"{width}×{height}", fitting=fitting)
    _, depths = _COLOUR_TYPES.get(header.colour_type, (0, ()))
    unknown = header.compression or header.filtering or header.interlaced > 1 or header.depth not in depths
    if unknown or not (width and height):
        raise Flaw("damaged_png", path=path)
    return header


def rebuilt(data: bytes, path: str) -> bytes:
    """The same pixels, without text, animation, colour profiles or anything appended. Raises `Flaw`."""
    header = header_of(data, path)
    try:
        chunks = list(_chunks(data))
        colours = {kind: body for kind, body in chunks if kind in (b"PLTE", b"tRNS")}
        if header.colour_type == _PALETTED and len(colours.get(b"PLTE", b"")) not in range(3, 769, 3):
            raise ValueError("no palette")
        pixels = _pixel_stream(header, b"".join(body for kind, body in chunks if kind == b"IDAT"))
    except (ValueError, struct.error, zlib.error):
        raise Flaw("damaged_png", path=path) from None
    kept = [chunks[0], *sorted(colours.items()), (b"IDAT", pixels), (b"IEND", b"")]
    return _SIGNATURE + b"".join(chunk(kind, body) for kind, body in kept)


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    start = len(_SIGNATURE)
    for _ in range(_MOST_CHUNKS):
        length, kind = struct.unpack_from(">I4s", data, start)
        end = start + 8 + length
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[start + 4 : end]):
            raise ValueError("wrong checksum")
        if kind == b"IEND":
            return
        yield kind, data[start + 8 : end]
        start = end + 4
    raise ValueError("too many chunks")


def _pixel_stream(header: Header, stream: bytes) -> bytes:
    """The stream up to its end, once it is known to unpack to exactly the rows that the header promises."""
    bits = _COLOUR_TYPES[header.colour_type][0] * header.depth
    passes = []
    for left, top, across, down in _PASSES if header.interlaced else ((0, 0, 1, 1),):
        if width := len(range(left, header.width, across)):
            passes.append((1 + (width * bits + 7) // 8, len(range(top, header.height, down))))
    size = sum(stride * rows for stride, rows in passes)
    inflater = zlib.decompressobj()
    unpacked = inflater.decompress(stream, size + 1)
    if len(unpacked) != size or not inflater.eof:
        raise ValueError("wrong length")
    start = 0
    for stride, rows in passes:
        if max(unpacked[start : start + stride * rows : stride], default=0) > _LAST_FILTER:
            raise ValueError("unknown filter")
        start += stride * rows
    return stream[: len(stream) - len(inflater.unused_data)]
