"""The wheel, tokens, chests, crits, the die and expeditions."""

import time
from decimal import Decimal

import pytest

from fangcun import Assign, Game
from fangcun.content.doctrine.doctrine import LINES
from fangcun.content.fate.fate import ENCOUNTERS, Bounty
from fangcun.fate import odds, prizes
from fangcun.fate.chests import OpenChests
from fangcun.fate.crits import CritStruck
from fangcun.fate.expeditions import SendOnExpedition, returns_in, story, waiting_tales
from fangcun.fate.prize_worth import Terms
from fangcun.fate.state import Tale
from fangcun.fate.talismans import DrawTalismans
from fangcun.fate.tribulation import RollTribulation, SetUnattendedRolls, StakeBanked
from fangcun.fate.wheel import SpinWheel
from fangcun.fate.winnings import winning_text
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.numbers import CONTEXT
from fangcun.text.translator import Translator
from tests.fate.luck import only, rich, stake
from tests.playing import digest, refusal, reloaded, sect_with


def load_die(monkeypatch, *faces):
    rolls = iter(faces)
    monkeypatch.setattr(odds.DIE, "roll", lambda _: odds.DIE.lots[next(rolls) - 1])


def test_time_pays_a_ten_draw_at_once_and_each_day_and_a_chest_every_two_hours():
    game = Game.new(1)
    game.advance(15 * MINUTE)
    game.apply(DrawTalismans(10))
    tokens, chests = game.state.purse.tokens, sum(game.state.purse.chests)
    game.advance(DAY)
    assert game.state.purse.tokens >= tokens + 10
    assert sum(game.state.purse.chests) == chests + 12
    game.apply(OpenChests())
    assert sum(game.fate.state.drawn["chest_prizes"].values()) >= 13


def test_seven_spins_wait_and_no_more():
    game = Game.new(1)
    game.apply(SpinWheel())
    assert refusal(game, SpinWheel()) == "fate.refused.no_spin"
    game.advance(8 * DAY)
    assert game.fate.state.spins == 7


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be changed here")
def test_a_change_of_time_zone_neither_grants_nor_costs_a_spin(monkeypatch):
    game, spins = Game.new(1), []
    with monkeypatch.context() as patch:
        for zone in ("AAA-14", "BBB12", "EST5EDT,M3.2.0,M11.1.0", "UTC0"):
            patch.setenv("TZ", zone)
            time.tzset()
            game = reloaded(game)
            game.advance(6 * HOUR)
            spins.append(game.fate.state.spins)
    time.tzset()
    assert spins == [1, 1, 1, 2]


@pytest.mark.parametrize(("realm", "kind", "amount"), [(1, "blessing", 3), (5, "technique", 1)])
def test_the_technique_slot_is_still_worthy_when_every_technique_is_known(realm, kind, amount):
    game = sect_with(realm=realm)
    game.sect.state.doctrine = {line.id: 5 for line in LINES.values() if line.realm <= realm}
    (won,) = prizes.pay(game.fate, Bounty(technique=True), Terms())
    assert (won.kind, won.amount) == (kind, amount)
    assert game.fate.state.blessings or game.sect.state.endless


def test_every_prize_changes_the_game_and_can_be_told():
    game, translator = rich(), Translator("en")
    bounties = [lot.pays for table in (odds.WHEEL, odds.CHEST_PRIZE, odds.ENCOUNTER) for lot in table.lots]
    for bounty in bounties + [each.choice.pays for each in ENCOUNTERS.values() if each.choice]:
        before = digest(game)
        told = [translator.say(winning_text(each)) for each in prizes.pay(game.fate, bounty, Terms())]
        assert told
        assert digest(game) != before
        assert not any("{" in text or "_" in text for text in told)


def test_a_crit_adds_the_items_that_it_shows():
    game = Game.new(1)
    game.advance(game.fate.time_left("crit") - 1)
    before = {item: stock.at(game.now + 1) for item, stock in game.sect.state.items.items()}
    (crit,) = only(CritStruck, game.advance(1))
    batch = game.sect.flows.runs[crit.hall][0].rating.gives
    assert crit.extra == batch * (crit.times - 1) * game.sect.stat("crit_yield")
    assert game.sect.held(crit.item) == CONTEXT.add(before[crit.item], crit.extra)


def test_five_wins_pay_exactly_243_times(monkeypatch):
    game = Game.new(1)
    load_die(monkeypatch, 3, 4, 4, 5, 6)
    waiting = stake(game)
    for _ in range(5):
        game.apply(RollTribulation(waiting.id))
    assert (game.sect.qi, game.fate.state.stakes) == (243_000, [])


@pytest.mark.parametrize("faces", [(2,), (6, 3), (6, 6, 3), (6, 6, 6, 4), (6, 6, 6, 6, 5)])
def test_a_loss_forfeits_the_bonus_and_never_a_stage(monkeypatch, faces):
    game = Game.new(1)
    game.sect.disciple(1).stage = 1
    load_die(monkeypatch, *faces)
    waiting = stake(game)
    for _ in faces:
        game.apply(RollTribulation(waiting.id))
    assert (game.sect.qi, game.fate.state.stakes, game.sect.disciple(1).stage) == (0, [], 1)


@pytest.mark.parametrize(("rolls", "qi"), [(0, 1000), (2, 9000)])
def test_stakes_left_alone_bank_themselves_after_the_chosen_rolls(monkeypatch, rolls, qi):
    game = Game.new(1)
    load_die(monkeypatch, *[6] * 20)
    game.apply(SetUnattendedRolls(rolls))
    for _ in range(10):
        stake(game)
    assert len(game.fate.state.stakes) == 6
    assert [each.qi for each in only(StakeBanked, game.advance(HOUR))] == [Decimal(qi)] * 10


def test_an_explorer_returns_to_their_post():
    game = rich()
    game.apply(SendOnExpedition(1))
    assert refusal(game, Assign(1, duty="study")) == "refused.on_expedition"
    game = reloaded(game)
    game.advance(returns_in(game.fate, 1))
    assert (game.sect.disciple(1).hall, len(game.fate.state.tales)) == ("herb_field", 1)


def test_an_unattended_choice_takes_the_safe_way(monkeypatch):
    game = Game.new(1)
    monkeypatch.setattr(odds.ENCOUNTER, "roll", lambda _: ENCOUNTERS["swaying_bridge"])
    game.apply(SendOnExpedition(1))
    game.advance(4 * HOUR)
    (tale,) = waiting_tales(game.fate)
    game.advance(DAY)
    assert (tale.ending, [each.kind for each in tale.winnings]) == ("safe", ["qi"])


def test_every_ending_of_every_tale_is_told():
    name, translator = Game.new(1).sect.disciple(1).name, Translator("zh-Hant")
    for event in ENCOUNTERS.values():
        for ending in ("safe", "won", "lost") if event.choice else ("plain",):
            text = "".join(map(translator.say, story(Tale(1, 1, name, event.id, 0, ending))))
            assert not set(text) & set("{_")
