"""Automation gives the same bytes however time is cut, and sleeps between its actions."""

import random

import msgspec
import pytest

from fangcun import Game, Refused
from fangcun.automation.registry import STEWARDS
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import RECIPES, USERS
from fangcun.game.state import GameState
from fangcun.kernel.clock import DAY, GRID, HOUR, MINUTE, SECOND
from fangcun.sect.production.mastery import MasteryGained
from fangcun.sect.production.recipes import SetRecipes
from tests.automation.sects import rich_sect, staffed, write
from tests.game.test_time import look_at_everything, play
from tests.playing import digest, reloaded


def same_in_steps(game, span, step=SECOND):
    """Advance `game` at once and a copy in steps, with a few reloads, and return what happened."""
    stepped = reloaded(game)
    events = game.advance(span)
    for index in range(span // step):
        stepped.advance(step)
        if index % (span // step // 4 + 1) == 7:
            stepped = reloaded(stepped)
    assert digest(stepped) == digest(game)
    return events


@pytest.mark.parametrize("span", [2 * HOUR, pytest.param(DAY, marks=pytest.mark.verify)])
def test_a_last_realm_sect_with_everything_on_is_the_same_at_once_and_second_by_second(span):
    game = rich_sect()
    same_in_steps(game, span)
    assert [each.unlock for each in game.automation.stewards.values() if not each.deeds] == []


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.verify) for n in range(4, 40))]
)
def test_commands_reloads_and_views_between_the_stewards_turns_change_nothing(seed):
    whole, cut = (staffed(*STEWARDS, seed=seed) for _ in range(2))
    dice = random.Random(seed)
    for index in range(4):
        for game in (whole, cut):
            play(game, random.Random(seed + index), 20)
        spans = [dice.randrange(dice.choice((GRID, HOUR, DAY // 4))) for _ in range(4)]
        whole.advance(sum(spans))
        for span in spans:
            cut.advance(span)
            cut = reloaded(cut)
        look_at_everything(cut)
        assert digest(cut) == digest(whole)


def test_a_span_across_a_mastery_milestone_is_the_same():
    game = staffed(*STEWARDS, levels={"herb_field": 8})
    assert any(isinstance(event, MasteryGained) for event in same_in_steps(game, 30 * MINUTE))


def test_a_span_in_which_a_stock_runs_dry_is_the_same():
    user = next(each for each in USERS["herb"] if HALLS[each.hall].realm == 1)
    game = staffed(*STEWARDS, levels={user.hall: 45}, items=dict.fromkeys(user.inputs, 300))
    game.apply(SetRecipes(user.hall, [user.id]))
    (slot,) = write(game, "when stock herb < 100 and level herb_field < 3 then buy_hall herb_field")
    assert "herb" not in game.sect.state.marks
    same_in_steps(game, HOUR)
    assert slot.times
    assert game.sect.state.marks["herb"] == "dry"


def test_a_span_of_a_chain_fed_by_its_own_by_product_is_the_same():
    scrapper, reuser = next(
        (maker, user)
        for maker in RECIPES.values()
        if maker.byproduct
        for user in USERS[maker.byproduct.item]
        if user.output in maker.inputs
    )
    scrap, halls = scrapper.byproduct.item, {scrapper.hall, reuser.hall}
    stock = {item: 10**4 for item in (*scrapper.inputs, *reuser.inputs) if item != scrap}
    game = staffed(*STEWARDS, realm=5, levels=dict.fromkeys(halls, 50), items=stock)
    for hall in halls:
        game.apply(SetRecipes(hall, [each.id for each in (scrapper, reuser) if each.hall == hall]))
    same_in_steps(game, HOUR)
    assert game.sect.state.practice[reuser.id].batches.at(game.now) > 0


def test_stewards_with_nothing_to_do_look_only_on_the_hour(monkeypatch):
    game = staffed("auto_ascend", "auto_recruit")
    write(game, "when qi >= 1e50 or stock herb < 0 then buy_best")
    game.advance(HOUR)
    turns = []
    for kind in STEWARDS.values():
        monkeypatch.setattr(
            kind, "next_step", lambda *args, ask=kind.next_step: turns.append(1) or ask(*args)
        )
    game.advance(DAY)
    assert len(turns) == 3 * 24


@pytest.mark.parametrize(
    ("steward", "field", "value"),
    [
        ("rules", "slots", [{"rule": {"action": {"verb": "dance"}}}]),
        ("rules", "watches", [{"gauge": "stock", "value": "1", "subject": "cake"}]),
        ("auto_learn", "aims", ["cake"]),
        ("templates", "branches", ["skill", "skill"]),
        ("auto_ascend", "on", True),
    ],
)
def test_a_save_with_impossible_automation_is_refused(steward, field, value):
    saved = msgspec.to_builtins(staffed().state)
    saved["automation"]["stewards"][steward][field] = value
    with pytest.raises(Refused) as caught:
        Game(msgspec.convert(saved, GameState))
    assert f"automation.stewards.{steward}" in caught.value.reason.args["where"]
