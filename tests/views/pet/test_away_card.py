"""The card of time away."""

from decimal import Decimal

import msgspec
import pytest

from fangcun.automation.rules.actions import RuleAction
from fangcun.automation.rules.book import SetRules
from fangcun.automation.rules.rule import Rule
from fangcun.automation.switches import SetSteward
from fangcun.content.doctrine.doctrine import TECHNIQUES
from fangcun.content.halls.halls import HALL_LINES
from fangcun.content.production.crafts import ITEMS
from fangcun.game.absence import Absence, AbsenceLog, Happening
from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Amount, message
from fangcun.sect.disciples.roster import Ascend
from fangcun.sect.disciples.training import BreakThrough
from fangcun.sect.doctrine.learning import SetLessons, knows
from fangcun.sect.prices import level_price, node_terms
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS
from tests.playing import perfect, reloaded, unguided
from tests.saves.aged import sect_at


def view(screen, absence):
    return SCREENS[screen].draw(ViewContext(unguided(Game.new(1)), Translator("en"), absence), Params())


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
    assert (card.gains[0].id, card.gains[0].amount) == (
        "qi",
        "+" + Translator("en").whole(game.readings()["qi"]),
    )


def test_the_card_shows_the_finest_items_and_counts_the_rest():
    card = view("away", Absence(HOUR, {f"item:{item}": Decimal(5) for item in ITEMS}, [])).card
    assert len(card.items) == 3
    assert ITEMS[card.items[0].id].tier == max(item.tier for item in ITEMS.values())
    assert card.notes == [f"and {len(ITEMS) - 3} more kinds of goods"]


def test_events_of_one_kind_share_a_line():
    happening = Happening("win_paid", 4, message("event.prize_chest"))
    assert view("away", Absence(HOUR, {}, [happening])).card.news == ["Won a chest (+3 like it)"]


def test_the_card_tells_of_echoes_puts_great_news_first_and_says_what_waits():
    game = Game.new(1)
    perfect(game, 1)
    log = AbsenceLog(game)
    log.note(game.apply(BreakThrough(2)) + game.apply(Ascend(1)) + game.advance(HOUR))
    told = SCREENS["away"].draw(ViewContext(game, Translator("en"), log.close(game)), Params()).card
    assert ("echoes", "+1") in [(gain.id, gain.amount) for gain in told.gains]
    assert "ascended" in told.news[0]
    assert told.waiting.screen == "disciples"


def test_a_waiting_spin_is_told_once():
    happening = Happening("spin_ready", 1, message("fate.event.spin_ready", count=1))
    card = view("away", Absence(HOUR, {}, [happening])).card
    assert (card.news, card.waiting.screen) == ([], "fate")


def stored(absence):
    return msgspec.json.decode(msgspec.json.encode(absence), type=Absence)


def without_stewards(game):
    for steward in game.automation.stewards.values():
        if steward.on:
            game.apply(SetSteward(steward.unlock, on=False))
    return game


def shopping_sect():
    """Its one steward spends qi on levels as it comes in."""
    game = without_stewards(sect_at("day_3"))
    game.apply(SetRules([Rule(RuleAction("buy_best"))]))
    game.apply(SetSteward("rules"))
    return game


def report_of(game, ms, earlier=None):
    log = AbsenceLog(game, earlier)
    log.note(game.advance(ms))
    return log.close(game)


def price_of_nodes(game, hall):
    ranks = [game.sect.state.halls[hall].nodes.get(line.id, 0) for line in HALL_LINES[hall]]
    return sum(node_terms(hall, line, rank + 1)[1] for line, held in enumerate(ranks) for rank in range(held))


def test_what_stewards_spent_is_shown_and_still_counts_as_earned():
    game = shopping_sect()
    qi, level, nodes = game.sect.qi, game.sect.level("herb_field"), price_of_nodes(game, "herb_field")
    game.apply(SetRules([Rule(RuleAction("buy_hall", "herb_field"))]))
    absence = report_of(game, HOUR)
    bought = game.sect.level("herb_field") - level
    price = level_price("herb_field", level, bought) + price_of_nodes(game, "herb_field") - nodes
    assert bought
    assert absence.spent["qi"] == pytest.approx(price)
    assert absence.gains["qi"] == pytest.approx(game.sect.qi - qi + price)
    card = view("away", absence).card
    assert (card.columns, card.gains[0].spent) == (
        ["Earned", "Stewards spent"],
        "−" + Translator("en").whole(price),
    )


def test_goods_that_stewards_spent_are_shown_even_if_none_came_in():
    spent = {f"item:{item}": Decimal(5) for item in list(ITEMS)[:5]}
    card = view("away", Absence(HOUR, spent=spent)).card
    assert {(row.amount, row.spent) for row in card.items} == {("", "−5")}
    assert card.notes == ["Stewards used 2 more kinds of goods"]


def test_the_learning_queue_is_not_taken_for_a_steward():
    game = without_stewards(sect_at("day_3"))
    lessons = [each for each in TECHNIQUES.values() if each.line.realm == 1 and not knows(game.sect, each)]
    game.apply(SetLessons([min(lessons, key=lambda each: each.price).id]))
    price = game.sect.cache.lesson.price
    absence = report_of(game, game.sect.state.insight.wait_for(game.now, price) + HOUR)
    assert (absence.spent, absence.spent_otherwise) == ({}, {"insight": price})
    card = view("away", absence).card
    assert (card.columns, card.notes[-1]) == ([], f"The queue spent {Translator('en').whole(price)} insight")


def test_a_report_goes_on_after_a_restart_as_if_there_had_been_none():
    whole, game = report_of(shopping_sect(), 2 * HOUR), shopping_sect()
    first = report_of(game, HOUR)
    assert stored(first) == first
    assert first.spent
    assert view("away", report_of(reloaded(game), HOUR, stored(first))) == view("away", whole)


def test_a_report_can_be_asked_for_again():
    game = shopping_sect()
    log = AbsenceLog(game, report_of(game, HOUR))
    log.note(game.advance(HOUR))
    assert log.close(game) == log.close(game)


def test_a_stored_report_from_another_version_shows_what_this_one_knows():
    strange = {"item:moon_cheese": Decimal(9), "fame": Decimal(9), "insight": Decimal("NaN")}
    news = [
        message("event.comet"),
        message("event.mastery"),
        message("event.mastery", recipe=message("recipe.moon_cheese"), count=5),
        message("event.prize_chest", size=Amount(Decimal("Infinity"))),
        message("event.prize_chest"),
    ]
    happenings = [Happening(f"kind_{index}", 1, each) for index, each in enumerate(news)]
    card = view("away", stored(Absence(HOUR, {**strange, "qi": Decimal(5)}, happenings, strange))).card
    assert [gain.id for gain in card.gains + card.items] == ["qi"]
    assert (card.columns, card.notes, card.news) == ([], [], ["Won a chest"])
