"""The reason that a steward gives for waiting is true, and they leave alone what they promise to."""

import pytest

from fangcun import Assign, BuyLevels
from fangcun.automation.goal_chain.goal import CancelGoal, SetGoal
from fangcun.automation.registry import STEWARDS
from fangcun.automation.steps import Wait
from fangcun.automation.stewards.assigning import SetAutoAssign, SetPinned
from fangcun.automation.stewards.breakthroughs import SetAutoBreakthrough
from fangcun.automation.stewards.dispatch import SetAutoDispatch
from fangcun.automation.stewards.refining import FurnaceOrder, SetFurnaceOrder
from fangcun.automation.stewards.templates import SetGearTemplate, SetTemplates
from fangcun.automation.switches import SetSteward
from fangcun.content.doctrine.doctrine import LINES, TECHNIQUES
from fangcun.content.halls.halls import RANKS
from fangcun.fate import vault
from fangcun.fate.expeditions import ExpeditionLeft, SendOnExpedition, returns_in
from fangcun.kernel.clock import DAY, GRID, HOUR
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.roster import Recruit, SetFavourite
from fangcun.sect.doctrine.learning import Learned, SetLessons
from tests.automation.aged_goals import with_all_stewards
from tests.automation.sects import staffed, write
from tests.automation.test_fate_stewards import give
from tests.fate.luck import only, rich
from tests.playing import perfect, plenty, reloaded
from tests.saves.aged import sect_at
from tests.views.automation.test_automation import speech
from tests.views.contexts import view


def test_auto_dispatch_counts_those_who_wait_at_home_by_cause():
    game = staffed("auto_dispatch")
    assert speech(game, "auto_dispatch") == "Nobody is due for a journey"
    game.apply(SetPinned(1, True))
    left = [event.disciple for event in only(ExpeditionLeft, game.advance(DAY))]
    assert sorted(left) == [2, 3]
    assert all(each.ready for each in game.sect.state.disciples)
    assert speech(game, "auto_dispatch") == (
        "1 is pinned and stays at home. 2 have already been out at their present stage"
    )
    game.apply(SetPinned(1, False))
    assert [event.disciple for event in only(ExpeditionLeft, game.advance(GRID))] == [1]


