"""The pet's other forms, and the whole sect on it."""

from decimal import Decimal

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from fangcun import Game
from fangcun.sect.disciples.roster import Ascend
from tests.e2e.harness import WALLPAPER, App, Desktop, round_trip
from tests.e2e.harness.pet import island_shown, note_texts
from tests.playing import perfect, unguided
from tests.views.contexts import view

ISLAND = 0, 0, 380, 270


def test_the_compact_form_keeps_one_disciple_and_lets_clicks_through_the_island(app):
    app.prepare(unguided(Game.new(1)))
    pet = island_shown(app.launch()).pet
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
    pet = island_shown(app.launch()).pet
    app.click(pet.get_by_test_id("disciple-1"))  # who has ascended
    expect(pet.get_by_test_id("boost")).to_be_visible()
    expect(pet.get_by_test_id("bubble")).to_have_attribute("data-lasting", "false")  # their answer has come
    app.desktop.xdotool("mousemove", 0, 0)
    expect(pet.get_by_test_id("bubble")).to_be_hidden()
    expect(pet.locator("html[data-hovered]")).to_have_count(0)
    expect(pet.locator("[data-pose=petted]")).to_have_count(0)
    island_shown(app)

    def settled():
        """The screen is a little behind the page."""
        before = app.picture(window="pet").crop(ISLAND)
        pet.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 1000)))")
        round_trip(pet)
        return app.picture(window="pet").crop(ISLAND) == before and before

    island, numbers = app.wait_for(settled, "the answer to leave the screen"), pet.locator("#readout, #boost")
    first = numbers.all_text_contents()

    def changed():
        assert app.picture(window="pet").crop(ISLAND) == island
        return numbers.all_text_contents() != first

    app.wait_for(changed, "the next view")


@pytest.mark.verify
@pytest.mark.parametrize(
    "env", [{}, {"QT_SCALE_FACTOR": "1.5"}, {"QT_XCB_NO_MITSHM": "1"}], ids=["plain", "scaled", "unshared"]
)
def test_the_figures_move_whether_or_not_the_x_server_shares_the_windows_buffer(app, env):
    app.prepare(unguided(Game.new(1)))
    island_shown(app.launch(**env))
    app.desktop.xdotool("mousemove", 0, 0)
    for size in (100, 75):  # a new size makes a new buffer
        app.shell({"type": "change_settings", "changes": {"size": size}})
        island_shown(app)
        pictures = set()

        def moved(pictures=pictures):
            picture = app.picture(window="pet")
            pictures.add(picture.crop((0, 0, picture.width, picture.height * 2 // 3)).tobytes())
            return len(pictures) > 20  # more than Qt's own repaints would bring

        app.wait_for(moved, "the island to move")


def test_with_no_compositor_the_pet_has_no_black_edge(playwright, tmp_path):
    with Desktop(without="compositor") as bare, App(bare, playwright, tmp_path) as app:
        app.prepare(Game.new(1))
        island_shown(app.launch())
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
        pet = island_shown(app.launch()).pet
        assert pet.evaluate("new Date().getHours()") in (hour, hour + 1)

        def colour():
            found = app.picture(window="pet").getpixel((319, 121))
            return found not in (WALLPAPER, (0, 0, 0)) and found

        red, green, _ = app.wait_for(colour, "the island")
        assert app.stop() == 0
        return red + green

    app.prepare(Game.new(1))
    assert pine(22) < 0.85 * pine(12)


def test_the_small_buttons_and_the_price_come_out_for_the_pointer_and_go_when_it_leaves(app):
    app.prepare(unguided(Game.new(1)))
    app.desktop.xdotool("mousemove", 0, 0)
    pet = island_shown(app.launch()).pet
    dice, price, notices = (
        pet.get_by_test_id("open-dice"),
        pet.locator("#buy-price"),
        note_texts(pet, "#notice"),
    )
    expect(pet.get_by_test_id("next-goal")).to_contain_text("Iron Mine Lv 5")
    assert dice.is_hidden()
    assert price.is_hidden()
    window, spot = app.window(), app.point(app.hover_control("open-dice"))
    app.wait_for(lambda: app.desktop.reaches(window, *spot), "the button to take clicks")
    app.hover(dice)
    app.wait_for(lambda: "Dice" in notices(), "the button's name")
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
    notices, told = note_texts(pet, "#notice"), []
    for _ in range(2):
        offer = view(game, "pet").offer
        expect(pet.get_by_test_id("buy")).to_contain_text(offer.title)
        pet.get_by_test_id("buy").dispatch_event("click")
        told.append(offer.done)
        app.wait_for(lambda: notices() == told, "the purchase to be told")
        game.apply(offer.command)
