"""The board of commissions, from the sign on the pet to the screens where one is solved."""

from playwright.sync_api import expect

from tests.game.commissions.boards import finish, post, quiet_sect


def test_one_is_handed_in_one_goes_to_the_goal_chain_and_one_leads_to_its_hall(app):
    game = quiet_sect()
    post(game, "view", 0)
    finish(game, 0)
    item, hall = post(game, "back_order", 1).subject.item, post(game, "feud", 2).subject.hall
    app.prepare(game)
    app.launch()
    expect(app.pet.get_by_test_id("badge")).to_be_visible()
    panel = app.open_panel("commissions")

    app.click(panel.get_by_test_id("hand-in"))
    expect(panel.locator('[data-place="0"]')).to_contain_text("A new commission is posted in")

    goods = panel.locator("[data-commission=back_order]")
    expect(goods.get_by_test_id("time")).to_have_text("Not moving")
    app.click(goods.get_by_test_id("chain"))
    expect(goods.get_by_test_id("chained")).to_be_visible()
    expect(goods.get_by_test_id("time")).to_contain_text("in ")
    app.click(goods.get_by_test_id("see-chain"))
    expect(panel.locator(f"[data-item={item}]").get_by_role("img", name="In a commission")).to_be_visible()

    app.click(panel.locator("[data-tab=affairs]"))
    app.click(panel.locator("[data-page=commissions]"))  # The tab leads first to a visitor who waits.
    app.click(panel.locator("[data-commission=feud] [data-met=false]"))
    expect(panel.locator(f"[data-hall={hall}]")).to_have_attribute("aria-pressed", "true")
    assert app.stop() == 0
    assert app.saved().state.commissions.handed_in == {"view": 1}
