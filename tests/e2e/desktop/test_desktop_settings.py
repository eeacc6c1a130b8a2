"""Settings that could trip the player up, and what outlasts a quit or a move."""

from playwright.sync_api import expect

from fangcun import Game
from fangcun_desktop.system.login import AutostartEntry


def test_settings_refuse_an_everyday_shortcut_and_point_out_a_quiet_day(app):
    app.prepare(settings={"quiet_from": 9, "quiet_until": 9})
    panel = app.launch().settings_page("Desktop")
    keys = panel.get_by_role("button", name="Change the hotkey")
    app.click(keys)
    expect(keys).to_have_text("Press the keys…")
    app.desktop.xdotool("key", "ctrl+c")
    expect(panel.get_by_text("Other programs need Ctrl + C")).to_be_visible()
    app.desktop.xdotool("key", "Escape")
    expect(keys).to_have_text("Ctrl + Alt + Shift + H")

    app.settings_page("Notifications")
    expect(panel.get_by_text("quiet all day")).to_be_visible()
    app.change(quiet_until=10)
    expect(panel.get_by_text("quiet all day")).to_be_hidden()


def test_the_next_launch_tells_the_news_that_waited_and_mends_a_login_entry_that_has_gone_stale(app):
    app.prepare(Game.new(1), away_ms=10**7, settings={"quiet_from": 0, "quiet_until": 0})
    earlier = len(app.desktop.notifications())
    expect(app.launch().pet.get_by_test_id("away-card")).to_be_visible()
    assert app.stop() == 0

    entry = AutostartEntry(app.home / ".config/autostart/fangcun.desktop")
    entry.turn_on([str(app.home / "old folder/fangcun"), *app.command(None)[3:]])
    app.prepare(settings={"quiet_hours": False})
    app.spawn()
    app.wait_for(lambda: "you were away" in str(app.desktop.notifications()[earlier:]), "the news")
    assert entry.command() == app.command(None)
