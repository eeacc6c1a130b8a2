"""Each steward changes what happens, within the limits that the player sets."""

import pytest

from fangcun import Game
from fangcun.automation.registry import STEWARDS
from fangcun.automation.stewards.breakthroughs import SetAutoBreakthrough
from fangcun.automation.stewards.learning import AIM_LINES, SetAutoLearn
from fangcun.automation.stewards.recruiting import SetAutoRecruit
from fangcun.automation.stewards.templates import SetTemplates
from fangcun.automation.switches import SetSteward
from fangcun.content.automation.automation import AIMS, AUTOMATION
from fangcun.content.common.stats import STATS
from fangcun.content.disciples.disciples import BRANCH_NODES
from fangcun.content.doctrine.doctrine import ENDLESS, LINES, TECHNIQUES
from fangcun.content.halls.halls import RANKS
from fangcun.kernel.clock import DAY, GRID, HOUR, MINUTE
from fangcun.sect.disciples.roster import SetFavourite, recruit_price
from fangcun.sect.doctrine.learning import Learned, SetLessons
from fangcun.sect.halls.levels import BuyLevels
from fangcun.text.translator import Translator
from tests.automation.sects import staffed
from tests.playing import perfect, plenty, refusal, reloaded


def learned(events):
    return [event.technique for event in events if isinstance(event, Learned)]


def perfected(*stewards):
    game = staffed()
    perfect(game, 1)
    for steward in stewards:
        game.apply(SetSteward(steward))
    return game


OUTCOMES = {
    "rules": lambda sect: sum(hall.level for hall in sect.state.halls.values()),
    "auto_learn": lambda sect: sum(sect.state.doctrine.values()),
    "auto_breakthrough": lambda sect: sum(each.stage for each in sect.state.disciples),
    "auto_assign": lambda sect: sum(each.duty == "study" for each in sect.state.disciples),
    "templates": lambda sect: sum(len(each.nodes) for each in sect.state.disciples),
    "auto_ascend": lambda sect: sect.state.echoes,
    "auto_recruit": lambda sect: len(sect.roster),
}


@pytest.mark.parametrize("steward", OUTCOMES)
def test_a_steward_gets_done_what_is_left_undone_without_them(steward):
    on, off = perfected(steward), perfected()
    for game in (on, off):
        game.advance(HOUR)
    assert OUTCOMES[steward](on.sect) > OUTCOMES[steward](off.sect)
    assert on.automation.stewards[steward].log
    assert not any(each.deeds for each in off.automation.stewards.values())


def test_a_steward_cannot_be_used_before_their_unlock():
    game = Game.new(1)
    assert refusal(game, SetSteward("rules")) == "refused.not_unlocked"
    assert refusal(game, SetAutoBreakthrough(50)) == "refused.not_unlocked"
    assert refusal(game, SetSteward("mastery")) == "refused.no_such_steward"


def test_a_steward_who_is_switched_off_stops():
    game = staffed("rules")
    game.advance(10 * MINUTE)
    game.apply(SetSteward("rules", False))
    done = game.automation.stewards["rules"].deeds
    game.advance(DAY)
    assert game.automation.stewards["rules"].deeds == done > 0


def test_stewards_act_on_the_grid_and_keep_a_short_log_in_words():
    game = staffed(*STEWARDS)
    game.advance(3 * DAY + 1234)
    entries = [entry for steward in game.automation.stewards.values() for entry in steward.log]
    assert max(len(steward.log) for steward in game.automation.stewards.values()) == AUTOMATION.log
    assert all(entry.time % GRID == 0 for entry in entries)
    for told in (part for entry in entries for part in (entry.what, entry.why)):
        assert Translator("en").say(told) != told.key
        assert "{" not in Translator("zh-Hant").say(told)


