"""Worked examples of what the fate screens promise. tests/previews/ compares the rest with the rules."""

from decimal import Decimal

import pytest

from fangcun import Game
from fangcun.content.fate.fate import Bounty
from fangcun.content.fate.pieces import AFFIXES
from fangcun.fate import prizes
from fangcun.fate.furnaces import OpenFurnace
from fangcun.fate.pills import TakePill
from fangcun.fate.prize_worth import Terms
from fangcun.fate.state import AffixRoll, Piece
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from tests.fate.luck import PILL, rich
from tests.saves.aged import sect_at
from tests.views.contexts import view

pytestmark = pytest.mark.usefixtures("exact")


def with_bonus(stat, factor):
    game = Game.new(1)
    game.world.modifiers.replace(
        "test", [Modifier(Message("tab.fate"), stat, ALL, "multiply", Decimal(factor))]
    )
    return game


def pays(game, table):
    return {row.id: row.pays for row in view(game, "fate_odds", table=table).rows}


def test_the_wheels_surge_is_shown_with_its_bonus():
    assert pays(with_bonus("wheel_prize", "3.1"), "wheel")["rising_tide"] == ["Qi ×2 for 2h 4m"]


def test_a_chests_prize_is_shown_for_each_tier_that_changes_it():
    shown = pays(with_bonus("chest_prize", 2), "chest_prizes")
    assert shown["gathering_incense"][::4] == ["Common Chest: Qi ×2 for 40m", "Immortal Chest: Qi ×2 for 2h"]
    assert shown["fate_token"] == ["1 fate token"]


def test_a_crits_multiple_counts_the_bonus_to_its_yield():
    grades = view(with_bonus("crit_yield", 2), "fate_crits").grades
    assert [each.times for each in grades[:3]] == ["×3.4", "×10.6", "×118.6"]  # a new sect has ×1.2 already


def test_parts_of_a_chest_and_of_a_token_are_listed_until_they_are_whole():
    game = Game.new(1)
    for expected in (["Next Third-Grade Chest +50%", "Next fate token +50%"], []):
        prizes.pay(game.fate, Bounty(chest=1, tokens=1), Terms(share=Decimal("0.5")))
        assert [each.text for each in view(game, "fate_chests").parts] == expected


def test_a_pill_says_when_the_pills_at_work_leave_it_no_room():
    game = rich()
    affix = next(each.id for each in AFFIXES["pill"].values() if each.effect.stat == "training")
    game.fate.state.pieces = [Piece(game.fate.next_id(), PILL, [AffixRoll(affix, 2)], {}) for _ in range(3)]
    game.apply(OpenFurnace("pill"))
    assert view(game, "fate_vault").picked.now.notes == ["Lasts 4h"]
    for piece in game.fate.state.pieces[:2]:
        game.apply(TakePill(piece.id))
    assert view(game, "fate_vault").picked.now.notes[1:] == ["Held at the limit, in all: Training speed +3%"]


def test_a_party_with_an_impossible_disciple_is_refused_in_words():
    (line,) = view(sect_at("day_3"), "fate_party", disciples=[10**30]).lines
    assert line.text == f"The sect has no disciple number {10**30}"
