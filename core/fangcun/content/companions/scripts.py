"""The companions' scenes, from the files in `scenes/`: one for each founder, and one for each temperament.

Like the lines of speech they are no part of the catalog, and are read when the first is wanted.
"""

import functools
from pathlib import PurePosixPath
from typing import Literal

import msgspec

from fangcun.content.table import Record
from fangcun.kernel.content_files import documents
from fangcun.text.catalog import Text

FOUNDER_ROLES = ("eldest", "second", "youngest")
Role = Literal["lead", "master", "narrator", "eldest", "second", "youngest"]
ScenePose = Literal[
    "stand", "chat", "listen", "read", "sweep", "garden", "mine", "forge", "cauldron", "practise", "meditate",
    "walk", "doze", "petted", "startled", "breakthrough", "set_out", "eat_peach", "bow", "sit_edge", "fly",
    "tea", "play_go", "wave", "heart", "dance", "twirl", "flute", "offer_flower",
]  # fmt: skip


class Beat(Record, kw_only=True):
    """One line. It may name the `{lead}`, whose scene it is, and any founder by their role."""

    by: Role = "lead"
    pose: ScenePose | None = None
    """What the speaker does from this line on. On a line of the master or the narrator, the lead does it."""
    zh: str
    en: str


class Script(Record, kw_only=True):
    title: Text
    night: bool = False
    beats: list[Beat]


class _File(Record):
    scene: list[Script]


@functools.cache
def scripts() -> dict[str, list[Script]]:
    """Each story in order, by the founder's role or the temperament's id."""
    files = documents("scenes").items()
    return {PurePosixPath(path).stem: msgspec.convert(document, _File).scene for path, document in files}
