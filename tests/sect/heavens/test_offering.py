"""A heaven's offering is made, not taken from a heap, and every sect can finish it."""

import json
from decimal import Decimal

import pytest

from fangcun import Assign, BuyLevels
from fangcun.bots import crafting
from fangcun.content.common.stats import Effect
from fangcun.content.halls.halls import HALL_RECIPES, HALLS
from fangcun.content.heavens.heavens import OFFERINGS
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.messages import Message
from fangcun.sect.goals.next_goal import gate_goals
from fangcun.sect.heavens.offering import OfferingEased
from fangcun.sect.production.recipes import SetRecipes
from fangcun.sect.realms.gates import GateOpened, HoldCeremony, can_hold_ceremony, gate_of
from fangcun.storage import save
from tests.heavens import at_the_gate
from tests.playing import digest, plenty, refusal, reloaded, sect_with
from tests.saves.aged import path_at, sect_at

pytestmark = pytest.mark.usefixtures("exact")


def still_sect():
    """It has every hall, heaps of everything and the echoes for its gate, and no steward acts in it."""
    levels = dict.fromkeys(HALLS, 45)
    return sect_with(realm=5, echoes=5000, cultivation=10**100, levels=levels, items=plenty(10**12))


def longest_wait(game):
    waits = [good.made.wait_for(game.now, good.count) for good in gate_of(game.sect).goods]
    return 365 * DAY if None in waits else max(waits)


def test_a_heap_in_stock_counts_for_nothing():
    game = still_sect()
    goods = gate_of(game.sect).goods
    assert len({good.item for good in goods}) == OFFERINGS.goods
    assert all(game.sect.held(good.item) > good.count for good in goods)
    assert refusal(game, HoldCeremony()) == "refused.offering_short"


def test_it_is_scaled_to_what_the_sect_can_make():
    def asked(level):
        game = sect_with(realm=5, levels=dict.fromkeys(("herb_field", "spirit_grove", "iron_mine"), level))
        return {good.item: good.count for good in gate_of(game.sect).goods}

    small, large = asked(1), asked(4)
    assert len(small) == OFFERINGS.goods
    assert {item: round(large[item] / count) for item, count in small.items()} == dict.fromkeys(small, 4)


def test_it_counts_the_sects_bonuses_to_crafting_but_not_workers_who_may_be_moved():
    def asked(*, faster, staffed):
        game = sect_with(realm=5, levels={"herb_field": 5})
        for disciple in game.sect.state.disciples:
            game.apply(Assign(disciple.id, "herb_field") if staffed else Assign(disciple.id, duty="study"))
        game.world.modifiers.replace("test", [Effect("craft_speed", Decimal(faster)).modifier(Message("x"))])
        game.perform()
        game.sect.state.heavens.offering = None
        game.world.chance.counters.pop("offerings", None)
        game.perform()
        made = {recipe.output for recipe in HALL_RECIPES["herb_field"]}
        return next(good.count for good in gate_of(game.sect).goods if good.item in made)

    plain = asked(faster=1, staffed=False)
    assert asked(faster=1, staffed=True) == plain
    assert round(asked(faster=6, staffed=False) / plain) == 6


