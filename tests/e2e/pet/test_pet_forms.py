"""The pet's other forms, and the whole sect on it."""

from decimal import Decimal

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from fangcun import Game
from fangcun.sect.disciples.roster import Ascend
from tests.e2e.harness import WALLPAPER, App, Desktop
from tests.playing import perfect, unguided
from tests.views.contexts import view

ISLAND = 0, 0, 380, 270


def test_the_compact_form_keeps_one_disciple_and_lets_clicks_through_the_island(app):
    app.prepare(unguided(Game.new(1)))
    pet = app.launch().pet
    expect(pet.locator("#disciples button")).to_have_count(3)
    window, hall = app.window(), app.point(pet.locator("#hall"))
    app.wait_for(lambda: app.desktop.reaches(window, *hall), "the hall to take clicks")
    app.shell({"type": "change_settings", "changes": {"compact": True}})
    expect(pet.locator("#disciples button")).to_have_count(1)
    app.wait_for(lambda: not app.desktop.reaches(window, *hall), "the island to go")
    app.click(pet.get_by_test_id("disciple-1"))
    expect(pet.get_by_test_id("boost")).to_be_visible()


def test_in_quiet_mode_the_numbers_change_and_the_island_does_not(app):
    game = Game.new(1)
    perfect(game, 1)
    game.apply(Ascend(1))
    app.prepare(game, settings={"quiet": True})
    pet = app.launch().pet
    app.click(pet.get_by_test_id("disciple-1"))  # who has ascended
    expect(pet.get_by_test_id("boost")).to_be_visible()
    app.desktop.xdotool("mousemove", 0, 0)
    expect(pet.get_by_test_id("bubble")).to_be_hidden()
    expect(pet.locator("html[data-hovered]")).to_have_count(0)
    island, left = app.picture(window="pet").crop(ISLAND), pet.locator("#boost-left")
    first = left.inner_text()

    def counted_down():
        assert app.picture(window="pet").crop(ISLAND) == island
        return left.inner_text() != first

    app.wait_for(counted_down, "the next view")


def test_with_no_compositor_the_pet_has_no_black_edge(playwright, tmp_path):
    with Desktop(without="compositor") as bare, App(bare, playwright, tmp_path) as app:
        app.prepare(Game.new(1))
        app.launch()
        window, disciple = app.window(), app.point(app.pet.get_by_test_id("disciple-1"))
        app.wait_for(lambda: app.desktop.reaches(window, *disciple), "the island")

        def darkest():
            red, green, blue = app.picture(window="pet").split()
            return ImageChops.lighter(ImageChops.lighter(red, green), blue).getextrema()[0]

        app.wait_for(lambda: darkest() > 20, "a picture with no black in it")


def test_the_island_is_moonlit_by_the_local_clock(app):
    def pine(hour):
        """No season touches the pine, whereas the lawn may be under snow."""
        app.hour = hour
        pet = app.launch().pet
        assert pet.evaluate("new Date().getHours()") in (hour, hour + 1)

        def colour():
            return app.picture(window="pet").getpixel((319, 121))

        app.wait_for(lambda: colour() != WALLPAPER, "the island")
        red, green, _ = colour()
        assert app.stop() == 0
        return red + green

    app.prepare(Game.new(1))
    assert pine(22) < 0.85 * pine(12)


def test_the_small_buttons_and_the_price_come_out_for_the_pointer_and_go_when_it_leaves(app):
    app.prepare(unguided(Game.new(1)))
    app.desktop.xdotool("mousemove", 0, 0)
    pet = app.launch().pet
    dice, price = pet.get_by_test_id("open-dice"), pet.locator("#buy-price")
    expect(pet.get_by_test_id("next-goal")).to_contain_text("Iron Mine Lv 5")
    assert dice.is_hidden()
    assert price.is_hidden()
    window, spot = app.window(), app.point(app.hover_control("open-dice"))
    app.wait_for(lambda: app.desktop.reaches(window, *spot), "the button to take clicks")
    app.hover(dice)
    expect(pet.get_by_test_id("notice")).to_have_text("Dice")
    app.hover(pet.get_by_test_id("buy"))
    expect(price).to_be_visible()
    app.desktop.xdotool("mousemove", 0, 0)
    expect(dice).to_be_hidden()
    app.wait_for(lambda: not app.desktop.reaches(window, *spot), "clicks to pass where it was")


@pytest.mark.parametrize("asker", ["system", "settings"])
def test_asking_for_reduced_motion_ends_what_is_already_moving(app, asker):
    app.prepare(unguided(Game.new(1)))
    pet = app.launch().pet
    pulse = pet.locator("#scroll").evaluate_handle("scroll => scroll.animate({scale: [1, 0.9]}, 600_000)")
    assert pulse.evaluate("pulse => pulse.playState") == "running"
    if asker == "system":
        pet.emulate_media(reduced_motion="reduce")
    else:
        app.change(reduce_motion=True)
    app.wait_for(lambda: pulse.evaluate("pulse => pulse.playState") != "running", "the pulse to end")


def test_each_of_several_quick_purchases_is_told(app):
    game = unguided(Game.new(1))
    game.sect.add_qi(Decimal(1000))
    game.apply(view(game, "pet").offer.command)  # the first earns an achievement, which is news of its own
    app.prepare(game)
    pet = app.launch().pet
    for _ in range(2):
        offer = view(game, "pet").offer
        expect(pet.get_by_test_id("buy")).to_contain_text(offer.title)
        pet.get_by_test_id("buy").dispatch_event("click")
        expect(pet.get_by_test_id("notice")).to_have_text(offer.done)
        game.apply(offer.command)
