"""The record in the real window: a night away is charted, searched and exported."""

import csv
import re

from playwright.sync_api import expect

from fangcun.kernel.clock import HOUR
from tests.e2e.harness import choose_file
from tests.saves import played


def test_a_night_away_is_charted_searched_and_exported(app, tmp_path):
    app.prepare(played(), away_ms=24 * HOUR)
    panel = app.launch().open_panel("achievements")

    def press(name, role="button"):
        app.click(panel.locator("main").get_by_role(role, name=name, exact=True))

    press("Thunderstone 0/20")
    expect(panel.locator("[data-achievement]")).to_have_count(20)

    press("Charts")
    press("Hour", "radio")
    plot, figures = panel.get_by_role("slider"), panel.get_by_test_id("figures")
    expect(plot).to_have_attribute("max", "60")
    expect(figures).to_contain_text("Qi per second")
    app.hover(plot)
    expect(figures).to_contain_text("Time away")
    assert 20 < int(plot.input_value()) < 40
    plot.focus()
    app.keys(panel, "Home", "Right")
    expect(plot).to_have_value("1")
    expect(plot).to_have_attribute("aria-valuetext", re.compile(r"Qi \d.*Qi per second \d.*Time away"))
    press("Items")
    expect(figures).to_contain_text("Spirit Herb")

    press("Export CSV")
    choose_file(app, tmp_path / "figures")
    expect(panel.get_by_text("rows as figures.csv")).to_be_visible()
    with (tmp_path / "figures.csv").open(encoding="utf-8-sig", newline="") as file:
        qi = [float(row["Qi"]) for row in csv.DictReader(file)]
    assert len(qi) > 400
    assert qi == sorted(set(qi))

    press("Chronicle")
    entries = panel.get_by_role("region", name="Entries").get_by_role("listitem")
    expect(entries.filter(has_not_text="Achievement").first).to_be_visible()
    press("Search for a name or a deed", "searchbox")
    app.desktop.xdotool("type", "ACHIEVEMENT")
    expect(entries.filter(has_not_text="Achievement")).to_have_count(0)
    expect(entries.first).to_be_visible()
    app.change(language="zh-Hant")
    expect(panel.get_by_text("查無此事")).to_be_visible()
    panel.get_by_role("searchbox").fill("達成")
    expect(panel.get_by_text("達成成就").first).to_be_visible()
    assert app.page_errors == []
