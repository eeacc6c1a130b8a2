"""Helpers for tests that set a game up and play it."""

import json
from decimal import Decimal
from pathlib import Path

import msgspec
import pytest

from fangcun import Game, Refused
from fangcun.content.automation.unlocks import UNLOCKS
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import ITEMS
from fangcun.content.realms.openings import OPENINGS
from fangcun.game.guide.steps import SkipGuide
from fangcun.game.openings import open_now
from fangcun.game.state import GameState
from fangcun.kernel.numbers import in_game_context
from fangcun.kernel.stock import Stock
from fangcun.sect.disciples.training import LAST_STAGE, BreakThrough, wait_to_break_through
from fangcun.sect.halls.levels import build
from fangcun.sect.halls.offers import offers


def cases(name, part="cases"):
    """One part of a file of worked examples in tests/cases/."""
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text("utf-8"))[part]


def digest(game):
    return game.summary()["digest"]


def reloaded(game):
    """The same game after a trip through JSON, with cold caches and every table in reverse order."""

    def reverse(node):
        if isinstance(node, dict):
            return {key: reverse(node[key]) for key in reversed(node)}
        return [reverse(child) for child in node] if isinstance(node, list) else node

    return Game(msgspec.convert(reverse(json.loads(msgspec.json.encode(game.state))), GameState))


def sect_with(
    seed=1, *, qi=0, cultivation=0, insight=0, realm=1, echoes=0, levels=None, items=None, unlocks=()
):
    """A new game, with these holdings and hall levels written into its save. `unlocks` may be "all"."""
    game = Game.new(seed)
    state = game.sect.state
    state.qi.amount, state.cultivation.amount, state.insight.amount = map(Decimal, (qi, cultivation, insight))
    state.realm, state.echoes = realm, echoes
    for hall, level in (levels or {}).items():
        if hall not in state.halls:
            build(game.sect, HALLS[hall])
        state.halls[hall].level = level
    for item, count in (items or {}).items():
        state.items.setdefault(item, Stock()).amount = Decimal(count)
    game.state.record.unlocks.update(dict.fromkeys(UNLOCKS if unlocks == "all" else unlocks, 0))
    return reloaded(game)


@in_game_context
def opened(game, *openings):
    """The same game, with these activities open as if their day had come."""
    for opening in openings:
        if not game.sect.has(opening):
            open_now(game, OPENINGS[opening])
    game.perform()
    game.advance(0)
    return game


def unguided(game):
    """The same game with every tab in its panel, and no tutorial."""
    game.apply(SkipGuide())
    return game


def best_offer(sect):
    """The offer whose rough gain pays for it soonest, found by a plain search that the rules must match."""
    return min(
        offers(sect),
        key=lambda offer: (offer.wait is None, offer.qi / offer.rough_gain * 1000 + (offer.wait or 0)),
    )


def perfect(game, number):
    """Train one disciple through all nine stages."""
    disciple = game.sect.disciple(number)
    while disciple.stage < LAST_STAGE:
        if disciple.ready:
            game.apply(BreakThrough(number))
        else:
            game.advance(wait_to_break_through(game.sect, disciple))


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


def without_crits(game):
    """The same game with crits put off for years, for tests that count items."""
    game.world.agenda.set("crit", 10**12)
    return game
