"""Each way of touching a disciple, with real pointer events, and what the shell paints under the page."""

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.kernel.clock import HOUR
from fangcun.sect.disciples.duties import Assign
from tests.e2e.harness import round_trip
from tests.e2e.harness.pet import island_shown
from tests.playing import unguided
from tests.views.contexts import view

SEEN = """() => {
  window.poses = new Set();
  const note = (changes) => changes.forEach(({ target }) => poses.add(target.dataset.pose));
  new MutationObserver(note).observe(disciples, { subtree: true, attributeFilter: ["data-pose"] });
}"""


@pytest.fixture
def game():
    made = unguided(Game.new(1))
    made.advance(HOUR)
    return made


def feel(app, game, number):
    """Launches the pet, and returns where that disciple's face is, once it takes clicks."""
    app.prepare(game)
    island_shown(app.launch()).pet.evaluate(SEEN)
    return app.aim(app.pet.get_by_test_id(f"disciple-{number}"))


def seen(app, pose):
    return app.pet.evaluate("pose => poses.has(pose)", pose)


def tastes(app, number):
    assert app.stop() == 0
    return next(set(each.tastes) for each in app.saved().sect.state.companions if each.id == number)


def test_eyes_follow_the_pointer_and_a_rub_strokes_and_a_click_on_the_body_pokes(app, game):
    x, y = feel(app, game, 1)
    eyes = x - 14, y - 10, 28, 14

    def looking(across):
        app.desktop.xdotool("mousemove", x + across, y + 1, "mousemove", x + across, y, "sleep", 0.5)
        return app.desktop.picture(box=eyes).tobytes()

    def follows():
        left, right = looking(-40), looking(40)
        return left != right and looking(-40) == left

    app.wait_for(follows, "the eyes to turn and turn back")
    assert not seen(app, "stroked")

    rub = [word for across in (-10, 10) * 4 for word in ("mousemove", x + across, y, "sleep", 0.08)]
    app.wait_for(lambda: app.desktop.xdotool(*rub) or seen(app, "stroked"), "the stroke")
    assert app.pet.get_by_test_id("boost").is_hidden()

    app.desktop.click(x, y + 20)
    app.wait_for(lambda: seen(app, "poked"), "the poke")
    expect(app.pet.get_by_test_id("boost")).to_be_visible()
    assert not seen(app, "petted")
    assert tastes(app, 1) == {"stroke", "poke"}


def test_a_lifted_disciple_dangles_and_takes_the_duty_that_they_are_dropped_on(app, game):
    x, y = feel(app, game, 1)
    pet, start, disciple = app.pet, app.box(), app.pet.get_by_test_id("disciple-1")
    app.desktop.xdotool("mousedown", 1, "mousemove", x + 12, y)
    try:
        expect(disciple).to_have_attribute("data-pose", "dangle")
        app.hover(pet.get_by_test_id("place-seclusion"))
        lines = view(game, "disciple_gain", command=Assign(1, duty="seclusion")).lines
        expect(pet.locator("#drop-gain p")).to_have_text(["Seclusion", *(line.text for line in lines)])
        expect(pet.locator(".drop-place:not([data-chosen])").first).to_have_css("opacity", "1")
    finally:
        app.desktop.xdotool("mouseup", 1)
    expect(pet.get_by_test_id("place-seclusion")).to_have_count(0)
    expect(disciple).to_have_attribute("data-pose", "meditate")
    assert (app.box(), pet.get_by_test_id("boost").is_hidden()) == (start, True)
    assert tastes(app, 1) == {"lift"}
    assert app.saved().sect.disciple(1).duty == "seclusion"


def test_the_island_drags_the_pet_and_a_companion_dropped_outside_it_goes_out(app, game):
    feel(app, game, 2)
    (x, y), (left, top, *size) = app.point(app.pet.locator("#hall")), app.box()
    app.desktop.drag((x, y), (x - 60, y - 40))
    app.wait_for(lambda: app.box() == (left - 60, top - 40, *size), "the pet to move")

    x, y = app.point(disciple := app.pet.get_by_test_id("disciple-2"))
    app.desktop.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x - 12, y)
    try:
        expect(disciple).to_have_attribute("data-pose", "dangle")
        app.desktop.xdotool("mousemove", left - 300, top)
    finally:
        app.desktop.xdotool("mouseup", 1)
    expect(disciple).to_have_count(0)
    app.click(app.pet.get_by_test_id("disciple-1"), button=3)
    app.click(app.pet.get_by_test_id("call-home"))
    expect(disciple).to_have_count(1)


def test_a_right_click_opens_their_own_menu_above_the_figures_to_give_a_gift_or_open_their_page(app, game):
    x, y = feel(app, game, 1)
    pet, card = app.pet, app.pet.get_by_test_id("disciple-card")
    app.desktop.click(x, y, 3)
    expect(card).to_contain_text(view(game, "pet").disciples[0].name)
    round_trip(pet)
    assert not app.desktop.windows_of(app.process.pid, "^fangcun menu$")

    # The card lies over the second founder, who goes on moving behind its blank margin.
    left, top, *_ = app.box()
    area = card.bounding_box()
    margin = left + round(area["x"]) + 3, top + round(area["y"]) + 14, 3, round(area["height"]) - 28
    app.wait_for(lambda: len(app.desktop.picture(box=margin).getcolors(9999)) == 1, "the card")
    assert all(len(app.desktop.picture(box=margin).getcolors(9999)) == 1 for _ in range(10))

    gift = view(game, "pet_disciple", disciple=1).gifts[0]
    app.click(pet.get_by_test_id(f"give-{gift.item}"))
    app.wait_for(lambda: seen(app, gift.manner), "the gift to be taken")
    expect(card).to_be_hidden()

    app.click(pet.get_by_test_id("disciple-1"), button=3)
    app.click(pet.get_by_test_id("their-page"))
    expect(app.page("panel").get_by_text("Likes and dislikes")).to_be_visible()
    assert tastes(app, 1) == {gift.item}


def test_the_island_and_the_qi_move_while_the_page_stays_as_it_is(app, game):
    feel(app, game, 1)
    app.desktop.xdotool("mousemove", 0, 0)
    qi = app.pet.get_by_test_id("qi")
    (left, top, *_), area = app.box(), qi.bounding_box()
    boxes = (left, top, 380, 270), (left + round(area["x"]), top + round(area["y"]), 70, 20)
    by_text = {}

    def moved():
        text = qi.text_content()
        screen = app.picture()
        pictures = [screen.crop((x, y, x + width, y + height)).tobytes() for x, y, width, height in boxes]
        if text == qi.text_content():
            for kept, picture in zip(by_text.setdefault(text, (set(), set())), pictures, strict=True):
                kept.add(picture)
        return any(len(island) >= 8 and len(numbers) >= 3 for island, numbers in by_text.values())

    app.wait_for(moved, "many pictures under one text of the page")
