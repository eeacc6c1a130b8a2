"""Helpers for tests that set a game up and play it."""

import json
from decimal import Decimal
from pathlib import Path

import msgspec
import pytest

from fangcun import Game, Refused
from fangcun.content.crafts import ITEMS
from fangcun.content.halls import HALLS
from fangcun.game.state import GameState
from fangcun.kernel.stock import Stock
from fangcun.sect.halls import build


def cases(name):
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text("utf-8"))["cases"]


def digest(game):
    return game.summary()["digest"]


def reloaded(game):
    """The same game after a trip through JSON, with cold caches and every table in reverse order."""

    def reverse(node):
        if isinstance(node, dict):
            return {key: reverse(node[key]) for key in reversed(node)}
        return [reverse(child) for child in node] if isinstance(node, list) else node

    return Game(msgspec.convert(reverse(json.loads(msgspec.json.encode(game.state))), GameState))


def sect_with(seed=1, *, qi=0, levels=None, items=None):
    """A new game, with these holdings and hall levels written into its save."""
    game = Game.new(seed)
    game.sect.state.qi.amount = Decimal(qi)
    for hall, level in (levels or {}).items():
        build(game.sect, HALLS[hall])
        game.sect.state.halls[hall].level = level
    for item, count in (items or {}).items():
        game.sect.state.items.setdefault(item, Stock()).amount = Decimal(count)
    return reloaded(game)


def plenty(count=10**6):
    return dict.fromkeys(ITEMS, count)


def refusal(game, command):
    """The key of the reason for which the command is refused, having checked that nothing changed."""
    before = digest(game)
    with pytest.raises(Refused) as caught:
        game.apply(command)
    assert digest(game) == before
    assert str(caught.value) != caught.value.reason.key, "the reason has no text"
    assert "{" not in str(caught.value).replace(repr(command), ""), "the reason lacks an argument"
    return caught.value.reason.key
