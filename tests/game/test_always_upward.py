"""No ascension lowers any income, at once or in the hours after."""

from decimal import Decimal
from random import Random

import pytest

from fangcun import Assign
from fangcun.automation.switches import SetSteward
from fangcun.bots.bot import attempt
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.sect.bulk_orders import OrderMany
from fangcun.sect.disciples.roster import Ascend, Recruit, SetFavourite, can_succeed
from tests.ascending import perfected, without_stewards
from tests.previews.sects import seeded_sect
from tests.saves.aged import sect_at

pytestmark = pytest.mark.usefixtures("exact")

ROUNDING = 1 - Decimal("1e-15")
WAYS = ("by_hand", "with_successor", "in_bulk", "by_steward", "with_a_recruit")


def incomes(game):
    sect = game.sect
    rates = {
        "qi": sect.cache.income,
        "cultivation": sect.state.cultivation.rate,
        "insight": sect.state.insight.rate,
    }
    return rates | {
        f"crafting {recipe}": each.reach * each.gives for recipe, each in sect.cache.ratings.items()
    }


def goods(game):
    return dict(game.sect.flows.made)


def fallen(before, after):
    return {
        name: f"{after.get(name, 0) / rate:.4f}"
        for name, rate in before.items()
        if after.get(name, 0) < rate * ROUNDING
    }


def see_off(game, way, leavers, random):
    if way == "in_bulk":
        game.apply(OrderMany(leavers, "ascend"))
    elif way == "by_steward" and attempt(game, SetSteward("auto_ascend")):
        for number in leavers:
            game.apply(SetFavourite(number, False))
        game.apply(SetSteward("auto_ascend", False))
        game.apply(SetSteward("auto_ascend"))
        game.advance(MINUTE // 6)
    else:
        for number in leavers:
            leaver = game.sect.disciple(number)
            able = [each.id for each in game.sect.state.disciples if can_succeed(leaver, each)]
            successor = random.choice(able) if able and way == "with_successor" else None
            game.apply(Ascend(number, successor=successor))


def check_ascensions(seed):
    random, way = Random(seed), WAYS[seed % len(WAYS)]
    game = without_stewards(seeded_sect(seed))
    at_home = [each.id for each in game.sect.state.disciples if each.duty != "expedition"]
    leavers = random.sample(at_home, random.randint(1, min(8, len(at_home))))
    game = perfected(game, *leavers)
    game.apply(SetFavourite(leavers[0], False))  # Any command collects the achievements that are due.
    # Pills wear off and stocks run dry either way, so the measure is the same sect with nobody leaving,
    # and nobody growing any better than they are now.
    stayed, start = game.fork(), incomes(game)
    stayed.world.agenda.set("temperament", None)

    see_off(game, way, leavers, random)
    stayed.advance(game.now - stayed.now)
    assert game.sect.roster.keys().isdisjoint(leavers)
    assert fallen(incomes(stayed), incomes(game)) == {}, f"{way}, at once"
    if way != "with_successor":  # A better successor may use up what another hall was given.
        assert fallen(goods(stayed), goods(game)) == {}, f"{way}, at once"

    if way == "with_a_recruit" and attempt(game, Recruit()):
        leaver = stayed.sect.disciple(leavers[0])
        attempt(game, Assign(game.sect.state.last_disciple, leaver.hall, leaver.duty))
    for hour in range(1, 13):
        for each in (game, stayed):
            each.advance(HOUR)
        least = {name: min(rate, start.get(name, rate)) for name, rate in incomes(stayed).items()}
        assert fallen(least, incomes(game)) == {}, f"{way}, after {hour} hours"


@pytest.mark.parametrize("seed", range(10))
def test_no_ascension_lowers_an_income(seed):
    check_ascensions(seed)


def test_a_worker_back_from_an_expedition_adds_to_the_echo():
    check_ascensions(112)


@pytest.mark.verify
@pytest.mark.parametrize("seed", range(10, 130))
def test_no_ascension_lowers_an_income_in_many_sects(seed):
    check_ascensions(seed)


def check_stewards_afterwards(age, seed):
    """The stewards recruit, equip and move disciples about, and nothing else."""
    random, game = Random(seed), without_stewards(sect_at(age))
    game.world.chance.seed = seed
    game.advance(5 * HOUR)  # Pills wear off.
    for steward in ("auto_assign", "templates", "auto_breakthrough", *["auto_recruit"] * (seed % 2)):
        attempt(game, SetSteward(steward))
    game.advance(random.randrange(HOUR, 5 * HOUR))
    at_home = [each.id for each in game.sect.state.disciples if each.duty != "expedition"]
    leavers = random.sample(at_home, random.randint(1, len(at_home) // 2))
    game = perfected(game, *leavers)
    before = game.sect.cache.income
    game.apply(OrderMany(leavers, "ascend"))
    for hour in range(1, 13):
        game.advance(HOUR)
        assert game.sect.cache.income >= before, f"after {hour} hours"


@pytest.mark.parametrize("age", ["day_3", "day_14"])
def test_the_stewards_do_not_turn_an_ascension_into_a_loss(age):
    check_stewards_afterwards(age, 0)


def test_auto_assign_parts_no_pair_at_a_loss_when_no_echo_holds_a_post():
    check_stewards_afterwards("day_14", 10)


@pytest.mark.verify
@pytest.mark.parametrize("seed", range(1, 13))
@pytest.mark.parametrize("age", ["day_3", "day_14", "day_25", "day_60"])
def test_the_stewards_do_not_turn_an_ascension_into_a_loss_in_many_sects(age, seed):
    check_stewards_afterwards(age, seed)
