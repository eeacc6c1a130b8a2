"""However a pack is mangled, it is either refused with its faults, or installs and can be shown."""

import random
import zlib

import pytest

from fangcun import Game
from fangcun.content.packs.faults import Faulty
from fangcun.content.packs.translations import TRANSLATION
from fangcun.sidegames.thunderstone.sheets.pack_sets import CARD_SET
from fangcun.storage.folder import DataFolder
from fangcun.storage.packs.png import chunk
from fangcun.storage.packs.shelf import Shelf
from fangcun.storage.packs.starting import STARTER
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params
from fangcun.views.context import ViewContext
from fangcun.views.packs import screen
from fangcun.views.pet.situations import Moment
from fangcun.views.pet.speech import speak
from tests.packs import files_of, write_zip

SCRAPS = [
    *"[]=.\"'{}#,;\t\n\r\0\\/ \ufeff\u202e\u0301字",
    *(
        "..",
        "-1",
        "0",
        "9" * 30,
        "{other}",
        "{a:b|c}",
        "<b>",
        "pack.txt",
        "[line]",
        "[pack]",
        ".zh",
        "A" * 500,
    ),
]


def mangled_bytes(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 2, 8))):
        # A zip file's list is at its end, and a picture's header at its start.
        near = chance.choice(
            (chance.randrange(len(data) + 1), chance.randrange(40), -chance.randrange(1, 900))
        )
        data[near : near + chance.choice((0, 1, 1, 1, 4, 99))] = chance.randbytes(
            chance.choice((0, 1, 1, 1, 4))
        )
    return bytes(data)


def mangled_text(data, chance):
    lines = data.decode("utf-8-sig").splitlines()
    for _ in range(chance.choice((1, 1, 3))):
        at, other = chance.randrange(len(lines)), chance.choice(lines)
        line, cut = lines[at], chance.randrange(len(lines[at]) + 1)
        scrapped = line[:cut] + chance.choice(SCRAPS) + line[cut + chance.choice((0, 1, 99)) :]
        crossed = f"{line.partition('=')[0]}={other.partition('=')[2]}"
        lines[at] = chance.choice((scrapped, scrapped, crossed, other, "", f"{line}\n{other}"))
    return "\n".join(lines).encode(chance.choice(("utf-8", "utf-8", "utf-16", "cp950", "cp1252")), "replace")


def mangled_picture(data, chance):
    """With right checksums, so that it gets past them."""
    header = bytearray(data[16:29])
    header[chance.randrange(13)] = chance.choice((0, 1, 2, 3, 4, 6, 8, 16, 255))
    extra = chunk(
        chance.choice((b"PLTE", b"tRNS", b"IDAT", b"IHDR", b"acTL")), zlib.compress(chance.randbytes(9))
    )
    return chance.choice(
        (data[:8] + chunk(b"IHDR", bytes(header)) + data[33:], data[:33] + extra + data[33:])
    )


def write_mangled(path, chance):
    files = files_of(STARTER)
    name = chance.choice(["pack.txt"] * 8 + sorted(files))
    proper = mangled_picture if name.endswith(".png") else mangled_text
    if chance.random() < 0.25:
        path.write_bytes(mangled_bytes(write_zip(path, dict(sorted(files.items()))).read_bytes(), chance))
    else:
        write_zip(path, {**files, name: chance.choice((proper, proper, mangled_bytes))(files[name], chance)})


def use(shelf, game):
    (shelved,) = shelf.packs.shelved.values()
    assert shelved.faults == ()
    assert shelf.picture(shelved.pack.preview.key)
    assert all(each.load() for each in shelf.packs.rows(CARD_SET).values())
    translations = [each.load() for each in shelf.packs.rows(TRANSLATION).values()]
    for translator in (Translator("en", None, each) for each in (None, *translations)):
        assert screen.draw(ViewContext(game, translator, packs=shelf.packs), Params()).packs
        assert speak(Moment(game, "patted", 1, 12), translator, [], shelf.packs)
    shelf.remove(shelved.id)


@pytest.mark.parametrize(
    "seeds", [range(25), pytest.param(range(25, 1500), marks=pytest.mark.verify)], ids=len
)
def test_a_mangled_pack_is_refused_or_works(tmp_path, seeds):
    game, refused = Game.new(1), {}
    for seed in seeds:
        print("seed", seed)
        write_mangled(tmp_path / "pack.zip", random.Random(seed))
        shelf = Shelf(DataFolder.locate(tmp_path / "data"))
        try:
            shelf.install(tmp_path / "pack.zip")
        except Faulty as faulty:
            refused[seed] = [Translator(each).say(faulty.reason) for each in LANGUAGES]
        else:
            use(shelf, game)
    assert [seed for seed, told in refused.items() if any("packs.fault" in each for each in told)] == []
    assert len(seeds) / 10 < len(refused) < len(seeds) * 9 / 10
