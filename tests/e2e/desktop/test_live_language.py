"""What the desktop draws for the game follows a change of language or theme without a restart."""

from PIL import ImageStat

from fangcun import Game
from fangcun.text.translator import Translator
from tests.content.proofreading import HAN, misprints
from tests.e2e.harness import choose_file

SIMPLIFIED = Translator("zh-Hans")


def switch(app, language, **more):
    app.change(language=language, **more)
    app.pet.wait_for_selector(f"html[lang={language}]", state="attached")


def menu_picture(app):
    """A picture of the pet's menu, which is also the tray's, taken once it has been painted."""
    app.desktop.xdotool("mousemove", 20, 20)
    app.shell({"type": "menu"})
    (menu,) = app.wait_for(lambda: set(app.desktop.windows_of(app.process.pid, "^fangcun menu$")), "the menu")
    pictures = [None]

    def steady():
        pictures.append(app.desktop.picture(box=app.desktop.box(menu)))
        return pictures[-1] == pictures[-2] and len(pictures[-1].getcolors(10**6)) > 20

    app.wait_for(steady, "the menu to be painted")
    app.desktop.click(700, 10)
    app.wait_for(lambda: not app.desktop.windows_of(app.process.pid, "^fangcun menu$"), "the menu to close")
    return pictures[-1]


def test_the_menu_follows_the_language_and_the_theme(app):
    app.prepare(Game.new(1))
    english = menu_picture(app.launch())
    switch(app, "zh-Hans")
    simplified = menu_picture(app)
    switch(app, "zh-Hant")
    assert english != simplified != menu_picture(app) != english
    switch(app, "en", theme="dark")
    dark = menu_picture(app)
    assert dark.size == english.size
    assert (
        ImageStat.Stat(dark.convert("L")).median[0]
        < 80
        < 200
        < ImageStat.Stat(english.convert("L")).median[0]
    )


def test_titles_the_file_dialog_refusals_and_waiting_news_follow_the_language(app):
    app.prepare(Game.new(1), away_ms=10**7, settings={"quiet_from": 0, "quiet_until": 0})
    earlier = len(app.desktop.notifications())
    switch(app.launch(), "zh-Hans", quiet_hours=False)
    title, body = app.wait_for(lambda: app.desktop.notifications()[earlier:], "the news")[0]
    refusal = app.send({"type": "buy_levels", "hall": "herb_field", "count": 100})["refusal"]
    for text in (title, body, refusal):
        assert HAN.search(text)
        assert misprints(text, "zh-Hans") == []

    def name_of(window):
        return app.desktop.xdotool("getwindowname", app.wait_for(lambda: app.window(window), window))

    switch(app, "en")
    panel = app.settings_page("Saves")
    switch(app, "zh-Hans")
    assert name_of("panel") == SIMPLIFIED.text("shell.window.panel")
    app.click(panel.get_by_role("button", name=SIMPLIFIED.text("saves.export_button")))
    assert HAN.search(name_of("file"))
    assert misprints(name_of("file"), "zh-Hans") == []
    choose_file(app, None)
