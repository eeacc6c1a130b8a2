"""The guided opening, followed by a player who does what it says and by others who do not."""

import re
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest

from fangcun import Assign, BuyLevels, Game, Pat, Refused
from fangcun.automation.switches import SetSteward
from fangcun.bots.bot import attempt
from fangcun.bots.simulation import BOTS, simulate
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.content.guide.guide import FAREWELL, GUIDE, STEPS, VEILED
from fangcun.fate.wheel import SpinWheel
from fangcun.game.guide.conditions import CONDITIONS
from fangcun.game.guide.steps import HearStep, PassStep, RestartGuide, SeeScreen, SkipGuide
from fangcun.game.rewards import pay_win
from fangcun.game.state import GameState
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.roster import Ascend, Recruit
from fangcun.sect.disciples.training import BreakThrough
from fangcun.sect.doctrine.learning import Learn
from fangcun.sect.doctrine.techniques import learnable
from tests.playing import digest, perfect, refusal, reloaded, sect_with
from tests.views.contexts import late, view


def step_of(game):
    step = view(game, "guide").step
    return step and step.id


@in_game_context
def obey(game):
    """Do what the step asks, if that can be paid for yet."""
    step = view(game, "guide").step
    game.apply(HearStep(step.id))
    if step.target == "buy":
        attempt(game, view(game, "pet").offer.command)
    elif step.id == "raise":
        attempt(game, BuyLevels(step.subject, 1))
    else:
        deeds = {
            "pat": Pat,
            "recruit": Recruit,
            "build": lambda: BuyLevels(step.subject, 1),
            "work": lambda: Assign(disciple=1, hall=step.subject),
            "technique": lambda: Learn(learnable(game.sect)[0].id),
            "wheel": SpinWheel,
            "breakthrough": lambda: BreakThrough(int(step.subject)),
            "steward": lambda: SetSteward("rules"),
        }
        game.apply(deeds.get(step.id, lambda: PassStep(step.id))())


def follow(game, span=HOUR):
    """Obey every five seconds, and buy the pet's offer when not told anything. Gives when each thing came."""
    steps, parts, end = {}, {}, game.now + span
    while game.now < end and view(game, "guide").running:
        hidden = view(game, "header").veiled
        assert not parts.keys() & set(hidden), "a part of the panel vanished again"
        for part in set(VEILED) - set(hidden):
            parts.setdefault(part, game.now)
        if step := step_of(game):
            steps.setdefault(step, game.now)
            obey(game)
        else:
            attempt(game, view(game, "pet").offer.command)
        game.advance(5 * SECOND)
    return steps, parts


@pytest.fixture(scope="module", params=[1, 2])
def followed(request):
    game = Game.new(request.param)
    return game, *follow(game)


def test_the_table_names_only_what_exists():
    web = Path(__file__).parents[2] / "web"
    tabs = set(re.findall(r'id: "(\w+)"', (web / "panel/tabs.ts").read_text("utf-8")))
    pills = {pill.id for pill in view(Game.new(1), "header").pills}
    assert set(VEILED) <= tabs | pills
    for step in STEPS.values():
        assert step.condition in CONDITIONS
        assert step.speaker in FOUNDER_IDS
        assert step.screen is None or step.screen in tabs


def test_one_who_follows_it_meets_every_step_within_the_hour(followed):
    game, steps, _ = followed
    assert steps.keys() == STEPS.keys()
    assert list(steps)[:5] == ["pat", "buy", "raise", "goal", "recruit"]
    assert steps["pat"] == 0
    assert steps["raise"] <= 30 * SECOND, "the first purchase comes before this step"
    assert not view(game, "guide").running
    assert view(game, "header").veiled == []


def test_tabs_come_one_at_a_time(followed):
    _, _, parts = followed
    tabs = {part: time for part, time in parts.items() if part not in ("insight", "cultivation", "echoes")}
    assert list(tabs)[:3] == ["disciples", "doctrine", "fate"]
    assert len(tabs) == 8
    times = [0, *tabs.values()]
    assert min(later - earlier for earlier, later in pairwise(times)) >= 45 * SECOND


