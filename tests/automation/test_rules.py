"""Rules act when they hold, say why when they do not, and cannot fight."""

from decimal import Decimal

import pytest

from fangcun.automation.gauges import GAUGES, Watch
from fangcun.automation.rules.actions import VERBS, RuleAction
from fangcun.automation.rules.book import AddPreset, SetRules, rule_slots
from fangcun.automation.rules.rule import Rule
from fangcun.content.automation.automation import AUTOMATION, PRESETS
from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.kernel.clock import DAY, GRID, HOUR, MINUTE, on_grid
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.halls.offers import offers
from fangcun.sect.production.recipes import RecipesSet
from fangcun.text.notation import LANGUAGES
from tests.automation.sects import last_realm, slots, staffed, write
from tests.playing import best_offer, refusal
from tests.views.contexts import view
from tests.views.test_every_view import UNFINISHED

HALL = next(hall for hall in HALL_RECIPES if len(HALL_RECIPES[hall]) > 1)
FIRST, SECOND = HALL_RECIPES[HALL][:2]


def test_a_rule_fires_at_the_first_grid_time_at_which_it_holds():
    game = staffed()
    due = on_grid(game.sect.state.qi.reaches(Decimal(500)))
    (slot,) = write(game, "when qi >= 500 then buy_cheapest")
    game.advance(due - 1)
    assert slot.fired is None
    game.advance(1)
    assert slot.fired == due


@pytest.mark.parametrize(("join", "fires"), [("and", False), ("or", True)])
def test_conditions_join_by_and_or_by_or(join, fires):
    game = staffed()
    (slot,) = write(game, f"when level herb_field >= 1 {join} echoes >= 1 then buy_best")
    game.advance(HOUR)
    assert (slot.times > 0) == fires


def test_a_rule_stops_as_soon_as_its_own_action_ends_its_condition():
    game = staffed(qi=10**9)
    write(game, "when level herb_field < 7 then buy_hall herb_field")
    game.advance(HOUR)
    assert game.sect.level("herb_field") == 7


def test_a_timer_runs_from_the_last_firing():
    game = staffed(qi=10**12)
    (slot,) = write(game, "when since_fired >= 25 then buy_cheapest")
    game.advance(2 * HOUR)
    assert (slot.times, slot.fired) == (4, 100 * MINUTE)


@pytest.mark.parametrize("verb", ["buy_best", "buy_cheapest"])
@in_game_context
def test_buying_agrees_with_the_offers_that_the_player_sees(verb):
    game = staffed(qi=10**7, levels={"herb_field": 6, "iron_mine": 3})
    write(game, f"when since_fired >= 1 then {verb}")
    for _ in range(8):
        game.advance(MINUTE - 1)
        cheapest = min(offers(game.sect), key=lambda offer: offer.qi)
        expected = best_offer(game.sect) if verb == "buy_best" else cheapest
        game.advance(1)
        assert game.automation.stewards["rules"].log[-1].what.args["offer"] == expected.title


def test_a_purchase_stays_within_its_share_of_the_qi():
    game = staffed(qi=10**5)
    write(game, "when since_fired >= 0 then buy_cheapest 1%")
    game.advance(GRID)
    cheapest = in_game_context(lambda: min(each.qi for each in offers(game.sect) if not each.items))()
    assert game.sect.qi / 100 < cheapest < game.sect.qi < 10**5


def test_of_two_rules_that_set_one_hall_the_first_wins():
    game = staffed(levels={HALL: 50})
    first, second = write(game, f"always then run_recipe {SECOND.id}\nalways then run_recipe {FIRST.id}")
    game.advance(DAY)
    assert (first.times, second.times) == (1, 0)
    assert "Rule 1 sets the same thing" in view(game, "rules").cards[1].outlook


