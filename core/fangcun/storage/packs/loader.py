"""Turns a folder or a zip file into a pack, or says everything that is wrong with it."""

import io
import re
import zipfile
from pathlib import Path
from typing import NamedTuple

from fangcun.content.packs.faults import Faults, Faulty, Flaw, nearest
from fangcun.content.packs.fields import Fields, Origin, read_rows
from fangcun.content.packs.limits import MANIFEST_BYTES
from fangcun.content.packs.manifest import MANIFEST, Section, plain, sections
from fangcun.content.packs.pack import LONGEST_NAME, LONGEST_VERSION, Pack
from fangcun.content.packs.refs import LONGEST_ID, PACK_ID
from fangcun.kernel.messages import Message
from fangcun.storage.packs.files import InstalledFiles, PackFiles
from fangcun.storage.packs.kinds import KINDS
from fangcun.storage.packs.sources import opened
from fangcun.storage.packs.texts import unknown_texts

_HEAD = "pack"
_LONGEST_ABOUT = 300


class Checked(NamedTuple):
    pack: Pack
    files: dict[str, bytes]
    """Clean copies of the files that it uses, and of no others."""
    notes: list[Message]

    def zipped(self) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in self.files.items():
                member = zipfile.ZipInfo(name)  # with a fixed date, so the same pack gives the same bytes
                member.external_attr = 0o644 << 16
                archive.writestr(member, data, zipfile.ZIP_DEFLATED)
        return file.getvalue()


def check(path: Path) -> Checked:
    """Read all of a pack. Raises `Faulty`, or plain `Refused` if the system cannot read `path`."""
    with opened(path) as source:
        faults = Faults()
        files = PackFiles(source, faults)
        pack = _read(files, faults)
    return Checked(pack, files.clean, [*files.notes, *unknown_texts(pack)])


def read_installed(path: Path) -> Pack:
    """As `check`, but each picture and sheet is checked only when it is used."""
    with opened(path) as source:
        faults = Faults()
        return _read(InstalledFiles(source, faults, path), faults)


def _read(files: PackFiles, faults: Faults) -> Pack:
    try:
        text = files.text(MANIFEST, MANIFEST_BYTES)
    except Flaw as flaw:
        raise Faulty([flaw.at(MANIFEST)]) from None
    by_kind = _sorted_out(sections(text, faults), faults)
    head = Fields(_head(by_kind[_HEAD], faults), Origin("", faults, files, {}))
    files.pack = plain(head.text("id", MANIFEST_BYTES))
    if files.pack and not re.fullmatch(PACK_ID, files.pack):
        head.fault("id", "pack_id", value=files.pack, most=LONGEST_ID)
    name, version = head.words("name", LONGEST_NAME), head.text("version", LONGEST_VERSION, "1")
    author = head.words("author", LONGEST_NAME, required=False)
    about = head.words("about", _LONGEST_ABOUT, required=False)
    preview = head.picture("preview") if head.has("preview") else None
    head.finish()
    ids = {kind: {section.id for section in found} for kind, found in by_kind.items()}
    origin = Origin(files.pack, faults, files, ids)
    rows = {kind: read_rows(kind, by_kind[kind.section], origin) for kind in KINDS if by_kind[kind.section]}
    faults.refuse_if_any()
    return Pack(
        files.pack, name, version, author, about, preview or next(iter(files.pictures.values()), None), rows
    )


def _sorted_out(found: list[Section], faults: Faults) -> dict[str, list[Section]]:
    by_kind: dict[str, list[Section]] = {name: [] for name in (_HEAD, *(kind.section for kind in KINDS))}
    for section in found:
        if section.kind in by_kind:
            by_kind[section.kind].append(section)
        elif meant := nearest(section.kind, by_kind):
            faults.add(Flaw("misspelt", value=section.kind, meant=meant).at(MANIFEST, section.line))
        else:
            flaw = Flaw("section", value=section.kind, choices=", ".join(by_kind))
            faults.add(flaw.at(MANIFEST, section.line))
    return by_kind


def _head(heads: list[Section], faults: Faults) -> Section:
    if not heads:
        faults.add(Flaw("no_head").at(MANIFEST, 1))
        faults.refuse_if_any()
    for second in heads[1:]:
        faults.add(Flaw("many_rows", section=_HEAD, most=1).at(MANIFEST, second.line))
    if heads[0].id:
        faults.add(Flaw("needless_id", section=_HEAD).at(MANIFEST, heads[0].line))
    return heads[0]
