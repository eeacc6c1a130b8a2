"""Thins the data of the ICU library that Qt brings on Linux. The web engine has its own, and is not touched.

The data is one archive inside a shared library: a header, a count, a table of (name, content) offsets sorted
by name, the names, and the contents in the same order. It is rewritten in place and padded with zeros, so the
library around it stays valid, and what is left out takes no room in a package.
"""

import re
import struct
from pathlib import Path

UNUSED = re.compile(rb"/(brkitr|curr|lang|rbnf|region|translit|unit)/|\.cnv$")
"""Qt asks ICU only to sort, to change case, to name time zones, and for old encodings, which the game does
not use."""

_HEADER = re.compile(rb"..\xda\x27.{8}CmnD", re.DOTALL)
_ALIGNMENT = 16


def thin(library: Path) -> None:
    data = bytearray(library.read_bytes())
    if not (header := _HEADER.search(data)):
        raise ValueError(f"{library} holds no ICU data")
    start = header.start() + struct.unpack_from("<H", data, header.start())[0]
    (count,) = struct.unpack_from("<I", data, start)
    table = [struct.unpack_from("<II", data, start + 4 + 8 * index) for index in range(count)]
    names = [bytes(data[start + name : data.index(0, start + name)]) for name, _ in table]
    offsets = [offset for _, offset in table]

    # Nothing says where the last item ends, so it stays where it is. The others move up.
    kept = [index for index in range(count - 1) if not UNUSED.search(names[index])]
    body = bytearray(data[start : start + offsets[0]])
    for place, index in enumerate(kept):
        struct.pack_into("<II", body, 4 + 8 * place, table[index][0], len(body))
        body += data[start + offsets[index] : start + offsets[index + 1]]
        body += bytes(-len(body) % _ALIGNMENT)
    struct.pack_into("<II", body, 4 + 8 * len(kept), *table[-1])
    struct.pack_into("<I", body, 0, len(kept) + 1)
    data[start : start + offsets[-1]] = body.ljust(offsets[-1], b"\0")
    library.write_bytes(data)
