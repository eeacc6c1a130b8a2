"""Always upward: no ceremony lowers a bonus, a rate or a holding."""

import functools
from decimal import Decimal

import pytest

from fangcun import Game
from fangcun.bots.simulation import BOTS, simulate
from fangcun.content.common.stats import STATS
from fangcun.kernel.clock import HOUR
from fangcun.sect.halls.layout import feng_shui, running
from fangcun.sect.income import hall_qi
from fangcun.sect.production.artisanry import artisanry, offerings
from fangcun.sect.realms.gates import HoldCeremony
from fangcun.sect.realms.realm_shares import share_earned
from fangcun.sect.sect import disciple_scopes
from tests.heavens import at_the_gate
from tests.saves.aged import AGES, sect_at

pytestmark = pytest.mark.usefixtures("exact")


def figures(game):
    """Every stat of every subject, what each source adds to the sect's clocks, and every rate."""
    sect, state = game.sect, game.sect.state
    subjects = {"sect": sect.scopes()}
    subjects |= {hall: sect.hall_scopes(hall) for hall in state.halls}
    subjects |= {each.id: sect.recipe_scopes(each) for hall in state.halls.values() for each in running(hall)}
    subjects |= {each.id: disciple_scopes(each) for each in state.disciples}
    return {
        **{
            (stat, name): sect.modifiers.value(stat, scopes)
            for stat in STATS
            for name, scopes in subjects.items()
        },
        **{
            (stat, step.source.key): step.value
            for stat in ("insight", "training")
            for step in sect.modifiers.explain(stat).steps
        },
        **{("rate", name): getattr(state, name).rate for name in ("qi", "cultivation", "insight")},
        **{("held", name): getattr(sect, name) for name in ("qi", "cultivation", "insight")},
        **{("income", hall): hall_qi(sect, hall) for hall in state.halls},
        **{("batches", run.recipe.id): run.rate for run in sect.flows.every_run()},
        **{("training rate", each.id): each.training.rate for each in state.disciples},
        "feng shui": feng_shui(sect),
        "artisanry": artisanry(sect, sect.cache.tier_bonuses, offerings(sect, sect.flows)),
    }


def check_ceremony(game):
    before = figures(game)
    game.apply(HoldCeremony())
    after = figures(game)
    assert {name: (value, after[name]) for name, value in before.items() if after[name] < value} == {}
    assert after["rate", "qi"] > before["rate", "qi"]


@pytest.mark.parametrize("age", AGES)
def test_no_ceremony_lowers_anything_in_a_kept_sect(age):
    game = sect_at(age)
    assert feng_shui(game.sect) > 0
    last = game.sect.state.heaven + 2
    while game.sect.state.heaven < last:
        game = at_the_gate(game)
        check_ceremony(game)


@pytest.mark.verify
@pytest.mark.parametrize(("bot", "seed"), [("careless", 1), ("casual", 2), ("active", 3)])
def test_no_ceremony_lowers_anything_in_a_sect_that_builds_up_each_realm(bot, seed):
    game = Game.new(seed)
    while game.sect.state.heaven < 3:
        simulate(game, 20 * HOUR, BOTS[bot]())
        game = at_the_gate(game)
        check_ceremony(game)


def test_each_realm_fills_part_of_what_the_earlier_ones_left():
    share = functools.partial(share_earned, possible={1: Decimal(10), 2: Decimal(20)})
    assert share({1: 4}) == Decimal("0.4")
    assert share({1: 4, 2: 5}) == Decimal("0.55")
    assert share({1: 12, 2: 5}) == 1