def test_the_gate_opens_when_the_last_good_is_made_and_the_ceremony_takes_nothing():
    game = sect_with(realm=5, echoes=5000, cultivation=10**100)
    assert 0 <= longest_wait(game) - OFFERINGS.least_days * DAY < 2 * HOUR
    while (wait := longest_wait(game)) > HOUR:  # Mastery speeds it up on the way.
        assert GateOpened(5, 1) not in game.advance(wait // 2)
    assert GateOpened(5, 1) not in game.advance(wait - 1)
    assert not can_hold_ceremony(game.sect)
    assert GateOpened(5, 1) in game.advance(2)
    held = game.readings()
    game.apply(HoldCeremony())
    assert [name for name, amount in game.readings().items() if amount < held[name]] == []
    assert [good.made.at(game.now) for good in gate_of(game.sect).goods] == [0] * OFFERINGS.goods


def test_a_raise_that_counted_on_workers_who_then_leave_ends_on_its_day_as_shown():
    game = sect_with(realm=5, echoes=5000, cultivation=10**100)
    game.world.agenda.set("crit", 10**12)
    for disciple in game.sect.state.disciples:
        game.apply(Assign(disciple.id, duty="study"))
    for disciple, hall in zip(game.sect.state.disciples, game.sect.state.halls, strict=True):
        game.apply(Assign(disciple.id, hall))
    game.sect.state.heavens.offering = None
    game.perform()
    (good,) = (each for each in gate_of(game.sect).goods if each.unraised)
    for disciple in game.sect.state.disciples:
        game.apply(Assign(disciple.id, duty="study"))
    days = OFFERINGS.least_days * DAY
    assert good.made.wait_for(game.now, good.unraised) < days < longest_wait(game) - DAY
    assert gate_goals(game.sect)[1].wait == days
    watched = reloaded(game)
    assert GateOpened(5, 1) not in game.advance(days - 1)
    assert GateOpened(5, 1) in game.advance(2)
    watched.advance(3 * DAY)
    watched = reloaded(watched)
    watched.advance(game.now - watched.now)
    assert digest(watched) == digest(game)


def test_a_good_that_lacks_only_its_raise_is_shown_as_coming_though_nothing_makes_it():
    game = sect_with(realm=5, levels={"herb_field": 5})
    recipes = {each.output: each.id for each in HALL_RECIPES["herb_field"]}
    goods, days = gate_of(game.sect).goods, OFFERINGS.least_days * DAY
    good = next(each for each in goods if each.item in recipes)
    game.apply(SetRecipes("herb_field", [recipes["spirit_rice" if good.item == "herb" else "herb"]]))
    good.count, good.unraised = 2 * good.count, good.count
    game.world.agenda.set("offering_raise", days)
    part = 1 + goods.index(good)
    assert gate_goals(game.sect)[part].wait is None
    good.made.add(game.now, good.unraised)
    assert gate_goals(game.sect)[part].wait == days
    game.advance(days)
    assert gate_goals(game.sect)[part].wait == 0


def test_it_follows_production_as_that_changes():
    game = sect_with(realm=5, qi=10**9)
    (herb,) = (good for good in gate_of(game.sect).goods if good.item == "herb")
    rate = herb.made.rate
    game.apply(BuyLevels("herb_field", 1))
    assert herb.made.rate == 2 * rate


@pytest.mark.slow
def test_a_sect_that_never_makes_what_was_asked_is_eased_and_done_in_time():
    levels = {"herb_field": 5, "iron_mine": 5}
    game = sect_with(realm=5, echoes=5000, cultivation=10**100, levels=levels)
    game.world.agenda.set("crit", 10**12)
    asked = [good.item for good in gate_of(game.sect).goods]
    for hall in levels:
        game.apply(
            SetRecipes(hall, [next(each.id for each in HALL_RECIPES[hall] if each.output not in asked)])
        )
    assert longest_wait(game) > 30 * DAY
    events = game.advance(OFFERINGS.easing_from_day * DAY - 1)
    assert not [each for each in events if isinstance(each, OfferingEased)]
    watched = reloaded(game)
    events = game.advance((OFFERINGS.patience_days - OFFERINGS.easing_from_day) * DAY + HOUR)
    assert [each for each in events if isinstance(each, OfferingEased) and each.item in asked]
    assert game.sect.state.gate_open
    while watched.now < game.now:
        watched.advance(min(2 * DAY, game.now - watched.now))
        watched = reloaded(watched)
    assert digest(watched) == digest(game)


def test_the_wait_that_is_shown_allows_for_easing():
    game = sect_with(realm=5)
    good = gate_of(game.sect).goods[0]
    good.count, good.unraised = 10 * good.count, None
    assert gate_goals(game.sect)[1].wait == OFFERINGS.patience_days * DAY


def test_easing_keeps_the_share_that_was_made():
    game = sect_with(realm=5, levels={"herb_field": 5})
    recipes = {each.output: each.id for each in HALL_RECIPES["herb_field"]}
    good = next(each for each in gate_of(game.sect).goods if each.item in recipes)
    game.apply(SetRecipes("herb_field", [recipes[good.item]]))
    game.advance(2 * DAY)
    other = "spirit_rice" if good.item == "herb" else "herb"
    game.apply(SetRecipes("herb_field", [recipes[other]]))
    share = good.made.at(game.now) / good.count
    game.advance((OFFERINGS.easing_from_day - 2) * DAY)
    assert good.item == other
    assert 0 < share == pytest.approx(good.made.at(game.now) / good.count, rel=Decimal("0.001"))


@pytest.mark.slow
def test_planning_finishes_it_sooner():
    game = sect_at("day_60")
    assert longest_wait(game) > 12 * DAY
    crafting.choose_recipes(game)
    assert longest_wait(game) < 9 * DAY


def released_sect(tmp_path, **changes):
    document = json.loads(path_at("day_60").read_text("utf-8"))
    document["game"]["sect"] |= changes
    (tmp_path / "save.json").write_text(json.dumps(document))
    return save.read(tmp_path / "save.json").game


def test_the_gates_that_a_sect_from_the_first_release_had_open_stay_open(tmp_path):
    game = released_sect(tmp_path, echoes=1000 + 4 * 900, gate_open=True)
    game.apply(HoldCeremony())
    game.apply(HoldCeremony())
    gate = gate_of(game.sect)
    assert (gate.heaven, gate.echoes, len(gate.goods)) == (5, 1000 + 5 * 900, OFFERINGS.goods)
    game = at_the_gate(game)
    game.apply(HoldCeremony())
    assert gate_of(game.sect).echoes > gate.echoes + 900
