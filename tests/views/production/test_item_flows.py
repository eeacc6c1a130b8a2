"""What Stores and Production say of an item, against how its stock then moves."""

from decimal import Decimal

import pytest

from fangcun.automation.reserve import SetReserve
from fangcun.automation.switches import SetSteward
from fangcun.bots.bot import attempt
from fangcun.content.production.crafts import BYPRODUCT_MAKERS, ITEMS
from fangcun.fate import odds
from fangcun.fate.crits import CritStruck, mean_crit_yields
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND, next_multiple
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.production import supply
from fangcun.sect.production.bottleneck import bottleneck
from fangcun.sect.production.item_flows import BYPRODUCT_PERIOD, byproduct_rate, wait_to_run_dry
from fangcun.sect.production.recipes import SetRecipes
from fangcun.sect.state import Earmark
from fangcun.text.translator import Translator
from fangcun.views.production.item_detail import shelved
from tests.playing import reloaded, sect_with, without_crits
from tests.previews.sects import seeded_sect
from tests.saves.aged import sect_at
from tests.views.contexts import view

EXACT = Translator("en", "scientific")


def left_alone(game):
    """With nothing but production to move its stocks."""
    for steward in game.automation.stewards:
        attempt(game, SetSteward(steward, False))
    for timer in [key for key in game.state.world.timers if key.startswith("trip:")]:
        game.world.agenda.set(timer, 10**12)
    return without_crits(game)


def shown_per_ms(game, item):
    return Decimal(shelved(game.sect, EXACT, item).flow.removesuffix("/min") or 0) / MINUTE


def detail(game, item):
    return view(game, "storehouse", item=item).detail


@in_game_context
def check_flows(seed):
    """Add up each shelf's flow over two deliveries of by-products, reading it again after every timer."""
    game = left_alone(seeded_sect(seed))
    sect = game.sect
    game.advance(next_multiple(game.now, BYPRODUCT_PERIOD) - game.now)
    start, end = {item: sect.held(item) for item in ITEMS}, game.now + 2 * BYPRODUCT_PERIOD
    promised, leeway = dict.fromkeys(ITEMS, 0), dict.fromkeys(ITEMS, Decimal("0.01"))
    while game.now < end:
        step = min(end, *game.state.world.timers.values()) - game.now
        for item in ITEMS:
            moved = shown_per_ms(game, item) * step
            promised[item] += moved
            leeway[item] += abs(moved) / 500  # four digits are shown
            if BYPRODUCT_MAKERS[item] and item in sect.state.marks:
                # Used up between deliveries, it may end anywhere within one of them.
                leeway[item] += byproduct_rate(sect, item) * step / SECOND
        game.advance(step)
    assert any(promised.values())
    for item in ITEMS:
        assert abs(sect.held(item) - start[item] - promised[item]) <= leeway[item], item


@pytest.mark.parametrize("seed", range(6))
def test_every_stock_moves_by_the_flow_on_its_shelf(seed):
    check_flows(seed)


@pytest.mark.verify
@pytest.mark.parametrize("seed", range(6, 200))
def test_every_stock_moves_by_the_flow_on_its_shelf_in_many_sects(seed):
    check_flows(seed)


def test_a_by_product_that_piles_up_is_not_said_to_run_dry():
    game = left_alone(sect_at("day_25"))
    shown = detail(game, "offcuts")
    assert game.sect.stock("offcuts").rate < 0
    assert (shown.item.flow[:5], shown.item.falling, shown.warnings) == ("+90.5", False, [])
    assert "every 15m" in shown.arrivals
    for _ in range(8):
        game.advance(6 * HOUR)
        assert getattr(view(game, "production").bottleneck, "item", None) != "offcuts"


def resmelting(slag, mine):
    """The forge leaves slag and the mine uses it. Mastery is locked, so that no rate changes."""
    plenty = {"iron_ore": 10**7, "timber": 10**7, "slag": slag}
    game = sect_with(levels={"iron_mine": mine, "sword_forge": 5}, items=plenty, unlocks=["byproducts"])
    game.apply(SetRecipes("iron_mine", ["resmelt_slag"]))
    without_crits(game).world.agenda.set("review", 10**12)
    for timer in [key for key in game.state.world.timers if key.startswith("mastery")]:
        game.world.agenda.set(timer, None)
    return game


