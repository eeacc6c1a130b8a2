import re

import msgspec
import pytest

from fangcun import Game
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import ITEMS
from fangcun.text.catalog import texts
from fangcun.text.notation import LANGUAGES
from fangcun.views.screens import SCREENS
from tests.views.contexts import grown, late, view

AREAS = "|".join({key.split(".")[0] for key in texts()})
UNFINISHED = re.compile(rf"\b(?:{AREAS})\.\w+|\{{\w+[:}}]")


@pytest.fixture(scope="module", params=["new", "grown", pytest.param("late", marks=pytest.mark.slow)])
def game(request):
    return {"new": lambda: Game.new(1), "grown": lambda: grown(8), "late": late}[request.param]()


def every_view(game, language):
    yield from (view(game, screen, language) for screen in SCREENS)
    yield from (view(game, "halls", language, hall=hall, count=25) for hall in HALLS)
    for page in ("nodes", "craft"):
        yield from (view(game, "halls", language, hall=hall, page=page, moving=True) for hall in HALLS)
    yield from (view(game, "breakdown", language, hall=hall) for hall in HALLS)
    yield from (view(game, "production", language, item=item) for item in ITEMS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_view_holds_a_bare_key_or_an_unfilled_placeholder(game, language):
    for shown in every_view(game, language):
        assert not UNFINISHED.findall(msgspec.json.encode(shown).decode())


def test_drawing_changes_nothing(game):
    before = game.summary()["digest"]
    assert list(every_view(game, "en"))
    assert game.summary()["digest"] == before