def test_auto_breakthrough_stops_at_the_first_stage_under_the_chosen_chance():
    game = staffed("auto_breakthrough")
    game.apply(SetAutoBreakthrough(88))
    game.advance(DAY)
    assert [(each.stage, each.ready) for each in game.sect.state.disciples] == [(2, True)] * 3


def test_a_favourite_never_ascends_by_themselves():
    game = perfected("auto_ascend")
    game.apply(SetFavourite(1, True))
    game.advance(DAY)
    assert 1 in game.sect.roster
    game.apply(SetFavourite(1, False))
    game.advance(HOUR)
    assert 1 not in game.sect.roster


@pytest.mark.parametrize(("highest", "share", "grade"), [(4, 50, 2), (4, 25, 1), (1, 100, 1), (4, 1, 0)])
def test_auto_recruit_takes_the_best_grade_within_its_share(highest, share, grade):
    game = staffed("auto_recruit", qi=recruit_price(staffed().sect, 2) * 3)
    game.apply(SetAutoRecruit(highest, share))
    game.advance(GRID)
    assert game.sect.roster[4].grade == grade


def test_auto_recruit_fills_a_seat_even_with_no_qi_in_hand():
    game = staffed("auto_recruit")
    game.apply(SetAutoRecruit(4, 1))
    game.advance(2 * GRID)
    assert game.sect.roster[4].grade == 0


def test_auto_learn_takes_the_cheapest_unless_given_an_aim():
    plain, aimed = staffed("auto_learn"), staffed("auto_learn")
    aimed.apply(SetAutoLearn(["body"]))
    cheapest, body = ([TECHNIQUES[each] for each in learned(game.advance(HOUR))] for game in (plain, aimed))
    assert cheapest[0].price == min(each.price for each in TECHNIQUES.values())
    assert len({each.line.school for each in cheapest}) > 1
    assert {each.line.school for each in body} == {"body"}


def test_every_aim_names_real_stats_and_leads_to_techniques():
    for aim in AIMS.values():
        assert set(aim.stats) <= set(STATS)
        assert AIM_LINES[aim.id], aim.id


def test_auto_learn_yields_to_the_queue_and_then_goes_on():
    game = staffed("auto_learn")
    goal = [each for each in TECHNIQUES.values() if each.line.school == "sword"][8]
    game.apply(SetLessons([goal.id]))
    order = learned(game.advance(DAY))
    queued = order.index(goal.id) + 1
    assert {TECHNIQUES[each].line.school for each in order[:queued]} == {"sword"}
    assert order[queued:]


def test_auto_learn_turns_to_endless_techniques_when_all_else_is_known():
    game = staffed("auto_learn", realm=5)
    game.sect.state.doctrine = dict.fromkeys(LINES, RANKS)
    taken = learned(reloaded(game).advance(3 * DAY))
    assert taken
    assert set(taken) <= set(ENDLESS)


def test_a_template_gives_the_order_of_branches_and_the_rank_of_the_root():
    game = staffed("templates", "auto_breakthrough", items=plenty())
    game.apply(SetTemplates(["skill", "wisdom"], 3))
    game.advance(2 * DAY)
    wanted = [node.id for branch in ("skill", "wisdom") for node in BRANCH_NODES[branch]]
    assert [(each.nodes, each.root) for each in game.sect.state.disciples] == [(wanted, 3)] * 3


def test_a_template_leaves_the_goods_that_a_leap_is_waiting_for():
    def tempered(level):
        game = staffed("templates", qi=10**9, levels={"spirit_grove": level}, items=plenty())
        game.sect.state.items["timber"].amount = game.sect.cache.floors.get("timber", 0) or needed
        game = reloaded(game)
        game.apply(SetTemplates([], 1))
        game.advance(GRID)
        return game

    needed = staffed(levels={"spirit_grove": 19}).sect.cache.floors["timber"]
    assert tempered(18).sect.roster[2].root == 1
    waiting = tempered(19)
    assert waiting.sect.roster[2].root == 0
    waiting.apply(BuyLevels("spirit_grove"))
