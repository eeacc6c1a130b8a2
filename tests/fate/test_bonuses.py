"""Strengthened talismans, the way home from an expedition, and the stats that scale fate."""

from decimal import Decimal

import pytest

from fangcun.content.common.stats import Effect
from fangcun.content.fate.fate import ENCOUNTERS, TALISMAN_RULES, WHEEL_SLOTS
from fangcun.fate import odds
from fangcun.fate.artifacts import Consecrate, WearArtifact
from fangcun.fate.chests import OpenChests
from fangcun.fate.expeditions import SendOnExpedition, returns_in
from fangcun.fate.furnaces import StartFiring, done_in
from fangcun.fate.pills import TakePill, wears_off_in
from fangcun.fate.state import OwnedTalisman
from fangcun.fate.talismans import DrawTalismans, EquipTalismans, StrengthenTalisman, ink_price
from fangcun.fate.vault import PiecesSalvaged, SalvagePieces, stored
from fangcun.fate.wheel import SpinWheel
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Message
from fangcun.sect.disciples.duties import Assign, places
from fangcun.sect.disciples.roster import Recruit
from tests.fate.luck import ARTIFACT, PILL, make, only, rich
from tests.fate.test_pieces import put
from tests.playing import refusal, reloaded

CHARM = "quiet_mind_charm"


def charmed(game):
    game.fate.state.talismans[CHARM] = OwnedTalisman()
    game.apply(EquipTalismans([CHARM]))
    return game.sect.stat("cultivation")


def test_each_strengthening_costs_its_items_and_adds_power_until_the_fifth():
    game = rich()
    power = charmed(game)
    for _ in TALISMAN_RULES.ink_minutes:
        left = {item: game.sect.held(item) - count for item, count in ink_price(game.fate, CHARM).items()}
        game.apply(StrengthenTalisman(CHARM))
        assert {item: game.sect.held(item) for item in left} == left
        assert game.sect.stat("cultivation") > power
        power = game.sect.stat("cultivation")
    assert refusal(game, StrengthenTalisman(CHARM)) == "fate.refused.strongest"
    assert refusal(game, StrengthenTalisman("oneness_seal")) == "fate.refused.no_talisman"
    assert reloaded(game).sect.stat("cultivation") == power


def test_an_explorer_whose_post_was_filled_takes_a_vacancy():
    game = rich(qi="1e30")
    explorer, hall = game.sect.disciple(1), game.sect.disciple(1).hall
    game.apply(SendOnExpedition(1))
    game.apply(Recruit(0))
    for disciple in game.sect.state.disciples[1:]:
        game.apply(Assign(disciple.id, hall))
    assert len(game.sect.workers(hall)) == places(game.sect, hall)
    game.advance(returns_in(game.fate, 1))
    assert explorer.duty == "work"
    assert explorer.hall not in (None, hall)


def crits(game):
    game.advance(HOUR // 2)
    return game.fate.state.crits


def tokens(game):
    game.advance(5 * HOUR)
    return game.fate.purse.tokens


def chests(game):
    game.advance(5 * HOUR)
    return sum(game.fate.purse.chests)


def crit_count(game):
    crits(game)
    return sum(game.fate.state.drawn["crits"].values())


def qi_from(game, *commands):
    before = game.sect.qi
    for command in commands:
        game.apply(command)
    return game.sect.qi - before


def chest_qi(game):
    game.fate.purse.chests[4] = 3
    return qi_from(game, OpenChests())


def firing_speed(game, form, kind):
    game.apply(StartFiring(form))
    return -done_in(game.fate, kind)


def taken(game):
    pill = put(game, PILL, ("surging", 0))
    game.apply(TakePill(pill.id))
    return pill


def worn_work(game):
    game.apply(WearArtifact(put(game, ARTIFACT, ("diligence", 0)).id, 1))
    return game.world.modifiers.value("work", ("disciple:1",))


def iron_after_consecrating(game):
    game.apply(Consecrate(put(game, ARTIFACT, ("diligence", 0)).id))
    return game.sect.held("iron_ingot")


def equipped(game):
    game.fate.purse.tokens = 10
    game.apply(DrawTalismans(10))
    return len(game.fate.state.equipped)


def shelved(game):
    for _ in range(20):
        put(game, PILL, ("surging", 0))
    make(game, PILL)
    return len(stored(game.fate, "pill"))


def salvaged(game):
    events = game.apply(SalvagePieces([put(game, PILL, ("surging", 0)).id]))
    return only(PiecesSalvaged, events)[0].items["timber"]


def trip_speed(game):
    game.apply(SendOnExpedition(1))
    return -returns_in(game.fate, 1)


def trip_qi(game):
    game.advance(-trip_speed(game))
    return next(each.amount for each in game.fate.state.tales[0].winnings if each.kind == "qi")


OUTCOMES = {
    "token_rate": tokens,
    "chest_rate": chests,
    "chest_prize": chest_qi,
    "wheel_prize": lambda game: qi_from(game, SpinWheel()),
    "crit_rate": crit_count,
    "crit_yield": lambda game: crits(game)[-1].extra,
    "pill_speed": lambda game: firing_speed(game, PILL, "pill"),
    "pill_power": lambda game: taken(game) and game.sect.stat("boost"),
    "pill_time": lambda game: wears_off_in(game.fate, taken(game)),
    "artifact_speed": lambda game: firing_speed(game, ARTIFACT, "artifact"),
    "artifact_power": worn_work,
    "reroll_thrift": iron_after_consecrating,
    "talisman_power": charmed,
    "talisman_slots": equipped,
    "vault": shelved,
    "salvage": salvaged,
    "expedition_speed": trip_speed,
    "expedition_reward": trip_qi,
}


@pytest.mark.parametrize("stat", OUTCOMES)
def test_each_stat_of_fate_betters_its_outcome(stat, monkeypatch):
    monkeypatch.setattr(odds.WHEEL, "roll", lambda _: WHEEL_SLOTS["wisp_of_qi"])
    monkeypatch.setattr(odds.ENCOUNTER, "roll", lambda _: ENCOUNTERS["tea_in_the_rain"])
    plain, helped = rich(), rich()
    helped.world.modifiers.replace(
        "test", [Effect(stat=stat, value=Decimal(2)).modifier(Message("tab.fate"))]
    )
    helped.apply(EquipTalismans([]))  # any command settles the sect
    assert OUTCOMES[stat](helped) > OUTCOMES[stat](plain)
