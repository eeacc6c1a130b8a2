"""The halls and production screens, played through the real panel."""

import re

from playwright.sync_api import expect

from fangcun.content.halls.halls import HALLS
from tests.e2e.harness import press_key
from tests.playing import sect_with, unguided
from tests.views.contexts import late


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hall(panel, name):
    return panel.locator(f"[data-hall={name}]")


def drag(app, *stops):
    app.hover(stops[0])
    app.desktop.xdotool("mousedown", 1)
    for stop in stops[1:]:
        app.hover(stop)
    app.desktop.xdotool("mouseup", 1)


def test_the_very_first_click_on_the_scroll_picks_a_count(app):
    app.prepare(unguided(sect_with(levels={"herb_field": 2})))
    panel = app.launch().open_panel("halls")
    app.click(panel.get_by_role("radio", name="10", exact=True))
    expect(panel.locator("[data-guide=raise]")).to_contain_text("+10 levels")


def test_nodes_a_rotation_and_an_array_are_set_from_the_scroll(app):
    app.prepare(late(realm=1, level=55, qi=10**30))
    panel = app.launch().open_panel("halls")
    app.click(hall(panel, "herb_field"))
    expect(panel.get_by_test_id("returns")).to_contain_text("pays back in")
    app.click(panel.get_by_role("radio", name="Nodes"))
    expect(panel.get_by_test_id("gain")).to_contain_text("Firm Footings I · Sect qi")
    app.hover(panel.locator("[data-node-line=good_tools]"))
    expect(panel.get_by_test_id("gain")).to_contain_text("Keen Tools I · Sect qi")
    app.click(panel.locator("[data-node-line=good_tools]"))
    expect(panel.get_by_role("heading", name="1/60")).to_be_visible()
    expect(panel.get_by_test_id("buy-all")).to_have_text(re.compile(r"Buy all I can \(59\) · \S+ qi"))
    app.click(panel.get_by_test_id("buy-all"))
    expect(panel.get_by_role("heading", name="60/60")).to_be_visible()

    app.click(panel.get_by_role("radio", name="Recipes"))
    add = button(panel.locator("[data-recipe=grow_rice]"), "Add to rotation")
    app.hover(add)
    expect(panel.get_by_role("tooltip")).to_contain_text("Sect qi")
    app.click(add)
    expect(panel.get_by_text("Rotation 2/")).to_be_visible()
    app.click(panel.get_by_role("radio", name="First"))
    expect(hall(panel, "herb_field").get_by_role("img", name="Teleport array")).to_be_visible()
    assert app.stop() == 0
    field = app.saved().sect.state.halls["herb_field"]
    assert (field.recipes, field.array) == (["gather_herb", "grow_rice"], "first")


def test_the_scroll_opens_on_the_goal_stays_when_it_is_met_and_follows_the_pet_to_the_next(app):
    app.prepare(unguided(sect_with(qi=10**6, levels={"iron_mine": 4})))
    panel = app.launch().open_panel()
    expect(hall(panel, "iron_mine")).to_have_attribute("aria-pressed", "true")
    app.click(panel.locator("[data-guide=raise]"))
    expect(panel.locator("[data-guide=goal]")).to_contain_text("Build Sword Forge")
    expect(hall(panel, "iron_mine")).to_have_attribute("aria-pressed", "true")
    app.click(app.pet.get_by_test_id("next-goal"))
    expect(hall(panel, "sword_forge")).to_have_attribute("aria-pressed", "true")


def test_a_hall_moves_to_another_mountain_by_drag_and_by_keyboard(app):
    app.prepare(late(realm=2))
    panel = app.launch().open_panel("halls")
    drag(app, hall(panel, "cloud_loom"), panel.locator("[data-mountain='1']"), hall(panel, "portal"))
    expect(hall(panel, "cloud_loom")).to_have_attribute("data-plot", str(HALLS["portal"].plot))

    press_key(button(panel, "Move"), "Enter")
    expect(hall(panel, "library")).to_contain_text(re.compile("Qi|Feng shui|No change"))
    press_key(panel, "Escape")
    expect(button(panel, "Move")).to_be_focused()
    press_key(button(panel, "Move"), "Enter")
    press_key(panel.locator("[data-mountain='2']"), "Enter")
    press_key(hall(panel, "jade_pool"), "Enter")
    expect(hall(panel, "cloud_loom")).to_have_attribute("data-plot", str(HALLS["jade_pool"].plot))
    assert app.stop() == 0
    assert app.saved().sect.state.halls["portal"].plot == HALLS["cloud_loom"].plot


def test_a_rate_opens_into_its_formula_and_the_chain_changes_a_recipe(app):
    app.prepare(late(realm=1))
    panel = app.launch().open_panel("storehouse")
    expect(panel.locator("[data-tab=production]")).to_have_attribute("aria-current", "page")
    app.click(panel.locator("[data-currency=qi] button"))
    app.click(panel.get_by_role("dialog").get_by_role("button", name="Observatory"))
    expect(panel.get_by_role("dialog", name="Observatory")).to_contain_text("Level leaps")
    app.click(button(panel.get_by_role("dialog"), "Close"))

    app.click(panel.locator("[data-item=cinnabar]"))
    expect(panel.get_by_role("heading", name="Cinnabar")).to_be_visible()
    app.click(button(panel, "Chain"))
    app.click(button(panel.locator("[data-trade=iron_mine]"), "Switch to this"))
    node = panel.get_by_role("region", name="Chain").locator("[data-item=cinnabar]")
    expect(node).to_contain_text("/min")
    app.click(panel.get_by_role("radio", name="End to end"))
    expect(panel.get_by_role("radio", name="End to end")).to_be_checked()
    press_key(node, "ArrowRight")
    expect(panel.locator("[data-item]:focus")).not_to_have_attribute("data-item", "cinnabar")
    assert app.stop() == 0
    assert app.saved().sect.state.halls["iron_mine"].recipes == ["dig_cinnabar"]
