"""A running sect with a pack, without it, and with it again."""

import pytest

from fangcun import Refused
from fangcun.game.packs.looks import WearFromPack
from fangcun.sidegames.thunderstone.rules.feature import DelveChooseSet, DelveLeave
from fangcun.sidegames.thunderstone.sheets.sheet import write_sheet
from fangcun.storage.save import read
from fangcun.text.translator import Translator
from fangcun_desktop.bridge.requests.base import RequestContext
from fangcun_desktop.bridge.requests.packs import ForgetPack, NoteMissingPacks, SharePack
from fangcun_desktop.bridge.requests.thunderstone import BeginWithOwnCards
from tests.packs import HEAD, drawn, faults_of, install, png
from tests.playing import digest
from tests.runtime.test_synced_folder import Computer, deliver
from tests.sidegames.thunderstone.sheets import cards_named

CARDS = {
    "pack.txt": HEAD + "[cards mine]\nname = Mine\nsheet = cards.csv\npicture.militia = a.png",
    "cards.csv": write_sheet(cards_named("Farmhand")),
    "a.png": png(),
}


def shown(runtime, screen):
    return runtime.call(lambda game: drawn(game, screen, runtime.shelf.packs)).result()


def run(runtime, request, file=None):
    return request.run(RequestContext(runtime, Translator("en"), lambda _: file))


def test_a_game_with_a_packs_cards_goes_on_without_it_and_is_as_before_once_it_is_back(
    launch, folder, tmp_path
):
    install(folder, CARDS)
    runtime = launch()
    runtime.apply(DelveChooseSet(own=False, pack_set="test/mine")).result()
    run(runtime, BeginWithOwnCards("normal", 1, pack_set="test/mine"))
    run(runtime, SharePack("test"), tmp_path / "shared.zip")
    before, played = shown(runtime, "thunderstone"), runtime.call(digest).result()
    assert runtime.shelf.picture(before.pictures["militia"]) == png()
    assert "Farmhand" in [each.face.name for each in before.board.hand]
    runtime.shelf.remove("test")
    runtime.stop()

    runtime = launch()
    without = shown(runtime, "thunderstone")
    assert (without.board, without.pictures, without.pack_set) == (before.board, {}, None)
    assert "Test 1 (test)" in shown(runtime, "standing").missing_packs
    run(runtime, NoteMissingPacks())
    assert shown(runtime, "standing").missing_packs is None
    assert [(each.id, each.is_used) for each in shown(runtime, "packs").missing] == [("test", True)]

    runtime.shelf.install(tmp_path / "shared.zip")
    assert (shown(runtime, "thunderstone"), runtime.call(digest).result()) == (before, played)
    runtime.apply(DelveLeave()).result()
    runtime.shelf.switch("test", on=False)
    with pytest.raises(Refused, match="not_in_use"):
        run(runtime, BeginWithOwnCards("normal", pack_set="test/mine"))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (
            {"cards.csv": CARDS["cards.csv"].replace("dagger,weapon", "dagger,wepon")},
            ("cards.csv", 3, "card_cell"),
        ),
        ({"pack.txt": CARDS["pack.txt"].replace("militia", "malitia")}, ("pack.txt", 7, "no_card")),
        ({"a.png": png(2000, 8)}, ("pack.txt", 7, "huge_card")),
    ],
)
def test_a_fault_in_a_set_of_cards_has_its_file_and_line(change, fault):
    assert faults_of(CARDS | change) == [fault]


def test_a_pack_that_is_removed_and_unused_is_not_missed(launch, folder):
    install(folder, CARDS)
    runtime = launch()
    assert list(runtime.snapshot().result().game.state.packs) == ["test"]
    runtime.shelf.remove("test")
    assert shown(runtime, "standing").missing_packs is None
    runtime.stop()
    assert read(folder.save).game.state.packs == {}


def test_a_synced_sect_names_its_packs_until_they_are_forgotten(tmp_path, clock):
    home = Computer(tmp_path / "home", clock, has_sect=True)
    home.close()
    install(home.folder, CARDS)
    home.open()
    home.close()
    work = Computer(tmp_path / "work", clock, has_sect=False)
    try:
        deliver(home, work)
        runtime = work.open()
        assert "Test 1 (test)" in shown(runtime, "standing").missing_packs
        assert list(runtime.snapshot().result().game.state.packs) == ["test"]
        run(runtime, ForgetPack("test"))
        assert shown(runtime, "packs").missing == []
        assert runtime.snapshot().result().game.state.packs == {}
    finally:
        work.close()


def test_a_pack_that_is_removed_while_it_is_worn_is_missed_by_name(launch, folder):
    install(folder, {"pack.txt": HEAD + "[companion cone]\nname = Cone\nstand = a.png", "a.png": png()})
    runtime = launch()
    runtime.apply(WearFromPack(1, "companion", "test/cone")).result()
    runtime.snapshot().result()
    runtime.shelf.remove("test")
    runtime.stop()
    assert "Test 1 (test)" in shown(launch(), "standing").missing_packs
