from decimal import Decimal
from pathlib import Path

import pytest

from fangcun import Pat
from fangcun.automation.goal_chain.goal import CancelGoal, SetGoal
from fangcun.automation.registry import STEWARDS
from fangcun.automation.reserve import SetReserve
from fangcun.automation.rules.book import PasteRules
from fangcun.content.halls.halls import HALLS
from fangcun.kernel.clock import DAY, MINUTE
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.halls.layout import MoveHall
from fangcun.storage.save import read
from fangcun.views.automation.passives import PASSIVES
from tests.automation.goals import workshop
from tests.automation.sects import rich_sect
from tests.playing import sect_with
from tests.views.contexts import late, view

FOLDER = Path(__file__).parents[2] / "saves" / "format_1"


def speech(game, steward):
    cards = view(game, "automation", mechanism=steward).cards
    return next(card.detail for card in cards if card.id == steward)


def named(breakdown):
    return {step.source for group in breakdown.groups for step in (*group.steps, *group.dormant)}


def test_the_goal_chain_speaks_of_a_goal_the_moment_it_is_set_or_cancelled():
    game = workshop(2)
    game.apply(SetGoal("qi_pill", 2000))
    assert "bottleneck" in speech(game, "goal_chain")
    game.advance(MINUTE)
    game.apply(CancelGoal())
    assert speech(game, "goal_chain") == "No goal is set"


def test_stewards_speak_of_things_as_they_stand_and_speaking_changes_nothing():
    game = in_game_context(rich_sect)()
    game.advance(MINUTE)
    game.apply(PasteRules("fangcun-rules 1\nwhen realm < 1 then buy_best"))
    before = game.summary()["digest"]
    assert all(speech(game, steward) for steward in STEWARDS)
    assert speech(game, "rules") == view(game, "rules").cards[0].outlook == "Condition 1 does not hold"
    assert game.summary()["digest"] == before


def test_a_goal_that_is_already_in_hand_is_offered_on_top_of_the_stock():
    game = late(items={"primordial_sword": 7})
    assert view(game, "goal_chain", item="primordial_sword", count=2).on_top == 9
    assert view(game, "goal_chain", item="primordial_sword", count=8).on_top is None


def test_all_the_qi_of_a_far_heaven_can_be_reserved_from_the_menu():
    game = late(qi="4.56789e1441")
    page = view(game, "reserve")
    entry = page.rows[0].in_hand
    assert (entry.digits, entry.exponent) == ("45.67", 1440)
    assert entry.exponent in [unit.value for unit in page.units]
    game.apply(SetReserve("qi", Decimal(f"{entry.digits}e{entry.exponent}")))
    assert view(game, "reserve").rows[0].amount == entry


@pytest.mark.parametrize("mechanism", PASSIVES)
def test_a_passive_mechanism_lists_where_it_is_at_work(mechanism):
    game = late(realm=1)
    game.advance(DAY)
    rows = view(game, "automation", mechanism=mechanism).rows
    assert rows
    assert all(row.note and row.is_item == (row.id not in HALLS) for row in rows)


def test_a_young_sect_is_shown_twenty_multipliers_of_every_hall_and_of_cultivation():
    game = sect_with(unlocks="all")
    for params in [{"rate": "cultivation"}, *({"hall": hall} for hall in HALLS)]:
        assert len(named(view(game, "breakdown", **params).breakdown)) >= 20


def test_a_multiplier_moves_from_dormant_to_in_force():
    def listed(part):
        groups = view(game, "breakdown", hall="herb_field").breakdown.groups
        return [step.source for group in groups for step in getattr(group, part)].count("A pat")

    game = sect_with(unlocks="all")
    assert (listed("dormant"), listed("steps")) == (1, 0)
    game.apply(Pat(1))
    assert (listed("dormant"), listed("steps")) == (0, 1)


def test_whatever_multiplies_a_late_sect_was_named_to_a_young_one():
    old, young = read(FOLDER / "late_game.json").game, late(level=1)
    for hall, state in old.sect.state.halls.items():
        young.apply(MoveHall(hall, state.plot))
    for params in [{"rate": "cultivation"}, {"rate": "insight"}, *({"hall": hall} for hall in HALLS)]:
        fold = view(old, "breakdown", **params).breakdown
        assert sum(len(group.steps) for group in fold.groups) == len(fold.steps)
        assert {step.source for step in fold.steps} <= named(view(young, "breakdown", **params).breakdown)
