"""What the disciples say on the pet, from the files in `speech/`.

These are no part of the catalog: they are read when the first is wanted, and a page gets them one at a time.
"""

import functools

import msgspec

from fangcun.kernel.content_files import documents
from fangcun.text.catalog import Text


class Line(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    when: str
    """The situations that must all hold for the speaker, separated by spaces: see views/pet/situations.py."""
    zh: str
    en: str
    answer: Text | None = None
    """The reply of the disciple they chat with. A line that has one is said only in a chat."""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    line: list[Line]


@functools.cache
def lines() -> list[Line]:
    files = documents("speech").values()
    return [line for document in files for line in msgspec.convert(document, _File).line]