@pytest.mark.parametrize("slag", [60, 400, 2000, 9000])
@in_game_context
def test_a_by_product_that_is_outrun_runs_dry_when_it_was_said_to(slag):
    game = resmelting(slag, mine=35)
    game.advance(MINUTE)
    assert 0 < byproduct_rate(game.sect, "slag") < game.sect.flows.wanted["slag"]
    wait = wait_to_run_dry(game.sect, "slag")
    assert detail(game, "slag").warnings == [
        f"At this rate it runs dry in {Translator('en').duration(wait)}."
    ]
    for _ in range(100):
        game.advance((wait - SECOND) // 100)
        assert "slag" not in game.sect.state.marks
    game.advance(2 * SECOND)
    assert detail(game, "slag").item.mark == "Run dry"
    assert " 0/min" not in " " + view(game, "production").bottleneck.advice


def test_a_dry_stock_that_rises_says_so_and_reopens_at_the_amount_named():
    game = left_alone(sect_at("day_25"))
    shown, target = detail(game, "dark_iron"), supply.reopens_at(game.sect, "dark_iron")
    assert (shown.item.flow[:4], shown.item.mark) == ("+2.7", "Refilling")
    assert Translator("en").price(target) in shown.warnings[0]
    while "dark_iron" in game.sect.state.marks:
        game.advance(10 * SECOND)
    assert game.sect.held("dark_iron") == pytest.approx(target, abs=1)


def test_a_reserve_is_called_the_reserve():
    game = left_alone(sect_at("day_25"))
    game.apply(SetReserve("immortal_jade", Decimal(50_000)))
    assert detail(game, "immortal_jade").warnings == [
        "Until it holds 50,000, recipes take at most 50% of what is made.",
        "Set aside: 50,000 as your reserve.",
    ]


def test_a_leap_is_called_by_name():
    game = sect_with(levels={"herb_field": 9, "alchemy_room": 25})
    game.advance(1)
    assert "for the Herb Field's leap at level 10" in detail(game, "herb").warnings[1]
    assert "Herb Field's leap" in view(game, "production").bottleneck.advice


def test_a_stock_that_stops_at_the_reserve_is_not_said_to_run_dry():
    game = without_crits(sect_with(levels={"alchemy_room": 25}, items={"herb": 1000}, unlocks="all"))
    game.apply(SetReserve("herb", Decimal(900)))
    assert "none spare in" in detail(game, "herb").warnings[0]
    assert "to spare in" in view(game, "production").bottleneck.title
    game.advance(wait_to_run_dry(game.sect, "herb"))
    assert (detail(game, "herb").item.stock, detail(game, "herb").item.mark) == ("900", "None spare")


def test_goods_that_the_goal_chain_has_claimed_are_not_blamed_on_their_maker():
    game = sect_with(levels={"herb_field": 25, "alchemy_room": 5}, items={"herb": 1000})
    game.sect.state.halls["herb_field"].orders = dict.fromkeys(
        game.sect.state.halls["herb_field"].recipes, Decimal(1)
    )
    game.sect.state.quotas = dict(game.sect.state.halls["herb_field"].orders)
    game.sect.state.earmarks = {"herb": Earmark(Decimal(0), Decimal(0))}
    assert bottleneck(reloaded(game).sect, {}) == ("herb", "earmarked", ["alchemy_room"])


def test_a_stock_that_luck_keeps_up_is_no_bottleneck():
    game = left_alone(sect_at("day_25"))
    shown = detail(game, "morning_dew")
    assert shown.item.falling
    assert "golden light makes up" in shown.warnings[0]


@in_game_context
def test_the_average_of_luck_is_what_crits_bring():
    """The rarest grades take years to even out, so each crit counts as one of the average grade."""
    game = sect_with(levels={"herb_field": 7, "iron_mine": 3})
    game.world.agenda.set("review", 10**12)
    shown, lots = mean_crit_yields(game.fate), odds.CRIT.lots
    average = Decimal(sum(lot.weight * (lot.times - 1) for lot in lots)) / sum(lot.weight for lot in lots)
    brought = dict.fromkeys(shown, 0)
    for event in game.advance(7 * DAY):
        if isinstance(event, CritStruck):
            brought[event.item] += event.extra / (event.times - 1) * average / (7 * DAY // SECOND)
    assert brought == pytest.approx(shown, rel=Decimal("0.1"))