def test_rules_that_undo_each_other_change_a_setting_only_so_often():
    game = staffed(levels={HALL: 50})
    text = f"when flow {SECOND.output} < 0.001 then run_recipe {SECOND.id}\nalways then run_recipe {FIRST.id}"
    game.sect.add_items(dict.fromkeys(SECOND.inputs, Decimal(10**9)))
    write(game, text)
    flips = sum(isinstance(event, RecipesSet) for event in game.advance(DAY))
    assert 10 < flips <= 2 * DAY // (AUTOMATION.rule_cooldown_minutes * MINUTE)


def test_rules_that_fight_each_other_and_a_steward_leave_the_others_working():
    game = staffed("auto_assign")
    text = "when on_duty study < 2 then send study\nalways then send work\nalways then buy_best"
    study, work, buying = write(game, text)
    game.advance(DAY)
    assert 0 < min(study.times, work.times) <= max(study.times, work.times) <= 96
    assert buying.times > 100


def test_a_rule_can_switch_a_steward():
    game = staffed()
    write(game, "when age >= 2 then switch_on auto_learn")
    game.advance(2 * HOUR - 1)
    assert not game.automation.stewards["auto_learn"].on
    game.advance(MINUTE)
    assert game.sect.state.doctrine


def test_slots_grow_from_three_to_eight():
    game, rule = staffed(), Rule(RuleAction("buy_best"))
    assert (rule_slots(game.sect), rule_slots(last_realm().sect)) == (3, 8)
    assert refusal(game, SetRules([rule] * 4)) == "refused.rule_slots"


def test_reordering_keeps_each_rules_record():
    game = staffed()
    first, second = write(game, "always then buy_best\nwhen echoes >= 1 then buy_nodes")
    game.advance(HOUR)
    game.apply(SetRules([second.rule, first.rule]))
    assert [slot.times for slot in slots(game)] == [0, first.times] != [0, 0]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_fires(preset):
    game = staffed(*(() if preset == "open_doors" else ("auto_recruit",)), qi=10**4)
    write(game, "")
    game.apply(AddPreset(preset))
    game.advance(3 * HOUR)
    assert slots(game)[0].times


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_condition_and_action_can_be_built_from_the_menus_and_is_told_in_words(language):
    game = staffed("rules")
    menus = view(game, "rule_menus", language)
    assert ({each.value for each in menus.gauges}, {each.value for each in menus.verbs}) == (
        {*GAUGES},
        {*VERBS},
    )
    for index, gauge in enumerate(menus.gauges):
        verb = menus.verbs[index % len(VERBS)]
        about, on = (menus.menus[each.menu][0].value if each.menu else "" for each in (gauge, verb))
        action = RuleAction(verb.value, on)
        game.apply(SetRules([Rule(action), Rule(action, [Watch(gauge.value, Decimal(5), about)])]))
        game.advance(MINUTE)
        for card in view(game, "rules", language).cards:
            told = [card.action, card.outlook, card.record, *(each.text for each in card.conditions)]
            assert not UNFINISHED.findall(" ".join(told))


def test_a_rule_tells_whether_it_holds_when_it_fired_and_why_it_does_not():
    game = staffed(qi=100)
    write(
        game,
        "when age < 0.01 then buy_best\nwhen qi >= 0 and echoes >= 3 then buy_best\n"
        "always then recruit ancestor",
    )
    game.advance(5 * MINUTE + GRID * 3)
    spent, unmet, poor = view(game, "rules").cards
    assert (spent.holds, spent.record[:12]) == (False, "Fired 5m ago")
    assert ([each.met for each in unmet.conditions], unmet.outlook) == (
        [True, False],
        "Condition 2 does not hold",
    )
    assert (poor.holds, poor.record) == (True, "Never fired")
    assert "waiting for" in poor.outlook


def test_a_rule_is_about_to_act_only_when_its_steward_is():
    game = staffed(qi=10**4)
    write(game, "always then buy_cheapest")
    assert view(game, "rules").cards[0].outlook.startswith("About to")
    game.automation.set_due(game.automation.stewards["rules"], game.now + HOUR)
    assert view(game, "rules").cards[0].outlook.startswith("At the next round, in 1h")
