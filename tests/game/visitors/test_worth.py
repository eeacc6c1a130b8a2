"""No answer is always right, and a thoughtless answer loses most of what a good one gains."""

import re
from collections import Counter
from pathlib import Path

import pytest

from fangcun.bots.simulation import BOTS, simulate
from fangcun.content.visitors.scripts import stories, visits
from fangcun.content.visitors.visitors import PASSERS_BY, VISITORS
from fangcun.game.visitors.calls import visit_of
from fangcun.game.visitors.doorkeeper import thanks_for
from fangcun.game.visitors.measures import MEASURES
from fangcun.game.visitors.offers import appraise
from fangcun.kernel.clock import HOUR
from tests.playing import opened
from tests.saves.aged import AGES, sect_at

EVERY_VISIT = [
    *((name, name, visit) for name, visit in visits().items()),
    *((name, f"{name} {n}", each) for name, story in stories().items() for n, each in enumerate(story, 1)),
]


@pytest.fixture(scope="module")
def sects():
    """Each aged sect as it was saved, and then every few hours for two days with visitors waiting."""
    seen = []
    for age in AGES:
        game, bot = opened(sect_at(age), "visitors"), BOTS["casual"]()
        seen.append(game.fork())
        for _ in range(10):
            simulate(game, 3 * HOUR, bot)
            game.advance(2 * HOUR)
            seen.append(game.fork())
    for seed in range(3):  # Only one sect is old enough for the last visitors, so it lives several lives.
        game = opened(sect_at(AGES[-1]), "visitors")
        game.world.chance.seed = seed
        for _ in range(4):
            game.advance(11 * HOUR)
            seen.append(game.fork())
    return seen


def test_there_are_eighty_spread_over_the_realms_each_with_their_own_lines_and_drawing():
    assert len(VISITORS) >= 80
    assert min(Counter(each.realm for each in VISITORS.values())[realm] for realm in range(1, 6)) >= 12
    assert list(visits()) == [each.id for each in PASSERS_BY]
    lines = [text.zh for _, _, visit in EVERY_VISIT for text in (visit.says, visit.parting)]
    assert len(set(lines)) == len(lines)
    art = "".join(
        (Path(__file__).parents[3] / "web/art/visitors" / name).read_text("utf-8")
        for name in ("people.ts", "creatures.ts")
    )
    assert sorted(re.findall(r"^  (\w+):", art, re.MULTILINE)) == sorted(VISITORS)


def test_two_offers_weigh_different_things_of_one_unit_and_pay_different_clocks():
    used = set()
    for _, name, visit in EVERY_VISIT:
        first, second = visit.offers
        kinds = [offer.suits.partition(":") for offer in visit.offers]
        assert all(subject in MEASURES[kind].subjects for kind, _, subject in kinds), name
        assert len({MEASURES[kind].unit for kind, _, _ in kinds}) == 1, name
        assert first.suits != second.suits, name
        assert first.pays != second.pays, name
        used |= {kind for kind, _, _ in kinds}
    assert used == set(MEASURES)


@pytest.mark.verify
def test_each_offer_of_each_visit_is_sometimes_the_better(sects):
    one_sided = []
    for visitor, name, visit in EVERY_VISIT:
        pairs = [
            appraise(each.sect, visit) for each in sects if each.sect.state.realm >= VISITORS[visitor].realm
        ]
        if len({first.ms > second.ms for first, second in pairs if first.ms != second.ms}) < 2:
            one_sided.append(name)
    assert not one_sided, ", ".join(one_sided)


@pytest.mark.slow
def test_answering_at_random_loses_half_of_what_answering_well_gains_over_the_doorkeeper(sects):
    well = random = doorkeeper = first = 0
    for game in sects:
        for visitor in game.state.visitors.waiting:
            one, other = (each.ms for each in appraise(game.sect, visit_of(game, visitor)))
            well, random, first = well + max(one, other), random + (one + other) / 2, first + one
            doorkeeper += 2 * thanks_for(game.sect, 1)
    assert doorkeeper < random
    assert well - random >= (well - doorkeeper) / 2
    assert well - first >= (well - doorkeeper) / 3
