"""Real draws fit the published odds."""

import copy
import itertools
import math
from collections import Counter
from fractions import Fraction

import pytest

from fangcun.content.fate.fate import BLESSINGS, DESTINATIONS, TALISMANS
from fangcun.content.fate.pieces import AFFIXES, FORMS
from fangcun.content.realms.realms import LAST_REALM
from fangcun.fate import chests, crits, expeditions, furnaces, odds, talismans, tribulation, wheel
from fangcun.fate.allowance import _form_chest
from fangcun.fate.state import Firing, Stake
from fangcun.game.keepsakes.finding import try_luck
from fangcun.kernel.chance import Odds
from tests.fate.luck import ARTIFACT, PILL, only
from tests.playing import opened, reloaded, sect_with


def fits(rows):
    """Pearson's test at one in ten thousand, by the Wilson-Hilferty approximation."""
    statistic = sum(float((row.drawn - row.expected) ** 2 / row.expected) for row in rows)
    freedom = len(rows) - 1
    return statistic < freedom * (1 - 2 / (9 * freedom) + 3.72 * math.sqrt(2 / (9 * freedom))) ** 3


def play_every_system(rounds):
    """Draw through the systems' own handlers, without playing the hours in between."""
    game = opened(sect_with(3), "hearth_set")
    fate = opened(game, "destinations", *(each.needs for each in DESTINATIONS.values() if each.needs)).fate
    game.sect.state.realm = LAST_REALM
    fate.state.spins, fate.purse.tokens = rounds, rounds * 10
    for _, destination in zip(range(rounds), itertools.cycle(DESTINATIONS)):
        wheel.spin(fate, wheel.SpinWheel())
        talismans.draw(fate, talismans.DrawTalismans(10))
        crits.feature.timers["crit"](fate, "")
        _form_chest(fate)
        chests.open_chests(fate, chests.OpenChests())
        fate.state.stakes = [Stake(0, game.sect.disciple(1).name, 1, game.sect.qi * 0)]
        tribulation.roll(fate, tribulation.RollTribulation(0))
        expeditions.send(fate, expeditions.SendOnExpedition(1, destination))
        expeditions.feature.timers["trip"](fate, "1")
        for tale in expeditions.waiting_tales(fate):
            expeditions.decide(fate, expeditions.DecideTale(tale.id, bold=True))
        for kind, form in (("pill", PILL), ("artifact", ARTIFACT)):
            fate.state.firings[kind] = Firing(form, 0, {})
            furnaces.feature.timers["firing"](fate, kind)
        fate.state.pieces.clear()
        for source in odds.KEEPSAKE:
            try_luck(game, source)
    return game


@pytest.mark.parametrize("rounds", [1500, pytest.param(30_000, marks=pytest.mark.verify)])
def test_what_every_system_draws_fits_its_table(rounds):
    game = play_every_system(rounds)
    assert [name for name in odds.TABLES if not fits(odds.luck(game.fate, name))] == []
    slots = Counter(event.slot for event in only(wheel.WheelSpun, game.world.reported))
    assert slots == game.fate.state.drawn["wheel"]
    luck = odds.fortune(game.fate)
    assert abs(luck.rare - luck.expected) < 4 * math.sqrt(luck.expected)


@pytest.mark.parametrize("name", odds.TABLES)
def test_the_fit_passes_a_true_table_and_fails_a_skewed_one(name):
    table = odds.TABLES[name]
    skewed = copy.copy(table)
    skewed._odds = Odds((n, lot.weight * (2 if n else 4)) for n, lot in enumerate(table.lots))
    assert fits(odds.sample(table, 10_000, seed=1))
    assert not fits(table.rows({row.id: row.drawn for row in odds.sample(skewed, 10_000, seed=1)}))


@pytest.mark.parametrize(
    "name", ["wheel", "talismans", "crits", "chest_tiers", "chest_prizes", "expeditions", "affix_grades"]
)
def test_prizes_fall_60_30_8_and_2_in_a_hundred(name):
    rows = odds.TABLES[name].rows({})
    assert [100 * sum(row.p for row in rows if row.rarity == n) for n in range(4)] == [60, 30, 8, 2]


def test_the_wheel_has_twelve_slots_and_its_technique_is_half_a_percent_among_the_huge():
    rows = zip(odds.WHEEL.lots, odds.WHEEL.rows({}), strict=True)
    assert [(row.p, row.rarity) for lot, row in rows if lot.pays.technique] == [(Fraction(1, 200), 3)]
    assert len(odds.WHEEL.lots) == 12


def test_there_is_as_much_to_find_as_designed_and_no_two_affixes_do_the_same():
    assert len(odds.ENCOUNTER.lots) == 40
    assert 13 <= sum(bool(event.choice) for event in odds.ENCOUNTER.lots) <= 14
    for kind, least in (("pill", 40), ("artifact", 60)):
        effects = {(each.effect.stat, each.effect.scope) for each in AFFIXES[kind].values()}
        assert len(effects) == len(AFFIXES[kind]) >= least


def test_nothing_of_fate_scales_fate_and_no_pill_raises_steady_qi():
    lasting = (*TALISMANS.values(), *BLESSINGS.values(), *FORMS.values(), *AFFIXES["artifact"].values())
    passing = {each.effect.stat for each in AFFIXES["pill"].values()}
    stats = passing | {each.effect.stat for each in lasting}
    assert not stats & {"talisman_power", "pill_power", "artifact_power", "seats"}
    assert not passing & {"qi", "work", "staff", "synergy", "recipe_qi"}


@pytest.mark.parametrize("total", [3000, pytest.param(100_000, marks=pytest.mark.verify)])
def test_pity_holds_through_singles_tens_and_reloads(total):
    game, grades, turn = sect_with(7), [], 0
    game.state.purse.tokens = total + 10
    while len(grades) < total:
        turn += 1
        (event,) = only(talismans.TalismansDrawn, game.apply(talismans.DrawTalismans(1 if turn % 3 else 10)))
        grades += [each.grade for each in event.draws]
        if turn % 53 == 0:
            game = reloaded(game)
    for least, every in ((1, 10), (4, 100)):
        dry = "".join("x" if grade < least else " " for grade in grades)
        assert max(map(len, dry.split())) == every - 1
