"""How a save names a pack, and one row of it, as in `moon-rabbit/rabbit`."""

from typing import Annotated

from msgspec import Meta

LONGEST_ID = 40
PACK_ID = rf"[a-z0-9][a-z0-9_-]{{0,{LONGEST_ID - 1}}}"
"""It is part of a file's name, so it keeps to what every system allows."""
ROW_ID = rf"\w[\w-]{{0,{LONGEST_ID - 1}}}"

PackId = Annotated[str, Meta(pattern=rf"^{PACK_ID}\Z")]
Ref = Annotated[str, Meta(pattern=rf"^{PACK_ID}/{ROW_ID}\Z")]


def pack_of(ref: str) -> str:
    return ref.partition("/")[0]
