"""The game under Wayland with no XWayland."""

import pytest
from playwright.sync_api import expect

from tests.e2e.harness.wayland import MARK, NativeApp


@pytest.fixture
def app(desktop, playwright, tmp_path):
    with NativeApp(desktop, playwright, tmp_path) as made:
        yield made
    assert not made.page_errors
    assert "Traceback" not in made.output()


def test_the_pet_is_patted_and_dragged_and_settings_say_what_it_cannot_do(app):
    scroll = app.launch().pet.get_by_test_id("qi")
    app.point(scroll)
    app.click(app.pet.locator("#disciples button").first)
    expect(app.pet.get_by_test_id("boost")).to_be_visible()

    x, y = app.point(scroll)
    app.desktop.xdotool("mousemove", x, y, "mousedown", 1)
    for _ in range(10):
        app.desktop.xdotool("mousemove_relative", 20, 10, "sleep", 0.3)
    app.desktop.xdotool("mouseup", 1)
    across, down = app.point(scroll)
    assert (across - x > 100, down - y > 50) == (True, True)

    app.click(app.pet.get_by_test_id("open-panel"))
    app.page("panel")
    panel = app.settings_page("The island")
    expect(panel.get_by_role("note")).to_contain_text("cannot stay on top")


def test_what_the_mask_leaves_behind_is_wiped(app):
    """A bubble is taken down as the mask lets go of its place."""
    pet = app.launch().pet
    app.point(pet.get_by_test_id("qi"))
    style = f"position: fixed; inset: 0 auto auto 0; width: 9px; height: 9px; background: rgb{MARK}"
    pet.evaluate(
        "style => document.body.appendChild(window.bubble = document.createElement('i')).style = style", style
    )

    def shown():
        app.shell({"type": "set_mask", "rects": [[0, 0, 380, 380]]})
        return app.desktop.find(MARK)

    app.wait_for(shown, "the bubble")
    app.shell({"type": "set_mask", "rects": [[100, 100, 280, 280]]})
    pet.evaluate("bubble.remove()")
    app.wait_for(lambda: not app.desktop.find(MARK), "the bubble to go")