def test_with_default_settings_auto_dispatch_sends_each_young_worker_out_once_and_nobody_else():
    game, left = with_all_stewards("day_14"), []
    for _ in range(48):
        left += [event.disciple for event in only(ExpeditionLeft, game.advance(DAY // 24))]
        assert {trip.duty for trip in game.fate.state.trips.values()} <= {"work"}
    assert left
    assert len(left) == len(set(left))


def test_a_travellers_post_is_kept_for_their_return():
    game = staffed(qi=10**9, levels={"herb_field": 29})
    game.apply(Recruit())
    game.apply(SetPinned(1, True))
    game.apply(SendOnExpedition(1))
    game.apply(SetAutoAssign("qi", students=0))
    game.apply(SetSteward("auto_assign"))
    game.advance(returns_in(game.fate, 1))
    assert game.sect.roster[1].hall == "herb_field"
    assert len(game.sect.workers("herb_field")) == 3


def test_no_steward_or_rule_takes_the_workers_that_a_goal_needs():
    game = staffed(levels={"herb_field": 29})
    for number in (1, 2, 3):
        game.apply(Assign(number, "iron_mine"))
    game.apply(SetGoal("iron_ore", 10**6))
    for steward in ("auto_assign", "auto_dispatch"):
        game.apply(SetSteward(steward))
    write(game, "always then send seclusion")
    game.advance(2 * HOUR)
    assert len(game.sect.workers("iron_mine")) == 3
    assert speech(game, "auto_dispatch") == "3 cannot be spared from the goal"
    assert all("for the goal" in each.note for each in view(game, "auto_assign").disciples)
    game.apply(CancelGoal())
    game.advance(4 * HOUR)
    assert not game.sect.workers("iron_mine")


def test_auto_ascend_tells_who_is_away_from_who_is_at_home():
    game = staffed()
    for number in (1, 2, 3):
        perfect(game, number)
    game.apply(SetFavourite(3, True))
    game.apply(SetAutoDispatch(1, farewell=True))
    for steward in ("auto_dispatch", "auto_ascend"):
        game.apply(SetSteward(steward))
    game.advance(GRID)
    assert speech(game, "auto_ascend").split(". ") == [
        "1 is at home, waiting to set out on a last journey",
        "1 will ascend on returning from a journey",
        "1 perfected favourite stays with you",
    ]
    game.apply(SetPinned(2, True))
    game.advance(GRID)
    assert 2 not in game.sect.roster


def test_one_who_is_ready_but_away_is_not_called_unready():
    game = staffed()
    game.advance(2 * HOUR)
    for number in (1, 2, 3):
        game.apply(SendOnExpedition(number))
    game.apply(SetSteward("auto_breakthrough"))
    write(game, "always then break_through")
    assert speech(game, "auto_breakthrough") == "3 are ready to break through, but away"
    assert speech(game, "rules") == "3 are ready to break through, but away"


def test_templates_say_that_all_match_only_when_they_do():
    game = staffed("templates")
    assert speech(game, "templates").split(". ") == [
        "3 lack the points for the rest of their talents",
        "3 wear no artifact, and the vault has none",
    ]
    game.apply(SetTemplates([]))
    game.apply(vault.LockPiece(give(game).id, True))
    assert speech(game, "templates") == "3 wear no artifact, and those in the vault are locked"
    game.apply(SetGearTemplate("none"))
    assert speech(game, "templates") == "Everyone matches the template"


def test_auto_refine_says_of_each_furnace_why_it_is_not_lit():
    assert "Pills: no hall that makes them is built" in speech(staffed("auto_refine"), "auto_refine")
    game = rich(unlocks="all")
    game.apply(SetSteward("auto_refine"))
    game.apply(SetFurnaceOrder("pill", FurnaceOrder(keep=0)))
    for _ in range(in_game_context(vault.room)(game.fate)):
        game.apply(vault.LockPiece(give(game).id, True))
    assert speech(game, "auto_refine") == "Pills: told never to fire. Artifacts: locked ones fill the vault"


def test_auto_assign_promises_the_time_of_its_next_placing():
    game = staffed("auto_assign")
    game.advance(GRID)
    game.apply(Assign(1, duty="seclusion"))
    assert speech(game, "auto_assign") == "Everyone's post will be looked at again in 4h"
    game.advance(4 * HOUR)
    assert game.sect.roster[1].duty != "seclusion"
    game.apply(SetAutoAssign())
    assert speech(game, "auto_assign") == "Right away!"


def test_the_goal_chain_names_the_level_that_a_hall_has_now():
    game = staffed(qi=10**30, levels={"alchemy_room": 7}, items=plenty() | {"qi_pill": 0})
    game.apply(SetGoal("qi_pill", 5))
    game.apply(BuyLevels("alchemy_room"))
    assert speech(game, "goal_chain").endswith("at level 10, and it is at 8")


def test_the_rules_speak_of_the_rule_that_holds():
    game = staffed(qi=0)
    write(game, "off always then buy_best\nwhen realm >= 5 then buy_best\nalways then recruit ancestor")
    assert speech(game, "rules").startswith("Rule 3: Recruit")
    write(game, "off always then buy_best")
    assert speech(game, "rules") == "Every rule is off"


def test_a_learn_rule_speaks_only_of_its_own_school():
    game = staffed()
    game.sect.state.doctrine = {
        line.id: RANKS for line in LINES.values() if (line.school, line.realm) == ("body", 1)
    }
    game = reloaded(game)
    write(game, "always then learn body")
    assert speech(game, "rules").endswith("has nothing more to teach in this realm")


def test_a_learn_rule_leaves_the_insight_that_the_queue_is_saving():
    game = staffed()
    queued = [each for each in TECHNIQUES.values() if each.line.school == "sword"][8]
    game.apply(SetLessons([queued.id]))
    write(game, "always then learn body")
    assert speech(game, "rules") == "The learning queue goes first"
    learned = [event.technique for event in only(Learned, game.advance(DAY))]
    schools = [TECHNIQUES[each].line.school for each in learned]
    count = learned.index(queued.id) + 1
    assert set(schools[:count]) == {"sword"}
    assert set(schools[count:]) == {"body"}


def test_mastery_names_the_best_multiplier_that_its_page_lists():
    page = view(sect_at("day_25"), "automation", mechanism="mastery")
    best = max((row.figure for row in page.rows), key=lambda figure: float(figure[1:].replace(",", "")))
    assert next(card.status for card in page.cards if card.id == "mastery") == f"Up to {best}"


def deeds_of_next_turn(game, name):
    later = reloaded(game)
    steward = later.automation.stewards[name]
    later.advance(later.automation.due(steward) - later.now)
    return [entry.what for entry in steward.log if entry.time > game.now]


@pytest.mark.parametrize("age", ["day_14", pytest.param("day_60", marks=pytest.mark.verify)])
@in_game_context
def test_the_page_gives_the_reason_with_which_each_steward_began_to_wait(age):
    game, compared = with_all_stewards(age), set()
    game.apply(SetAutoBreakthrough(100))
    game.apply(SetGoal("qi_pill", int(game.sect.held("qi_pill")) + 10**6))
    for _ in range(12):
        game.advance(HOUR - game.now % HOUR)
        for name, steward in game.automation.stewards.items():
            # A steward woken by another's action in this same moment has not had their turn yet.
            if game.automation.due(steward) > game.now + GRID:
                shown = steward.next_step_to_show(game.automation)
                if isinstance(shown, Wait):
                    assert shown.why == steward.resting
                    compared.add(name)
                else:
                    # One who came later in the same moment made another purchase the best.
                    assert shown.what in deeds_of_next_turn(game, name)
    assert compared == set(STEWARDS)


def test_a_rule_reads_the_flow_of_a_by_product_as_the_stock_then_moves():
    game = sect_at("day_25")
    write(game, "when flow offcuts < 0 then break_through")
    game.advance(HOUR - game.now % HOUR)
    before = game.sect.held("offcuts")
    assert not view(game, "rules").cards[0].holds
    game.advance(HOUR)
    assert game.sect.held("offcuts") > before
