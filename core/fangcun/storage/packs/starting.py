"""Writes a pack for an author to start from."""

import re
import secrets
import shutil
from pathlib import Path

from fangcun.content.packs.manifest import MANIFEST
from fangcun.content.packs.pack import LONGEST_NAME
from fangcun.content.packs.refs import LONGEST_ID
from fangcun.content.packs.words import harmless
from fangcun.kernel.content_files import FOLDER
from fangcun.kernel.messages import Refused
from fangcun.storage.files import cannot_write, make_folder, write_atomically
from fangcun.storage.packs.folders import files_in, is_clutter

STARTER = FOLDER / "packs" / "starter"
EXAMPLE = FOLDER / "packs" / "example"


def write_pack(folder: Path, model: Path = STARTER) -> str:
    """Copy `model` into a new or empty folder, named after that folder. Returns its id."""
    make_folder(folder)
    name = harmless(folder.resolve().name)[:LONGEST_NAME]
    pack_id = _id_for(name)
    try:
        if not all(is_clutter(each.name) for each in folder.iterdir()):
            raise Refused("packs.not_empty", path=str(folder))
        for path, entry in files_in(model):
            make_folder((folder / path).parent)
            shutil.copyfile(entry, folder / path)
    except OSError as error:
        raise cannot_write(folder, error) from error
    text = _renamed((model / MANIFEST).read_text("utf-8-sig"), pack_id, name or pack_id)
    # An old Notepad needs both the BOM and these line ends.
    write_atomically(folder / MANIFEST, text.replace("\n", "\r\n").encode("utf-8-sig"))
    return pack_id


def _id_for(name: str) -> str:
    """A name that is not in Latin letters gets a random id, so that two authors' packs do not share one."""
    letters = "-".join(re.findall("[a-z0-9]+", name.lower()))[: LONGEST_ID - 7]
    return letters if letters and name.isascii() else f"{letters or 'pack'}-{secrets.token_hex(3)}"


def _renamed(manifest: str, pack_id: str, name: str) -> str:
    """The model's first `id` and `name` lines are the pack's own."""
    manifest = re.sub(r"(?m)^id *=.*", f"id = {pack_id}", manifest, count=1)
    return re.sub(r"(?m)(^name[\w.-]* *=.*\n)+", lambda _: f"name = {name}\n", manifest, count=1)
