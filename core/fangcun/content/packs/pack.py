"""A pack that has been read, and all those that this computer has."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from fangcun.content.packs.faults import Fault
from fangcun.content.packs.fields import Kind
from fangcun.content.packs.pictures import Picture
from fangcun.content.packs.words import Words

R = TypeVar("R")

LONGEST_NAME = 60
LONGEST_VERSION = 20


@dataclass(frozen=True, eq=False)
class Pack:
    id: str
    name: Words
    version: str
    author: Words
    about: Words
    preview: Picture | None
    rows: Mapping[Kind[Any], Mapping[str, Any]]
    """By kind, and then by ref."""


class Shelved(NamedTuple):
    """An installed pack."""

    id: str
    pack: Pack | None
    """None if the installed copy cannot be read."""
    on: bool = True
    folder: Path | None = None
    """The author's folder, whose changes it follows."""
    faults: tuple[Fault, ...] = ()
    """Those of the installed copy, or of the folder's latest edit, which is then not taken."""


class Packs:
    """This computer's packs at one moment. It never changes, so any thread may read it."""

    def __init__(
        self, shelved: Iterable[Shelved] = (), removed: Collection[str] = (), noted: Collection[str] = ()
    ) -> None:
        self.shelved = {each.id: each for each in shelved}
        self.removed = removed
        """The ids of those that the player has removed."""
        self.noted = noted
        """The ids of those that the player knows to be missing."""
        self.in_use = {each.id: each.pack for each in self.shelved.values() if each.pack and each.on}
        self._rows: dict[Kind[Any], dict[str, Any]] = {}
        for pack in self.in_use.values():
            for kind, rows in pack.rows.items():
                self._rows.setdefault(kind, {}).update(rows)

    def get(self, pack_id: str) -> Pack | None:
        """The pack, if it is installed and switched on."""
        return self.in_use.get(pack_id)

    def rows(self, kind: Kind[R]) -> Mapping[str, R]:
        """The rows of the packs that are switched on, by ref."""
        return self._rows.get(kind, {})


NO_PACKS = Packs()
