"""The requests that load and keep a player's own cards."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from fangcun import Game
from fangcun.sidegames.thunderstone.rules.feature import DelveChooseSet, DelveLeave
from fangcun.sidegames.thunderstone.sheets.sheet import MOST_BYTES, built_in, write_sheet
from fangcun.sidegames.thunderstone.views.faces import name_of
from fangcun.storage.folder import DataFolder
from fangcun.storage.own_cards import stored_cards
from fangcun.text.translator import Translator
from fangcun_desktop.bridge.requests.base import RequestContext
from fangcun_desktop.bridge.requests.thunderstone import FILE_NAME, LoadOwnCards
from tests.playing import reloaded
from tests.sidegames.thunderstone.delving import begun
from tests.sidegames.thunderstone.sheets import cards_named, sheet_named
from tests.views.contexts import view


@pytest.fixture
def picked(tmp_path):
    return tmp_path / "picked.csv"


@pytest.fixture
def kept(tmp_path):
    return tmp_path / FILE_NAME


@pytest.fixture
def context(tmp_path, picked):
    return RequestContext(
        SimpleNamespace(folder=DataFolder.locate(tmp_path)), Translator("en"), lambda _: picked
    )


def test_guessed_names_are_stored_only_once_they_are_accepted(context, picked, kept):
    picked.write_bytes(sheet_named("長劍", encoding="cp950"))
    assert len(LoadOwnCards().run(context).samples) == 1
    assert LoadOwnCards("big5").run(context).samples == ["長劍"]
    assert not kept.exists()
    picked.write_bytes(b"changed since the player looked")
    assert LoadOwnCards("big5", accept=True).run(context).loaded == len(built_in())
    assert stored_cards(kept) == cards_named("長劍")


def test_a_sheet_that_leaves_no_doubt_is_stored_at_once(context, picked, kept):
    picked.write_bytes(sheet_named("Épée", encoding="utf-8-sig"))
    assert LoadOwnCards().run(context).loaded
    assert stored_cards(kept) == cards_named("Épée")


def test_a_sheet_that_outgrows_the_limit_as_utf_8_still_opens(context, picked, kept):
    more = [replace(built_in()[1], id=f"x{number}", text_zh="劍" * 200) for number in range(1800)]
    picked.write_bytes(write_sheet([*built_in(), *more]).encode("cp950"))
    LoadOwnCards().run(context)
    LoadOwnCards("big5", accept=True).run(context)
    assert picked.stat().st_size < MOST_BYTES < kept.stat().st_size
    assert stored_cards(kept) == (*built_in(), *more)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("長劍", each) for each in ("cp950", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        ("雷霆之石的长剑", "gbk"),
        ("Bob\u202e", "utf-8"),
        ("\u3164", "utf-8"),
    ],
)
def test_a_set_that_the_first_release_stored_opens_as_it_did(kept, name, encoding):
    kept.write_bytes(sheet_named(name, encoding=encoding))
    assert stored_cards(kept) == cards_named(name)


def test_a_stored_name_that_reverses_text_or_is_invisible_is_shown_safely():
    assert [name_of(card, Translator("en")) for card in cards_named("Bob\u202e", "\u3164")[:2]] == [
        "Bob",
        "dagger",
    ]


@pytest.mark.parametrize("own", [True, False])
def test_the_chosen_set_stays_chosen_whatever_is_played(own):
    game = Game.new(1)
    game.apply(DelveChooseSet(own))
    begun(game=game, cards=None if own else list(built_in())).apply(DelveLeave())
    assert view(reloaded(game), "thunderstone").own_set == own
