"""The first hour, clicking only what the guide points at."""

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.content.guide.guide import STEPS
from fangcun.game.guide.steps import PassStep, RestartGuide, SeeScreen
from fangcun.kernel.clock import HOUR, SECOND
from tests.e2e.harness import press_key, settle
from tests.game.test_guide import until
from tests.playing import sect_with
from tests.views.contexts import late, view

OVERLAP = """() => {
    const [a, b] = ["[data-testid=guide]", "[data-pointed]"]
        .map(each => document.querySelector(each).getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}"""
MOST_CLICKS = 4


def tabs(panel):
    return panel.locator("nav [data-tab]:not([data-window])")


def bubble(panel, step):
    return panel.locator(f"[data-testid=guide][data-step={step}]")


def points_at(app, control):
    """Whether the pet's arrow is next to the control, and the bubble clear of it."""
    parts = {part: app.pet.get_by_test_id(part).bounding_box() for part in ("guide-arrow", "guide")}
    box = control.bounding_box()
    if not (box and all(parts.values())):
        return False
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def gaps(part, width, height):
        other = parts[part]
        across = abs(other["x"] + other["width"] / 2 - x) - (other["width"] + width) / 2
        return max(across, abs(other["y"] + other["height"] / 2 - y) - (other["height"] + height) / 2)

    near = gaps("guide-arrow", box["width"], box["height"]) < 12
    return near and gaps("guide-arrow", 0, 0) > 0 and gaps("guide", box["width"], box["height"]) > 0


def follow_arrow(app, control):
    app.wait_for(lambda: points_at(app, control), f"the arrow to point at {control}")
    app.click(control)


def follow(app, panel, step):
    """Click whatever wears the ring, until the step is over."""
    expect(bubble(panel, step)).to_be_visible()
    pointed = panel.locator("[data-pointed]")
    for _ in range(MOST_CLICKS):
        expect(pointed).not_to_have_attribute("aria-disabled", "true")
        app.aim(pointed)
        assert panel.get_by_role("dialog").count() or not panel.evaluate(OVERLAP)
        control = pointed.element_handle()
        app.click(pointed)

        def moved_on(control=control):
            left = not control.evaluate("each => each.isConnected && each.hasAttribute('data-pointed')")
            return not bubble(panel, step).count() or (left and pointed.count())

        app.wait_for(moved_on, f"the guide to go on from {step}")
        settle(panel)
        if not bubble(panel, step).count():
            return
    pytest.fail(f"{step} took more than {MOST_CLICKS} clicks")


@pytest.mark.wine
def test_a_first_launch_leads_to_a_pat_a_purchase_and_the_panel_and_survives_a_restart(app):
    pet = app.launch().pet
    line, buy = pet.get_by_test_id("guide"), pet.get_by_test_id("buy")
    expect(line).to_contain_text("pat me")
    founder = pet.get_by_test_id(f"disciple-{STEPS['pat'].speaker}")
    follow_arrow(app, founder)

    expect(pet.locator("[data-testid=bubble][data-lasting=false]")).to_be_visible()  # the reply comes first
    expect(line).to_be_visible()
    expect(line).to_contain_text("turns gold")
    expect(buy).to_have_attribute("data-affordable", "true")
    follow_arrow(app, buy)
    expect(line).to_contain_text("Come inside")
    expect(line).to_be_visible()
    app.click(founder)
    expect(line).to_be_hidden()
    expect(pet.get_by_test_id("bubble")).to_be_visible()
    expect(line).to_be_visible()

    pet = app.restart().pet
    unpatted = Game.new(app.saved().world.chance.seed)
    unpatted.advance(30 * SECOND)
    unpatted.apply(view(unpatted, "pet").offer.command)  # refused if it were not affordable by then
    expect(pet.get_by_test_id("guide")).to_contain_text("Come inside")
    follow_arrow(app, pet.get_by_test_id("open-panel"))
    panel = app.page("panel")
    expect(tabs(panel)).to_have_text(["Halls"])
    expect(panel.locator("[data-currency]")).to_have_count(1)
    expect(pet.get_by_test_id("guide")).to_be_hidden()

    follow(app, panel, "raise")
    app.click(bubble(panel, "goal").get_by_role("button", name="Got it"))
    expect(panel.get_by_test_id("guide")).to_be_hidden()
    assert app.stop() == 0
    assert not {"pat", "buy", "raise", "goal"} & set(app.saved().state.guide.left)


@pytest.mark.verify
def test_the_ring_leads_to_a_technique_that_helps_though_it_is_in_another_school(app):
    game = sect_with(insight=200)
    game.apply(RestartGuide())
    for step in list(STEPS)[: list(STEPS).index("technique")]:
        game.apply(PassStep(step))
    app.prepare(game)
    panel = app.launch().open_panel("doctrine")
    expect(bubble(panel, "technique")).to_contain_text("Pick Alchemy first")
    follow(app, panel, "technique")
    assert app.stop() == 0
    assert app.saved().sect.state.doctrine == {"warmth_within": 1}


