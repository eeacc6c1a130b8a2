"""The automation screen in the real panel: the rule builder, and each steward's page."""

from decimal import Decimal

import pytest
from playwright.sync_api import expect

from fangcun.automation.gauges import Watch
from fangcun.automation.registry import STEWARDS
from fangcun.automation.rules.actions import RuleAction
from fangcun.automation.rules.rule import Rule
from fangcun.kernel.clock import HOUR
from fangcun.text.notation import LANGUAGES
from tests.automation.sects import slots, staffed
from tests.e2e.harness import press_key, settle, settled
from tests.e2e.panel.test_panel import CLIPPED
from tests.views.test_every_view import UNFINISHED


def open_page(panel, mechanism):
    settled(panel.locator(f"[data-mechanism={mechanism}] > button")).click()
    settle(panel)


def press(scope, name):
    settled(scope.get_by_role("button", name=name, exact=True)).click()


def choose(scope, menu, option):
    settled(scope.get_by_role("combobox", name=menu)).select_option(label=option)


def test_a_rule_is_built_from_menus_moved_first_and_fires(app):
    app.prepare(staffed(qi=5000))
    panel = app.launch().open_panel("automation")
    open_page(panel, "rules")
    press(panel, "Write a rule")
    builder = panel.get_by_role("dialog")
    press(builder, "+ Add a condition")
    press(builder, "+ Add a condition")
    first, second = (builder.get_by_role("group", name=f"Condition {number}") for number in (1, 2))
    first.get_by_role("textbox").fill("lots")
    expect(builder.get_by_role("button", name="Save")).to_be_disabled()
    first.get_by_role("textbox").fill("1.5")
    choose(first, "Unit", "e3")
    choose(second, "What to watch", "Level of a hall")
    choose(second, "Comparison", "below")
    second.get_by_role("textbox").fill("3")
    choose(builder, "Action", "Raise one hall")
    press(builder, "Save")
    press(panel, "Move up: Rule 2")
    built = panel.get_by_role("listitem", name="Rule 1")
    expect(built).to_contain_text("Qi ≥ 1,500")
    expect(built).to_contain_text("Never fired")
    panel.get_by_role("switch", name="Rule 2").click()
    panel.get_by_role("switch", name="Rules on duty").click()
    expect(built).to_contain_text("Fired just now")
    expect(built).to_contain_text("Condition 2 does not hold")
    expect(panel.get_by_role("list", name="Daybook")).to_contain_text("Herb Field Lv 3")

    press(panel, "Copy or paste")
    text = panel.get_by_role("textbox", name="Rules as text")
    copied = text.input_value()
    press(panel, "Copy")
    text.fill("")
    text.press("Control+V")
    expect(text).to_have_value(copied)
    text.fill(copied.replace("buy_hall", "dance"))
    press(panel, "Use these rules")
    expect(panel.get_by_role("dialog")).to_contain_text("Line 2: there is no action called “dance”")

    assert app.stop() == 0
    conditions = [Watch("qi", Decimal(1500)), Watch("level", Decimal(3), "herb_field", below=True)]
    assert [slot.rule for slot in slots(app.saved())] == [
        Rule(RuleAction("buy_hall", "herb_field"), conditions),
        Rule(RuleAction("buy_best"), on=False),
    ]


@pytest.mark.verify
def test_every_page_is_whole_in_every_language_and_its_controls_reach_the_save(app):
    game = staffed(*STEWARDS)
    game.advance(HOUR)
    app.prepare(game)
    panel = app.launch().open_panel("automation")
    for language in sorted(LANGUAGES, reverse=True):
        app.shell({"type": "change_settings", "changes": {"language": language}})
        expect(panel.locator("html")).to_have_attribute("lang", language)
        for mechanism in (*STEWARDS, "reserve", "mastery"):
            open_page(panel, mechanism)
            expect(panel.locator("[data-mechanism]")).to_have_count(0)
            assert not UNFINISHED.findall(panel.locator("section").first.inner_text())
            assert not panel.evaluate(CLIPPED.replace("#root *", "section *"))
            press_key(panel, "Escape")

    for mechanism, role, name in [
        ("auto_learn", "button", "+ Training"),
        ("auto_breakthrough", "radio", "70%"),
        ("auto_recruit", "button", "Genius"),
        ("auto_assign", "radio", "Insight"),
        ("templates", "radio", "2"),
    ]:
        open_page(panel, mechanism)
        panel.locator("section").first.get_by_role(role, name=name).click()
        press(panel, "All stewards")
    open_page(panel, "reserve")
    kept = panel.get_by_role("form", name="Insight")
    kept.get_by_role("textbox").fill("2,500")
    press(kept, "Keep")
    expect(kept.get_by_role("progressbar")).to_be_visible()

    assert app.stop() == 0
    saved = app.saved().state.automation
    stewards = saved.stewards
    assert (stewards.auto_learn.aims, stewards.auto_breakthrough.least_chance) == (["training"], 70)
    assert (stewards.auto_recruit.grade, stewards.auto_assign.purpose) == (2, "insight")
    assert (stewards.templates.root, saved.reserve.insight) == (2, 2500)
