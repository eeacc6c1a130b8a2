"""Setting a goal, and the stewards' orders for furnaces and journeys, in the real panel."""

from playwright.sync_api import expect

from fangcun.automation.stewards.refining import FurnaceOrder
from fangcun.fate.state import Sieve
from tests.automation.goals import workshop
from tests.e2e.harness import settled
from tests.e2e.panel.test_automation import choose, open_page, press


def test_a_goal_is_weighed_set_and_cancelled_and_the_furnaces_take_their_orders(app):
    app.prepare(workshop(2))
    panel = app.launch().open_panel("automation")
    open_page(panel, "goal_chain")
    item, count = panel.get_by_role("combobox", name="Item to aim for"), panel.get_by_role("textbox")
    item.select_option("primordial_sword")
    expect(panel.get_by_role("list", name="What is missing")).to_contain_text("which opens in")
    item.select_option("qi_pill")
    count.fill("1.5")
    expect(panel.get_by_role("button", name="Set goal")).to_be_disabled()
    count.fill("2,000")
    press(panel, "Set goal")
    expect(panel.get_by_test_id("goal")).to_contain_text("Done in")
    expect(panel.get_by_role("region", name="The plan")).to_contain_text("Bottleneck")
    expect(panel.get_by_role("list", name="Daybook")).to_contain_text("The bottleneck is")
    press(panel, "Cancel goal")
    expect(panel.get_by_test_id("goal")).to_have_count(0)

    press(panel, "All stewards")
    open_page(panel, "auto_refine")
    choose(panel, "Pills: when to fire", "When under 5")
    settled(panel.get_by_role("combobox", name="Ask for an affix")).select_option("diligence")
    expect(panel.get_by_role("button", name="Diligence")).to_be_visible()
    for mechanism, role, name in [
        ("auto_dispatch", "switch", "One last journey"),
        ("templates", "radio", "Study"),
    ]:
        press(panel, "All stewards")
        open_page(panel, mechanism)
        panel.get_by_role(role, name=name).click()
        expect(panel.get_by_role(role, name=name)).to_be_checked()

    assert app.stop() == 0
    stewards = app.saved().state.automation.stewards
    assert stewards.auto_refine.pill == FurnaceOrder(keep=5)
    assert stewards.auto_refine.aim == Sieve(least_grade=1, wanted=["diligence"])
    assert (stewards.auto_dispatch.farewell, stewards.templates.gear) == (True, "study")
