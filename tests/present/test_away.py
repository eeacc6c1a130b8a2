"""The card of time away."""

from decimal import Decimal

from fangcun.content.crafts import ITEMS
from fangcun.content.words import Words
from fangcun.game.absence import Absence, AbsenceLog, Happening
from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import message
from fangcun.present.screen import Params, Scene
from fangcun.present.screens import SCREENS
from fangcun.sect.roster import Ascend
from fangcun.sect.training import BreakThrough
from tests.playing import perfect, unguided


def view(screen, absence):
    return SCREENS[screen].draw(Scene(unguided(Game.new(1)), Words("en"), absence), Params())


def test_there_is_no_card_without_an_absence():
    assert view("away", None).card is None
    assert not view("pet", None).away


def test_the_card_tells_how_long_and_how_much():
    game = Game.new(1)
    log = AbsenceLog(game)
    log.note(game.advance(8 * HOUR))
    absence = log.close(game)
    card = view("away", absence).card
    assert view("pet", absence).away
    assert card.span == "The sect kept busy for 8h"
    assert (card.gains[0].id, card.gains[0].amount) == ("qi", "+" + Words("en").whole(game.readings()["qi"]))


def test_the_card_shows_the_finest_items_and_counts_the_rest():
    card = view("away", Absence(HOUR, {f"item:{item}": Decimal(5) for item in ITEMS}, [])).card
    assert len(card.items) == 3
    assert ITEMS[card.items[0].id].tier == max(item.tier for item in ITEMS.values())
    assert card.other_items == f"and {len(ITEMS) - 3} more kinds of goods"


def test_events_of_one_kind_share_a_line():
    happening = Happening("win_paid", 4, message("event.prize_chest"))
    assert view("away", Absence(HOUR, {}, [happening])).card.news == ["Won a chest (+3 like it)"]


def test_the_card_tells_of_echoes_puts_great_news_first_and_says_what_waits():
    game = Game.new(1)
    perfect(game, 1)
    log = AbsenceLog(game)
    log.note(game.apply(BreakThrough(2)) + game.apply(Ascend(1)) + game.advance(HOUR))
    told = SCREENS["away"].draw(Scene(game, Words("en"), log.close(game)), Params()).card
    assert ("echoes", "+1") in [(gain.id, gain.amount) for gain in told.gains]
    assert "ascended" in told.news[0]
    assert told.waiting.screen == "disciples"


def test_a_waiting_spin_is_told_once():
    happening = Happening("spin_ready", 1, message("fate.event.spin_ready", count=1))
    card = view("away", Absence(HOUR, {}, [happening])).card
    assert (card.news, card.waiting.screen) == ([], "fate")
