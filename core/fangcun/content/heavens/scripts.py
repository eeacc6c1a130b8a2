"""The chapters of the tale, from the files in `tale/`: one for each sky. They are read when first wanted."""

import functools
from pathlib import PurePosixPath
from typing import Literal

import msgspec

from fangcun.content.companions.scripts import ScenePose
from fangcun.content.heavens.heavens import CHAPTERS
from fangcun.content.table import Record
from fangcun.kernel.content_files import documents
from fangcun.text.catalog import Text


class Beat(Record, kw_only=True):
    """One line. It may name any founder by their role."""

    by: Literal["narrator", "master", "guest", "eldest", "second", "youngest"] = "narrator"
    pose: ScenePose | None = None
    """What the speaker does from this line on. On anyone else's line, all three founders do it."""
    zh: str
    en: str


class Chapter(Record, kw_only=True):
    title: Text
    guest: Text | None = None
    """The name of whoever they meet."""
    beats: list[Beat]


class _File(Record):
    chapter: list[Chapter]


@functools.cache
def chapters() -> list[Chapter]:
    """The whole tale in order."""
    files = {PurePosixPath(path).stem: document for path, document in documents("tale").items()}
    told = {sky: msgspec.convert(document, _File).chapter for sky, document in files.items()}
    return [told[sky.id][index] for sky, index in CHAPTERS]
