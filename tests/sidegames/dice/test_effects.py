"""Calls, keywords, charms, house rules, stakes and perks, against scores worked out on paper."""

import re
from pathlib import Path
from typing import get_args

import pytest

from fangcun.content.companions.companions import TemperamentId
from fangcun.sidegames.dice.content.effects import Bend
from fangcun.sidegames.dice.content.records import CHARMS, PERKS, RIVALS, STAKES
from fangcun.sidegames.dice.rules import events, moves
from fangcun.sidegames.dice.rules.faces import Face, read_die
from fangcun.sidegames.dice.rules.house import house_of
from fangcun.sidegames.dice.rules.scoring import scorer, tally
from fangcun.sidegames.dice.views.effects import about
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from tests.sidegames.dice.seating import clear_level, run_of, seated, told
from tests.views.contexts import view

ART = Path(__file__).parents[3] / "web" / "sidegames" / "dice" / "art"


def faces(written):
    """Such as `3 4/wild x1.2`."""
    parts = (each.partition("/") for each in written.split())
    return tuple(Face(*read_die(shown).face(0)[:2], mark) for shown, _, mark in parts)


@pytest.mark.parametrize(
    ("shown", "setting", "score"),
    [
        ("1 5 6", {}, 12),
        ("2 2 6", {}, 10 * 2),
        ("2 2 2", {}, 6 * 4),
        ("4 5 6", {}, 15 * 5),
        ("1 2 6", {}, 9 * 4),
        ("2 3 4", {}, 9 * 8),
        ("2 2 6", {"manuals": {"pair": 2}}, 12 * 4),
        ("5 5 x1.3", {}, 26),
        ("2 5 blank", {}, 12),
        ("1 4 blank", {}, 9 * 4),
        ("1/jade 5/iron 6", {}, 18 * 3),
        ("2 3 1/wild", {}, 9 * 8),
        ("1 5 4", {"charms": ["spectacles"]}, 10 * 8),
        ("3 6 1", {"charms": ["chopsticks"]}, 12 * 4),
        ("2 4 6", {"charms": ["stilts"]}, 21 * 5),
        ("4 5 6", {"charms": ["thread", "ducks"]}, 15 * 16),
        ("5 blank blank", {"charms": ["mirror"]}, 15 * 17),
        ("1 1 6", {"charms": ["dot", "koi"]}, 18 * 13),
        ("4 5 x0.8", {"charms": ["bridge", "scales"]}, 9 * 19 * 2),
        ("3 3 3", {"charms": ["magpies", "sun"]}, 192),  # 9 × 7 × 1.6 × 1.9
        ("4 5 6", {"charms": ["bamboo"], "tally": {"straight": 3}}, 15 * 8),
        ("2 2 6", {"charms": ["almanac"]}, 11 * 3),
        ("1 5 6", {"charms": ["bowl"]}, 12 * 12),
        ("2 2 6", {"rival": "cat", "charms": ["shoes"]}, 25),
        ("4 5 6", {"rival": "pig"}, 9 * 5),
        ("1 2 6", {"rival": "ox"}, 18),
        ("2 3 1/wild", {"rival": "crane"}, 6 * 5),
        ("2 2 6", {"rival": "monkey", "charms": ["ducks", "shoes"]}, 25 * 2),
        ("4 5 6", {"rival": "frog", "charms": ["ladder"], "level": 3}, 34),
        ("1 5 6", {"rival": "owl", "perk": "proud"}, 12 * 2),
    ],
)
def test_a_throw_scores_as_worked_out_when_9_is_called(shown, setting, score):
    house = house_of(run_of(seated("d6", call=9, **setting)))
    assert tally(faces(shown), house).score == scorer(house)[faces(shown)] == score


@pytest.mark.parametrize(
    ("setting", "scores"),
    [
        ({"charms": ["firecracker", "tortoise"]}, [10, 4, 4, 9, 9]),
        ({"charms": ["hourglass"], "rival": "panda"}, [0, 4, 4, 4, 4, 4]),
        ({"rival": "rabbit", "perk": "eager"}, [8, 4, 4, 4]),
    ],
)
def test_effects_on_the_throws_of_a_level(setting, scores):
    game = seated("d4", **setting)
    run_of(game).dice[0].values = [4] * 4
    while run_of(game).underway:
        game.apply(moves.DiceThrow())
        game.apply(moves.DiceScore())
    assert run_of(game).level.scores == scores


@pytest.mark.parametrize(
    ("setting", "extra"),
    [({"charms": ["cat"], "perk": "gentle"}, 4), ({"charms": ["piggy"], "chips": 9}, 2), ({"stake": 4}, -1)],
)
def test_effects_on_a_level_s_pay(setting, extra):
    (cleared,) = told(clear_level(seated("d4", **setting)), events.DiceLevelCleared)
    assert cleared.extra == extra


def test_the_censer_gives_a_blessing_and_calls_are_counted_for_later_levels():
    game = seated("d4", charms=["censer"], call=4)
    run_of(game).dice[0].values = [4] * 4
    clear_level(game)
    assert (len(run_of(game).blessings), run_of(game).tally) == (1, {"number": 1})


def test_stakes_add_up():
    low, high = (view(seated("d6", level=12, stake=stake), "dice").run for stake in (1, 8))
    assert (high.level.target, high.risk) == (low.level.target * 135 // 100, low.risk + 5)


def test_there_is_enough_of_everything_and_no_two_do_the_same():
    assert (len(CHARMS) >= 40, len(RIVALS) >= 12, len(STAKES)) == (True, True, 8)
    assert PERKS.keys() == set(get_args(TemperamentId))
    for rows in (CHARMS, RIVALS, PERKS):
        kinds = {(row.when, row.per, row.points > 0, row.mult > 0, *row.bends) for row in rows.values()}
        assert len(kinds) == len(rows)
    every = [*CHARMS.values(), *RIVALS.values(), *PERKS.values(), *STAKES]
    assert {bend for row in every for bend in row.bends} == set(get_args(Bend))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_description_is_filled_in(language):
    tables = {"charm": CHARMS.values(), "rival": RIVALS.values(), "perk": PERKS.values(), "stake": STAKES}
    texts = [about(Translator(language), f"dice_{name}", row) for name in tables for row in tables[name]]
    assert [text for text in texts if "{" in text] == []


@pytest.mark.parametrize(("file", "rows"), [("charms.ts", CHARMS), ("rivals.ts", RIVALS)])
def test_each_has_its_own_picture(file, rows):
    table = (ART / file).read_text("utf-8").partition("Record<string, ")[2].partition("\n};")[0]
    assert set(re.findall(r"^  (\w+): ", table, re.MULTILINE)) == rows.keys()
