"""The installed packs: a clean zip file of each, and one small file of the player's choices about them.

The command line and a running game may both change these, so every change is a whole file, and the game looks
again whenever one differs. The loader is imported only once there is a pack, to keep the start quick.
"""

import os
import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import msgspec

from fangcun.content.packs.faults import Fault, Faulty, Flaw
from fangcun.content.packs.limits import FILE_BYTES, MEGABYTE, MOST_PACKS
from fangcun.content.packs.manifest import MANIFEST
from fangcun.content.packs.pack import NO_PACKS, Pack, Packs, Shelved
from fangcun.content.packs.pictures import place_of
from fangcun.content.packs.refs import PACK_ID
from fangcun.kernel.messages import Message, Refused, excerpt
from fangcun.storage.files import cannot_write, make_folder, read_at_most, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.packs.folders import stamp_of, stamp_of_file

if TYPE_CHECKING:
    from fangcun.storage.packs.loader import Checked

_CHOICES = "shelf.json"
_COPY = re.compile(rf"pack-({PACK_ID})\.zip")
"""The prefix keeps an id such as `con` from naming a device on Windows."""


class _Choice(msgspec.Struct, frozen=True, omit_defaults=True):
    standing: Literal["on", "off", "removed", "noted"] = "on"
    """The last two are for a pack that is not installed."""
    folder: str = ""
    """As a URI's path, since a folder's name need not be valid text."""
    stamp: str = ""
    """What the folder was like when it was last copied."""


class Installed(NamedTuple):
    pack: Pack
    replaced: Pack | None
    notes: list[Message]