def test_after_a_night_away_the_tabs_still_come_one_at_a_time():
    game = Game.new(1)
    game.apply(Pat())
    game.advance(9 * HOUR)
    assert step_of(game) == "buy"
    assert view(game, "header").veiled == list(VEILED)
    steps, parts = follow(game)
    assert {"recruit", "technique", "wheel", "breakthrough", "steward"} <= steps.keys()
    assert len(set(parts.values())) == 8


def test_what_is_already_done_is_never_asked_for():
    game = Game.new(1)
    game.advance(2 * MINUTE)
    for command in (SpinWheel(), Recruit(), BuyLevels("herb_field", 1)):
        game.apply(command)
    assert step_of(game) == "pat"
    assert not {"fate", "disciples"} & set(view(game, "header").veiled)
    steps, _ = follow(game, 10 * MINUTE)
    assert "technique" in steps
    assert not {"buy", "recruit", "wheel"} & steps.keys()


def until(game, wanted):
    while step_of(game) != wanted:
        assert view(game, "guide").running
        assert game.now < 2 * HOUR
        follow(game, 1)
    return game


def test_the_next_step_comes_as_soon_as_its_pause_is_over():
    game = Game.new(1)
    game.advance(SECOND // 10)
    game.apply(Pat())
    game.advance(STEPS["buy"].pause * SECOND - 1)
    assert step_of(game) is None
    game.advance(1)
    assert step_of(game) == "buy"


def test_a_step_that_can_no_longer_be_paid_for_is_withdrawn_and_comes_back():
    game = until(Game.new(1), "build")
    game.sect.pay(game.sect.qi)  # as a steward might
    assert step_of(game) != "build"
    assert "build" in follow(game, 10 * MINUTE)[0]


def test_an_ignored_step_gives_way_to_play_but_not_to_time():
    game = Game.new(1)
    game.advance(DAY)
    assert step_of(game) == "pat"
    for _ in range(GUIDE.patience_commands):
        game.apply(SeeScreen("halls"))
    game.advance(MINUTE)
    assert step_of(game) == "buy"


def test_the_pet_calls_until_the_panel_has_shown_the_step():
    game = until(Game.new(1), "raise")
    assert view(game, "pet").guide.target == "panel"
    game.apply(HearStep("raise"))
    assert view(game, "pet").guide is None
    assert step_of(reloaded(game)) == "raise"


def test_a_player_who_goes_on_buying_on_the_pet_is_still_called_inside():
    game = until(Game.new(1), "raise")
    game.advance(MINUTE)
    game.apply(BuyLevels("herb_field", 1))
    game.advance(MINUTE)
    assert step_of(game) == "goal"
    assert view(game, "pet").guide.target == "panel"


@pytest.mark.parametrize("obeys", [True, False])
def test_a_player_who_only_answers_the_pet_meets_every_tab_and_is_bid_farewell(obeys):
    """They open the panel when called, and do as it says or close it again. They never open it unasked."""
    game, called = Game.new(1), []
    while (call := view(game, "pet").guide) is None or call.step != FAREWELL.id:
        assert game.now < 3 * HOUR, f"stalled after {called}"
        if call:
            called.append(call.step)
            if call.target == "panel":
                game.apply(HearStep(call.step))
            if obeys or call.target != "panel":
                obey(game)
        elif game.now % MINUTE == 0:
            attempt(game, view(game, "pet").offer.command)
        game.advance(10 * SECOND)
    assert {step.id for step in STEPS.values() if step.reveals} <= set(called)
    assert (view(game, "guide").running, view(game, "header").veiled) == (False, [])
    assert step_of(reloaded(game)) == FAREWELL.id
    game.apply(PassStep(FAREWELL.id))
    game.advance(HOUR)
    assert (step_of(game), view(game, "pet").guide) == (None, None)


def test_every_step_in_the_panel_has_a_call():
    assert [step.id for step in STEPS.values() if step.screen and not step.call] == []


def test_a_step_that_was_shown_gives_way_in_time_and_one_that_was_not_waits():
    game = until(Game.new(1), "crafts")
    game.advance(DAY)
    assert view(game, "pet").guide.step == "crafts"
    game.apply(HearStep("crafts"))
    game.advance(GUIDE.patience_minutes * MINUTE - 1)
    assert step_of(game) == "crafts"
    game.advance(1)
    assert "crafts" not in game.state.guide.left


def test_a_sect_that_outgrows_the_guide_is_told_so_until_it_has_played_on():
    game = until(Game.new(1), "recruit")
    perfect(game, 1)
    game.apply(Ascend(1))
    game.advance(DAY)
    assert view(game, "pet").guide.step == FAREWELL.id
    for _ in range(GUIDE.patience_commands):
        game.apply(Pat())
    assert view(game, "pet").guide is None


@pytest.mark.parametrize("side_game", ["dice", "thunderstone"])
def test_a_prize_from_a_side_game_brings_in_the_tab_that_keeps_it(side_game):
    game = Game.new(1)
    pay_win(game, side_game)
    game.apply(Pat())
    assert set(VEILED) - set(view(game, "header").veiled) == {"fate"}
    assert not {"talismans", "chests"} & set(view(game, "fate").later)
    assert view(game, "pet").ready.screen == "fate"


def test_a_screen_that_is_opened_early_keeps_its_tab_and_its_currency():
    game = Game.new(1)
    game.apply(SeeScreen("doctrine"))
    assert set(VEILED) - set(view(reloaded(game), "header").veiled) == {"doctrine", "insight"}


def test_skipping_shows_everything_and_starting_again_hides_nothing():
    game = Game.new(1)
    game.apply(Pat())
    game.apply(SkipGuide())
    game.advance(HOUR)
    assert (step_of(game), view(game, "pet").guide, view(game, "header").veiled) == (None, None, [])
    game.apply(RestartGuide())
    assert (step_of(game), view(game, "header").veiled) == ("pat", [])


def test_a_late_sect_can_hear_it_again_to_the_end_from_an_echo():
    game = late(level=41, qi="1e300", insight="1e9")
    perfect(game, 3)
    game.apply(Ascend(3))
    assert not view(game, "guide").running
    game.apply(RestartGuide())
    assert view(game, "guide").step.speaker.id == 3
    steps, _ = follow(game, 5 * MINUTE)
    assert {"pat", "buy", "raise", "technique", "realm"} <= steps.keys()
    assert not view(game, "guide").running


@pytest.mark.parametrize("bot", ["active", "casual"])
def test_a_bot_outgrows_it_and_plays_just_as_it_would_without(bot):
    guided, unguided = Game.new(1), Game.new(1)
    unguided.apply(SkipGuide())
    for game in (guided, unguided):
        simulate(game, 2 * HOUR, BOTS[bot]())
    assert (view(guided, "guide").running, view(guided, "header").veiled) == (False, [])
    guided.state.guide = unguided.state.guide
    assert digest(guided) == digest(unguided)


def test_a_save_from_before_the_guide_has_none():
    saved = msgspec.to_builtins(Game.new(1).state)
    del saved["guide"]
    game = Game(msgspec.convert(saved, GameState))
    assert (step_of(game), view(game, "header").veiled) == (None, [])


def test_a_step_that_does_not_exist_is_refused_in_a_command_and_in_a_save():
    game = Game.new(1)
    assert refusal(game, PassStep("fly")) == "refused.no_such_step"
    game.state.guide.left.append("fly")
    with pytest.raises(Refused):
        reloaded(game)


@pytest.mark.parametrize(
    ("insight", "levels", "line"),
    [
        (0, {}, None),
        (30, {}, "first_breath_of_the_blade"),
        (60, {}, "warmth_within"),
        (60, {"sword_forge": 1}, "first_breath_of_the_blade"),
    ],
)
def test_it_points_to_a_technique_that_helps_a_built_hall_if_one_can_be_paid_for(insight, levels, line):
    assert CONDITIONS["technique_to_learn"](sect_with(insight=insight, levels=levels)) == line
