from collections import Counter
from decimal import Decimal

import pytest

from fangcun.content.common.stats import STATS
from fangcun.content.doctrine.doctrine import (
    ENDLESS,
    LINE_TECHNIQUES,
    LINES,
    SCHOOLS,
    TECHNIQUES,
    rank_effect,
)
from fangcun.kernel.clock import DAY
from fangcun.sect.doctrine.learning import Learn, LearnEndless, SetLessons
from fangcun.sect.doctrine.techniques import knows, learnable, obstacle, step_towards
from tests.playing import refusal, sect_with

pytestmark = pytest.mark.usefixtures("exact")

FIVE_PERCENT = Decimal("0.05")


def test_each_school_has_seventy_techniques_and_thirty_more_a_realm():
    counts = Counter((technique.line.school, technique.line.realm) for technique in TECHNIQUES.values())
    assert counts == {
        (school, realm): 70 if realm == 1 else 30 for school in SCHOOLS for realm in range(1, 6)
    }
    assert len(TECHNIQUES) == 1140


def test_every_rank_opens_something_or_gives_at_least_five_percent():
    least = {"factor": 1 + FIVE_PERCENT, "share": FIVE_PERCENT, "count": 1}
    effects = {each.id: rank_effect(each) for each in TECHNIQUES.values()}
    assert [key for key, effect in effects.items() if effect.value < least[STATS[effect.stat].kind]] == []


def test_no_two_lines_share_both_effect_and_scope():
    targets = [
        (each.stat, each.scope) for each in (*LINES.values(), *(row.effect for row in ENDLESS.values()))
    ]
    assert [target for target, count in Counter(targets).items() if count > 1] == []


def test_a_quarter_of_the_lines_do_more_than_multiply_qi_or_cultivation():
    multiplying = {"qi", "cultivation", "work", "staff", "recipe_qi", "mastery_qi", "synergy"}
    assert sum(line.stat not in multiplying for line in LINES.values()) >= len(LINES) / 4


@pytest.mark.parametrize("realm", range(1, 6))
def test_every_technique_can_be_reached_in_its_own_realm_and_changes_what_it_names(realm):
    game = sect_with(realm=realm, insight=10**12)
    modifiers = game.sect.modifiers
    for goal in reversed([each for each in TECHNIQUES.values() if each.line.realm == realm]):
        while step := step_towards(game.sect, goal):
            before = modifiers.value(step.line.stat, (step.line.scope,))
            game.apply(Learn(step.id))
            assert modifiers.value(step.line.stat, (step.line.scope,)) > before
        assert knows(game.sect, goal)


def test_what_is_learnable_is_exactly_what_has_no_obstacle():
    game = sect_with(realm=2, insight=10**12)
    for _ in range(40):
        game.apply(Learn(learnable(game.sect)[-1].id))
    assert {each.id for each in learnable(game.sect)} == {
        each.id for each in TECHNIQUES.values() if obstacle(game.sect, each) is None
    }


def test_the_queue_learns_its_way_to_a_distant_technique_while_the_player_is_away():
    game = sect_with()
    goal = LINE_TECHNIQUES[next(iter(LINES))][3]
    game.apply(SetLessons([goal.id]))
    game.advance(3 * DAY)
    assert knows(game.sect, goal)
    assert game.sect.state.lessons == []
    assert {LINES[line].school for line in game.sect.state.doctrine} == {goal.line.school}


def test_a_technique_out_of_reach_is_refused_with_its_reason():
    game, line = sect_with(), next(iter(LINES))
    later = next(each for each in TECHNIQUES.values() if each.line.realm == 2)
    assert refusal(game, Learn(f"{line}.1")) == "refused.short_of"
    assert refusal(game, Learn(f"{line}.2")) == "refused.learn_first"
    assert refusal(game, Learn(later.id)) == refusal(game, SetLessons([later.id])) == "refused.realm_locked"
    assert refusal(game, Learn("levitation")) == "refused.no_such_technique"
    assert refusal(game, LearnEndless("endless_circle")) == "refused.realm_locked"


def test_an_endless_technique_can_be_learned_again_and_again():
    game = sect_with(realm=5, insight=10**12)
    rate = game.sect.state.qi.rate
    for _ in range(8):
        game.apply(LearnEndless("endless_circle"))
    assert game.sect.state.qi.rate / rate == pytest.approx(ENDLESS["endless_circle"].effect.value ** 8)
