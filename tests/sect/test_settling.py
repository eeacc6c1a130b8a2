"""Settling redoes only what a changed stat declares that it affects. That must equal redoing everything."""

import contextlib
import random
from decimal import Decimal

import pytest

from fangcun import Assign, Game, Pat, Refused
from fangcun.content import table as tables
from fangcun.content.common.stats import STATS, Effect, Stat
from fangcun.content.disciples.disciples import TREE
from fangcun.game.copying import copy_state
from fangcun.game.engine import Engine
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.state import Legacy
from tests.automation.sects import rich_sect
from tests.monkey import any_command
from tests.playing import digest, reloaded
from tests.saves.aged import sect_at


@pytest.fixture(scope="module")
def games():
    """A late sect with every system at work, and a new one, where no gear hides a missed change of seats."""
    late, new = sect_at("day_25"), Game.new(1)
    new.apply(Assign(1, duty="study"))
    heir = new.sect.disciple(2)
    heir.legacy = Legacy(heir.name, next(node.id for node in TREE.values() if node.effect.stat == "work"))
    late.apply(Pat())
    return [late, reloaded(new)]


def scopes_to_try(game, stat):
    """The whole sect, and for a stat of halls or disciples both a class of them and a single one."""
    worker = next(each for each in game.sect.state.disciples if each.hall)
    if stat.subject == "disciple":
        return ["all", f"root:{worker.element}", f"disciple:{worker.id}"]
    return ["all", f"hall:{worker.hall}", *([] if stat.subject == "sect" else ["kind:crafting"])]


def give_bonus(game, stat, scope):
    """A factor is a cut, since a bonus could be hidden by a cap, such as that of porters."""
    value = Decimal({"factor": "0.3", "count": "3", "share": "0.05"}[stat.kind])
    game.world.modifiers.replace("test", [Effect(stat.id, value, scope).modifier(Message("test"))])


def stored_results(game):
    sect, state = game.sect, game.sect.state
    return {
        "currencies": [state.qi.rate, state.cultivation.rate, state.insight.rate],
        "halls": sect.cache.hall_incomes,
        "ratings": sect.cache.ratings,
        "items": {item: stock.rate for item, stock in state.items.items()},
        "practice": {recipe: each.batches.rate for recipe, each in state.practice.items()},
        "training": [each.training.rate for each in state.disciples],
        "gear": game.fate.state.powers,
        "timers": game.world.state.timers,
    }


@in_game_context
def settled(game, stat, scope):
    """After the bonus reaches a running game."""
    twin = game.fork()
    give_bonus(twin, stat, scope)
    engine = Engine(twin)
    engine.settle()
    engine.run_until(twin.now)
    return stored_results(twin)


@in_game_context
def recomputed(game, stat, scope):
    """After a game with no caches is opened with the bonus in force."""
    twin = Subsystems(copy_state(game.state))
    give_bonus(twin, stat, scope)
    Engine(twin).open()
    return stored_results(twin)


@pytest.mark.parametrize("stat", STATS.values(), ids=STATS)
def test_no_stat_leaves_a_rate_or_a_timer_stale(games, stat):
    for game in games:
        for scope in scopes_to_try(game, stat):
            assert settled(game, stat, scope) == recomputed(game, stat, scope), scope


@pytest.mark.parametrize("age", ["day_14", "day_60"])
def test_whatever_is_played_the_caches_equal_those_of_a_game_just_opened(age):
    def kept(game):
        cache = game.sect.cache
        return stored_results(game), cache.worker_speeds, cache.tier_bonuses, cache.fully_supplied

    game, dice = sect_at(age), random.Random(age)
    for _ in range(12):
        for _ in range(8):
            with contextlib.suppress(Refused):
                game.apply(any_command(dice, game))
        game.advance(dice.randrange(20 * MINUTE))
        fresh = reloaded(game)
        assert kept(game) == kept(fresh)
        assert digest(game) == digest(fresh)


@pytest.mark.slow
def test_a_stewards_turn_leaves_nothing_for_the_settling_that_it_skips(monkeypatch):
    skipping, settling = rich_sect(), rich_sect()
    skipping.advance(2 * HOUR)
    monkeypatch.setattr("fangcun.game.engine._SETTLING_TIMERS", set())
    settling.advance(2 * HOUR)
    assert digest(skipping) == digest(settling)


FEED_SETTLING = [stat for stat in STATS.values() if set(stat.affects) - {"next_use", "gear"}]


@pytest.mark.parametrize("stat", FEED_SETTLING, ids=lambda stat: stat.id)
def test_the_comparison_notices_a_stat_that_declares_too_little(games, stat, monkeypatch):
    expected = [recomputed(game, stat, "all") for game in games]
    monkeypatch.setattr(stat, "affects", ["next_use"])
    assert [settled(game, stat, "all") for game in games] != expected


@pytest.mark.parametrize("declared", [{}, {"affects": []}, {"affects": ["weather"]}])
def test_a_stat_that_does_not_say_what_it_affects_is_refused_at_load(declared, monkeypatch):
    row = {"id": "luck", "name": {"zh": "運", "en": "Luck"}, "subject": "sect", **declared}
    monkeypatch.setattr(tables, "sections", lambda name: [("stats.toml", [row])])
    with pytest.raises(ValueError, match=r"stats\.toml: stat luck: .*affects"):
        tables.table("stat", Stat)
