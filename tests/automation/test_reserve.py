"""Automation never takes a balance below the reserve."""

from decimal import Decimal

import pytest

from fangcun import BuyLevels
from fangcun.automation.reserve import SetReserve
from fangcun.content.production.crafts import ITEMS
from fangcun.kernel.clock import GRID, HOUR
from fangcun.kernel.numbers import in_game_context
from fangcun.storage.save import Save, decode, encode
from tests.automation.sects import rich_sect, slots, staffed, write
from tests.playing import refusal
from tests.views.contexts import view


@in_game_context
def balances(game):
    return {
        "qi": game.sect.qi,
        "insight": game.sect.insight,
        **{item: game.sect.held(item) for item in ITEMS},
    }


def dips(game, floors):
    """Check at every grid time. Only automation spends, and only then, so no dip can be missed."""
    under = set()
    for _ in range(HOUR // 4 // GRID):
        game.advance(GRID)
        under |= {name for name, held in balances(game).items() if held < floors[name]}
    return under


def test_with_every_rule_and_steward_on_nothing_falls_below_the_reserve():
    kept, free = rich_sect(), rich_sect()
    floors = {
        name: held * Decimal("0.9999" if name in ITEMS else "0.9") for name, held in balances(kept).items()
    }
    for name, amount in floors.items():
        kept.apply(SetReserve(name, amount))
    assert dips(kept, floors) == set()
    assert kept.automation.stewards["rules"].deeds > 10
    assert {"qi", "insight"} < dips(free, floors)


def test_the_player_may_spend_the_reserve_and_lifting_it_frees_the_rules():
    game = staffed("rules", qi=1000)
    game.apply(SetReserve("qi", Decimal(10**9)))
    game.apply(BuyLevels("herb_field"))
    game.advance(HOUR)
    assert game.automation.stewards["rules"].resting.key == "rest.saving_above_reserve"
    assert game.automation.stewards["rules"].deeds == 0
    game.apply(SetReserve("qi", Decimal(0)))
    game.advance(GRID)
    assert game.automation.stewards["rules"].deeds


@pytest.mark.parametrize("amount", ["5e12059", "1e999999"])
def test_a_very_old_sect_can_name_its_qi_in_the_reserve_and_in_a_rule(amount):
    game = staffed(qi="1e12060")
    for what in ("qi", "insight", "herb"):
        game.apply(SetReserve(what, Decimal(amount)))
    write(game, f"always then buy_hall herb_field 1%\nwhen qi_minutes >= {amount} then buy_best")
    game.advance(GRID)
    game = decode(encode(Save(game, 0))).game
    assert game.automation.reserve.qi == slots(game)[1].rule.conditions[0].value == Decimal(amount)
    assert game.sect.qi >= Decimal("5e12059")
    assert view(game, "reserve").rows[0].progress
    assert view(game, "rules").cards[1].conditions[0].amount.exponent > 12000


@pytest.mark.parametrize("amount", ["-1", "NaN", "Infinity", "2e999999"])
def test_a_reserve_must_be_a_real_amount(amount):
    assert refusal(staffed(), SetReserve("qi", Decimal(amount))) == "refused.bad_amount"