@pytest.mark.verify
def test_every_later_step_can_be_done_by_following_the_ring(app):
    """Started again, the guide does not pause between steps, so an hour's lessons take half a minute."""
    game = sect_with(qi=10**7, levels={"iron_mine": 5}, unlocks=["rules"])
    game.advance(HOUR)
    game.apply(RestartGuide())
    for step in list(STEPS)[: list(STEPS).index("recruit")]:
        game.apply(PassStep(step))
    app.prepare(game)
    panel = app.launch().open_panel()
    for step in list(STEPS)[list(STEPS).index("recruit") :]:
        follow(app, panel, step)
    expect(app.pet.get_by_test_id("guide")).to_contain_text("all we can teach you")
    app.click(bubble(panel, "farewell").get_by_role("button", name="Got it"))
    expect(app.pet.get_by_test_id("guide")).to_be_hidden()
    assert app.stop() == 0
    record = app.saved().state.record.tally
    assert {"recruited", "assigned", "learned", "wheel_spun", "steward_set"} <= record.keys()
    assert app.saved().state.guide.left == []


def test_a_tab_arrives_with_its_step_and_one_opened_by_name_stays(app):
    game = until(Game.new(1), "recruit")
    app.prepare(game)
    panel = app.launch().open_panel("fate")
    expect(tabs(panel)).to_have_text(["Halls", "Disciples", "Fate"])
    expect(panel.get_by_test_id("next-goal")).to_contain_text("Next goal")
    follow(app, panel, "recruit")
    expect(tabs(panel)).to_have_text(["Halls", "Disciples", "Fate"])


@pytest.mark.verify
def test_the_bubble_stays_off_a_screen_that_the_player_wanders_to(app):
    game = until(Game.new(1), "recruit")
    game.apply(SeeScreen("fate"))
    app.prepare(game)
    panel = app.launch().open_panel()
    expect(bubble(panel, "recruit")).to_be_visible()
    panel.evaluate("() => new Promise(read => setTimeout(read, 2000))")
    app.click(panel.locator("[data-tab=fate]"))
    expect(bubble(panel, "recruit")).to_be_hidden()
    expect(panel.locator("[data-pointed]")).to_have_attribute("data-tab", "disciples")
    app.click(panel.locator("[data-pointed]"))
    follow(app, panel, "recruit")


def test_it_is_skipped_on_the_pet_started_again_in_the_settings_and_skipped_by_keyboard(app):
    pet = app.launch().pet
    panel = app.open_panel("settings")
    expect(tabs(panel)).to_have_count(1)
    press_key(panel, "Escape")
    app.wait_for(lambda: not app.window("panel"), "the panel to close")
    app.click(pet.get_by_role("button", name="Skip guide"))
    expect(pet.get_by_test_id("guide")).to_be_hidden()

    panel = app.open_panel("settings")
    expect(tabs(panel)).to_have_count(9)
    app.click(panel.get_by_role("button", name="Start again"))
    expect(pet.get_by_test_id("guide")).to_contain_text("pat me")
    expect(tabs(panel)).to_have_count(9)
    press_key(bubble(panel, "pat").get_by_role("button", name="Skip guide"), "Enter")
    expect(panel.get_by_test_id("guide")).to_be_hidden()
    expect(pet.get_by_test_id("guide")).to_be_hidden()


def test_it_is_skipped_by_keyboard_from_the_menu_which_then_no_longer_offers_that(app):
    def menu_height():
        app.shell({"type": "menu"})
        (menu,) = app.wait_for(
            lambda: set(app.desktop.windows_of(app.process.pid, "^fangcun menu$")), "the menu"
        )
        return app.desktop.box(menu)[3]

    line = app.launch().pet.get_by_test_id("guide")
    expect(line).to_be_visible()
    guiding = menu_height()
    app.desktop.xdotool("key", "Up", "Up", "Up", "Return")  # past Quit and Settings
    expect(line).to_be_hidden()
    assert menu_height() < guiding
    app.desktop.xdotool("key", "Escape")
    assert app.stop() == 0
    assert app.saved().state.guide.left == []


def test_a_sect_under_way_has_no_guide_and_its_goal_on_the_pet_leads_to_the_gate(app):
    app.prepare(late(realm=1))
    pet = app.launch().pet
    app.aim(pet.get_by_test_id("next-goal"))
    expect(pet.get_by_test_id("notice")).to_contain_text("Next goal: ")
    expect(pet.get_by_test_id("guide")).to_be_hidden()
    app.click(pet.get_by_test_id("next-goal"))
    panel = app.page("panel")
    expect(panel.locator("[data-tab=realm]")).to_have_attribute("aria-current", "page")
    expect(tabs(panel)).to_have_count(9)
