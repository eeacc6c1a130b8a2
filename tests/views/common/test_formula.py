import pytest

from fangcun import Assign
from tests.playing import sect_with
from tests.views.contexts import late, view


def young():
    return sect_with(unlocks=["breakdown"])


def sources(game, part, rate="qi", hall="herb_field"):
    groups = view(game, "breakdown", rate=rate, hall=hall).breakdown.groups
    return [step.source for group in groups for step in getattr(group, part)]


@pytest.mark.parametrize("rate", ["qi", "cultivation", "insight"])
@pytest.mark.parametrize("sect", [young, late])
def test_the_groups_hold_each_step_of_the_fold_once_and_call_none_of_them_dormant(sect, rate):
    game = sect()
    folded = [step.source for step in view(game, "breakdown", rate=rate, hall="herb_field").breakdown.steps]
    assert sorted(sources(game, "steps", rate)) == sorted(folded)
    assert set(folded).isdisjoint(sources(game, "dormant", rate))


@pytest.mark.parametrize("rate", ["qi", "cultivation"])
def test_even_a_young_sect_is_shown_twenty_named_multipliers(rate):
    game = young()
    assert len({*sources(game, "steps", rate), *sources(game, "dormant", rate)}) >= 20


def test_a_multiplier_turns_dormant_when_its_cause_is_gone():
    game = young()
    game.apply(Assign(1, "herb_field"))
    staffed = set(sources(game, "steps"))
    for disciple in game.sect.workers("herb_field"):
        game.apply(Assign(disciple.id, duty="study"))
    (gone,) = staffed - set(sources(game, "steps"))
    assert gone in sources(game, "dormant")
