"""Worked examples of the gains that the halls' screens and the pet show."""

from decimal import Decimal

import pytest

from fangcun import Assign, BuyLevels, Pat
from fangcun.game.previews import preview as previewing
from fangcun.game.previews.preview import Price, preview
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect.disciples.pats import boost_left
from fangcun.sect.halls.offers import level_offer, offers
from fangcun.text.translator import Translator
from fangcun.views.common.gains import YEAR, payback_ms, payback_text, share_text
from fangcun.views.halls.worker_call import ON_A_SHEET
from fangcun.views.pet.offer import best_offer
from tests.playing import plenty, sect_with
from tests.previews.promises import figures
from tests.previews.sects import STARTS, seeded_sect
from tests.saves.aged import sect_at
from tests.views.contexts import view

pytestmark = pytest.mark.usefixtures("exact")


def called(game, hall, name):
    return next(each for each in view(game, "hall_call", hall=hall).disciples if each.who.name == name)


def test_calling_away_the_worker_of_the_richest_hall_shows_the_loss():
    line = called(sect_at("day_3"), "observatory", "Wen Xuantong").gains[0]
    assert (line.text, line.loss) == ("Sect qi -98.5%", True)


def test_a_second_worker_shows_what_the_sect_gains_and_not_their_own_bonus():
    game = sect_at("hour_6")
    choice, before = called(game, "iron_mine", "Shen Yanqiu"), game.sect.state.qi.rate
    mine = game.sect.cache.hall_incomes["iron_mine"]
    game.apply(Assign(choice.who.id, "iron_mine"))
    assert round(game.sect.cache.hall_incomes["iron_mine"] / mine, 3) == Decimal("1.465")
    got = game.sect.state.qi.rate / before - 1
    assert figures(choice.gains[0].text) == [round(got, 3)]
    assert got < Decimal("0.466")


def test_a_level_of_a_starved_hall_shows_what_it_really_adds():
    game = sect_at("day_3")
    game.advance(boost_left(game.sect))
    assert level_offer(game.sect, "portal").rough_gain > Decimal("130e9")
    shown = figures(view(game, "halls", hall="portal").detail.returns)[0]
    assert round(shown / 10**9) == 31


def test_the_sheets_of_the_call_hold_everyone_at_home_once():
    game = sect_at("day_25")
    hall = next(hall for hall in game.sect.state.halls if not game.sect.workers(hall))
    sheets = [view(game, "hall_call", hall=hall, sheet=0)]
    sheets += [view(game, "hall_call", hall=hall, sheet=each) for each in range(1, sheets[0].sheets)]
    listed = [choice.who.id for sheet in sheets for choice in sheet.disciples]
    assert len(listed) > ON_A_SHEET
    assert sorted(listed) == [each.id for each in game.sect.state.disciples if each.duty != "expedition"]
    gains = {each: preview(game, Assign(each, hall)).qi.amount for each in listed}
    assert gains[listed[0]] == max(gains.values())


@pytest.mark.parametrize(
    "seed", [1, 2, 3, *(pytest.param(seed, marks=pytest.mark.verify) for seed in range(4, 10 * len(STARTS)))]
)
def test_the_pet_picks_what_previewing_every_offer_would(seed):
    game = seeded_sect(seed)

    def repaid(offer):
        payback = payback_ms(offer.qi, preview(game, offer.command, price=Price(offer.qi, offer.items)))
        return offer.wait is None, Decimal("Infinity") if payback is None else payback + (offer.wait or 0)

    assert best_offer(game).offer == min(offers(game.sect), key=repaid)


def test_the_pet_gilds_only_what_pays_back_within_a_year():
    game = sect_with(qi="1e300", items=plenty(10**9))
    gilded = []
    for _ in range(2000):
        offer = view(game, "pet").offer
        gilded.append(offer.gilded)
        if not offer.gilded:
            break
        game.apply(offer.command)
    assert offer.affordable
    assert gilded[0]
    assert not gilded[-1]
    assert best_offer(game).payback > YEAR


def test_a_passing_boost_does_not_shorten_a_payback():
    game = sect_at("hour_6")
    game.advance(HOUR)
    rate, payback = view(game, "halls", hall="iron_mine").detail.returns.split(" · ")
    game.apply(Pat())
    patted = view(game, "halls", hall="iron_mine").detail.returns.split(" · ")
    assert figures(patted[0]) > figures(rate)
    assert patted[1] == payback


def test_a_late_sect_is_previewed_a_few_times_after_a_command_and_not_again(monkeypatch):
    game, tried, try_out = sect_at("day_60"), [], previewing.try_out
    monkeypatch.setattr(previewing, "try_out", lambda *args, **kw: tried.append(args) or try_out(*args, **kw))
    game.sect.add_qi(level_offer(game.sect, "iron_mine").qi)
    game.apply(BuyLevels("iron_mine"))
    counts = []
    for _ in range(2):
        view(game, "pet"), view(game, "halls")
        counts.append(len(tried))
    assert 1 <= counts[0] == counts[1] <= 4


def test_a_recipe_that_would_eat_into_a_stock_says_so():
    game = sect_with(levels={"herb_field": 1, "alchemy_room": 40}, items=plenty())
    change = next(
        change
        for recipe in view(game, "halls", hall="alchemy_room", page="craft").detail.craft.recipes
        for change in recipe.changes
    )
    command = {"type": "set_recipes", "hall": "alchemy_room", "recipes": change.recipes}
    assert view(game, "hall_gain", command=command).note.startswith("Only while the stock of")


@pytest.mark.parametrize(
    "command",
    [
        {"type": "buy_node", "hall": "nowhere", "node_line": "x"},
        {"type": "buy_node", "hall": "herb_field", "node_line": "x"},
        {"type": "buy_nodes", "hall": "herb_field"},
        {"type": "set_recipes", "hall": "herb_field", "recipes": []},
    ],
)
def test_what_would_be_refused_shows_no_gain(command):
    assert view(sect_with(), "hall_gain", command=command).lines == []


@pytest.mark.parametrize(
    ("ms", "text"),
    [(1, "1s"), (90 * 60_000, "90m"), (47 * HOUR, "47h"), (400 * DAY, "400d"), (212 * YEAR, "212 years")],
)
def test_a_payback_is_told_in_one_unit(ms, text):
    assert payback_text(Translator("en"), Decimal(ms)) == f"pays back in {text}"


@pytest.mark.parametrize(
    ("share", "text"),
    [
        ("0.4664", "+46.6%"),
        ("-0.00042", "-0.042%"),
        ("1e-12", "<0.001%"),
        ("-1e-12", "down a trace"),
        ("0", "+0%"),
        ("84.88", "+8,488%"),
    ],
)
def test_a_share_keeps_its_sign_and_a_small_one_its_digits(share, text):
    assert share_text(Translator("en"), Decimal(share)) == text