class Shelf:
    """Safe to use from any thread. Its methods block, and those that change it may raise `Refused`."""

    def __init__(self, folder: DataFolder) -> None:
        self.on_change: Callable[[], None] = lambda: None
        """Called, on whichever thread made the change, once `packs` has been replaced."""
        self._root = folder.packs
        self._lock = threading.RLock()
        self._packs: Packs | None = None
        self._stamps: dict[str, object] = {}
        self._choices: dict[str, _Choice] = {}
        self._copies: dict[str, Pack | tuple[Fault, ...]] = {}
        self._refused_edits: dict[str, tuple[str, tuple[Fault, ...]]] = {}
        """For each followed folder with faults, its stamp and those faults."""

    @property
    def packs(self) -> Packs:
        if self._packs is None:
            self._look()
        return self._packs or NO_PACKS

    @property
    def may_be_stale(self) -> bool:
        """Whether `refresh` could find anything new. This is quick, and never waits."""
        return any(each.folder for each in self._choices.values()) or self._read_stamps() != self._stamps

    def refresh(self) -> None:
        """Take in what the command line has changed, and what authors have changed in their folders."""
        with self._lock:
            self._look()
            for each in self.packs.shelved.values():
                if each.folder:
                    self._follow(each, each.folder)

    def install(self, path: Path, *, follow: bool = True) -> Installed:
        """Keep a clean copy, in place of any pack with the same id. A folder is then followed."""
        from fangcun.storage.packs.loader import check

        stamp = stamp_of(path) if follow and path.is_dir() else ""
        checked = check(path)
        with self._lock:
            self._look()
            before = self.packs.shelved.get(checked.pack.id)
            if before is None and len(self.packs.shelved) >= MOST_PACKS:
                raise Refused("packs.too_many", most=MOST_PACKS)
            self._keep(checked, _Choice("on", _written(path) if stamp else "", stamp))
        return Installed(checked.pack, before.pack if before else None, checked.notes)

    def remove(self, pack_id: str) -> None:
        """Delete the installed copy. An author's folder is left as it is."""
        with self._lock:
            copy = self.copy_of(pack_id)
            try:
                copy.unlink()
            except OSError as error:
                raise cannot_write(copy, error) from error
            self._choose(pack_id, _Choice("removed"))

    def switch(self, pack_id: str, *, on: bool) -> None:
        with self._lock:
            self.copy_of(pack_id)
            choice = self._choices.get(pack_id, _Choice())
            self._choose(pack_id, msgspec.structs.replace(choice, standing="on" if on else "off"))

    def note_missing(self, pack_id: str, *, forget: bool) -> None:
        """The player knows that a sect's pack is not here, and with `forget` does not want it."""
        with self._lock:
            self._look()
            if pack_id not in self.packs.shelved:
                self._choose(pack_id, _Choice("removed" if forget else "noted"))

    def copy_of(self, pack_id: str) -> Path:
        self._look()
        if pack_id not in self.packs.shelved:
            raise Refused("packs.not_installed", id=excerpt(pack_id, 50))
        return self._copy(pack_id)

    def picture(self, key: str) -> bytes | None:
        """The PNG of a `Picture`, checked afresh. None if it has gone or is no longer sound."""
        from fangcun.storage.packs.png import rebuilt
        from fangcun.storage.packs.sources import opened

        pack_id, path = place_of(key)
        if pack_id not in self.packs.shelved:
            return None
        try:
            # With the lock, since Windows cannot replace a file that is open.
            with self._lock, opened(self._copy(pack_id)) as source:
                data = source.find(path)[1].read(FILE_BYTES)
            return rebuilt(data, path)
        except (Flaw, Refused):
            return None

    def _copy(self, pack_id: str) -> Path:
        return self._root / f"pack-{pack_id}.zip"

    def _keep(self, checked: "Checked", choice: _Choice) -> None:
        make_folder(self._root)
        write_atomically(self._copy(checked.pack.id), checked.zipped())
        self._choose(checked.pack.id, choice)

    def _choose(self, pack_id: str, choice: _Choice) -> None:
        make_folder(self._root)
        write_atomically(
            self._root / _CHOICES, msgspec.json.encode({**self._read_choices(), pack_id: choice})
        )
        self._refused_edits.pop(pack_id, None)
        self._look(anyway=True)

    def _follow(self, shelved: Shelved, folder: Path) -> None:
        """Copy the folder again if it has changed. While it has faults, or is away, the last copy stays."""
        choice, stamp = self._choices[shelved.id], stamp_of(folder)
        refused, _ = self._refused_edits.get(shelved.id, (None, ()))
        if stamp in ("", choice.stamp) and shelved.pack:
            if self._refused_edits.pop(shelved.id, None):
                self._look(anyway=True)
        elif stamp and stamp != refused:
            from fangcun.storage.packs.loader import check

            try:
                checked = check(folder)
                renamed = checked.pack.id != shelved.id
                if renamed and checked.pack.id in self.packs.shelved:
                    raise Faulty([Flaw("id_taken", value=checked.pack.id).at(MANIFEST)])
                self._keep(checked, msgspec.structs.replace(choice, stamp=stamp))
                if renamed:
                    self.remove(shelved.id)
            except Refused as refusal:
                self._refused_edits[shelved.id] = (stamp, _faults_of(refusal, folder))
                self._look(anyway=True)

    def _look(self, *, anyway: bool = False) -> None:
        """Read again whichever files of the shelf have changed."""
        with self._lock:
            stamps, is_first = self._read_stamps(), self._packs is None
            if stamps == self._stamps and not (anyway or is_first):
                return
            ids = sorted(found[1] for name in stamps if (found := _COPY.fullmatch(name)))[:MOST_PACKS]
            changed = {name for name, stamp in stamps.items() if self._stamps.get(name) != stamp}
            self._copies = {
                each: self._copies[each]
                if each in self._copies and self._copy(each).name not in changed
                else self._read_copy(each)
                for each in ids
            }
            self._stamps, self._choices = stamps, self._read_choices()
            absent = {each: choice.standing for each, choice in self._choices.items() if each not in ids}
            self._packs = Packs(
                map(self._shelved, ids),
                removed={each for each, standing in absent.items() if standing == "removed"},
                noted={each for each, standing in absent.items() if standing == "noted"},
            )
        if not is_first:
            self.on_change()

    def _shelved(self, pack_id: str) -> Shelved:
        copy, choice = self._copies[pack_id], self._choices.get(pack_id, _Choice())
        pack, faults = (copy, ()) if isinstance(copy, Pack) else (None, copy)
        _, faults = self._refused_edits.get(pack_id, ("", faults))
        return Shelved(pack_id, pack, choice.standing != "off", _read(choice.folder), faults)

    def _read_copy(self, pack_id: str) -> Pack | tuple[Fault, ...]:
        from fangcun.storage.packs.loader import read_installed

        copy = self._copy(pack_id)
        try:
            pack = read_installed(copy)
        except Refused as refusal:
            return _faults_of(refusal, copy)
        return pack if pack.id == pack_id else (Flaw("misfiled", value=pack.id).at(copy.name),)

    def _read_stamps(self) -> dict[str, object]:
        try:
            with os.scandir(self._root) as entries:
                ours = (each for each in entries if each.name == _CHOICES or _COPY.fullmatch(each.name))
                return {each.name: stamp_of_file(each) for each in ours if each.is_file()}
        except (FileNotFoundError, NotADirectoryError):
            return {} if not self._root.is_dir() else self._stamps
        except OSError:
            return self._stamps

    def _read_choices(self) -> dict[str, _Choice]:
        """If the file is lost or damaged, every pack is on and follows no folder."""
        try:
            return msgspec.json.decode(read_at_most(self._root / _CHOICES, MEGABYTE), type=dict[str, _Choice])
        except (Refused, ValueError, msgspec.MsgspecError, RecursionError):
            return {}


def _faults_of(refusal: Refused, path: Path) -> tuple[Fault, ...]:
    if isinstance(refusal, Faulty):
        return refusal.faults
    return (Flaw("unreadable", cause=refusal.reason).at(path.name),)


def _written(folder: Path) -> str:
    from urllib.parse import quote_from_bytes

    return quote_from_bytes(os.fsencode(folder.resolve()), "/\\: ")


def _read(written: str) -> Path | None:
    from urllib.parse import unquote_to_bytes

    return Path(os.fsdecode(unquote_to_bytes(written))) if written else None
