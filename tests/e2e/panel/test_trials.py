"""A trial, played through the real panel."""

from playwright.sync_api import expect

from fangcun.game.trials.plans import plan_of
from tests.game.trials.worlds import with_trials


def test_a_world_is_entered_and_replanned_while_the_sect_stays_as_it_was(app):
    game = with_trials()
    home = {hall: state.plot for hall, state in game.sect.state.halls.items()}
    app.prepare(game)
    panel = app.launch().open_panel("trials")
    app.click(panel.locator("[data-trial=lonely_peaks]"))
    expect(panel.get_by_role("heading", name="Lonely Peaks")).to_be_visible()
    app.click(panel.get_by_test_id("enter-trial"))
    expect(panel.get_by_test_id("harmony")).to_have_text("Harmony 1.00")

    app.click(panel.get_by_test_id("move"))
    empty = panel.locator("[data-plot]:not([data-hall])").first
    expect(empty).to_contain_text("Harmony→")
    plot, promised = empty.get_attribute("data-plot"), empty.inner_text().partition("→")[2]
    app.click(empty)
    expect(panel.locator("[data-hall=herb_field]")).to_have_attribute("data-plot", plot)
    expect(panel.get_by_test_id("harmony")).to_have_text(f"Harmony {promised}")

    app.click(panel.locator("[data-root=fire]"))
    app.click(panel.locator("[data-post=study]"))
    expect(panel.get_by_role("button", name="Fire root: Study")).to_be_visible()
    app.click(panel.get_by_test_id("all-trials"))
    expect(panel.locator("[data-trial=lonely_peaks]")).to_contain_text("Under way")
    assert app.stop() == 0
    saved = app.saved()
    plan = plan_of(saved.state.trials.pockets["lonely_peaks"].sect)
    assert (plan.plots["herb_field"], plan.posts["fire"]) == (plot, "study")
    assert {hall: state.plot for hall, state in saved.sect.state.halls.items()} == home
