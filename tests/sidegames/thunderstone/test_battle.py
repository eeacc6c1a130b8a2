import itertools
import random

import pytest

from fangcun.sidegames.thunderstone.rules.battle import battle
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.dealing import deal
from fangcun.sidegames.thunderstone.rules.moves import DelveEndTurn, DelveFight, make
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from tests.playing import cases

FIELDS = {
    "physical": "attack",
    "strength_bonus": "feed",
    "attack_penalty": "hinder",
    "extra_physical_at_ranks_2_to_4": "reach",
    "physical_per_hero": "rally",
}
CARDS = {
    name: Card(name, **{FIELDS.get(field, field): value for field, value in fields.items()})
    for name, fields in cases("thunderstone", "cards").items()
}


@pytest.mark.parametrize("case", cases("thunderstone", "battles"), ids=lambda case: case["id"])
def test_a_reference_battle_adds_up(case):
    traits = {case["monster_trait"]: True} if case["monster_trait"] else {}
    foe = Card("foe", "monster", health=case["monster_health"], **traits)
    result = battle([CARDS[name] for name in case["hand"]], foe, case["rank"])._asdict()
    del result["grips"], result["fighting"]
    assert result.pop("extras") == ()
    assert result == case["expected"]


@pytest.mark.parametrize(
    ("case", "stalls"), list(zip(cases("thunderstone", "boss_clock"), (False, True), strict=True))
)
def test_the_boss_keeps_the_reference_clock(case, stalls):
    table = Table(deal(built_in(), 3, "normal"))
    table.cards |= {card.id: Card(card.id, "hero", attack=99) for card in table.owned()}
    arrived = None
    while not table.delve.outcome:
        hall = [table.card(piece) for piece in table.board.hall]
        if table.boss in hall:
            arrived = arrived or table.delve.turn
        if stalls and hall[0] == table.boss and len(hall) > 1:
            make(table, DelveFight(2))
        make(table, DelveEndTurn())
    assert arrived == case["first_turn_boss_can_be_attacked"]
    assert (table.delve.outcome, table.delve.turn) == ("lost", case["boss_escapes_at_end_of_turn"])


def brute_force(heroes, weapons, food, foe, rank):
    """Tries every weapon in every hand or none, with every meal for every hero."""
    places, finals = range(len(heroes)), []
    for eaters in itertools.product(places, repeat=len(food)):
        strengths = [
            hero.strength + sum(meal.feed for meal, eater in zip(food, eaters, strict=True) if eater == place)
            for place, hero in enumerate(heroes)
        ]
        for bearers in itertools.product([None, *places], repeat=len(weapons)):
            held = [pair for pair in zip(bearers, weapons, strict=True) if pair[0] is not None]
            if len(dict(held)) == len(held) and all(w.weight <= strengths[place] for place, w in held):
                used = heroes + [weapon for _, weapon in held]
                physical = sum(card.attack + card.reach * (rank > 1) for card in used)
                magic = sum(card.magic for card in used)
                missing = max(0, rank + foe.gloom - sum(card.light for card in used))
                finals.append(physical // (1 + foe.armoured) + magic // (1 + foe.warded) - 2 * missing)
    return max(finals)


@pytest.mark.slow
@pytest.mark.parametrize("hands", [600, pytest.param(10_000, marks=pytest.mark.verify)])
def test_weapons_are_assigned_as_well_as_by_brute_force(hands):
    roll = random.Random(hands).randint
    for _ in range(hands):
        heroes = [Card("h", "hero", attack=roll(0, 3), strength=roll(0, 6)) for _ in range(roll(1, 4))]
        weapons = [
            Card(
                "w",
                "weapon",
                attack=roll(0, 7),
                magic=roll(0, 4),
                light=roll(0, 1),
                reach=roll(0, 2),
                weight=roll(0, 9),
            )
            for _ in range(roll(0, 4))
        ]
        food = [Card("f", "item", feed=roll(1, 3)) for _ in range(roll(0, 3))]
        foe = Card("m", "monster", armoured=not roll(0, 2), warded=not roll(0, 2), gloom=not roll(0, 2))
        hand, rank = weapons + food + heroes, roll(1, 4)
        result = battle(hand, foe, rank)
        assert result.final_attack == brute_force(heroes, weapons, food, foe, rank)
        for weapon, hero, meal in result.grips:
            assert hand[weapon].weight <= hand[hero].strength + sum(hand[place].feed for place in meal)


def test_slayer_counts_only_against_the_boss():
    hand = [Card("keeper", "hero", magic=1, slayer=3, light=1)]
    assert [battle(hand, Card("foe", kind), 1).final_attack for kind in ("monster", "boss")] == [1, 4]
