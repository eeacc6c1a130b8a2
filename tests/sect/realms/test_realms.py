import contextlib
import random
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fangcun import BuyLevels, Refused
from fangcun.content.halls.halls import HALLS
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.roster import Ascend
from fangcun.sect.goals.next_goal import gate_goals, next_goal
from fangcun.sect.realms.gates import GateOpened, HoldCeremony
from tests.heavens import at_the_gate
from tests.monkey import any_command
from tests.playing import perfect, refusal, sect_with

pytestmark = pytest.mark.usefixtures("exact")


def test_the_gates_are_those_of_the_design():
    gates = [(realm.gate.echoes, realm.gate.cultivation) for realm in REALMS.values() if realm.gate]
    assert gates == [(10, 10**15), (50, 10**30), (200, 10**60), (1000, 10**100)]


def test_the_realms_and_a_thousand_echoes_give_1e53():
    def rate(**standing):
        return sect_with(**standing).sect.state.cultivation.rate

    assert rate(realm=5, echoes=1000) / rate() == pytest.approx(Decimal("1e53"))


def test_a_gate_needs_both_echoes_and_cultivation_and_spends_neither():
    assert refusal(sect_with(echoes=9, cultivation=10**15), HoldCeremony()) == "refused.few_echoes"
    assert refusal(sect_with(echoes=10, cultivation=10**15 - 1), HoldCeremony()) == "refused.short_of"
    game = sect_with(qi=10**30, echoes=10, cultivation=10**15)
    first = next(hall for hall in HALLS.values() if hall.realm == 2)
    assert refusal(game, BuyLevels(first.id)) == "refused.realm_locked"
    assert next_goal(game.sect).title.key == "goal.ceremony"
    game.apply(HoldCeremony())
    game.apply(BuyLevels(first.id))
    assert (game.summary()["realm"], game.summary()["echoes"], game.sect.cultivation) == (2, 10, 10**15)


def test_a_gate_opens_at_the_time_shown_and_waits_for_the_player():
    game = sect_with(echoes=10, cultivation=10**15 - 1000)
    wait = gate_goals(game.sect)[1].wait
    assert GateOpened(2, 0) not in game.advance(wait - 1)
    assert GateOpened(2, 0) in game.advance(2)
    game.advance(30 * DAY)
    assert game.sect.state.realm == 1


def test_the_heavens_go_on_each_with_its_offering_and_reward():
    game = sect_with(realm=5, echoes=50_000, cultivation=10**100)
    for heaven in range(1, 21):
        assert refusal(game, HoldCeremony()) == "refused.offering_short"
        game = at_the_gate(game)
        rate = game.sect.state.qi.rate
        game.apply(HoldCeremony())
        assert game.sect.state.heaven == heaven
        assert game.sect.state.qi.rate > 100 * rate


def holdings(game):
    sect, state = game.sect, game.sect.state
    return {
        **game.readings(),
        **{f"level:{hall}": each.level for hall, each in state.halls.items()},
        **{
            f"nodes:{hall}:{line}": rank
            for hall, each in state.halls.items()
            for line, rank in each.nodes.items()
        },
        **{f"line:{line}": rank for line, rank in state.doctrine.items()},
        **{f"mastery:{recipe}": each.milestones for recipe, each in state.practice.items()},
        **{f"batches:{recipe}": each.batches.at(sect.now) for recipe, each in state.practice.items()},
        **{f"stage:{each.id}": each.stage for each in state.disciples[1:]},
        "qi_per_s": 0,  # a rate is no holding: one who leaves stops working
    }


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 10**6), st.integers(1, 4))
@in_game_context
def test_neither_a_ceremony_nor_an_ascension_lowers_anything(seed, realm):
    dice = random.Random(seed)
    levels = {hall.id: dice.randint(1, 45) for hall in HALLS.values() if hall.realm <= realm}
    game = sect_with(
        seed,
        realm=realm,
        levels=levels,
        qi=10**60,
        insight=10**7,
        echoes=1000,
        cultivation=10**100,
        unlocks="all",
    )
    perfect(game, 1)
    for _ in range(150):
        command = any_command(dice, game)
        if type(command).__module__.startswith("fangcun.sect") and not isinstance(command, HoldCeremony):
            with contextlib.suppress(Refused):
                game.apply(command)
    game.advance(dice.randint(0, 5 * HOUR))
    first = game.sect.state.disciples[0].id
    perfect(game, first)
    for command in (HoldCeremony(), Ascend(first)):
        before = holdings(game)
        game.apply(command)
        after = {**holdings(game), **{f"stage:{each.id}": each.stage for each in game.sect.state.disciples}}
        assert [name for name, value in before.items() if after[name] < value] == []
